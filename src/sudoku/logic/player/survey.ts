/** The rule of 45: how the cages lie in each area, and so which empty cells have a known sum. */

import { countBits, lowestBitIndex } from '../../../runtime/bits.ts';
import { once } from '../../../runtime/once.ts';
import { Random } from '../../../runtime/random.ts';
import { range } from '../../../runtime/range.ts';
import { houseTotal } from '../../constraints/digit-sets.ts';
import type { Cells } from '../../model/cells.ts';
import { type Cage, MAX_SIZE } from '../../model/layout.ts';
import { type Grid, sumIn } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import { type Area, areasOf } from './areas.ts';
import type { OpenSum } from './step.ts';
import { emptyAmong, TrackedSum } from './tracked-sum.ts';

/** Which crossing cages to count: so as to leave only innies, only outies, or the fewest cells. */
export const [FOR_INNIES, FOR_OUTIES, FOR_FEWEST] = [0, 1, 2];

/** By the number of the cage's empty cells on each side. */
function isCounted(choice: number, inside: number, outside: number): boolean {
  if (choice === FOR_FEWEST) return outside < inside;
  return inside > 0 && (choice === FOR_OUTIES || outside === 0);
}

/** A random weight of 48 bits for each cell. */
const WEIGHTS = /* @__PURE__ */ (() => {
  const random = new Random(45);
  return Float64Array.from(range(MAX_SIZE ** 2), () => random.next() * 2 ** 16 + random.below(2 ** 16));
})();

const weightOf = (cells: Cells): number => cells.reduce((weight, cell) => weight + WEIGHTS[cell], 0);

/** A hash that tells sums apart by their cells. Should two ever share one, a sum is missed and none is wrong. */
export const sumKey = ({ added, subtracted }: OpenSum): number => weightOf(added) - weightOf(subtracted);

/** For each cell, the areas that hold it, as bits: area `a` is bit `a & 31` of word `a >> 5`. */
const areaBitsOf = once((areas: readonly Area[]): Int32Array[] => {
  const bits: Int32Array[] = [];
  areas.forEach(({ cells }, area) => {
    for (const cell of cells) {
      bits[cell] ??= new Int32Array(Math.ceil(areas.length / 32));
      bits[cell][area >> 5] |= 1 << area;
    }
  });
  return bits;
});

const rising = (a: number, b: number): number => a - b;

/**
 * A *piece* is a cage, or a cell without one. Its cells are *slots*: bit `i` is `cells[i]`. An area's *border* is the
 * pieces that can bring terms to its sums: the cages that lie partly inside, and the bare cells that do.
 */
export class Survey {
  readonly areaCount: number;
  private readonly areas: readonly Area[];
  private readonly areaBits: readonly Int32Array[];
  /** A cell without a cage has the sum 0. */
  private readonly pieces: Cage[] = [];
  /** For each area in turn, room for every piece: the pieces of its border, each followed by its slots inside. */
  private readonly borders: Int32Array;
  private readonly borderLengths: Int32Array;
  /** For each piece, in the grid that was last given. */
  private readonly emptySlots: Int32Array;
  private grid!: Grid;
  /** What was last read. */
  private area = 0;
  private choice = 0;

  constructor(
    private readonly board: BoardTables,
    cages: readonly Cage[],
  ) {
    const { pieces } = this;
    const isCaged = new Uint8Array(board.cellCount);
    for (const { sum, cells } of cages) {
      // Of cages that overlap, only the first can be counted.
      if (sumIn(isCaged, cells) > 0) continue;
      for (const cell of cells) isCaged[cell] = 1;
      pieces.push({ sum, cells });
    }
    for (let cell = 0; cell < isCaged.length; cell++)
      if (!isCaged[cell]) pieces.push({ sum: 0, cells: [cell] });
    this.areas = areasOf(board);
    this.areaBits = areaBitsOf(this.areas);
    this.areaCount = this.areas.length;
    this.borders = new Int32Array(2 * this.areaCount * pieces.length);
    this.borderLengths = new Int32Array(this.areaCount);
    this.emptySlots = new Int32Array(pieces.length);
    for (let piece = 0; piece < pieces.length; piece++) this.addToBorders(piece);
  }

