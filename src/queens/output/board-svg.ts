import type { QueensBoard, Square } from '../model/board.ts';

export const BOARD_COLOURS = {
  frame: '#4a3426',
  light: '#f2e2c4',
  dark: '#c39a6b',
  ebony: '#26211e',
  ivory: '#fffaf0',
  blocked: '#a3342b',
};

/** A queen on a square of 100 by 100, as shapes, so that no font is needed. Its user sets `fill` and `color`. */
const QUEEN = [
  `<g id="queen" transform="scale(.01)" stroke="${BOARD_COLOURS.ebony}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">`,
  '<path d="M28 69 15 32 33 53 31 22 44 50 50 17 56 50 69 22 67 53 85 32 72 69Q69 74 74 80 80 86 74 87H26Q20 86 26 80 31 74 28 69Z"/>',
  ...[
    [14, 29],
    [31, 19],
    [50, 15],
    [69, 19],
    [86, 29],
  ].map(([x, y]) => `<circle cx="${x}" cy="${y}" r="4.5"/>`),
  '<path d="M32 69Q50 64 68 69M31 79Q50 75 69 79" fill="none" stroke="currentColor" stroke-width="2.5"/>',
  '</g>',
];

const CROSS = `<path id="blocked" d="M.3.3.7.7M.7.3.3.7" stroke="${BOARD_COLOURS.blocked}" stroke-width=".07" stroke-linecap="round"/>`;

const CHEQUER = [
  '<pattern id="squares" width="2" height="2" patternUnits="userSpaceOnUse">',
  `<path d="M1 0h1v1H0v1h1z" fill="${BOARD_COLOURS.dark}"/>`,
  '</pattern>',
];

/** What `emptyBoardSvg` and `queenAt` refer to. All three measure in squares. */
export const boardDefinitions = (): string[] => [...CHEQUER, ...QUEEN, CROSS];

export const emptyBoardSvg = ({ n, blocked }: QueensBoard): string[] => [
  `<rect width="${n}" height="${n}" fill="${BOARD_COLOURS.light}"/>`,
  `<rect width="${n}" height="${n}" fill="url(#squares)"/>`,
  ...blocked.map(([row, column]) => `<use href="#blocked" x="${column}" y="${row}"/>`),
];

export function queenAt([row, column]: Square, isWhite: boolean): string {
  const [fill, lines] = isWhite
    ? [BOARD_COLOURS.ivory, BOARD_COLOURS.ebony]
    : [BOARD_COLOURS.ebony, BOARD_COLOURS.ivory];
  return `<use href="#queen" x="${column}" y="${row}" fill="${fill}" color="${lines}"/>`;
}

/** A chessboard. The queens that were given are white, and the others black. */
export function boardSvg(board: QueensBoard, placement: ArrayLike<number>): string {
  const { n, queens } = board;
  const margin = Math.ceil(n / 16) / 4;
  const side = n + 2 * margin;
  const pixels = Math.round(side * Math.max(8, Math.min(64, 1024 / n)));
  const givenRows = new Set(queens.map(([row]) => row));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" viewBox="${-margin} ${-margin} ${side} ${side}" role="img" data-n="${n}">`,
    `<title>Queens on a board of ${n} by ${n}</title>`,
    '<defs>',
    ...boardDefinitions(),
    '</defs>',
    `<rect x="${-margin}" y="${-margin}" width="${side}" height="${side}" rx="${margin / 2}" fill="${BOARD_COLOURS.frame}"/>`,
    ...emptyBoardSvg(board),
    ...Array.from(placement, (column, row) => queenAt([row, column], givenRows.has(row))),
    '</svg>\n',
  ].join('\n');
}
