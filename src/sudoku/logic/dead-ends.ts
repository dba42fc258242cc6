/** The searches that can pass over a digit, a house or a cell. Each is a bit, and those with a count take three. */
const SEARCHES = {
  hiddenSingle: 0,
  intersection: 1,
  directSet: 2,
  nakedSet: 5,
  hiddenSet: 8,
  fish: 11,
  strongLinks: 14,
  nishio: 17,
  setWing: 18,
  alignedExclusion: 21,
  commonPeer: 24,
} as const;

export const searchBit = (search: keyof typeof SEARCHES, count = 2): number =>
  1 << (SEARCHES[search] + count - 2);

/**
 * For each digit, house or cell, the searches that have found nothing there since it last changed. A step changes
 * little, so most searches need not be made again.
 */
export class DeadEnds {
  private readonly searches: number[];

  constructor(count: number) {
    this.searches = new Array(count).fill(0);
  }

  has(where: number, search: number): boolean {
    return (this.searches[where] & search) !== 0;
  }

  add(where: number, search: number): void {
    this.searches[where] |= search;
  }

  addEverywhere(search: number): void {
    for (let where = 0; where < this.searches.length; where++) this.searches[where] |= search;
  }

  forget(where: number): void {
    this.searches[where] = 0;
  }

  copyFrom(other: DeadEnds): void {
    for (let where = 0; where < this.searches.length; where++) this.searches[where] = other.searches[where];
  }
}
