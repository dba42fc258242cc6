/** The constraint strings of Interactive Sudoku Solver (ISS): `.Type~argument~argument`, one after another. */

import { InputError } from '../../../runtime/errors.ts';
import { range } from '../../../runtime/range.ts';
import { quote } from '../../../text/wording.ts';
import type { ConstraintType } from '../../constraints/index.ts';
import { defaultBox } from '../../model/layout.ts';
import type { Decoded } from '../codec.ts';
import { areNeighbours, boxCells, type DraftFields, groupsOf, PuzzleDraft, reading } from '../draft.ts';
import { expected, isWholeNumber, lookUp, refuseUnknown, wholeOf } from '../values.ts';
import { ISS_CELL_LISTS, ISS_OUTSIDE, ISS_RULES, littleKillerStep, pairsOfKey } from './names.ts';

type IssReader = (draft: PuzzleDraft, args: string[]) => void;

/** Rows and columns are one character each, so `RaCg` is row 10, column 16. */
function issCell(draft: PuzzleDraft, name: string | undefined): number {
  if (!name || !/^r[\da-z]c[\da-z]$/i.test(name)) return expected('a cell like R1C4', name);
  return draft.cellAt(Number.parseInt(name[1], 36), Number.parseInt(name[3], 36));
}

const issCells = (draft: PuzzleDraft, names: readonly string[]): number[] =>
  names.map((name) => issCell(draft, name));

const numbersOf = (text = ''): number[] => text.split('_').map(wholeOf);

/** Unlike in a cell's name, the number is decimal. */
function lineOf(name = ''): { isRow: boolean; index: number } {
  const [, axis, index] = /^([rc])(\d\d?)$/i.exec(name) ?? expected('a row or column like R3', name);
  return { isRow: /r/i.test(axis), index: Number(index) };
}

function splitAt(args: readonly string[], isBreak: (arg: string) => boolean): string[][] {
  const groups: string[][] = [[]];
  for (const arg of args) {
    if (isBreak(arg)) groups.push([]);
    else groups[groups.length - 1].push(arg);
  }
  return groups.filter((group) => group.length > 0);
}

/** A mark between every two of the cells that are neighbours. */
const betweenNeighbours =
  (type: ConstraintType, fields?: DraftFields): IssReader =>
  (draft, args) => {
    const cells = [...new Set(issCells(draft, args))];
    const pairs = cells.flatMap((first, at) =>
      cells
        .slice(at + 1)
        .flatMap((other) => (areNeighbours(first, other, draft.size) ? [[first, other]] : [])),
    );
    if (pairs.length === 0) throw new InputError('no two of the cells are neighbours');
    for (const pair of pairs) draft.add(type, { cells: pair, ...fields });
  };

const tableReader =
  (fields: DraftFields, isLegacy = false): IssReader =>
  (draft, [key = '', ...args]) => {
    // The legacy types have the last two letters of the alphabet the other way round.
    const table = isLegacy ? key.replace(/[-_]/g, (letter) => (letter === '-' ? '_' : '-')) : key;
    const allowed = pairsOfKey(table, draft.size);
    for (const names of splitAt(args, (arg) => arg === '' || arg[0] === '_')) {
      draft.add('pair-table', { cells: issCells(draft, names), allowed, ...fields });
    }
  };

const containsReader =
  (fields: DraftFields): IssReader =>
  (draft, [digits, ...names]) =>
    draft.add('contains', { cells: issCells(draft, names), digits: numbersOf(digits), ...fields });

