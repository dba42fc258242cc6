import { KERNEL_ROWS, type SmallBoard } from '../../kernels/queens-list.ts';
import type { Effort } from '../engines/listing.ts';
import { linesOfRemainder } from './lines.ts';
import { QueensPosition, TAKEN } from './position.ts';
import type { Remainder } from './remainder.ts';
import type { Walk } from './walks.ts';

/** The last rows of a board, few enough for the kernel. */
export interface Endgame extends SmallBoard {
  /** A whole placement that is right in all the other rows. */
  readonly placed: Int32Array;
}

/** Splits the completions of a remainder among endgames. `undefined` is a pause in the search for the next one. */
export function* endgamesOf(
  remainder: Remainder,
  walk: Walk,
  effort: Effort,
): Generator<Endgame | undefined, void> {
  const size = remainder.rows.length;
  if (size <= KERNEL_ROWS) return yield wholeRemainder(remainder);
  const position = new QueensPosition(linesOfRemainder(remainder));
  const placed = remainder.placed.slice();
  for (const reached of walk(position, size - KERNEL_ROWS, effort)) {
    yield reached ? endgameAt(position, remainder, placed) : undefined;
  }
}

/** Writes the queens of a position into a whole placement. */
export function writeQueens(
  position: QueensPosition,
  { rows, columns }: Remainder,
  placement: Int32Array,
): Int32Array {
  const { size, linesOf } = position.lines;
  for (const queen of position.queens.subarray(0, position.queenCount)) {
    placement[rows[linesOf[4 * queen]]] = columns[linesOf[4 * queen + 1] - size];
  }
  return placement;
}

function wholeRemainder({ rows, columns, placed, isOpen }: Remainder): Endgame {
  const open = rows.map((row) =>
    columns.reduce((bits, column, bit) => bits | (+isOpen(row, column) << bit), 0),
  );
  return { rows, columns, open, placed };
}

function endgameAt(position: QueensPosition, remainder: Remainder, placed: Int32Array): Endgame {
  const { size, linesOf } = position.lines;
  const rows: number[] = [];
  const columns: number[] = [];
  /** For each row and column without a queen, its number in the endgame. */
  const numberOf: number[] = new Array(2 * size);
  for (let line = 0; line < size; line++) {
    if (position.openOnLine[line] < TAKEN) numberOf[line] = rows.push(remainder.rows[line]) - 1;
    if (position.openOnLine[size + line] < TAKEN)
      numberOf[size + line] = columns.push(remainder.columns[line]) - 1;
  }
  const open = rows.map(() => 0);
  for (let place = 0; place < position.openCount; place++) {
    const entry = 4 * position.squares[place];
    open[numberOf[linesOf[entry]]] |= 1 << numberOf[linesOf[entry + 1]];
  }
  return { rows, columns, open, placed: writeQueens(position, remainder, placed) };
}
