/** The small marks of a drawing: on the border of two cells, on the corner of four, or in one. */

import type { ConstraintType } from '../../constraints/index.ts';
import { isBlack } from '../colours.ts';
import { areNeighbours, type DraftFields, type PuzzleDraft } from '../draft.ts';
import { lookUp } from '../values.ts';
import {
  cellsAtPoint,
  type DrawnShape,
  distance,
  hasColour,
  isFilled,
  isRing,
  type PadDrawing,
  shapesInCells,
} from './drawing.ts';
import type { MarkRule } from './phrases.ts';
import type { Prose } from './prose.ts';

interface BorderMark {
  readonly rule: MarkRule;
  /** The words by which the prose would speak of it. */
  readonly words: RegExp;
  readonly type: ConstraintType;
  readonly fields?: DraftFields;
  looksLike(shape: DrawnShape): boolean;
}

const isDot = ({ isRound, width, height, text }: DrawnShape): boolean =>
  isRound && !text && Math.max(width, height) < 0.5;

const BORDER_MARKS: readonly BorderMark[] = [
  {
    rule: 'white',
    words: /white|dot/,
    type: 'difference',
    looksLike: (shape) => isDot(shape) && isRing(shape) && shape.border?.hue === undefined,
  },
  {
    rule: 'black',
    words: /black|dot/,
    type: 'ratio',
    looksLike: (shape) => isDot(shape) && isBlack(shape.fill),
  },
  { rule: 'x', words: /\bx/, type: 'xv', fields: { sum: 10 }, looksLike: ({ text }) => /^x$/i.test(text) },
  {
    rule: 'v',
    words: /\bx?v\b|inequal/,
    type: 'xv',
    fields: { sum: 5 },
    looksLike: ({ text, angle }) => /^v$/i.test(text) && !angle,
  },
];

/** Where an unturned sign points, in quarter turns clockwise from the right. It points at the smaller digit. */
const SIGNS: Readonly<Record<string, number>> = { '>': 0, v: 1, '∨': 1, '<': 2, '^': 3, '∧': 3 };

export function readBorderMarks({ shapes, size }: PadDrawing, prose: Prose, draft: PuzzleDraft): void {
  const marks = BORDER_MARKS.filter(({ rule, words }) => prose.allows(rule, words));
  for (const shape of shapes) {
    const cells = cellsAtPoint(shape.centre, size);
    if (cells.length !== 2) continue;
    const mark = marks.find(({ looksLike }) => looksLike(shape));
    const turns = ((lookUp(SIGNS, shape.text) ?? Number.NaN) + shape.angle / 90 + 4) % 4;
    const isSign = prose.states('inequality') && turns % 2 === (cells[1] - cells[0] === 1 ? 0 : 1);
    if (mark) draft.add(mark.type, { cells, ...mark.fields });
    else if (isSign) draft.add('greater-than', { cells: turns < 2 ? cells : cells.reverse() });
    if (mark || isSign) shapes.delete(shape);
  }
}

/** "All dots are given" and its like, if every mark on a border was understood. */
export function readNegatives({ shapes, size }: PadDrawing, prose: Prose, draft: PuzzleDraft): void {
  if ([...shapes].some(({ centre }) => cellsAtPoint(centre, size).length === 2)) return;
  if (prose.states('allWhite') && prose.states('white')) draft.add('negative-difference');
  if (prose.states('allBlack') && prose.states('black')) draft.add('negative-ratio');
  const [allX, allV] = [prose.states('allX'), prose.states('allV')];
  if (allX || allV) draft.add('negative-xv', allX && allV ? {} : { sum: allX ? 10 : 5 });
}

/** The digits of a quadruple may be the text of its circle, or several texts near it. */
export function readQuadruples({ shapes, size }: PadDrawing, prose: Prose, draft: PuzzleDraft): void {
  if (!prose.allows('quadruple', /circle/) || size > 9) return;
  for (const circle of shapes) {
    const cells = cellsAtPoint(circle.centre, size);
    if (cells.length !== 4 || !isRing(circle) || !hasColour(circle)) continue;
    const parts = [...shapes].filter(({ centre }) => distance(centre, circle.centre) < 0.35);
    const text = parts
      .map((part) => part.text)
      .join('')
      .replace(/[\s,]|\\n/g, '');
    const digits = [...text].map(Number);
    if (!/^[1-9]{1,4}$/.test(text) || digits.some((digit) => digit > size)) continue;
    draft.add('quadruple', { cells, digits });
    for (const part of parts) shapes.delete(part);
  }
}

interface CellMark {
  readonly rule: MarkRule;
  readonly type: ConstraintType;
  looksLike(shape: DrawnShape): boolean;
}

const isGrey = (shape: DrawnShape): boolean => isFilled(shape) && shape.fill?.hue === undefined;

const CELL_MARKS: readonly CellMark[] = [
  { rule: 'odd', type: 'odd', looksLike: (shape) => shape.isRound && isGrey(shape) },
  {
    rule: 'even',
    type: 'even',
    looksLike: (shape) => !shape.isRound && isGrey(shape) && shape.width < 0.95 && !shape.angle,
  },
  { rule: 'countingCircles', type: 'counting-circles', looksLike: ({ isRound }) => isRound },
];

export function readCellMarks(drawing: PadDrawing, prose: Prose, draft: PuzzleDraft): void {
  for (const { rule, type, looksLike } of CELL_MARKS) {
    if (!prose.states(rule) && !(prose.isEmpty && rule !== 'countingCircles')) continue;
    const found = shapesInCells(drawing, looksLike);
    if (found.size > 0) draft.add(type, { cells: [...found.keys()] });
    for (const shape of [...found.values()].flat()) drawing.shapes.delete(shape);
  }
}

/** The cells of one colour, or else each connected part of them, if they are as many as there are digits. */
export function readShadedRegions(drawing: PadDrawing, prose: Prose, draft: PuzzleDraft): void {
  if (!prose.states('extraRegion')) return;
  const { size, shapes } = drawing;
  const shaded = shapesInCells(drawing, (shape) => !shape.isRound && isFilled(shape) && shape.width >= 0.95);
  const colourAt = (cell: number): string | undefined => shaded.get(cell)?.[0].fill?.code;
  for (const [first, [shape]] of shaded) {
    if (!shapes.has(shape)) continue;
    const alike = [...shaded.keys()].filter((cell) => colourAt(cell) === colourAt(first));
    const region = new Set(alike.length === size ? alike : [first]);
    for (const cell of region)
      for (const other of alike) if (areNeighbours(cell, other, size)) region.add(other);
    if (region.size !== size) continue;
    draft.add('extra-region', { cells: [...region] });
    for (const each of [...region].flatMap((cell) => shaded.get(cell) ?? [])) shapes.delete(each);
  }
}
