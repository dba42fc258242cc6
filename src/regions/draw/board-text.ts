/** A region board on a terminal. With or without colour, it reads back unless it is numbered. */

import { Chalk, type ChalkInstance } from 'chalk';
import { numberedCoordinates, withCoordinates } from '../../draw/coordinates.ts';
import { walledGrid } from '../../draw/walled-grid.ts';
import { range } from '../../runtime/range.ts';
import { regionPartition } from './board-shapes.ts';
import { type BoardView, regionColours } from './view.ts';

const BLACK = 16;
const FAINT = 239;

/** Without a final newline. A view that points at squares gets a column for `?` and `!`. */
export function regionBoardText(
  { board, pointed, stressed, isNumbered }: BoardView,
  colours: ChalkInstance,
): string {
  const { size, regionOf, labels, queens, crosses } = board;
  const labelWidth = labels.some((label) => /\d\d/.test(label)) ? 2 : 1;
  const markOf = (square: number): string =>
    queens.includes(square) ? '♛' : crosses.includes(square) ? '×' : ' ';
  const pointerOf = (square: number): string =>
    stressed?.includes(square) ? '!' : pointed?.includes(square) ? '?' : ' ';
  const labelOf = (square: number): string => labels[regionOf[square]].padStart(labelWidth);
  const rows = range(size).map((row) => range(size).map((column) => row * size + column));
  const coordinates = isNumbered ? numberedCoordinates(size) : undefined;

  if (colours.level === 0) {
    const columns = [
      labelOf,
      ...(queens.length + crosses.length > 0 ? [markOf] : []),
      ...(pointed || stressed ? [pointerOf] : []),
    ];
    const cellText = (square: number): string => columns.map((textOf) => textOf(square)).join('');
    const widths = new Array(size).fill(labelWidth + columns.length - 1);
    return walledGrid(
      { block: regionPartition(board), coordinates },
      rows.map((row) => [row.map(cellText)]),
      widths,
    );
  }

  // Sixteen colours cannot tell the regions apart.
  const paint = new Chalk({ level: 2 });
  const backgrounds = regionColours(board);
  function cell(square: number): string {
    const ground = paint.bgAnsi256(backgrounds[regionOf[square]]);
    const text = ` ${labelOf(square)}${markOf(square)}${pointerOf(square)}`;
    if (stressed?.includes(square)) return ground.ansi256(BLACK).bold.inverse(text);
    const standsOut = queens.includes(square) || pointed?.includes(square);
    return standsOut ? ground.ansi256(BLACK).bold(text) : ground.ansi256(FAINT)(text);
  }
  const lines = rows.map((row) => row.map(cell).join(''));
  const columnMiddles = range(size).map((column) => column * (labelWidth + 3) + labelWidth);
  return withCoordinates({ lines, rowLines: range(size), columnMiddles }, coordinates);
}
