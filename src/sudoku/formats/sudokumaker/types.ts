/** SudokuMaker's types of constraint, which are numbers, and how each is read. */

import { InputError } from '../../../runtime/errors.ts';
import { range } from '../../../runtime/range.ts';
import type { JsonObject } from '../../../text/records.ts';
import type { ConstraintType } from '../../constraints/index.ts';
import type { RuleName } from '../../constraints/rules.ts';
import { type DraftFields, groupsOf, type PuzzleDraft } from '../draft.ts';
import type { PassedOver } from '../passed-over.ts';
import { expected, isBlank, listOf, objectsOf, wholeOf } from '../values.ts';

interface MakerContext {
  readonly draft: PuzzleDraft;
  readonly passedOver: PassedOver;
  /** All the constraints that are switched on. */
  readonly all: readonly JsonObject[];
}

export type MakerReader = (constraint: JsonObject, context: MakerContext) => void;

export const [REGIONS, SUDOKU_RULES] = [1, 2003];
const [DIFFERENCE_TYPE, RATIO_TYPE] = [200, 201];

/**
 * SudokuMaker counts cells, edges, corners and places outside the grid from 0, each in reading order on a lattice of
 * its own width. This gives the row and the column, from 0.
 */
function latticePlace(id: unknown, width: number): [row: number, column: number] {
  const index = wholeOf(id);
  return [Math.floor(index / width), index % width];
}

const cellsWithIds = (draft: PuzzleDraft, ids: unknown): number[] =>
  listOf(ids).map((id) => {
    const [row, column] = latticePlace(id, draft.size);
    return draft.cellAt(row + 1, column + 1);
  });

/** Each row of cells has two rows of edges: those on the left of its cells, then those below them. */
function cellsOfEdge(draft: PuzzleDraft, edge: unknown): number[] {
  const [half, column] = latticePlace(edge, draft.size);
  const row = Math.floor(half / 2) + 1;
  const first = half % 2 === 0 ? draft.cellAt(row, column) : draft.cellAt(row, column + 1);
  return [first, draft.cellAt(row + (half % 2), column + 1)];
}

const rule =
  (name: RuleName): MakerReader =>
  (_, { draft }) =>
    draft.rules.add(name);

const onCells =
  (type: ConstraintType, fields?: DraftFields): MakerReader =>
  ({ cells }, { draft }) => {
    if (listOf(cells).length > 0) draft.add(type, { cells: cellsWithIds(draft, cells), ...fields });
  };

function addLines(draft: PuzzleDraft, type: ConstraintType, lines: unknown, fields?: DraftFields): void {
  for (const line of listOf(lines)) draft.addLine(type, cellsWithIds(draft, line), fields);
}

const onLines =
  (type: ConstraintType): MakerReader =>
  ({ lines }, { draft }) =>
    addLines(draft, type, lines);

const onEdges =
  (type: 'difference' | 'ratio' | 'xv', field: string): MakerReader =>
  ({ clues, negative }, { draft }) => {
    for (const { edge, value } of objectsOf(clues)) {
      draft.add(type, { cells: cellsOfEdge(draft, edge), [field]: wholeOf(value) });
    }
    for (const value of listOf(negative)) draft.add(`negative-${type}` as const, { [field]: wholeOf(value) });
  };

/** Our negatives spare the dots of both colours. Here a dot may leave the other colour's negative in force. */
const dots =
  (
    type: 'difference' | 'ratio',
    flag: string,
    otherType: number,
    relates: (a: number, b: number, by: number) => boolean,
  ): MakerReader =>
  (constraint, context) => {
    const { draft, all } = context;
    onEdges(type, type)(constraint, context);
    const others = constraint[flag] === false ? all.filter((other) => other.type === otherType) : [];
    const banned = others.flatMap(({ negative }) => listOf(negative).map(wholeOf));
    if (banned.length === 0) return;
    const digits = range(draft.size).map((at) => at + 1);
    const allowed = digits
      .flatMap((a) => digits.map((b) => [a, b]))
      .filter(([a, b]) => !banned.some((by) => relates(a, b, by) || relates(b, a, by)));
    for (const { edge } of objectsOf(constraint.clues)) {
      draft.add('pair-table', { cells: cellsOfEdge(draft, edge), allowed });
    }
  };

