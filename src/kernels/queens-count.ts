import binary from '#kernels/queens-count';
import { loadKernel } from './load.ts';

interface QueensCountExports {
  readonly memory: WebAssembly.Memory;
  allocate(queens: number): void;
  setChunks(count: number, bits: number): void;
  replaceSquares(): number;
  count(topRows: number, topColumns: number, bottomRows: number, bottomColumns: number): bigint;
}

const ROW_LENGTH = 32;
const WORDS_PER_SQUARE = 4;
const FIRST_INNER_BIT = 64;

/** The diagonals through each square, in the form that `assembly/queens-count/squares.ts` draws. */
export class SquareTable {
  readonly words = new Int32Array(ROW_LENGTH * ROW_LENGTH * WORDS_PER_SQUARE);
  readonly chunks: number;
  readonly chunkBits: number;

  /** Diagonals are numbered from 0: first the `shared` ones, which cross both halves, then up to 64 others. */
  constructor(private readonly shared: number) {
    this.chunks = Math.max(4, Math.ceil(shared / 8));
    this.chunkBits = Math.ceil(shared / this.chunks);
  }

  /** A square that is given no diagonal takes no queen. */
  addDiagonal(row: number, column: number, diagonal: number): void {
    const { shared, chunks } = this;
    // Dealing the diagonals out in turn gives each chunk its share of busy and quiet ones.
    const bit =
      diagonal < shared
        ? (diagonal % chunks) * 8 + Math.floor(diagonal / chunks)
        : FIRST_INNER_BIT + diagonal - shared;
    this.words[(row * ROW_LENGTH + column) * WORDS_PER_SQUARE + (bit >> 5)] |= 1 << bit;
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
      kernel.setChunks(squares.chunks, squares.chunkBits);
      new Int32Array(kernel.memory.buffer, kernel.replaceSquares()).set(squares.words);
    }
    return kernel.count(top.rows, top.columns, bottom.rows, bottom.columns);
  }
}
