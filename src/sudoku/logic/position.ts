import { countBits, lowestBitIndex } from '../../runtime/bits.ts';
import { once } from '../../runtime/once.ts';
import {
  allDigits,
  type Candidates,
  digitBit,
  type Grid,
  lowestDigit,
  type Puzzle,
} from '../model/puzzle.ts';
import { type BoardTables, tablesOf } from './board.ts';
import { DeadEnds } from './dead-ends.ts';
import type { Candidate, Step } from './step.ts';

/** A grid part of the way to its solution, with the candidates that are left. Only its methods change it. */
export class Position {
  /** The clues, and every candidate that they and the puzzle's pencil marks allow. The clues must not clash. */
  static of({ layout, clues, candidates: marks }: Puzzle): Position {
    const board = tablesOf(layout);
    const candidates = marks?.slice() ?? new Uint32Array(board.cellCount).fill(allDigits(board.size));
    for (let cell = 0; cell < clues.length; cell++) {
      if (clues[cell] === 0) continue;
      const peers = board.peers[cell];
      const others = ~digitBit(clues[cell]);
      candidates[cell] = 0;
      for (let at = 0; at < peers.length; at++) candidates[peers[at]] &= others;
    }
    return new Position(board, clues.slice(), candidates);
  }

  /** At `house * size + digit - 1`, the slots in which the digit is a candidate. */
  readonly places: Int32Array;
  /** For each house, the slots of its empty cells. */
  readonly emptySlots: Int32Array;
  /** For each digit in turn, the bitboard of the cells in which it is a candidate. */
  private readonly digitBits: Int32Array;
  readonly deadDigits: DeadEnds;
  readonly deadHouses: DeadEnds;
  readonly deadCells: DeadEnds;
  /** Rises with every change. */
  revision = 0;
  private emptyCount = 0;

  private constructor(
    readonly board: BoardTables,
    readonly grid: Grid,
    /** A filled cell has none. */
    readonly candidates: Candidates,
  ) {
    this.places = new Int32Array(board.houses.length * board.size);
    this.emptySlots = new Int32Array(board.houses.length);
    this.digitBits = new Int32Array(board.size * board.words);
    this.deadDigits = new DeadEnds(board.size + 1);
    this.deadHouses = new DeadEnds(board.houses.length);
    this.deadCells = new DeadEnds(board.cellCount);
    for (let cell = 0; cell < grid.length; cell++) {
      if (grid[cell] !== 0) continue;
      this.emptyCount++;
      this.toggleEmpty(cell);
      this.toggle(cell, candidates[cell]);
    }
  }

  get solved(): boolean {
    return this.emptyCount === 0;
  }

  get filledCount(): number {
    return this.grid.length - this.emptyCount;
  }

  copy(): Position {
    return new Position(this.board, this.grid.slice(), this.candidates.slice());
  }

  /** Takes back the eliminations made in a copy of `original`. */
  restore(original: Position): void {
    this.candidates.set(original.candidates);
    this.places.set(original.places);
    this.digitBits.set(original.digitBits);
    this.deadDigits.copyFrom(original.deadDigits);
    this.deadHouses.copyFrom(original.deadHouses);
    this.deadCells.copyFrom(original.deadCells);
    this.revision++;
  }

  has(cell: number, digit: number): boolean {
    return (this.candidates[cell] & digitBit(digit)) !== 0;
  }

  /** All the candidates, as a `CandidateSet`. */
  candidateSet(): number[] {
    return Array.from(this.digitBits);
  }

  /** The slots of the house in which the digit is a candidate. */
  placesOf(house: number, digit: number): number {
    return this.places[house * this.board.size + digit - 1];
  }

  /**
   * Whether the digit has two places in each house that lacks it, and only houses constrain it. Its true places
   * and the others then fit equally well, so no pattern on that digit alone can remove any.
   */
  isPairedOff(digit: number): boolean {
    const { places, board } = this;
    if (board.hasPeersApart) return false;
    for (let at = digit - 1; at < places.length; at += board.size) {
      const others = places[at] & (places[at] - 1);
      if ((others & (others - 1)) !== 0) return false;
    }
    return true;
  }

  emptyIn(cells: readonly number[]): number[] {
    return cells.filter((cell) => this.grid[cell] === 0);
  }

  /** The candidates of some cells, but for the `usable` digits of each. */
  candidatesBeyond(cells: readonly number[], usable: readonly number[]): Candidate[] {
    const found: Candidate[] = [];
    for (let at = 0; at < cells.length; at++)
      for (let rest = this.candidates[cells[at]] & ~usable[at]; rest !== 0; rest &= rest - 1)
        found.push({ cell: cells[at], digit: lowestDigit(rest) });
    return found;
  }

  /** The digits that are candidates in any of the cells. */
  digitsOpenIn(cells: readonly number[]): number {
    let digits = 0;
    for (let at = 0; at < cells.length; at++) digits |= this.candidates[cells[at]];
    return digits;
  }

  /** The digits that stand in any of the cells. */
  digitsPlacedIn(cells: readonly number[]): number {
    const { grid } = this;
    let digits = 0;
    for (let at = 0; at < cells.length; at++) if (grid[cells[at]] !== 0) digits |= digitBit(grid[cells[at]]);
    return digits;
  }

  /** For each of the cells, its candidates, or the bit of its digit if it is filled. */
  optionsIn(cells: readonly number[]): number[] {
    return cells.map((cell) => (this.grid[cell] === 0 ? this.candidates[cell] : digitBit(this.grid[cell])));
  }