/** Calls `add` for each clue that has a number, with its row and column: 0 or N + 1 beside the grid. */
const outsideReader =
  (
    add: (draft: PuzzleDraft, place: [number, number], value: number, diagonal: unknown) => void,
  ): MakerReader =>
  ({ clues }, { draft, passedOver }) => {
    for (const { outerCell, value, diagonal } of objectsOf(clues)) {
      if (isBlank(value)) passedOver.add('outside clue', 1, 'without a number');
      else add(draft, latticePlace(outerCell, draft.size + 2), wholeOf(value), diagonal);
    }
  };

const outside = (type: ConstraintType, field: string): MakerReader =>
  outsideReader((draft, place, value, diagonal) => {
    if (diagonal) throw new InputError('a clue along a diagonal is not supported');
    draft.add(type, { ...draft.sideAt(...place), [field]: value });
  });

const drawn =
  (thing: string, field: string): MakerReader =>
  (constraint, { passedOver }) =>
    passedOver.add(thing, listOf(constraint[field]).length);

/** Whether sets of digits, each with bit D for the digit D, are the low, middle and high ones, or remainders. */
function partitionOf(groups: unknown, size: number): 'thirds' | 'remainders' {
  const masks = listOf(groups).map(wholeOf);
  const third = Math.round(size / 3);
  const digits = range(size).map((at) => at + 1);
  const matches = (classOf: (digit: number) => number): boolean =>
    groupsOf(digits.map(classOf)).every((group) =>
      masks.includes(group.reduce((mask, at) => mask | (2 << at), 0)),
    );
  if (masks.length === 3 && matches((digit) => Number(digit > third) + Number(digit > size - third)))
    return 'thirds';
  if (masks.length > 1 && matches((digit) => digit % masks.length)) return 'remainders';
  return expected('the low, middle and high digits, or those of each remainder', groups);
}

/** By type: the name for messages, and the reader if the type is supported. */
export const TYPES: Readonly<Record<string, readonly [string, MakerReader?]>> = {
  0: ['givens', () => {}],
  [REGIONS]: ['regions', () => {}],
  10: ['diagonal', rule('falling-diagonal')],
  11: ['diagonal', rule('rising-diagonal')],
  12: ['anti-king', rule('anti-king')],
  13: ['anti-knight', rule('anti-knight')],
  14: ['disjoint groups', rule('disjoint-groups')],
  15: ['non-consecutive', rule('non-consecutive')],
  16: ['global entropy', readGlobalGroups],
  100: ['even', onCells('even')],
  101: ['odd', onCells('odd')],
  102: ['maximum', onCells('maximum')],
  103: ['minimum', onCells('minimum')],
  [DIFFERENCE_TYPE]: [
    'difference',
    dots('difference', 'overrideNegativeRatios', RATIO_TYPE, (a, b, by) => a === b * by),
  ],
  [RATIO_TYPE]: [
    'ratio',
    dots('ratio', 'overrideNegativeDifferences', DIFFERENCE_TYPE, (a, b, by) => a === b + by),
  ],
  202: ['XV', onEdges('xv', 'sum')],
  300: [
    'thermometer',
    ({ slow, thermometers }, { draft }) => addLines(draft, slow ? 'slow-thermo' : 'thermo', thermometers),
  ],
  301: ['killer cages', readCages],
  302: [
    'clone',
    ({ groups }, { draft }) =>
      draft.add('clone', { groups: listOf(groups).map((ids) => cellsWithIds(draft, ids)) }),
  ],
  303: ['quadruple', readQuadrupleClues],
  304: ['look-and-say cages'],
  305: ['different values', onCells('extra-region')],
  400: ['renban', onLines('renban')],
  401: [
    'whisper',
    ({ lines, minDifference }, { draft }) => addLines(draft, 'whisper', lines, { difference: minDifference }),
  ],
  402: ['palindrome', onLines('palindrome')],
  403: ['between line', onLines('between')],
  404: ['region sum line', readRegionSums],
  405: ['sequence line'],
  406: ['entropic line', readGroupLines],
  407: ['lockout line', onLines('lockout')],
  408: ['arrow', readBulbs],
  409: ['double arrow', onLines('double-arrow')],
  500: ['little killer', outsideReader(addLittleKiller)],
  501: ['sandwich', outside('sandwich', 'sum')],
  502: ['X-sum', outside('x-sum', 'sum')],
  503: ['skyscraper', outside('skyscraper', 'count')],
  504: ['numbered room', outside('numbered-room', 'digit')],
  600: ['row indexer', onCells('indexing', { by: 'row' })],
  601: ['column indexer', onCells('indexing', { by: 'column' })],
  1000: ['custom'],
  2000: ['lines', drawn('drawn line', 'lines')],
  2001: ['cages', drawn('drawn cage', 'cages')],
  2002: ['symbols', drawn('drawn symbol', 'symbols')],
  [SUDOKU_RULES]: ['Sudoku rules', ({ areas }) => isBlank(areas) || expected('no areas', areas)],
};

