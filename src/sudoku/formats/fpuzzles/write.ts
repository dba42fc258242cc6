/** A puzzle as f-puzzles JSON, which SudokuPad opens too. */

import { InputError } from '../../../runtime/errors.ts';
import { range } from '../../../runtime/range.ts';
import type { JsonObject } from '../../../text/records.ts';
import { ruleSentence } from '../../constraints/describe.ts';
import { maskOf } from '../../constraints/digits.ts';
import {
  type Constraint,
  type ConstraintType,
  constraintsOf,
  forPlayers,
  kindOf,
} from '../../constraints/index.ts';
import { lockoutGap } from '../../constraints/lines/lockout.ts';
import { whisperGap } from '../../constraints/lines/whisper.ts';
import type { Hue, Mark } from '../../constraints/marks.ts';
import { littleKillerCells } from '../../constraints/outside/little-killer.ts';
import { blocksOf, type Cells, type Offset } from '../../model/cells.ts';
import { isClassic, type Layout } from '../../model/layout.ts';
import { allDigits, cellName, digitsIn, type Puzzle, startingCandidates } from '../../model/puzzle.ts';
import type { Annotations } from '../codec.ts';
import { areNeighbours, boxLabels } from '../draft.ts';
import { checkSize, isReadablePill, refuse } from '../writing.ts';
import { FPUZZLES_KEYS, FPUZZLES_RULES } from './keys.ts';

/** The keys that f-puzzles knows without a userscript, and draws itself. */
const BUILT_IN =
  /^(?:thermometer|palindrome|betweenline|arrow|killercage|extraregion|difference|ratio|xv|odd|even|minimum|maximum|clone|quadruple|littlekillersum|sandwichsum|negative)$/;

/** A key of the JSON, and `true` or one more item for its list. */
type FpuzzlesEntry = readonly [key: string, value: true | string | JsonObject];

/** Gives `false` for a constraint that f-puzzles cannot hold. */
type FpuzzlesWriter<Type extends ConstraintType> = (
  constraint: Constraint<Type>,
  layout: Layout,
) => FpuzzlesEntry[] | false;

const cellNames = (cells: Cells, { size }: Layout): string[] =>
  cells.map((cell) => cellName(cell, size).toUpperCase());

/** The place one step before a cell, which may be outside the grid. */
const nameBefore = (cell: number, [down, across]: Offset, { size }: Layout): string =>
  `R${Math.floor(cell / size) + 1 - down}C${(cell % size) + 1 - across}`;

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
      { cells: cellNames(cells, layout) },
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
    ['killercage', { cells: cellNames(cells, layout), ...(sum ? { value: String(sum) } : {}) }],
  ],
  arrow({ bulb, cells }, layout) {
    const gap = (cell: number): number =>
      Math.hypot(
        Math.floor(cell / layout.size) - Math.floor(cells[0] / layout.size),
        (cell % layout.size) - (cells[0] % layout.size),
      );
    const [start] = bulb.toSorted((a, b) => gap(a) - gap(b));
    const entry = { cells: cellNames(bulb, layout), lines: [cellNames([start, ...cells], layout)] };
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
    isDot(cells, layout) && [['xv', { cells: cellNames(cells, layout), value: sum === 5 ? 'V' : 'X' }]],
  minimum: (set, layout) => haveNoCommonEdge(set, layout) && listedEntries(set, layout),
  maximum: (set, layout) => haveNoCommonEdge(set, layout) && listedEntries(set, layout),
  quadruple: ({ cells, digits }, layout) =>
    cells.length === 4 && [['quadruple', { cells: cellNames(cells, layout), values: digits }]],
  clone: ({ groups: [first, ...others] }, layout) =>
    others.map((other) => [
      'clone',
      { cells: cellNames(first, layout), cloneCells: cellNames(other, layout) },
    ]),
  // Other programs pass over this key, and show the drawing and the sentence.
  custom({ name, text, cells, window, holds }, layout) {
    const names = cellNames(cells, layout);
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
      cells: cellNames(littleKillerCells(clue, layout.size), layout),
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
  const cells = 'cells' in constraint ? cellNames(constraint.cells, layout) : [];
  if (form.place === 'cell') return cells.map((cell) => [key, { cell }]);
  if (form.place === 'cells') return [[key, { cells, ...value }]];
  // A line that ends where it began is a loop, and a region sum line would then count that cell once.
  const isLoop = Boolean(Reflect.get(constraint, 'loop'));
  if (constraint.type === 'region-sum' && (isLoop ? cells.length < 3 : cells[0] === cells.at(-1)))
    return false;
  // Other solvers would have a cell that a renban line meets twice differ from itself.
  const path = constraint.type === 'renban' ? [...new Set(cells)] : cells;
  return [[key, { lines: [isLoop && path.length > 2 ? [...path, path[0]] : path], ...value }]];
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
    return {
      ...(clues[cell]
        ? { value: clues[cell], given: true }
        : mask !== allDigits(size) && { givenPencilMarks: digitsIn(mask) }),
      ...(region !== boxes[cell] && { region: region < 0 ? null : region }),
    };
  });
  return range(size).map((row) => cells.slice(row * size, (row + 1) * size));
}

