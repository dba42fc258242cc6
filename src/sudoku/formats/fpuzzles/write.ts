/** A puzzle as f-puzzles JSON, which SudokuPad opens too. */

import { InputError } from '../../../runtime/errors.ts';
import { range } from '../../../runtime/range.ts';
import type { JsonObject } from '../../../text/records.ts';
import { maskOf } from '../../constraints/digits.ts';
import { type Constraint, type ConstraintType, kindOf } from '../../constraints/index.ts';
import { lockoutGap } from '../../constraints/lines/lockout.ts';
import { regionSumParts } from '../../constraints/lines/region-sum.ts';
import { whisperGap } from '../../constraints/lines/whisper.ts';
import { littleKillerCells } from '../../constraints/outside/little-killer.ts';
import { distinctMarks } from '../../draw/legend.ts';
import { blocksOf, type Cells } from '../../model/cells.ts';
import type { Layout } from '../../model/layout.ts';
import { allDigits, cellName, digitsIn, type Puzzle, startingCandidates } from '../../model/puzzle.ts';
import { puzzleRecord } from '../../output/record.ts';
import { areNeighbours, boxLabels } from '../draft.ts';
import { checkSize, isReadablePill, refuse } from '../writing.ts';
import { capitalNames, type FpuzzlesEntry, nameBefore } from './entries.ts';
import { faceOf } from './face.ts';
import { FPUZZLES_KEYS, FPUZZLES_RULES } from './keys.ts';
import { sealed } from './seal.ts';

/** Gives `false` for a constraint that f-puzzles cannot hold. */
type FpuzzlesWriter<Type extends ConstraintType> = (
  constraint: Constraint<Type>,
  layout: Layout,
) => FpuzzlesEntry[] | false;

const ofType = <Type extends ConstraintType>({ constraints }: Layout, type: Type): Constraint<Type>[] =>
  constraints.filter((each) => each.type === type) as Constraint<Type>[];

const isDot = ([first, second]: Cells, { size }: Layout): boolean => areNeighbours(first, second, size);

/** f-puzzles compares a minimum with no other minimum, so two sets of them must not touch. */
const haveNoCommonEdge = (set: Constraint<'minimum' | 'maximum'>, layout: Layout): boolean =>
  ofType(layout, set.type).every(
    (other) =>
      other === set || !other.cells.some((cell) => set.cells.some((own) => isDot([own, cell], layout))),
  );