function readGlobalGroups({ groups }: JsonObject, { draft }: MakerContext): void {
  if (listOf(groups).length !== 3) expected('three groups of digits', groups);
  draft.rules.add(partitionOf(groups, draft.size) === 'thirds' ? 'global-entropy' : 'global-modularity');
}

function readGroupLines({ lines, groups }: JsonObject, { draft }: MakerContext): void {
  if (partitionOf(groups, draft.size) === 'thirds') addLines(draft, 'entropic', lines);
  else addLines(draft, 'modular', lines, { modulus: listOf(groups).length });
}

function readCages({ cages }: JsonObject, { draft }: MakerContext): void {
  for (const { cells, value } of objectsOf(cages))
    draft.addCage(cellsWithIds(draft, cells), wholeOf(value || 0));
}

function readQuadrupleClues({ clues }: JsonObject, { draft }: MakerContext): void {
  for (const { corner, digits } of objectsOf(clues)) {
    const [row, column] = latticePlace(corner, draft.size + 1);
    const cells = [row, row + 1].flatMap((each) => [
      draft.cellAt(each, column),
      draft.cellAt(each, column + 1),
    ]);
    if (listOf(digits).length > 0) draft.add('quadruple', { cells, digits });
  }
}

/** With `singleRegionTotals`, all the cells of a line in one region make one sum, however often it enters. */
function readRegionSums({ lines, singleRegionTotals }: JsonObject, { draft }: MakerContext): void {
  if (!singleRegionTotals) return void addLines(draft, 'region-sum', lines);
  for (const line of listOf(lines)) {
    const cells = cellsWithIds(draft, line);
    const groups = draft.regions.map((region) => region.filter((cell) => cells.includes(cell)));
    const visited = groups.filter(({ length }) => length > 0);
    if (visited.length > 1) draft.add('equal-sums', { groups: visited });
  }
}

function readBulbs({ bulbsWithArrows }: JsonObject, { draft, passedOver }: MakerContext): void {
  for (const { bulbCells, arrows } of objectsOf(bulbsWithArrows)) {
    // Players read a pill from left to right and from the top down.
    const bulb = cellsWithIds(draft, bulbCells).sort((a, b) => a - b);
    if (listOf(arrows).length === 0) passedOver.add('bulb', 1, 'without an arrow');
    for (const arrow of listOf(arrows)) {
      const cells = cellsWithIds(draft, arrow);
      draft.add('arrow', { bulb, cells: bulb.includes(cells[0]) ? cells.slice(1) : cells });
    }
  }
}

/** A `diagonal` of 1 rises to the right and -1 falls. The clue points whichever way leads into the grid. */
function addLittleKiller(
  draft: PuzzleDraft,
  [row, column]: [number, number],
  sum: number,
  diagonal: unknown,
): void {
  const slope = diagonal === 1 || diagonal === -1 ? diagonal : expected('a diagonal of 1 or -1', diagonal);
  const isInside = (place: number): boolean => place >= 1 && place <= draft.size;
  const down = isInside(row + 1) && isInside(column - slope) ? 1 : -1;
  draft.addLittleKiller(row, column, down, -slope * down, sum);
}