  /** The cells that have from `fewest` to `most` candidates. */
  cellsWith(fewest: number, most = fewest): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.candidates.length; cell++) {
      const count = countBits(this.candidates[cell]);
      if (count >= fewest && count <= most) cells.push(cell);
    }
    return cells;
  }

  /** The candidates for some digits in some slots of a house. */
  candidatesIn(house: number, slots: number, digits: number): Candidate[] {
    const found: Candidate[] = [];
    for (let others = slots; others !== 0; others &= others - 1) {
      const cell = this.board.firstCell(house, others);
      for (let rest = this.candidates[cell] & digits; rest !== 0; rest &= rest - 1) {
        found.push({ cell, digit: lowestDigit(rest) });
      }
    }
    return found;
  }

  /** The candidates for the digit that see all of these cells, and so go if one of the cells must hold it. */
  seenByAll(cells: readonly number[], digit: number): Candidate[] {
    const { words, peerBits } = this.board;
    const found: Candidate[] = [];
    for (let word = 0; word < words; word++) {
      let seen = this.digitBits[(digit - 1) * words + word];
      for (let at = 0; at < cells.length; at++) seen &= peerBits[cells[at] * words + word];
      for (; seen !== 0; seen &= seen - 1) found.push({ cell: word * 32 + lowestBitIndex(seen), digit });
    }
    return found;
  }

  /** The candidates for the digit that see all its places among the cells, and so go if the cells must hold it. */
  seenByPlaces(cells: readonly number[], digit: number): Candidate[] {
    const { words, peerBits } = this.board;
    const found: Candidate[] = [];
    for (let word = 0; word < words; word++) {
      let seen = this.digitBits[(digit - 1) * words + word];
      for (let at = 0; at < cells.length; at++)
        if (this.has(cells[at], digit)) seen &= peerBits[cells[at] * words + word];
      for (; seen !== 0; seen &= seen - 1) found.push({ cell: word * 32 + lowestBitIndex(seen), digit });
    }
    return found;
  }

  /** One word of the bitboard of the candidates for the digit that see all of some slots of a house. */
  seenBySlots(house: number, slots: number, digit: number, word: number): number {
    const { board } = this;
    let seen = this.digitBits[(digit - 1) * board.words + word];
    for (let rest = slots; rest !== 0 && seen !== 0; rest &= rest - 1)
      seen &= board.peerBits[board.firstCell(house, rest) * board.words + word];
    return seen;
  }

  /** Whether `seenByAll` would find anything for two cells; the quick test that comes before it. */
  anySeenByBoth(cell: number, other: number, digit: number): boolean {
    const { words, peerBits } = this.board;
    let seen = 0;
    for (let word = 0; word < words; word++) {
      const common = peerBits[cell * words + word] & peerBits[other * words + word];
      seen |= common & this.digitBits[(digit - 1) * words + word];
    }
    return seen !== 0;
  }

  apply({ placements, eliminations }: Pick<Step, 'placements' | 'eliminations'>): void {
    for (const { cell, digit } of placements) this.place(cell, digit);
    for (const { cell, digit } of eliminations) this.eliminate(cell, digit);
  }

  /** Fills an empty cell, and clears the digit from the cells that see it. */
  place(cell: number, digit: number): void {
    const { words, peerBits } = this.board;
    this.grid[cell] = digit;
    this.emptyCount--;
    this.toggleEmpty(cell);
    this.remove(cell, this.candidates[cell]);
    for (let word = 0; word < words; word++) {
      let seen = this.digitBits[(digit - 1) * words + word] & peerBits[cell * words + word];
      for (; seen !== 0; seen &= seen - 1) this.remove(word * 32 + lowestBitIndex(seen), digitBit(digit));
    }
  }

  /** Does nothing if the candidate has gone already. */
  eliminate(cell: number, digit: number): void {
    if (this.has(cell, digit)) this.remove(cell, digitBit(digit));
  }

  /** Removes the cell's candidates but for some digits. */
  narrow(cell: number, digits: number): void {
    if (this.candidates[cell] & ~digits) this.remove(cell, this.candidates[cell] & ~digits);
  }

  private remove(cell: number, digits: number): void {
    this.candidates[cell] ^= digits;
    this.toggle(cell, digits);
    this.deadCells.forget(cell);
    this.revision++;
  }

  /** Enters a cell's candidates for some digits in the tables that mirror `candidates`, or takes them out. */
  private toggle(cell: number, digits: number): void {
    const { board, places } = this;
    const { size, words } = board;
    const houses = board.housesOf[cell];
    for (let at = 0; at < houses.length; at++) {
      const house = houses[at];
      const slot = board.slotBit(house, cell);
      for (let rest = digits; rest !== 0; rest &= rest - 1)
        places[house * size + lowestBitIndex(rest)] ^= slot;
      this.deadHouses.forget(house);
    }
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      this.digitBits[lowestBitIndex(rest) * words + (cell >> 5)] ^= 1 << cell;
      this.deadDigits.forget(lowestDigit(rest));
    }
  }

  private toggleEmpty(cell: number): void {
    const houses = this.board.housesOf[cell];
    for (let at = 0; at < houses.length; at++)
      this.emptySlots[houses[at]] ^= this.board.slotBit(houses[at], cell);
  }
}

/** For what changes only when a cell is filled: `find` is asked again only then, and gets its last answer. */
export function untilFilled<Result>(
  find: (position: Position, last?: Result) => Result,
): (position: Position) => Result {
  const latestOf = once((_: Position): { filled?: number; result?: Result } => ({}));
  return (position) => {
    const latest = latestOf(position);
    if (latest.filled !== position.filledCount) latest.result = find(position, latest.result);
    latest.filled = position.filledCount;
    return latest.result as Result;
  };
}
