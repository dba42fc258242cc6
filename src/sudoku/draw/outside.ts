/** The clues round the board. */

import {
  arrowhead,
  CELL,
  centredLabel,
  centreOf,
  grownSize,
  INK,
  type Point,
  polyline,
  roundStroke,
  type Shape,
  type TextStyle,
  textWidth,
} from '../../draw/shapes.ts';
import { groupBy } from '../../runtime/group-by.ts';
import type { Mark } from '../constraints/marks.ts';
import type { Layout } from '../model/layout.ts';
import { type MarkOf, marksOf, marksShaped } from './legend.ts';

type OutsideMark = MarkOf<'outside'>;

/** The depth of one ring of clues. */
const RING = 40;
const CLUE: TextStyle = { size: 19, colour: INK, anchor: 'middle' };
/** On a board that is printed small. */
const MOST_GROWTH = 1.25;
const KEY: TextStyle = { size: 10, colour: INK, bold: true, anchor: 'start' };

const isDiagonal = ({ step }: OutsideMark): boolean => !step.includes(0);

/** `distance` back along the clue's line from where that enters the board. */
function before({ cells, step: [down, across] }: OutsideMark, size: number, distance: number): Point {
  const [x, y] = centreOf(cells[0], size);
  return [x - across * (CELL / 2 + distance), y - down * (CELL / 2 + distance)];
}

interface Placed {
  readonly mark: OutsideMark;
  /** From 0. Clues that want one place stand one behind another, but diagonal ones share the first ring. */
  readonly ring: number;
  readonly isCrowded: boolean;
}

function placed(marks: readonly Mark[], size: number): Placed[] {
  const cluesByPlace = groupBy(marksShaped(marks, 'outside'), (mark) => String(before(mark, size, CELL / 2)));
  return [...cluesByPlace.values()].flatMap((clues) => {
    const diagonals = clues.filter(isDiagonal);
    const firstRing = Math.min(1, diagonals.length);
    return [
      ...diagonals.map((mark) => ({ mark, ring: 0, isCrowded: diagonals.length > 1 })),
      ...clues
        .filter((mark) => !isDiagonal(mark))
        .map((mark, at) => ({ mark, ring: firstRing + at, isCrowded: false })),
    ];
  });
}

/** The room that outside clues need on every side of the board. */
export const marginOf = (layout: Layout): number =>
  Math.max(0, ...placed(marksOf(layout), layout.size).map(({ ring }) => (ring + 1) * RING));

export function outsideClues(marks: readonly Mark[], size: number, smallestType: number): Shape[] {
  const grown = (type: number): TextStyle => ({
    ...CLUE,
    size: Math.max(type, Math.min(smallestType, MOST_GROWTH * type)),
  });
  return placed(marks, size).flatMap(({ mark, ring, isCrowded }): Shape[] => {
    const { text, key } = mark;
    if (isDiagonal(mark)) {
      const style = isCrowded ? { ...CLUE, size: grownSize(12, smallestType) } : grown(17);
      const [tail, tip] = [before(mark, size, isCrowded ? 8 : 12), before(mark, size, 3)];
      return [
        roundStroke(polyline([tail, tip]) + arrowhead(tail, tip, 5.5), INK, 1.3),
        { labels: [centredLabel(text, before(mark, size, isCrowded ? 15 : 22), style)], style },
      ];
    }
    const [x, y] = before(mark, size, (ring + 0.5) * RING);
    const style = key ? CLUE : grown(CLUE.size);
    const number = centredLabel(text, [key ? x - 4 : x, y], style);
    const keys = key ? [{ text: key, x: number.x + textWidth(text, CLUE) / 2, y: number.y + 3 }] : [];
    return [
      { labels: [number], style },
      { labels: keys, style: { ...KEY, size: grownSize(KEY.size, smallestType) } },
    ];
  });
}
