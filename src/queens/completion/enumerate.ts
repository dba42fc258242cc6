/** Counts and lists every completion of a board: a walk places the first queens, and the kernel the rest. */

import { KERNEL_ROWS, QueensLister, type SmallBoard } from '../../kernels/queens-list.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import { type Effort, type Listing, noEffort, STILL_SEARCHING } from '../engines/listing.ts';
import type { QueensBoard, Square } from '../model/board.ts';
import { linesOfRemainder, QueensPosition, TAKEN } from './position.ts';
import { type Remainder, remainderOf } from './remainder.ts';
import { inQuickestOrder, type Walk } from './walks.ts';

/** The last rows of a board, few enough for the kernel. */
interface Endgame extends SmallBoard {
  /** A whole placement that is right in all the other rows. */
  readonly placed: Int32Array;
}

/** Kernels that no count is using. Counts that pause may overlap. */
const idle: QueensLister[] = [];

/** Counts the completions of a board, whose queens may come in any order. It uses no symmetry. */
export function* countCompletions(board: QueensBoard, deadline: Deadline): Pausable<bigint> {
  if (board.queens.length === board.n) return 1n;
  const lister = idle.pop() ?? new QueensLister();
  let total = 0n;
  for (const endgame of endgamesOf(remainderOf(board), inQuickestOrder, noEffort())) {
    deadline.check();
    yield 'paused';
    if (!endgame) continue;
    for (lister.start(endgame); !lister.isFinished(); deadline.check()) {
      total += BigInt(lister.advance());
      yield 'paused';
    }
  }
  idle.push(lister);
  return total;
}

const NUMBERS_PER_BATCH = 65_536;

/** Every completion, in the order that the walk gives. */
export function* listCompletions(remainder: Remainder, walk: Walk, effort: Effort): Listing {
  if (remainder.rows.length === 0) return yield remainder.placed.slice();
  const { n } = remainder;
  const lister = new QueensLister(effort);
  const batch = new Int32Array(n * Math.ceil(NUMBERS_PER_BATCH / n));
  for (const endgame of endgamesOf(remainder, walk, effort)) {
    if (!endgame) {
      yield STILL_SEARCHING;
      continue;
    }
    for (lister.start(endgame); !lister.isFinished(); ) {
      const found = lister.advance();
      if (found === 0) yield STILL_SEARCHING;
      else if (endgame.rows.length === n) yield lister.placements();
      else yield* withEndings(endgame, lister.placements(), batch);
    }
  }
}

/** Makes whole placements of the kernel's, which cover only the endgame's rows. */
function* withEndings({ placed, rows }: Endgame, endings: Int32Array, batch: Int32Array): Listing {
  for (let next = 0; next < endings.length; ) {
    let end = 0;
    for (; end < batch.length && next < endings.length; end += placed.length) {
      batch.set(placed, end);
      for (let index = 0; index < rows.length; index++) batch[end + rows[index]] = endings[next++];
    }
    yield batch.subarray(0, end);
  }
}

/**
 * Every completion but a known one, those that share the most leading rows with it first. A search from the empty
 * board would weigh all its squares for each queen. This one lifts the known queens from the last row up, so the
 * first results come from a few rows, however large the board is.
 */
export function* listOtherCompletions(board: QueensBoard, known: Int32Array, effort: Effort): Listing {
  const standing = Array.from(remainderOf(board).rows, (row): Square => [row, known[row]]);
  for (let lifted = standing.pop(); lifted; lifted = standing.pop()) {
    // The completions that first differ from the known one in this row.
    const queens = [...board.queens, ...standing];
    const blocked = [...board.blocked, lifted];
    yield* listCompletions(remainderOf({ n: board.n, queens, blocked }), inQuickestOrder, effort);
    yield STILL_SEARCHING;
  }
}

/** Splits the completions of a remainder among endgames. `undefined` is a pause in the search for the next one. */
function* endgamesOf(remainder: Remainder, walk: Walk, effort: Effort): Generator<Endgame | undefined, void> {
  const size = remainder.rows.length;
  if (size <= KERNEL_ROWS) return yield wholeRemainder(remainder);
  const position = new QueensPosition(linesOfRemainder(remainder));
  const placed = remainder.placed.slice();
  for (const reached of walk(position, size - KERNEL_ROWS, effort)) {
    yield reached ? endgameAt(position, remainder, placed) : undefined;
  }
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
