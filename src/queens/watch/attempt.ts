/** One node of the state-space tree, a queen tried on a square, and its board in SVG. Lengths are in squares. */

import { coordinateLabels, numberedCoordinates } from '../../draw/coordinates.ts';
import { CELL } from '../../draw/shapes.ts';
import { shapesMarkup } from '../../draw/svg.ts';
import type { QueensBoard, Square } from '../model/board.ts';
import { BOARD_COLOURS, boardDefinitions, emptyBoardSvg, queenAt } from '../output/board-svg.ts';

export interface TriedSquare {
  /** The queens on the board, of which the last is the one tried. */
  readonly queens: readonly Square[];
  readonly attacker?: Square;
  readonly isExcluded?: boolean;
}

export const isPruned = ({ attacker, isExcluded }: TriedSquare): boolean => Boolean(attacker || isExcluded);

export const attackLine = (attacker: Square, square: Square): 'column' | 'diagonal' =>
  attacker[1] === square[1] ? 'column' : 'diagonal';

/** What `attemptMarkup` refers to: the empty board, with its coordinates in a `border` above it and on its left. */
export function attemptDefinitions(board: QueensBoard, border: number, colour: string): string {
  const { labels, style } = coordinateLabels(
    numberedCoordinates(board.n, 0),
    0,
    0.75 * Math.min(border, 1) * CELL,
  );
  const coordinates = `<g transform="scale(${(1 / CELL).toFixed(6)})">${shapesMarkup([{ labels, style: { ...style, colour } }])}</g>`;
  return `${boardDefinitions().join('')}<g id="board">${emptyBoardSvg(board).join('')}${coordinates}</g>`;
}

/** A queen that cannot stay is white. */
export function attemptMarkup(attempt: TriedSquare): string {
  const { queens, attacker } = attempt;
  const tried = queens[queens.length - 1];
  const centre = ([row, column]: Square): string => `${column + 0.5} ${row + 0.5}`;
  const attack = attacker
    ? `<path d="M${centre(attacker)}L${centre(tried)}" stroke="${BOARD_COLOURS.blocked}" stroke-width=".2"/>`
    : '';
  const pieces = queens.map((square) => queenAt(square, square === tried && isPruned(attempt)));
  return `<use href="#board"/>${attack}${pieces.join('')}`;
}