/** The types that need more than a name in one of the tables. */
const READERS: Readonly<Record<string, IssReader>> = {
  '': readGivens,
  Given: readGivens,
  Shape() {},
  Jigsaw() {},
  NoBoxes() {},
  SearchPriority() {},
  WhiteDot: betweenNeighbours('difference'),
  BlackDot: betweenNeighbours('ratio'),
  X: betweenNeighbours('xv', { sum: 10 }),
  V: betweenNeighbours('xv', { sum: 5 }),
  GreaterThan: betweenNeighbours('greater-than'),
  Pair: tableReader({}),
  PairX: tableReader({ allPairs: true }),
  Binary: tableReader({}, true),
  BinaryX: tableReader({ allPairs: true }, true),
  ContainAtLeast: containsReader({}),
  ContainExact: containsReader({ exact: true }),
  StrictXV: (draft) => draft.add('negative-xv'),
  StrictKropki(draft) {
    draft.add('negative-difference');
    draft.add('negative-ratio');
  },
  Diagonal(draft, [slope]) {
    if (slope !== '1' && slope !== '-1') expected('1 or -1', slope);
    draft.rules.add(slope === '1' ? 'rising-diagonal' : 'falling-diagonal');
  },
  Windoku(draft) {
    const { rows, columns } = defaultBox(draft.size) ?? {};
    if (rows === undefined || rows !== columns) throw new InputError('the boxes must be square');
    draft.rules.add('windoku');
  },
  DisjointSets(draft) {
    const boxes = boxCells(draft.size);
    if (draft.regions === boxes && boxes.length > 0) draft.rules.add('disjoint-groups');
    // ISS counts places in the default boxes even where a jigsaw has replaced them.
    else for (const at of boxes.keys()) draft.add('extra-region', { cells: boxes.map((box) => box[at]) });
  },
  Cage: (draft, [sum, ...names]) => draft.addCage(issCells(draft, names), wholeOf(sum || 0)),
  Arrow: (draft, [bulb, ...names]) =>
    draft.add('arrow', { bulb: [issCell(draft, bulb)], cells: issCells(draft, names) }),
  PillArrow(draft, [length, ...names]) {
    const cells = issCells(draft, names);
    const bulb = cells.splice(0, wholeOf(length)).sort((a, b) => a - b);
    draft.add('arrow', { bulb, cells });
  },
  Whisper(draft, args) {
    const [difference, ...names] = isWholeNumber(args[0]) ? args : ['5', ...args];
    draft.add('whisper', { cells: issCells(draft, names), difference: wholeOf(difference) });
  },
  Renban(draft, names) {
    const cells = issCells(draft, names);
    // Our line may cross itself. In ISS, such a cell would have to differ from itself.
    const repeat = cells.findIndex((cell, at) => cells.indexOf(cell) < at);
    if (repeat >= 0) throw new InputError(`${names[repeat]} is listed twice, which ISS cannot solve`);
    draft.add('renban', { cells });
  },
  // In ISS the ends always differ.
  Lockout: (draft, [gap, ...names]) =>
    draft.add('lockout', { cells: issCells(draft, names), difference: wholeOf(gap) || 1 }),
  Lunchbox: (draft, [sum, ...names]) =>
    draft.add('lunchbox', { cells: issCells(draft, names), sum: wholeOf(sum) }),
  Modular(draft, [modulus, ...names]) {
    const cells = issCells(draft, names);
    if (modulus !== '1') draft.add('modular', { cells, modulus: wholeOf(modulus) });
  },
  SumLine(draft, [sum, ...names]) {
    const loop = names.at(-1) === 'LOOP';
    const cells = issCells(draft, loop ? names.slice(0, -1) : names);
    draft.add('sum-line', { cells, sum: wholeOf(sum), ...(loop && { loop }) });
  },
  Sum(draft, [total = '', ...names]) {
    const [, sum, weights] = /^(.*?)(?:_=_(.*))?$/.exec(total) ?? [];
    const fields = { sum: wholeOf(sum), ...(weights && { weights: numbersOf(weights) }) };
    draft.add('sum', { cells: issCells(draft, names), ...fields });
  },
  EqualSum(draft, args) {
    const groups = splitAt(args, (arg) => arg === '-').map((names) => issCells(draft, names));
    draft.add('equal-sums', { groups });
  },
  SameValues(draft, [count, ...names]) {
    const cells = issCells(draft, names);
    const length = cells.length / wholeOf(count);
    if (!Number.isInteger(length) || length < 1) expected(`a divisor of ${cells.length}`, count);
    const groups = range(cells.length / length).map((at) => cells.slice(at * length, (at + 1) * length));
    draft.add(length === 1 ? 'clone' : 'same-values', { groups });
  },
  Quad(draft, [corner, ...digits]) {
    const { size } = draft;
    const first = issCell(draft, corner);
    const last = draft.cellAt(Math.floor(first / size) + 2, (first % size) + 2);
    draft.add('quadruple', { cells: [first, first + 1, last - 1, last], digits: digits.map(wholeOf) });
  },
  Indexing(draft, [axis, ...names]) {
    if (axis !== 'R' && axis !== 'C') expected('R or C', axis);
    draft.add('indexing', { cells: issCells(draft, names), by: axis === 'R' ? 'row' : 'column' });
  },
  Sandwich(draft, [sum, line]) {
    const { isRow, index } = lineOf(line);
    draft.add('sandwich', { side: isRow ? 'left' : 'top', index, sum: wholeOf(sum) });
  },
  LittleKiller(draft, [sum, name]) {
    const { size } = draft;
    const cell = issCell(draft, name);
    const [row, column] = [Math.floor(cell / size) + 1, (cell % size) + 1];
    const [down, across] =
      littleKillerStep(row, column, size) ?? expected('the first cell of a diagonal', name);
    draft.addLittleKiller(row - down, column - across, down, across, wholeOf(sum));
  },
};

