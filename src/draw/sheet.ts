/** Boards of any game, side by side in one SVG document. */

import { indentOf, wrapLine } from '../text/wording.ts';
import { box, CELL, cornerOf, type Shape, type Text, type TextStyle } from './shapes.ts';
import { FONTS, shapesMarkup } from './svg.ts';

export interface BoardFigure {
  readonly shapes: readonly Shape[];
  /** The side of the square that holds the shapes, and how far inside it their origin lies. */
  readonly extent: number;
  readonly margin?: number;
  /** The cells along a side, if each is to have an element by which a program can find it. */
  readonly cellsAcross?: number;
  /** In bold, above the board. */
  readonly heading?: string;
  /** Words under the board, wrapped to its width. */
  readonly rules?: readonly string[];
  readonly caption?: string;
}

/** A board, or a note about a puzzle that has none. */
export type Figure = BoardFigure | { readonly note: string };

/** The output for one result: text that ends in a newline, or for SVG one figure of the picture. */
export type Rendered = string | Figure;

interface Picture {
  readonly width: number;
  readonly height: number;
  readonly markup: string;
}

const MARGIN = 16;
const GAP = 32;
const MOST_COLUMNS = 4;
const CAPTION: TextStyle = { size: 14, colour: '#222222', anchor: 'start' };
const LINE_HEIGHT = 20;
/** SVG cannot wrap text, so lines are counted out at a width that suits the widest of the fonts. */
const LETTER_WIDTH = 8;
const LONG_RULES = 200;
const HEADING_LETTER_WIDTH = 10;

/** Any number of figures, in reading order, as one SVG document without a final newline. */
export function figuresSvg(figures: readonly Figure[]): string {
  const pictures = figures.map((figure) =>
    'note' in figure ? notePicture(figure.note) : withHeading(boardPicture(figure), figure.heading),
  );
  const columns = Math.min(MOST_COLUMNS, Math.ceil(Math.sqrt(pictures.length)));
  const groups: string[] = [];
  let [width, height] = [2 * MARGIN, 2 * MARGIN];
  for (let first = 0, y = MARGIN; first < pictures.length; first += columns, y = height - MARGIN + GAP) {
    let x = MARGIN;
    for (const picture of pictures.slice(first, first + columns)) {
      groups.push(`<g transform="translate(${x} ${y})">\n${picture.markup}\n</g>`);
      width = Math.max(width, x + picture.width + MARGIN);
      height = Math.max(height, y + picture.height + MARGIN);
      x += picture.width + GAP;
    }
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONTS}">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...groups,
    '</svg>',
  ].join('\n');
}

function boardPicture({
  shapes,
  extent: side,
  margin = 0,
  cellsAcross,
  rules = [],
  caption,
}: BoardFigure): Picture {
  // Long rules would make a tall, thin column under a small board.
  const across = rules.join('').length > LONG_RULES ? Math.max(side, 9 * CELL) : side;
  const width = Math.floor(across / LETTER_WIDTH);
  const lines = [
    ...rules.flatMap((rule) => wrapLine(rule, width, '  ')),
    ...(caption?.split('\n') ?? []).flatMap((text) => wrapLine(text, width, indentOf(text).repeat(2))),
  ];
  const board = shapesMarkup(shapes) + (cellsAcross ? cellTargets(cellsAcross) : '');
  const markup = margin > 0 ? `<g transform="translate(${margin} ${margin})">\n${board}\n</g>` : board;
  if (lines.length === 0) return { width: side, height: side, markup };
  const words = shapesMarkup([captionText(lines, 0, side + 4)]);
  return { width: across, height: side + (lines.length + 0.5) * LINE_HEIGHT, markup: `${markup}\n${words}` };
}

function withHeading(picture: Picture, heading: string | undefined): Picture {
  if (!heading) return picture;
  const lines = wrapLine(heading, Math.floor(picture.width / HEADING_LETTER_WIDTH));
  const words = shapesMarkup([{ ...captionText(lines, 0, -6), style: { ...CAPTION, bold: true } }]);
  const drop = (lines.length + 0.5) * LINE_HEIGHT;
  const markup = `${words}\n<g transform="translate(0 ${drop})">\n${picture.markup}\n</g>`;
  return { ...picture, height: picture.height + drop, markup };
}

/** Unseen squares on top of the board, which take clicks and can be styled. */
function cellTargets(size: number): string {
  const squares = Array.from({ length: size * size }, (_, cell) => {
    const [x, y] = cornerOf(cell, size);
    return `<rect data-cell="r${y / CELL + 1}c${x / CELL + 1}" x="${x}" y="${y}" width="${CELL}" height="${CELL}"/>`;
  });
  return `\n<g fill="none" pointer-events="all">${squares.join('')}</g>`;
}

function notePicture(note: string): Picture {
  const width = 9 * CELL;
  const lines = wrapLine(note, Math.floor((width - 2 * MARGIN) / LETTER_WIDTH));
  const height = lines.length * LINE_HEIGHT + 2 * MARGIN;
  const card: Shape = { path: box([0, 0], width, height), fill: '#f2f2f2' };
  return { width, height, markup: shapesMarkup([card, captionText(lines, MARGIN, MARGIN - 5)]) };
}

const captionText = (lines: readonly string[], x: number, top: number): Text => ({
  // SVG drops leading spaces, so an indent has to become a distance.
  labels: lines.map((text, line) => ({
    text: text.trimStart(),
    x: x + indentOf(text).length * LETTER_WIDTH,
    y: top + (line + 1) * LINE_HEIGHT,
  })),
  style: CAPTION,
});
