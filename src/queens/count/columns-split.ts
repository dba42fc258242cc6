import { countBits } from '../../runtime/bits.ts';
import type { QueensBoard } from '../model/board.ts';
import {
  choose,
  emptyRowsOf,
  firstBits,
  hasClosedLine,
  type OpenSquares,
  openSquaresOf,
  subsetAt,
} from './bit-sets.ts';
import { HalvesCounter } from './halves-counter.ts';
import type { Split } from './split.ts';
import { NOTHING, type Tally } from './tally.ts';

const setOf = (members: readonly number[]): number => members.reduce((set, member) => set | (1 << member), 0);

/** Whether meeting in the middle pays: there are many solutions, and their halves fit in memory. */
export function isRoomy(board: QueensBoard): boolean {
  const open = openSquaresOf(board);
  const rows = emptyRowsOf(board);
  const squares = rows.reduce((sum, row) => sum + countBits(open[row]), 0);
  return (
    rows.length >= 10 && rows.length <= 24 && 3 * squares >= 2 * rows.length ** 2 && !hasClosedLine(open)
  );
}

/**
 * The split for a roomy board with constraints. A case says which of the empty columns have their queen in the
 * upper half of the empty rows. No symmetry is used.
 */
export class ColumnsSplit implements Split {
  readonly name = 'columns-1';
  readonly cases: bigint;
  readonly casesPerUnit: number;
  readonly hasLongCases: boolean;
  private readonly counter = new HalvesCounter();
  private readonly open: OpenSquares;
  private readonly columns: number;
  private readonly topRows: number;
  private readonly bottomRows: number;

  constructor(board: QueensBoard) {
    const rows = emptyRowsOf(board);
    const height = rows.length >> 1;
    this.open = openSquaresOf(board);
    this.columns = firstBits(board.n) & ~setOf(board.queens.map(([, column]) => column));
    this.topRows = setOf(rows.slice(0, height));
    this.bottomRows = setOf(rows.slice(height));
    this.cases = BigInt(choose(rows.length, height));
    this.hasLongCases = rows.length > 20;
    this.casesPerUnit = this.hasLongCases ? 1 : 32;
  }

  count(index: bigint): Tally {
    const topColumns = subsetAt(this.columns, countBits(this.topRows), Number(index));
    const top = { rows: this.topRows, columns: topColumns };
    const bottom = { rows: this.bottomRows, columns: this.columns ^ topColumns };
    return { ...NOTHING, solutions: this.counter.count({ open: this.open, top, bottom }) };
  }
}
