/** What is to be drawn of a region board, and in which colours. */

import { besideSquare, type RegionBoard, squaresOfPlacement } from '../model/board.ts';

/** A board with its marks, and what a hint or a step points at. */
export interface BoardView {
  readonly board: RegionBoard;
  /** The squares to look at. */
  readonly pointed?: readonly number[];
  /** The marks that are new, or wrong. */
  readonly stressed?: readonly number[];
  /** Its rows and columns are numbered, for a text that names its squares. */
  readonly isNumbered?: boolean;
}

export const solvedView = (board: RegionBoard, solution: readonly number[]): BoardView => ({
  board: { ...board, queens: squaresOfPlacement(solution), crosses: [] },
});

/** Colours are indexes in a terminal's 256-colour palette, all light enough for black letters. */
const NAMED: Readonly<Record<string, number>> = {
  purple: 183,
  orange: 215,
  blue: 111,
  green: 150,
  white: 254,
  red: 210,
  yellow: 228,
  brown: 137,
  black: 247,
};
const PALETTE = [
  ...Object.values(NAMED),
  116,
  218,
  78,
  178,
  153,
  175,
  194,
  105,
  223,
  73,
  203,
  144,
  123,
  213,
  106,
  39,
];

/** The colour of each region. One that came as a coloured square keeps its colour. */
export function regionColours({ labels, colours = [] }: RegionBoard): number[] {
  const kept = colours.map((name) => (name ? NAMED[name] : undefined));
  const free = PALETTE.filter((colour) => !kept.includes(colour));
  return labels.map((_, region) => kept[region] ?? (free.shift() as number));
}

/** In percent of black: far enough apart to tell, and light enough to write on. The last ones are seldom needed. */
const GREYS = [0, 12, 24, 36, 18, 30, 42];

/** A grey for each region, for a book. Those with the most neighbours choose first, and take one that none of them has. */
export function regionGreys({ size, labels, regionOf }: RegionBoard): string[] {
  const neighbours = labels.map(() => new Set<number>());
  for (const [square, region] of regionOf.entries())
    for (const next of besideSquare(square, size)) neighbours[region].add(regionOf[next]);
  const greys: number[] = [];
  for (const region of [...labels.keys()].sort((a, b) => neighbours[b].size - neighbours[a].size)) {
    const taken = [...neighbours[region]].map((other) => greys[other]);
    greys[region] = GREYS.find((grey) => !taken.includes(grey)) ?? GREYS[0];
  }
  return greys.map(
    (grey) =>
      `#${Math.round(2.55 * (100 - grey))
        .toString(16)
        .repeat(3)}`,
  );
}

/** Colours 16 to 231 are a cube with six levels of red, green and blue, and the rest are greys. */
export function hexOf(colour: number): string {
  const level = (weight: number): number => {
    const step = Math.floor((colour - 16) / weight) % 6;
    return colour >= 232 ? 8 + 10 * (colour - 232) : step && 55 + 40 * step;
  };
  return `#${[36, 6, 1].map((weight) => level(weight).toString(16).padStart(2, '0')).join('')}`;
}
