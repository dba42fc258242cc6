import { type Half, QueensCountKernel, type Ranking, SquareTable } from '../../kernels/queens-count.ts';
import { countBits } from '../../runtime/bits.ts';
import { isOpen, type OpenSquares } from './bit-sets.ts';

/** A board with the rows and columns that still need a queen given to two halves. The bottom is no smaller. */
export interface Halves {
  readonly open: OpenSquares;
  readonly top: Half;
  readonly bottom: Half;
}

/** Counts solutions on the kernel. All its cases have halves of the same size. */
export class HalvesCounter {
  private kernel?: QueensCountKernel;
  /** Cases with the same `open` object have the same rows too. */
  private readonly tables = new WeakMap<OpenSquares, SquareTable>();

  /** A ranking is given for all cases or for none. */
  count(halves: Halves, ranking?: Ranking): bigint {
    const { open, top, bottom } = halves;
    this.kernel ??= new QueensCountKernel(countBits(bottom.rows));
    const table = this.tables.get(open) ?? tableOf(halves, ranking ? 2 : 0);
    this.tables.set(open, table);
    return ranking
      ? this.kernel.countRanked(table, top, bottom, ranking)
      : this.kernel.count(table, top, bottom);
  }
}

const TOP = 1;
const BOTTOM = 2;

/** The last `spare` of its shared diagonals are on no square. */
function tableOf({ open, top, bottom }: Halves, spare: number): SquareTable {
  const n = open.length;
  const squares: { row: number; column: number; diagonals: number[] }[] = [];
  const halvesCrossed = new Uint8Array(4 * n);
  for (let row = 0; row < n; row++) {
    const half = ((top.rows >>> row) & 1) * TOP + ((bottom.rows >>> row) & 1) * BOTTOM;
    for (let column = 0; column < n; column++) {
      const diagonals = [row + column, 3 * n + row - column];
      for (const diagonal of diagonals) halvesCrossed[diagonal] |= half;
      if (half !== 0 && isOpen(open, [row, column])) squares.push({ row, column, diagonals });
    }
  }
  const inUse = new Set(squares.flatMap(({ diagonals }) => diagonals));
  const kinds = halvesCrossed.map((halves, diagonal) => (inUse.has(diagonal) ? halves : 0));

  // The halves are filled apart, so the diagonals that stay within one may reuse the numbers of the other's.
  const shared = kinds.filter((halves) => halves === (TOP | BOTTOM)).length + spare;
  const nextNumber = { [TOP]: shared, [BOTTOM]: shared, [TOP | BOTTOM]: 0 };
  const numbers = kinds.map((halves) => (halves === 0 ? 0 : nextNumber[halves]++));
  const table = new SquareTable(shared);
  for (const { row, column, diagonals } of squares) {
    for (const diagonal of diagonals) table.addDiagonal(row, column, numbers[diagonal]);
  }
  return table;
}
