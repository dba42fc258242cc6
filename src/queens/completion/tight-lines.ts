import { type Effort, STILL_SEARCHING } from '../engines/listing.ts';
import { linesThrough, type Square } from '../model/attacks.ts';
import { backtrack } from './backtrack.ts';
import { indexSquares, type Lines, Numbering } from './lines.ts';
import { QueensPosition } from './position.ts';
import type { Remainder } from './remainder.ts';

/** A row or column is tight if it has no more open squares than this. */
const TIGHT = 100;
const LOOKS_PER_TURN = 20_000;

/**
 * Queens for the tight rows and columns alone, whatever becomes of the rest. If there are none, the board has no
 * completion. This much can be searched however large the board is.
 */
export function* fillTightLines(
  remainder: Remainder,
  effort: Effort,
): Generator<Int32Array, Square[] | undefined> {
  const { squares, lines } = yield* tightLinesOf(remainder);
  const position = new QueensPosition(lines);
  const guess = (): number => position.firstOpenSquare(position.tightestLine());
  for (const isFilled of backtrack(position, guess, lines.needed, effort)) {
    if (isFilled)
      return Array.from(position.queens.subarray(0, position.queenCount), (queen) => squares[queen]);
    yield STILL_SEARCHING;
  }
}

/** The open squares of the tight rows and columns. Those come first among the lines, and no other needs a queen. */
function* tightLinesOf({
  n,
  rows,
  columns,
  isOpen,
}: Remainder): Generator<Int32Array, { squares: Square[]; lines: Lines }> {
  const numbering = new Numbering();
  const found = new Map<number, Square>();
  let looks = 0;

  function addIfTight(key: number, squareAt: (index: number) => Square): void {
    const open: Square[] = [];
    for (let index = 0; index < rows.length; index++, looks++) {
      const square = squareAt(index);
      if (isOpen(square[0], square[1]) && open.push(square) > TIGHT) return;
    }
    numbering.of(key);
    for (const square of open) found.set(square[0] * n + square[1], square);
  }

  for (const [line, row] of rows.entries()) {
    addIfTight(row, (index) => [row, columns[index]]);
    addIfTight(n + columns[line], (index) => [rows[index], columns[line]]);
    if (looks < LOOKS_PER_TURN) continue;
    looks = 0;
    yield STILL_SEARCHING;
  }

  const needed = numbering.end;
  const squares = [...found.values()];
  const entries = squares.flatMap((square) => linesThrough(n, square).map((key) => numbering.of(key)));
  return { squares, lines: { size: needed, needed, ...indexSquares(entries, numbering.end) } };
}
