/**
 * f-puzzles and SudokuPad do not draw the constraints that userscripts add. So each is written a second time, as
 * plain lines, shapes and text, with a tag by which readers know it for a copy.
 */

import { type Constraint, forPlayers, kindOf } from '../../constraints/index.ts';
import type { Hue, Mark } from '../../constraints/marks.ts';
import type { JsonObject } from '../../input/json/value.ts';
import type { Cells, Offset } from '../../model/cells.ts';
import type { Layout } from '../../model/layout.ts';
import { cellName } from '../../model/puzzle.ts';

/** A key of the JSON, and `true` or one more item for its list. */
export type FpuzzlesEntry = readonly [key: string, value: true | string | JsonObject];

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

export const cellNames = (cells: Cells, { size }: Layout): string[] =>
  cells.map((cell) => cellName(cell, size).toUpperCase());

/** The place one step before a cell, which may be outside the grid. */
export const nameBefore = (cell: number, [down, across]: Offset, { size }: Layout): string =>
  `R${Math.floor(cell / size) + 1 - down}C${(cell % size) + 1 - across}`;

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

/** `label` is the colour or the letters by which the rules can name the drawings. */
export function drawingsOf(
  constraint: Constraint,
  layout: Layout,
): { drawings?: FpuzzlesEntry[]; label?: string } {
  const kind = kindOf(constraint);
  const marks = forPlayers(constraint).marks(constraint, layout);
  const drawings = marks
    .flatMap((mark) => drawingsOfMark(mark, layout))
    .map(([key, drawing]): FpuzzlesEntry => [key, { ...drawing, fromConstraint: kind.name }]);
  const [first] = marks;
  return {
    drawings,
    label: first.shape === 'outside' ? first.key : first.shape === 'shade' ? undefined : hueOf(first),
  };
}
