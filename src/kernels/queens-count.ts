import binary from '#kernels/queens-count';
import { countBits } from '../runtime/bits.ts';
import { loadKernel } from './load.ts';

interface QueensCountExports {
  readonly memory: WebAssembly.Memory;
  allocate(queens: number): void;
  replaceSquares(usedBits: bigint): number;
  ranksOf(isTop: boolean): number;
  setHalf(isTop: boolean, rows: number, leftColumns: number, rightColumns: number): void;
  count(): bigint;
  countUpToRanks(high: number, low: number, topIsHigh: bigint, bottomIsHigh: bigint): bigint;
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

/** Which solutions of a case stand for their mirror image in a long diagonal. */
export interface Ranking {
  readonly leftColumns: number;
  /** The rank of a half whose queens in the left columns take these rows. The same for as long as the squares are. */
  rankOf(isTop: boolean, leftRows: number): number;
  readonly high: number;
  readonly low: number;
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
    this.setSquares(squares);
    this.setHalf(true, top, fewLeftColumns(top));
    this.setHalf(false, bottom, fewLeftColumns(bottom));
    return this.kernel.count();
  }

  /** The same, weighted as `assembly/queens-count/ranked.ts` says. The last two shared diagonals must be on no square. */
  countRanked(squares: SquareTable, top: Half, bottom: Half, ranking: Ranking): bigint {
    const { kernel } = this;
    const isNew = this.setSquares(squares);
    for (const half of [top, bottom]) {
      const isTop = half === top;
      if (isNew) {
        const ranks = new Uint16Array(kernel.memory.buffer, kernel.ranksOf(isTop), 1 << countBits(half.rows));
        for (let subset = 0; subset < ranks.length; subset++)
          ranks[subset] = ranking.rankOf(isTop, membersAt(half.rows, subset));
      }
      this.setHalf(isTop, half, half.columns & ranking.leftColumns);
    }
    const { shared } = squares;
    const marks = [squares.signatureBits(shared - 2, shared - 1), squares.signatureBits(shared - 1, shared)];
    return kernel.countUpToRanks(ranking.high, ranking.low, marks[0], marks[1]);
  }

  /** Returns whether they are other squares than before. */
  private setSquares(squares: SquareTable): boolean {
    if (squares === this.squares) return false;
    this.squares = squares;
    const address = this.kernel.replaceSquares(squares.signatureBits(0, squares.shared));
    new Int32Array(this.kernel.memory.buffer, address).set(squares.words);
    return true;
  }

  private setHalf(isTop: boolean, { rows, columns }: Half, leftColumns: number): void {
    this.kernel.setHalf(isTop, rows, leftColumns, columns ^ leftColumns);
  }
}

/** The left quarter is rebuilt for nearly every case and the right one seldom, so in a small half the right takes more. */
function fewLeftColumns({ columns }: Half): number {
  const queens = countBits(columns);
  return membersAt(columns, (1 << Math.min(queens >> 1, Math.max(queens - 6, 0))) - 1);
}

/** The members of a set whose places in it, from the lowest, are the bits of `places`. */
function membersAt(set: number, places: number): number {
  let members = 0;
  for (let rest = set, left = places; left !== 0; rest &= rest - 1, left >>>= 1)
    if (left & 1) members |= rest & -rest;
  return members;
}