/** `format` names the program for a refusal. The title, the author and the setter's own rules are kept. */
export function fpuzzlesJson(puzzle: Puzzle, _: Annotations, format: string): JsonObject {
  const { layout } = puzzle;
  const { title, author, prose } = puzzle.description ?? {};
  checkSize(format, layout.size);
  const fields: Record<string, true | unknown[]> = {};
  const sentences = new Set(
    layout.rules.includes('no-boxes')
      ? []
      : [`${layout.regions ? 'Irregular' : 'Normal'} Sudoku rules apply.`],
  );
  for (const constraint of constraintsOf(layout)) {
    const write = (WRITERS[constraint.type] ?? listedEntries) as FpuzzlesWriter<ConstraintType>;
    const entries = write(constraint, layout) || refuse(format, constraint, layout);
    const isDrawn = entries.every(([key, entry]) => entry === true || BUILT_IN.test(key));
    const { drawings = [], label } = isDrawn ? {} : drawingsOf(constraint, layout);
    for (const [key, entry] of [...entries, ...drawings]) {
      const list = fields[key];
      if (!Array.isArray(list)) fields[key] = entry === true || [entry];
      else if (!list.includes(entry)) list.push(entry);
    }
    if (constraint.type === 'one-of') sentences.add('A cell with small digits holds one of them.');
    else sentences.add(ruleSentence(constraint, layout, label));
  }
  const ruleset = prose ?? (isClassic(layout) ? undefined : [...sentences].join('\n'));
  return { size: layout.size, title, author, ruleset, grid: gridOf(puzzle), ...fields };
}

const COLOURS: Readonly<Record<Hue, string>> = {
  grey: '#BBBBBB',
  green: '#6FD96F',
  purple: '#D07BEF',
  pink: '#F7A1CF',
  red: '#F07878',
  orange: '#FFB067',
  yellow: '#F2D94E',
  teal: '#45C4B0',
  blue: '#63B8F5',
  brown: '#B98B62',
};

const [BLACK, WHITE] = ['#000000', '#FFFFFF'];

const hueOf = (mark: Mark): Hue | undefined => ('hue' in mark ? mark.hue : undefined);

function drawingsOfMark(mark: Mark, layout: Layout): (readonly [string, JsonObject])[] {
  const cells = cellNames(mark.cells, layout);
  const colour = COLOURS[hueOf(mark) ?? 'grey'];
  const line = (width: number, path = cells) => ['line', { lines: [path], outlineC: colour, width }] as const;
  const shape = (key: string, cell: string, side: number, angle = 0) =>
    [
      key,
      { cells: [cell], baseC: WHITE, outlineC: colour, fontC: BLACK, width: side, height: side, angle },
    ] as const;
  const text = (place: string[], value: string, size: number, angle = 0) =>
    ['text', { cells: place, value, fontC: BLACK, size, angle }] as const;
  switch (mark.shape) {
    case 'line':
      return [line(0.3, mark.loop ? [...cells, cells[0]] : cells)];
    case 'thin-line':
      return [line(0.1)];
    case 'hollow-thermometer':
      return [line(0.35), shape('circle', cells[0], 0.8)];
    case 'circle':
      return cells.map((cell) => shape('circle', cell, 0.85));
    case 'diamond':
      return cells.map((cell) => shape('rectangle', cell, 0.55, 45));
    case 'cage':
      return [['cage', { cells, value: mark.text, outlineC: BLACK, fontC: BLACK }]];
    case 'label':
      return cells.map((cell) => [
        'cage',
        { cells: [cell], value: mark.text, outlineC: BLACK, fontC: BLACK },
      ]);
    case 'chevron': {
      const step = mark.cells[1] - mark.cells[0];
      return [text(cells, '>', 0.5, (Math.abs(step) === 1 ? 0 : 90) + (step > 0 ? 0 : 180))];
    }
    case 'outside':
      return [
        text([nameBefore(mark.cells[0], mark.step, layout)], `${mark.key ?? ''} ${mark.text}`.trim(), 0.4),
      ];
    default:
      return [];
  }
}

/**
 * f-puzzles and SudokuPad do not draw the constraints that userscripts add. So each is written a second time, as
 * plain lines, shapes and text, with a tag by which readers know it for a copy. `label` is the colour or the letters
 * by which the rules can name the drawings.
 */
function drawingsOf(constraint: Constraint, layout: Layout): { drawings?: FpuzzlesEntry[]; label?: string } {
  const kind = kindOf(constraint);
  const marks = forPlayers(constraint).marks(constraint, layout);
  const drawings = marks
    .flatMap((mark) => drawingsOfMark(mark, layout))
    .map(([key, drawing]): FpuzzlesEntry => [key, { ...drawing, fromConstraint: kind.name }]);
  const [first] = marks;
  return {
    drawings,
    label:
      first.shape === 'outside' || first.shape === 'cage'
        ? first.key
        : first.shape === 'shade'
          ? undefined
          : hueOf(first),
  };
}
