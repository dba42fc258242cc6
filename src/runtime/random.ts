/** Repeatable random numbers: Chris Doty-Humphrey's sfc32. Whatever needs chance is handed one of these. */
export class Random {
  private a: number;
  private b: number;
  private c: number;
  private counter = 1;

  /** Each `stream` of a seed is independent, so that work can be given to threads in any way. */
  constructor(seed: number, stream = 0) {
    this.a = stream | 0;
    this.b = seed | 0;
    this.c = (seed / 2 ** 32) | 0;
    // Nearby seeds start from nearby states; a few rounds drive them apart.
    for (let round = 0; round < 16; round++) this.next();
  }

  /** 32 random bits, unsigned. */
  next(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    return Math.floor((this.next() / 2 ** 32) * bound);
  }

  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}
