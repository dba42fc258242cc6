import type { Random } from '../../runtime/random.ts';
import type { Remainder } from '../completion/remainder.ts';
import { type Effort, type Listing, STILL_SEARCHING } from './listing.ts';

const TRIES_PER_TURN = 20_000;
/** How many columns a row draws in search of a safe one, before it settles for a conflict. */
const DRAWS_PER_ROW = 128;

/**
 * One random completion, after Sosič and Gu. The free columns are given to the free rows, so only diagonals and
 * closed squares can be wrong. Drawing until a column is safe leaves few conflicts however large the board is, and
 * swaps then remove those. It never ends on a board without a completion.
 */
export function* searchLocally(remainder: Remainder, random: Random, effort: Effort): Listing {
  const permutation = new QueenPermutation(remainder, random);
  while (!permutation.isSolved()) {
    let tries = 0;
    while (tries < TRIES_PER_TURN && !permutation.isSolved()) tries += permutation.step();
    effort.nodes += tries;
    yield STILL_SEARCHING;
  }
  yield permutation.placement();
}

/** Queen i stands on `rows[i]` and `columns[i]`. */
class QueenPermutation {
  private readonly columns: Int32Array;
  private readonly onDiagonal: Uint16Array;
  private readonly onAntiDiagonal: Uint16Array;
  private placed = 0;
  /** Every conflict involves one of these queens. They take turns. */
  private readonly suspects = new Set<number>();

  constructor(
    private readonly remainder: Remainder,
    private readonly random: Random,
  ) {
    this.columns = remainder.columns.slice();
    this.onDiagonal = new Uint16Array(2 * remainder.n);
    this.onAntiDiagonal = new Uint16Array(2 * remainder.n);
  }

  isSolved(): boolean {
    return this.placed === this.columns.length && this.suspects.size === 0;
  }

  /** Places or repairs one queen, and returns the number of squares tried. */
  step(): number {
    return this.placed < this.columns.length ? this.placeNext() : this.repairNext();
  }

  placement(): Int32Array {
    const { rows, placed } = this.remainder;
    const placement = placed.slice();
    for (let queen = 0; queen < rows.length; queen++) placement[rows[queen]] = this.columns[queen];
    return placement;
  }

  private placeNext(): number {
    const queen = this.placed++;
    let draws = 0;
    do this.swapColumns(queen, queen + this.random.below(this.columns.length - queen));
    while (++draws < DRAWS_PER_ROW && this.conflicts(queen) > 0);
    if (this.put(queen) > 0) this.suspects.add(queen);
    return draws;
  }

  private repairNext(): number {
    const [queen] = this.suspects;
    this.suspects.delete(queen);
    let draws = 0;
    while (++draws < DRAWS_PER_ROW && this.isInConflict(queen)) {
      const other = this.random.below(this.columns.length);
      if (other !== queen && this.trySwap(queen, other) && this.isInConflict(other)) this.suspects.add(other);
    }
    if (this.isInConflict(queen)) this.suspects.add(queen);
    return draws;
  }

  /** Swaps that gain nothing are kept too, which is how the search leaves a plateau. */
  private trySwap(queen: number, other: number): boolean {
    if (this.swap(queen, other) <= 0) return true;
    this.swap(queen, other);
    return false;
  }

  /** Returns the change in the number of conflicts. */
  private swap(queen: number, other: number): number {
    const removed = this.lift(queen) + this.lift(other);
    this.swapColumns(queen, other);
    return this.put(queen) + this.put(other) - removed;
  }

  private isInConflict(queen: number): boolean {
    // A queen on the board is counted on both of its own diagonals.
    return this.conflicts(queen) > 2;
  }

  /** Puts a queen on the board, and returns the conflicts that this adds. */
  private put(queen: number): number {
    const conflicts = this.conflicts(queen);
    this.addToDiagonals(queen, 1);
    return conflicts;
  }

  /** Takes a queen off the board, and returns the conflicts that this removes. */
  private lift(queen: number): number {
    this.addToDiagonals(queen, -1);
    return this.conflicts(queen);
  }

  private conflicts(queen: number): number {
    const { n, rows, isOpen } = this.remainder;
    const row = rows[queen];
    const column = this.columns[queen];
    return (
      this.onDiagonal[n + row - column] + this.onAntiDiagonal[row + column] + (isOpen(row, column) ? 0 : 1)
    );
  }

  private addToDiagonals(queen: number, change: number): void {
    const { n, rows } = this.remainder;
    this.onDiagonal[n + rows[queen] - this.columns[queen]] += change;
    this.onAntiDiagonal[rows[queen] + this.columns[queen]] += change;
  }

  private swapColumns(queen: number, other: number): void {
    const column = this.columns[queen];
    this.columns[queen] = this.columns[other];
    this.columns[other] = column;
  }
}