/** The kinds that need more than their line in `FPUZZLES_KEYS`, or that fit only in part. */
const WRITERS: { readonly [Type in ConstraintType]?: FpuzzlesWriter<Type> } = {
  diagonal: () => [
    ['diagonal+', true],
    ['diagonal-', true],
  ],
  'no-boxes': () => [],
  'one-of': () => [],
  windoku: (rule, layout) =>
    (kindOf(rule).houses?.(rule, layout) ?? []).map(({ cells }) => [
      'extraregion',
      { cells: capitalNames(cells, layout) },
    ]),
  // A dot would exempt its two cells.
  'non-consecutive': (_, layout) =>
    [...ofType(layout, 'difference'), ...ofType(layout, 'ratio')].length === 0 && [['nonconsecutive', true]],
  'negative-difference': ({ difference = 1 }) => difference === 1 && [['nonconsecutive', true]],
  'negative-xv': ({ sum }) => sum === undefined && [['negative', 'xv']],
  // f-puzzles rules out the ratios that its dots have, or 2 if there are none.
  'negative-ratio'(_, layout) {
    const [dots, banned] = (['ratio', 'negative-ratio'] as const).map((type) =>
      String([...new Set(ofType(layout, type).map(({ ratio = 2 }) => ratio))].sort()),
    );
    return (dots || '2') === banned && [['negative', 'ratio']];
  },
  cage: ({ cells, sum }, layout) => [
    ['killercage', { cells: capitalNames(cells, layout), ...(sum ? { value: String(sum) } : {}) }],
  ],
  arrow({ bulb, cells }, layout) {
    const gap = (cell: number): number =>
      Math.hypot(
        Math.floor(cell / layout.size) - Math.floor(cells[0] / layout.size),
        (cell % layout.size) - (cells[0] % layout.size),
      );
    const [start] = bulb.toSorted((a, b) => gap(a) - gap(b));
    const entry = { cells: capitalNames(bulb, layout), lines: [capitalNames([start, ...cells], layout)] };
    return isReadablePill(bulb, layout.size) && [['arrow', entry]];
  },
  whisper: (line, layout) => listedEntries({ ...line, difference: whisperGap(line, layout.size) }, layout),
  lockout: (line, layout) =>
    lockoutGap(line, layout.size) === layout.size >> 1 && listedEntries(line, layout),
  modular: (line, layout) => (line.modulus ?? 3) === 3 && listedEntries(line, layout),
  difference: (dot, layout) => isDot(dot.cells, layout) && listedEntries(dot, layout),
  ratio: (dot, layout) => isDot(dot.cells, layout) && listedEntries(dot, layout),
  'greater-than': (sign, layout) => isDot(sign.cells, layout) && listedEntries(sign, layout),
  xv: ({ cells, sum }, layout) =>
    (sum === 5 || sum === 10) &&
    isDot(cells, layout) && [['xv', { cells: capitalNames(cells, layout), value: sum === 5 ? 'V' : 'X' }]],
  minimum: (set, layout) => haveNoCommonEdge(set, layout) && listedEntries(set, layout),
  maximum: (set, layout) => haveNoCommonEdge(set, layout) && listedEntries(set, layout),
  quadruple: ({ cells, digits }, layout) =>
    cells.length === 4 && [['quadruple', { cells: capitalNames(cells, layout), values: digits }]],
  clone: ({ groups: [first, ...others] }, layout) =>
    others.map((other) => [
      'clone',
      { cells: capitalNames(first, layout), cloneCells: capitalNames(other, layout) },
    ]),
  // Other programs pass over this key, and show the drawing and the sentence.
  custom({ name, text, cells, window, holds }, layout) {
    const names = capitalNames(cells, layout);
    return [
      [
        'customconstraint',
        { name, text, ...(window ? { lines: [names] } : { cells: names }), window, holds },
      ],
    ];
  },
  'little-killer'(clue, layout) {
    const [down, across] = [clue.direction.startsWith('down'), clue.direction.endsWith('right')];
    const entry = {
      cell: nameBefore(clue.cell, [down ? 1 : -1, across ? 1 : -1], layout),
      cells: capitalNames(littleKillerCells(clue, layout.size), layout),
      direction: `${down ? 'D' : 'U'}${across ? 'R' : 'L'}`,
      value: String(clue.sum),
    };
    return [['littlekillersum', entry]];
  },
};

/** Writes a kind by its line in one of the tables. */
function listedEntries(constraint: Constraint, layout: Layout): FpuzzlesEntry[] | false {
  const rule = Object.keys(FPUZZLES_RULES).find((key) => FPUZZLES_RULES[key] === constraint.type);
  if (rule) return [[rule, true]];
  const [key, form] =
    Object.entries(FPUZZLES_KEYS).find(([, { type, fixed = {} }]) =>
      Object.entries({ type, ...fixed }).every(([name, value]) => Reflect.get(constraint, name) === value),
    ) ?? [];
  if (!key || !form) return false;
  const number = form.field && Reflect.get(constraint, form.field);
  const value = number === undefined ? {} : { value: String(number) };
  if ('side' in constraint) {
    const { side, index } = constraint;
    const edge = side === 'top' || side === 'left' ? 0 : layout.size + 1;
    return [
      [
        key,
        { cell: side === 'top' || side === 'bottom' ? `R${edge}C${index}` : `R${index}C${edge}`, ...value },
      ],
    ];
  }
  const cells = 'cells' in constraint ? capitalNames(constraint.cells, layout) : [];
  if (form.place === 'cell') return cells.map((cell) => [key, { cell }]);
  if (form.place === 'cells') return [[key, { cells, ...value }]];
  const path = pathOf(constraint, layout);
  return path.length > 0 && [[key, { lines: [capitalNames(path, layout)], ...value }]];
}

