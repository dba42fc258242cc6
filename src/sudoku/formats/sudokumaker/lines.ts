/** SudokuMaker's lines. Renban and region sum lines may branch: those of one constraint that share a cell are one. */

import { InputError } from '../../../runtime/errors.ts';
import { range } from '../../../runtime/range.ts';
import { digitsUpTo, thirdOf } from '../../constraints/digits.ts';
import type { ConstraintType } from '../../constraints/index.ts';
import type { Cells } from '../../model/cells.ts';
import { type DraftFields, groupsOf, type PuzzleDraft } from '../draft.ts';
import { expected, listOf, wholeOf } from '../values.ts';
import { cellsWithIds, type MakerReader } from './lattice.ts';

/** A line that is too short to say anything is left out, as SudokuMaker leaves it. */
const linesOf = (draft: PuzzleDraft, lines: unknown, leastCells = 2): Cells[] =>
  listOf(lines)
    .map((ids) => cellsWithIds(draft, ids))
    .filter(({ length }) => length >= leastCells);

export function addLines(
  draft: PuzzleDraft,
  type: ConstraintType,
  lines: unknown,
  fields?: DraftFields,
): void {
  const leastCells = type === 'between' || type === 'double-arrow' ? 3 : 2;
  for (const line of linesOf(draft, lines, leastCells)) draft.addLine(type, line, fields);
}

/** The cells of each connected part of the lines, as a walk that turns back at the end of every branch but the last. */
function walksOf(lines: readonly Cells[], joins = (_a: number, _b: number): boolean => true): Cells[] {
  const neighbours = new Map(lines.flat().map((cell) => [cell, new Set<number>()]));
  for (const line of lines) {
    for (const [at, cell] of line.slice(1).entries()) {
      if (!joins(line[at], cell)) continue;
      neighbours.get(line[at])?.add(cell);
      neighbours.get(cell)?.add(line[at]);
    }
  }
  const seen = new Set<number>();
  function walkFrom(cell: number): number[] {
    if (seen.has(cell)) return [];
    seen.add(cell);
    const branches = [...(neighbours.get(cell) ?? [])].map(walkFrom).filter(({ length }) => length > 0);
    return [cell, ...branches.flatMap((branch) => [...branch, cell])];
  }
  return [...neighbours.keys()]
    .map(walkFrom)
    .filter(({ length }) => length > 0)
    .map((walk) => walk.slice(0, walk.findLastIndex((cell, at) => walk.indexOf(cell) === at) + 1));
}

interface JoinedLines {
  readonly walk: Cells;
  readonly lines: readonly Cells[];
  /** Its only line, if that is a path or a loop that meets no cell twice. */
  readonly simple?: Cells;
}

function joinedLinesOf(all: readonly Cells[]): JoinedLines[] {
  return walksOf(all).map((walk) => {
    const cells = new Set(walk);
    const lines = all.filter(([first]) => cells.has(first));
    const [line] = lines;
    const isLoop = line.length > 3 && line[0] === line.at(-1);
    const isSimple = lines.length === 1 && cells.size === line.length - Number(isLoop);
    return { walk, lines, simple: isSimple ? line : undefined };
  });
}

export const readRenbans: MakerReader = ({ lines }, { draft }) => {
  for (const { walk, simple } of joinedLinesOf(linesOf(draft, lines))) {
    if (simple) draft.addLine('renban', simple);
    else if (walk.length > 1) draft.add('renban', { cells: walk });
  }
};

/** With `singleRegionTotals`, all the cells of a line in one region make one sum, however often it enters. */
export const readRegionSums: MakerReader = ({ lines, singleRegionTotals }, { draft }) => {
  const regionOf = new Map(draft.regions.flatMap((cells, region) => cells.map((cell) => [cell, region])));
  const inOneRegion = (a: number, b: number): boolean => regionOf.get(a) === regionOf.get(b);
  for (const joined of joinedLinesOf(linesOf(draft, lines))) {
    if (regionOf.size === 0) throw new InputError('the puzzle has no regions');
    if (joined.simple && !singleRegionTotals) {
      draft.addLine('region-sum', joined.simple);
      continue;
    }
    const labels = range(draft.size ** 2).map((cell) =>
      joined.walk.includes(cell) ? (regionOf.get(cell) ?? -1) : undefined,
    );
    const groups = singleRegionTotals
      ? groupsOf(labels)
      : walksOf(joined.lines, inOneRegion).map((walk) => [...new Set(walk)]);
    if (groups.length > 1) draft.add('equal-sums', { groups });
  }
};

/** Every run of so many cells, or the whole of a shorter line. */
const windowsOf = (line: Cells, length: number): Cells[] =>
  range(Math.max(1, line.length - length + 1)).map((at) => line.slice(at, at + length));

/** The digits rise or fall by equal steps, so each is the mean of its two neighbours. */
export const readSequences: MakerReader = ({ lines }, { draft }) => {
  for (const cells of linesOf(draft, lines, 3).flatMap((line) => windowsOf(line, 3))) {
    draft.add('sum', { cells, sum: 0, weights: [1, -2, 1] });
  }
};

interface DigitGroups {
  readonly count: number;
  /** Set if they are the low, middle and high digits, or those of each remainder. */
  readonly kind?: 'thirds' | 'remainders';
  /** -1 for a digit that is in none. */
  groupOf(digit: number): number;
}

/** Each group has bit D for the digit D. */
function digitGroupsOf(groups: unknown, size: number): DigitGroups {
  const masks = listOf(groups).map(wholeOf);
  const count = masks.length;
  const digits = digitsUpTo(size);
  const holders = (digit: number): number[] => range(count).filter((at) => (masks[at] >> digit) & 1);
  if (count < 2 || count > size || digits.some((digit) => holders(digit).length > 1)) {
    expected('two or more groups of digits that do not overlap', groups);
  }
  const matches = (classOf: (digit: number) => number): boolean =>
    groupsOf(digits.map(classOf)).every((group) =>
      masks.includes(group.reduce((mask, at) => mask | (2 << at), 0)),
    );
  const groupOf = (digit: number): number => holders(digit)[0] ?? -1;
  if (count === 3 && matches((digit) => thirdOf(digit, size))) return { count, groupOf, kind: 'thirds' };
  return { count, groupOf, kind: matches((digit) => digit % count) ? 'remainders' : undefined };
}

/** Successive cells go through the groups, and a digit that is in none stays off the line. */
export const readGroupLines: MakerReader = ({ lines, groups }, { draft }) => {
  if (listOf(lines).length === 0) return;
  const { count, kind, groupOf } = digitGroupsOf(groups, draft.size);
  if (kind === 'thirds') return addLines(draft, 'entropic', lines);
  if (kind === 'remainders') return addLines(draft, 'modular', lines, { modulus: count });
  const digits = digitsUpTo(draft.size).filter((digit) => groupOf(digit) >= 0);
  const allowed = digits.flatMap((a) => digits.filter((b) => groupOf(a) !== groupOf(b)).map((b) => [a, b]));
  for (const cells of linesOf(draft, lines).flatMap((line) => windowsOf(line, count))) {
    draft.add('pair-table', { cells, allowed, allPairs: true });
  }
};

/** Every 2x2 square holds a digit of each group. */
export const readGlobalGroups: MakerReader = ({ groups }, { draft }) => {
  const { count, kind } = digitGroupsOf(groups, draft.size);
  if (count !== 3 || !kind) expected('the low, middle and high digits, or the remainders by 3', groups);
  draft.rules.add(kind === 'thirds' ? 'global-entropy' : 'global-modularity');
};
