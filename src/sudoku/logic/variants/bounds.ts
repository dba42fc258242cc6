/** The least that a sum of cells can come to, given that the cells of a house differ. */

import { digitBit, digitsIn, highestDigit, lowestDigit } from '../../model/masks.ts';
import { candidatesIn } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Candidate } from '../step.ts';
import type { CellEquation } from './statements.ts';
import type { BoundedGroup } from './step.ts';

/** A cell is counted at most this often. A longer pill is not bounded. */
export const MOST_TIMES = 12;

/** More than any sum, for cells that cannot all differ. */
const IMPOSSIBLE = 1e6;

/**
 * The least sum of different digits, one from each of the `options`; or with a `sign` of -1, minus the greatest. It is
 * enough to take the best digits in turn, each if the cells can be shuffled to make room for it.
 */
function leastOf(options: readonly number[], sign: number, size: number): number {
  const held = options.map(() => 0);
  let visited = 0;
  function seat(bit: number): boolean {
    for (let at = 0; at < options.length; at++) {
      if (!(options[at] & bit) || visited & (1 << at)) continue;
      visited |= 1 << at;
      if (held[at] !== 0 && !seat(held[at])) continue;
      held[at] = bit;
      return true;
    }
    return false;
  }
  let [sum, seated] = [0, 0];
  for (let rank = 0; rank < size && seated < options.length; rank++) {
    const digit = sign > 0 ? rank + 1 : size - rank;
    visited = 0;
    if (!seat(digitBit(digit))) continue;
    sum += sign * digit;
    seated++;
  }
  return seated === options.length ? sum : IMPOSSIBLE;
}

/**
 * A sum of equations, with its empty cells grouped by some houses that cover the grid once, such as the rows. In each
 * house, layer 2 has the cells that are counted at least twice, and layer -1 those that are subtracted at least once.
 */
export class BoundedSum {
  /** How far the total exceeds the least that the terms can come to. */
  slack = 0;
  readonly times: Int16Array;
  private readonly houseOf: Uint8Array;
  private readonly slotOf: Int32Array;
  /** The slots of each layer, by layer from the lowest and then by house. */
  private readonly layers: Int32Array;
  /** By house and sign, the results of `leastOf` by slots. */
  private readonly known: (number | undefined)[][];

  constructor(
    private readonly position: Position,
    private readonly houses: readonly number[],
  ) {
    const { board } = position;
    this.times = new Int16Array(board.cellCount);
    this.houseOf = new Uint8Array(board.cellCount);
    this.slotOf = new Int32Array(board.cellCount);
    this.layers = new Int32Array((4 * MOST_TIMES + 1) * board.size);
    this.known = [...houses, ...houses].map(() => []);
    for (const [at, house] of houses.entries()) {
      for (const cell of board.houses[house].cells) {
        this.houseOf[cell] = at;
        this.slotOf[cell] = board.slotBit(house, cell);
      }
    }
  }

  clear(): void {
    this.slack = 0;
    this.times.fill(0);
    this.layers.fill(0);
  }

  /** For an equation of empty cells. Neither it nor the sum so far may count a cell more than `MOST_TIMES`. */
  add({ terms, total }: CellEquation, sign: number): void {
    const { layers, houses } = this;
    this.slack += sign * total;
    for (const { cell, times } of terms) {
      const house = this.houseOf[cell];
      const goal = this.times[cell] + sign * times;
      for (let now = this.times[cell]; now !== goal; ) {
        const next = now + Math.sign(goal - now);
        const layer = Math.abs(next) > Math.abs(now) ? next : now;
        const at = (layer + 2 * MOST_TIMES) * houses.length + house;
        this.slack += this.least(house, layers[at], layer);
        layers[at] ^= this.slotOf[cell];
        this.slack -= this.least(house, layers[at], layer);
        now = next;
      }
      this.times[cell] = goal;
    }
  }

  /** How many cells of the sum the equation would take out, or count less often. */
  cancels({ terms }: CellEquation, sign: number): number {
    let count = 0;
    for (const { cell, times } of terms) if (this.times[cell] * sign * times < 0) count++;
    return count;
  }

  /** Whether the equation cancels a cell, or joins a group. If not, its slack would just add to that of the sum. */
  competesWith({ terms }: CellEquation, sign: number): boolean {
    for (const { cell, times } of terms) {
      const layer = Math.sign(sign * times) + 2 * MOST_TIMES;
      if (this.times[cell] !== 0 || this.layers[layer * this.houses.length + this.houseOf[cell]] !== 0)
        return true;
    }
    return false;
  }

  groups(): BoundedGroup[] {
    const { board } = this.position;
    const groups: BoundedGroup[] = [];
    for (let at = 0; at < this.layers.length; at++) {
      if (this.layers[at] === 0) continue;
      const [house, sign] = [at % board.size, Math.sign(Math.floor(at / board.size) - 2 * MOST_TIMES)];
      const cells = board.cellsIn(this.houses[house], this.layers[at]);
      groups.push({ cells, sign, extreme: sign * this.least(house, this.layers[at], sign) });
    }
    return groups;
  }

  /** The candidates that would move their groups further from their extremes than the slack allows. */
  eliminations(): Candidate[] {
    const { board, candidates } = this.position;
    const found: Candidate[] = [];
    let groups: BoundedGroup[] | undefined;
    for (let cell = 0; cell < board.cellCount; cell++) {
      const spread = highestDigit(candidates[cell]) - lowestDigit(candidates[cell]);
      if (Math.abs(this.times[cell]) * spread <= this.slack) continue;
      groups ??= this.groups();
      const own = groups.filter(({ cells }) => cells.includes(cell));
      for (const digit of digitsIn(candidates[cell])) {
        const bit = digitBit(digit);
        let cost = 0;
        for (const { cells, sign, extreme } of own) {
          const options = cells.map((other) => (other === cell ? bit : candidates[other] & ~bit));
          cost += leastOf(options, sign, board.size) - sign * extreme;
        }
        if (cost > this.slack) found.push(...candidatesIn(cell, bit));
      }
    }
    return found;
  }

  private least(house: number, slots: number, layer: number): number {
    if (slots === 0) return 0;
    const known = this.known[2 * house + Number(layer < 0)];
    let least = known[slots];
    if (least === undefined) {
      const { board, candidates } = this.position;
      const options = board.cellsIn(this.houses[house], slots).map((cell) => candidates[cell]);
      least = leastOf(options, Math.sign(layer), board.size);
      known[slots] = least;
    }
    return least;
  }
}