/** A line's cells as other solvers must be given them, or none if they would misread it. The drawing shows a loop. */
function pathOf(line: Constraint, layout: Layout): Cells {
  const cells = 'cells' in line ? line.cells : [];
  const isLoop = 'loop' in line && line.loop;
  // They would have a cell that is listed twice differ from itself.
  if (line.type === 'renban' || line.type === 'nabner') return [...new Set(cells)];
  if (line.type === 'region-sum') {
    // They know no loop, so it is cut open at a border. We would take a line that ends where it began for one.
    const path = isLoop ? regionSumParts(line, layout).flat() : cells;
    return path[0] === path.at(-1) ? [] : path;
  }
  return isLoop && cells.length > 2 ? [...cells, cells[0]] : cells;
}

function gridOf(puzzle: Puzzle): JsonObject[][] {
  const { layout, clues } = puzzle;
  const { size } = layout;
  const masks = startingCandidates(puzzle);
  for (const { cells, digits } of ofType(layout, 'one-of'))
    for (const cell of cells) masks[cell] &= maskOf(digits);
  const [blocks, boxes] = [blocksOf(layout), boxLabels(size)];
  const cells = [...masks].map((mask, cell) => {
    const region = blocks.findIndex((block) => block.cells.includes(cell));
    if (mask === 0)
      throw new InputError(`${cellName(cell, size)} has no candidate left, which a link cannot say`);
    const digits = digitsIn(mask);
    return {
      // Solvers read the given marks, and SudokuPad shows only the others.
      ...(clues[cell]
        ? { value: clues[cell], given: true }
        : mask !== allDigits(size) && { givenPencilMarks: digits, centerPencilMarks: digits }),
      ...(region !== boxes[cell] && { region: region < 0 ? null : region }),
    };
  });
  return range(size).map((row) => cells.slice(row * size, (row + 1) * size));
}

/** SudokuPad gives an extra region the sum of the digits from 1, so one with fewer cells than digits is a cage. */
const forLink = (constraint: Constraint, { size }: Layout): Constraint =>
  constraint.type === 'extra-region' && constraint.cells.length < size
    ? { type: 'cage', cells: constraint.cells, sum: 0 }
    : constraint;

/** Whether the keys of f-puzzles give a constraint back as it was. */
const comesBack = (constraint: Constraint, layout: Layout): boolean =>
  !(constraint.type === 'one-of' || 'loop' in constraint) && forLink(constraint, layout) === constraint;

/** `format` names the program for a refusal. */
export function fpuzzlesJson(puzzle: Puzzle, format: string): JsonObject {
  const { title, author, prose } = puzzle.description ?? {};
  const { constraints, size } = puzzle.layout;
  checkSize(format, size);
  const layout = { ...puzzle.layout, constraints: constraints.map((each) => forLink(each, puzzle.layout)) };
  const parts = distinctMarks(layout).map((part) => {
    const { constraint } = part;
    const write = (WRITERS[constraint.type] ?? listedEntries) as FpuzzlesWriter<ConstraintType>;
    return { ...part, entries: write(constraint, layout) || refuse(format, constraint, layout) };
  });
  const { drawings, ruleset } = faceOf({ ...puzzle, layout }, parts);
  const fields: Record<string, true | unknown[]> = {};
  for (const [key, entry] of [...parts.flatMap(({ entries }) => entries), ...drawings]) {
    const list = fields[key];
    if (!Array.isArray(list)) fields[key] = entry === true || [entry];
    else if (!list.includes(entry)) list.push(entry);
  }
  const json = { size, title, author, ruleset, grid: gridOf(puzzle), ...fields };
  if (!ruleset) return json;
  const isWhole = constraints.every((each) => comesBack(each, layout));
  const record = isWhole ? undefined : puzzleRecord({ ...puzzle, description: undefined });
  return sealed(json, { prose, unread: puzzle.unread, record });
}
