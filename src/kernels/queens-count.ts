import binary from '#kernels/queens-count';
import { loadKernel } from './load.ts';

interface QueensCountExports {
  readonly memory: WebAssembly.Memory;
  allocate(queens: number): void;
  setUsedBits(bits: bigint): void;
  replaceSquares(): number;
  count(topRows: number, topColumns: number, bottomRows: number, bottomColumns: number): bigint;
}

const ROW_LENGTH = 32;
const WORDS_PER_SQUARE = 4;
const FIRST_INNER_BIT = 64;

/** The diagonals through each square, in the form that `assembly/queens-count/squares.ts` draws. */
export class SquareTable {
  readonly words = new Int32Array(ROW_LENGTH * ROW_LENGTH * WORDS_PER_SQUARE);

  /** Diagonals are numbered from 0: first the `shared` ones, which cross both halves, then up to 64 others. */
  constructor(readonly shared: number) {}

  /** A square that is given no diagonal takes no queen. */
  addDiagonal(row: number, column: number, diagonal: number): void {
    const bit = this.bitOf(diagonal);
    this.words[(row * ROW_LENGTH + column) * WORDS_PER_SQUARE + (bit >> 5)] |= 1 << bit;
  }

  /** The bits of the shared diagonals from `first` up to, but without, `end`. */
  signatureBits(first: number, end: number): bigint {
    let bits = 0n;
    for (let diagonal = first; diagonal < end; diagonal++) bits |= 1n << BigInt(this.bitOf(diagonal));
    return bits;
  }

  private bitOf(diagonal: number): number {
    if (diagonal >= this.shared) return FIRST_INNER_BIT + diagonal - this.shared;
    // Giving the diagonals to the bytes in turn gives each its share of busy and quiet ones.
    const bytes = Math.max(4, Math.ceil(this.shared / 8));
    return (diagonal % bytes) * 8 + Math.floor(diagonal / bytes);
  }
}

/** Some rows and as many columns, as bit sets. */
export interface Half {
  readonly rows: number;
  readonly columns: number;
}

export class QueensCountKernel {
  private readonly kernel = loadKernel<QueensCountExports>(binary);
  private squares?: SquareTable;

  /** Time and memory grow with the factorial of `maxQueens`, the size of a half. */
  constructor(maxQueens: number) {
    this.kernel.allocate(maxQueens);
  }

  /** The ways to give each row and column of both halves a queen, with no two on one diagonal. */
  count(squares: SquareTable, top: Half, bottom: Half): bigint {
    const { kernel } = this;
    if (squares !== this.squares) {
      this.squares = squares;
      kernel.setUsedBits(squares.signatureBits(0, squares.shared));
      new Int32Array(kernel.memory.buffer, kernel.replaceSquares()).set(squares.words);
    }
    return kernel.count(top.rows, top.columns, bottom.rows, bottom.columns);
  }
}
