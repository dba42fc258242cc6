/** Boards in which a mark stands in place of its square, as in `🟥👑🟦🟦`, and so covers its region. */

import { besideSquare } from '../model/board.ts';
import { isSign, markOf, type WrittenRow, type WrittenSquare } from './row.ts';

const SIGNS = { queen: '*', cross: '×' } as const;

/** A row in which every mark is a square of its own, and not a note on the square before it. */
export const withMarksApart = ({ line, squares }: WrittenRow): WrittenRow => ({
  line,
  squares: squares.flatMap(({ label, mark }) => (mark ? [{ label }, { label: SIGNS[mark] }] : { label })),
});

/**
 * Gives a covered square its region, where connected regions leave only one choice: that of all the squares beside
 * it, or on a finished board the only one of them without another queen. Any other square stays covered.
 */
export function uncovered(squares: readonly WrittenSquare[], size: number): readonly WrittenSquare[] {
  const covered = squares.flatMap(({ label }, square) => (isSign(label) && markOf(label) ? square : []));
  const visible = new Set(squares.map(({ label }) => label).filter((label) => !isSign(label)));
  // Otherwise a whole region may be covered.
  if (covered.length === 0 || visible.size !== size) return squares;
  const isFinished = covered.length === size && covered.every((at) => markOf(squares[at].label) === 'queen');
  const result = [...squares];
  const hasQueen = new Set<string>();
  // Each square that is settled may settle another.
  for (let round = 0; round < (isFinished ? size : 1); round++) {
    for (const square of covered.filter((at) => isSign(result[at].label))) {
      const beside = new Set(besideSquare(square, size).map((next) => squares[next].label));
      const [label, ...others] = [...beside].filter((region) => !hasQueen.has(region));
      if (others.length > 0 || !visible.has(label)) continue;
      result[square] = { label, mark: markOf(squares[square].label) };
      if (isFinished) hasQueen.add(label);
    }
  }
  return result;
}
