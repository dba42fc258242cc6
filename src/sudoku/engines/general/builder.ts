import type { Model } from '../../../kernels/general.ts';
import type { Geometry } from '../../geometry.ts';

export type Cells = readonly number[];

/** The same for the same numbers in any order. */
export const keyOf = (terms: readonly number[]): string =>
  String.fromCharCode(...terms.toSorted((a, b) => a - b));

/** A model in the making. */
export class ModelBuilder implements Model {
  readonly size: number;
  placeCount: number;
  readonly rules: Model['rules'][number][] = [];
  readonly sums: Model['sums'][number][] = [];
  readonly cages: Model['cages'][number][] = [];
  /** The cells of the geometry's houses, in its order, and then of those that the rules imply. */
  readonly houses: readonly Cells[];
  /** For each cell, its houses, as indexes into `houses`. */
  readonly housesOf: readonly (readonly number[])[];
  private readonly patches = new Map<string, number>();

  constructor({ size, cellCount, houses }: Geometry) {
    this.size = size;
    this.placeCount = cellCount;
    this.houses = houses.map(({ cells }) => cells);
    const housesOf = Array.from({ length: cellCount }, (): number[] => []);
    for (const [house, cells] of this.houses.entries()) for (const cell of cells) housesOf[cell].push(house);
    this.housesOf = housesOf;
  }

  exactlyOne(terms: readonly number[]): void {
    this.rules.push({ terms, exclusive: true });
  }

  atLeastOne(terms: readonly number[]): void {
    this.rules.push({ terms, exclusive: false });
  }

  /** Leaves the model without a solution: its first cell lacks every digit. */
  contradict(): void {
    this.atLeastOne([~0]);
  }

  newPlace(): number {
    return this.placeCount++;
  }

  /** The place that holds just the digits of `cells`, which must all differ. */
  patch(cells: Cells): number {
    if (cells.length === 1) return cells[0];
    const key = keyOf(cells);
    let place = this.patches.get(key);
    if (place === undefined) {
      place = this.newPlace();
      this.patches.set(key, place);
      this.exactlyOne([...cells, ~place]);
    }
    return place;
  }

  shareHouse(cell: number, other: number): boolean {
    return this.housesOf[cell].some((house) => this.housesOf[other].includes(house));
  }

  /** Whether houses alone make the digits of these cells differ. */
  allDiffer(cells: Cells): boolean {
    return cells.every((cell, at) =>
      cells.every((other, before) => before >= at || this.shareHouse(cell, other)),
    );
  }

  /** Every run of adjacent rows, and of adjacent columns. One of `n` lines holds each digit `n` times. */
  *bands(): Generator<Cells> {
    for (const firstHouse of [0, this.size]) {
      for (let first = 0; first < this.size; first++) {
        let band: Cells = [];
        for (let last = first; last < this.size; last++) {
          band = band.concat(this.houses[firstHouse + last]);
          yield band;
        }
      }
    }
  }
}