  private addToBorders(piece: number): void {
    const { sum, cells } = this.pieces[piece];
    for (let word = 0; 32 * word < this.areaCount; word++) {
      let holdingAny = 0;
      let holdingAll = sum > 0 ? -1 : 0;
      for (let at = 0; at < cells.length; at++) {
        holdingAny |= this.areaBits[cells[at]][word];
        holdingAll &= this.areaBits[cells[at]][word];
      }
      for (let rest = holdingAny & ~holdingAll; rest !== 0; rest &= rest - 1) {
        const area = 32 * word + lowestBitIndex(rest);
        const at = 2 * (area * this.pieces.length + this.borderLengths[area]++);
        this.borders[at] = piece;
        this.borders[at + 1] = this.slotsInside(cells, area);
      }
    }
  }

  private slotsInside(cells: Cells, area: number): number {
    let slots = 0;
    for (let at = 0; at < cells.length; at++)
      slots |= ((this.areaBits[cells[at]][area >> 5] >>> area) & 1) << at;
    return slots;
  }

  /** Makes ready to read the sums of a grid. */
  of(grid: Grid): this {
    this.grid = grid;
    for (let piece = 0; piece < this.pieces.length; piece++) {
      const { cells } = this.pieces[piece];
      this.emptySlots[piece] = 0;
      for (let at = 0; at < cells.length; at++) if (grid[cells[at]] === 0) this.emptySlots[piece] |= 1 << at;
    }
    return this;
  }

  /** Whether a choice gives the area a sum of 1 to `most` empty cells. If so, `key` and `sum` tell which. */
  read(area: number, choice: number, most: number): boolean {
    const { borders, emptySlots, pieces } = this;
    this.area = area;
    this.choice = choice;
    let terms = 0;
    const first = 2 * area * pieces.length;
    for (let at = first; at < first + 2 * this.borderLengths[area] && terms <= most; at += 2) {
      const empty = emptySlots[borders[at]];
      if (empty === 0) continue;
      const inside = countBits(empty & borders[at + 1]);
      const outside = countBits(empty) - inside;
      terms += pieces[borders[at]].sum > 0 && isCounted(choice, inside, outside) ? outside : inside;
    }
    return terms > 0 && terms <= most;
  }

  private counts(piece: number, inside: number): boolean {
    const empty = this.emptySlots[piece];
    return (
      this.pieces[piece].sum > 0 &&
      isCounted(this.choice, countBits(empty & inside), countBits(empty & ~inside))
    );
  }

  /** The same as `sumKey(this.sum())`, at far less cost. */
  key(): number {
    const { borders, pieces, area } = this;
    let innies = 0;
    let outies = 0;
    const first = 2 * area * pieces.length;
    for (let at = first; at < first + 2 * this.borderLengths[area]; at += 2) {
      const piece = borders[at];
      const inside = borders[at + 1];
      if ((this.emptySlots[piece] & inside) === 0) continue;
      const counts = this.counts(piece, inside);
      for (let rest = this.emptySlots[piece] & (counts ? ~inside : inside); rest !== 0; rest &= rest - 1) {
        const weight = WEIGHTS[pieces[piece].cells[lowestBitIndex(rest)]];
        if (counts) outies += weight;
        else innies += weight;
      }
    }
    return innies > 0 ? innies - outies : outies;
  }

  sum(): TrackedSum {
    const { board, grid, pieces } = this;
    const { houses } = this.areas[this.area];
    const innies: number[] = [];
    const outies: number[] = [];
    let counted = 0;
    for (let piece = 0; piece < pieces.length; piece++) {
      const { sum, cells } = pieces[piece];
      const inside = this.slotsInside(cells, this.area);
      if (inside === 0) continue;
      const counts = (sum > 0 && countBits(inside) === cells.length) || this.counts(piece, inside);
      if (counts) counted += sum;
      for (let at = 0; at < cells.length; at++)
        if (counts !== Boolean((inside >> at) & 1)) (counts ? outies : innies).push(cells[at]);
    }
    const origin = { houses, counted, innies: innies.sort(rising), outies: outies.sort(rising) };
    const whole = houses.length * houseTotal(board.size);
    const total = whole - counted - sumIn(grid, innies) + sumIn(grid, outies);
    const added = emptyAmong(grid, innies);
    const subtracted = emptyAmong(grid, outies);
    return added.length > 0
      ? new TrackedSum(board, origin, added, subtracted, total)
      : new TrackedSum(board, origin, subtracted, added, -total);
  }
}
