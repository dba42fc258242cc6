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

  /** 53 random bits. */
  nextSeed(): number {
    return (this.next() >>> 11) * 2 ** 32 + this.next();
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

/** Short enough to type again, and long enough that two runs never share one. */
export const anySeed = (): number => Math.floor(Math.random() * 1e12);

/**
 * A seed of 53 bits that depends on every part of a request, which is plain data. The order of its fields does not
 * matter, and nor do those that are absent or empty.
 */
export function seedFrom(request: object): number {
  let random = new Random(0);
  for (const character of JSON.stringify(request, inCanonicalForm)) {
    random = new Random(random.nextSeed(), character.codePointAt(0));
  }
  return random.nextSeed();
}

function inCanonicalForm(_name: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value : undefined;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
