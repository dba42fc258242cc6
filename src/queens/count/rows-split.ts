import { countBits } from '../../runtime/bits.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import { countCompletions } from '../completion/enumerate.ts';
import type { QueensBoard, Square } from '../model/board.ts';
import {
  emptyRowsOf,
  hasClosedLine,
  isOpen,
  nthMember,
  type OpenSquares,
  openSquaresOf,
  withQueen,
} from './bit-sets.ts';
import type { Split } from './split.ts';
import { NOTHING, type Tally } from './tally.ts';

/** Whether to fix a queen in one more row. Cramped boards fall to a search sooner than to countless cases. */
function isWorthFixing(choices: number, emptyRows: number, cases: bigint): boolean {
  return (emptyRows > 13 && cases < 4096n) || (emptyRows > 18 && choices >= 12);
}

/** The split for any other board with constraints. A case puts a queen in each of the rows with fewest choices. */
export class RowsSplit implements Split {
  readonly name = 'rows-1';
  readonly cases: bigint;
  readonly casesPerUnit = 1;
  readonly hasLongCases = false;
  private readonly open: OpenSquares;
  private readonly fixedRows: number[] = [];

  constructor(private readonly board: QueensBoard) {
    const open = openSquaresOf(board);
    const rows = emptyRowsOf(board).sort((a, b) => countBits(open[a]) - countBits(open[b]) || a - b);
    let cases = hasClosedLine(open) ? 0n : 1n;
    for (const row of rows) {
      if (!isWorthFixing(countBits(open[row]), rows.length - this.fixedRows.length, cases)) break;
      this.fixedRows.push(row);
      cases *= BigInt(countBits(open[row]));
    }
    this.open = open;
    this.cases = cases;
  }

  /** Each digit of `index`, lowest first, is the place of a fixed row's queen among its open squares. */
  *count(index: bigint, deadline: Deadline): Pausable<Tally> {
    const queens = [...this.board.queens];
    let stillOpen = this.open;
    let digits = index;
    for (const row of this.fixedRows) {
      const choices = BigInt(countBits(this.open[row]));
      const queen: Square = [row, nthMember(this.open[row], Number(digits % choices))];
      if (!isOpen(stillOpen, queen)) return NOTHING;
      digits /= choices;
      stillOpen = withQueen(stillOpen, queen);
      queens.push(queen);
    }
    return { ...NOTHING, solutions: yield* countCompletions({ ...this.board, queens }, deadline) };
  }
}
