/** SudokuMaker's types of constraint, which are numbers, and how each is read. */

import { InputError } from '../../../runtime/errors.ts';
import type { JsonObject } from '../../../text/records.ts';
import { digitsUpTo } from '../../constraints/digits.ts';
import type { ConstraintType } from '../../constraints/index.ts';
import type { RuleName } from '../../constraints/rules.ts';
import type { DraftFields, PuzzleDraft } from '../draft.ts';
import { expected, isBlank, listOf, objectsOf, textOf, wholeOf } from '../values.ts';
import { DIFFERENCE, RATIO, readEdgeClues, readNonConsecutive, XV } from './edges.ts';
import { cellsOfCorner, cellsWithIds, latticePlace, type MakerContext, type MakerReader } from './lattice.ts';
import {
  addLines,
  readGlobalGroups,
  readGroupLines,
  readRegionSums,
  readRenbans,
  readSequences,
} from './lines.ts';

export const [REGIONS, SUDOKU_RULES] = [1, 2003];

const rule =
  (name: RuleName): MakerReader =>
  (_, { draft }) =>
    draft.rules.add(name);

const onCells =
  (type: ConstraintType, fields?: DraftFields): MakerReader =>
  ({ cells }, { draft }) => {
    if (listOf(cells).length > 0) draft.add(type, { cells: cellsWithIds(draft, cells), ...fields });
  };

const onLines =
  (type: ConstraintType): MakerReader =>
  ({ lines }, { draft }) =>
    addLines(draft, type, lines);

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
    // The other clues look along their row or column whatever `diagonal` says.
    if (diagonal && type === 'x-sum') throw new InputError('a clue along a diagonal is not supported');
    draft.add(type, { ...draft.sideAt(...place), [field]: value });
  });

const drawn =
  (thing: string, field: string): MakerReader =>
  (constraint, { passedOver }) =>
    passedOver.add(thing, listOf(constraint[field]).length);

/** By type: the name for messages, and the reader if the type is supported. */
export const TYPES: Readonly<Record<string, readonly [string, MakerReader?]>> = {
  0: ['givens', () => {}],
  [REGIONS]: ['regions', () => {}],
  10: ['diagonal', rule('falling-diagonal')],
  11: ['diagonal', rule('rising-diagonal')],
  12: ['anti-king', rule('anti-king')],
  13: ['anti-knight', rule('anti-knight')],
  14: ['disjoint groups', rule('disjoint-groups')],
  15: ['non-consecutive', readNonConsecutive],
  16: ['global entropy', readGlobalGroups],
  100: ['even', onCells('even')],
  101: ['odd', onCells('odd')],
  102: ['maximum', onCells('maximum')],
  103: ['minimum', onCells('minimum')],
  [DIFFERENCE]: ['difference', readEdgeClues],
  [RATIO]: ['ratio', readEdgeClues],
  [XV]: ['XV', readEdgeClues],
  300: [
    'thermometer',
    ({ slow, thermometers }, { draft }) => addLines(draft, slow ? 'slow-thermo' : 'thermo', thermometers),
  ],
  301: ['killer cages', readCages],
  302: ['clone', readClones],
  303: ['quadruple', readQuadrupleClues],
  304: ['look-and-say cages', readLookAndSay],
  305: ['different values', onCells('extra-region')],
  306: ['counting circles', onCells('counting-circles')],
  400: ['renban', readRenbans],
  401: [
    'whisper',
    ({ lines, minDifference = 5 }, { draft }) =>
      addLines(draft, 'whisper', lines, { difference: minDifference }),
  ],
  402: ['palindrome', onLines('palindrome')],
  403: ['between line', onLines('between')],
  404: ['region sum line', readRegionSums],
  405: ['sequence line', readSequences],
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
  // Fog hides cells from the player, and does not constrain them.
  4000: ['fog lights', () => {}],
  4001: ['fog triggers', () => {}],
};

function readCages({ cages }: JsonObject, { draft }: MakerContext): void {
  for (const { cells, value } of objectsOf(cages)) {
    if (listOf(cells).length > 0) draft.addCage(cellsWithIds(draft, cells), wholeOf(value || 0));
  }
}

/** A value such as `2103` says that the cage holds two 1s and no 3. */
function readLookAndSay({ cages }: JsonObject, { draft }: MakerContext): void {
  for (const { cells: ids, value } of objectsOf(cages)) {
    const cells = cellsWithIds(draft, ids);
    const pairs = (textOf(value).match(/..?/gs) ?? []).map((pair) => [...pair].map(Number));
    if (
      !/^(\d\d){0,10}$/.test(textOf(value)) ||
      new Map(pairs.map(([n, digit]) => [digit, n])).size < pairs.length
    ) {
      expected('a count and a digit, for different digits', value);
    }
    const digits = pairs.flatMap(([count, digit]) => new Array(count).fill(digit));
    if (digits.length > 0) draft.add('contains', { cells, digits, exact: true });
    const absent = pairs.flatMap(([count, digit]) => (count === 0 ? digit : []));
    const others = digitsUpTo(draft.size).filter((digit) => !absent.includes(digit));
    if (absent.length > 0) draft.add('one-of', { cells, digits: others });
  }
}

/** Each group is cells that hold one digit. */
function readClones({ groups }: JsonObject, { draft }: MakerContext): void {
  for (const ids of listOf(groups)) {
    const cells = [...new Set(cellsWithIds(draft, ids))];
    if (cells.length > 1) draft.add('clone', { groups: cells.map((cell) => [cell]) });
  }
}

function readQuadrupleClues({ clues }: JsonObject, { draft }: MakerContext): void {
  for (const { corner, digits } of objectsOf(clues)) {
    const cells = cellsOfCorner(draft, corner);
    if (listOf(digits).length > 0) draft.add(cells.length > 1 ? 'quadruple' : 'contains', { cells, digits });
  }
}

function readBulbs({ bulbsWithArrows }: JsonObject, { draft, passedOver }: MakerContext): void {
  for (const { bulbCells, arrows } of objectsOf(bulbsWithArrows)) {
    // Players read a pill from left to right and from the top down.
    const bulb = cellsWithIds(draft, bulbCells).sort((a, b) => a - b);
    if (listOf(arrows).length === 0) passedOver.add('bulb', 1, 'without an arrow');
    for (const arrow of listOf(arrows)) {
      // The first cell is where the arrow leaves the bulb.
      const cells = cellsWithIds(draft, arrow).slice(1);
      if (cells.length > 0) draft.add('arrow', { bulb, cells });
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