function readGivens(draft: PuzzleDraft, args: readonly string[]): void {
  for (const arg of args.filter(Boolean)) {
    const [, name, digits] = /^([^_]*)_(.*)$/.exec(arg) ?? expected('a clue like R1C4_7', arg);
    draft.restrict(issCell(draft, name), numbersOf(digits));
  }
}

function readerOf(name: string): IssReader | undefined {
  const rule = lookUp(ISS_RULES, name);
  if (rule) return (draft) => draft.rules.add(rule);
  const type = lookUp(ISS_CELL_LISTS, name);
  if (type) return (draft, names) => draft.add(type, { cells: issCells(draft, names) });
  const outside = lookUp(ISS_OUTSIDE, name);
  if (!outside) return lookUp(READERS, name);
  return (draft, [line, ...values]) => {
    const { isRow, index } = lineOf(line);
    if (values.length > 2 || !values.some(Boolean)) expected('one or two clues', values.join('~'));
    for (const [at, side] of (isRow ? ['left', 'right'] : ['top', 'bottom']).entries()) {
      if (values[at]) draft.add(outside.type, { side, index, [outside.field]: wholeOf(values[at]) });
    }
  };
}

/** The size of the grid, unless the shape is not square or has other digits than 1 to that size. */
function sizeOfShape([sides = '', digits = '', ...others]: readonly string[]): number | undefined {
  const [, size] = /^(\d+)x\1$/.exec(sides) ?? [];
  const isPlain = size && ['', size, `1-${size}`].includes(digits) && others.length === 0;
  return isPlain ? Number(size) : undefined;
}

/** A jigsaw adds to the boxes, unless `NoBoxes` takes them away. */
function readRegions(draft: PuzzleDraft, layouts: readonly string[], hasBoxes: boolean): void {
  const { size } = draft;
  const pieces = layouts.flatMap((layout) => {
    if (layout.length !== size * size) expected(`a Jigsaw of ${size * size} cells`, layout);
    const groups = groupsOf([...layout]);
    const whole = groups.filter(({ length }) => length === size);
    // One label may stand for all the cells that are in no piece.
    if (groups.length > whole.length + 1) expected(`Jigsaw pieces of ${size} cells`, layout);
    return whole;
  });
  if (!hasBoxes || draft.regions.length === 0) draft.regions = pieces;
  else for (const cells of pieces) draft.add('extra-region', { cells });
}

export function decodeIss(text: string): Decoded {
  const [start, ...parts] = text.replace(/\s/g, '').split('.');
  if (start !== '') expected('an ISS string, which starts with a dot', text);
  const items = parts.map((part) => part.split('~'));
  const argumentsOf = (type: string): string[][] =>
    items.filter(([name]) => name === type).map((item) => item.slice(1));

  const [shape = ['9x9'], ...otherShapes] = argumentsOf('Shape');
  const size = sizeOfShape(shape);
  const unknown = [...new Set(items.map(([name]) => name))].filter((name) => !readerOf(name));
  refuseUnknown('ISS', size ? unknown : [`Shape~${shape.join('~')}`, ...unknown]);
  if (otherShapes.some((other) => sizeOfShape(other) !== size)) throw new InputError('there are two Shapes');

  const draft = new PuzzleDraft(size ?? 0);
  const layouts = argumentsOf('Jigsaw').map((args) => args.at(-1) ?? '');
  readRegions(draft, layouts, argumentsOf('NoBoxes').length === 0);
  for (const [at, [name, ...args]] of items.entries()) {
    reading(
      () => quote(`.${parts[at]}`),
      () => readerOf(name)?.(draft, args),
    );
  }
  const lines = text.trim().split('\n');
  // Where each line has several constraints, they may have been meant as a list of puzzles.
  const mayBeList = lines.length > 1 && lines.every((line) => /^\s*\..*\.[A-Z~]/.test(line));
  const notes = [`read ${lines.length} lines as one ISS string; an empty line ends a string`];
  return { record: draft.record(), ...(mayBeList && { notes }) };
}
