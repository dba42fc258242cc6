/**
 * An exact set of canonical forms, at about 50 bytes each. A row of nine digits is a decimal number that fits in
 * 32 bits, so a form is nine words. They lie in slabs, in the order of their arrival, under a table of their numbers
 * with open addressing.
 */

import { DIGIT_OF_BYTE } from '../../input/plain-run.ts';

const WORDS = 9;
const SLAB_BITS = 16;
const SLAB_MASK = (1 << SLAB_BITS) - 1;

export class FormSet {
  private readonly slabs: Int32Array[] = [];
  private size = 0;
  /** For each slot, 1 more than the number of its form, or 0. At most half are in use. */
  private table = new Uint32Array(1024);

  /** Adds the form whose 81 characters begin at `start`. Returns false if it was there already. */
  add(text: Uint8Array, start: number): boolean {
    const number = this.size;
    if (number >>> SLAB_BITS === this.slabs.length) this.slabs.push(new Int32Array(WORDS << SLAB_BITS));
    // It is written to its place at once, and a repeat is overwritten by the next.
    const slab = this.slabs[number >>> SLAB_BITS];
    for (let row = 0, at = start; row < WORDS; row++) {
      let word = 0;
      for (let column = 0; column < 9; column++) word = (word * 10 + DIGIT_OF_BYTE[text[at++] & 15]) | 0;
      slab[(number & SLAB_MASK) * WORDS + row] = word;
    }
    const { table } = this;
    const mask = table.length - 1;
    let slot = this.hashOf(number) & mask;
    for (; table[slot] !== 0; slot = (slot + 1) & mask)
      if (this.areEqual(number, table[slot] - 1)) return false;
    table[slot] = ++this.size;
    if (2 * this.size > table.length) this.grow();
    return true;
  }

  private hashOf(number: number): number {
    const slab = this.slabs[number >>> SLAB_BITS];
    const start = (number & SLAB_MASK) * WORDS;
    let hash = 0;
    for (let at = start; at < start + WORDS; at++) {
      hash = Math.imul(hash ^ slab[at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  private areEqual(first: number, second: number): boolean {
    const a = this.slabs[first >>> SLAB_BITS];
    const b = this.slabs[second >>> SLAB_BITS];
    // Canonical forms have their first rows in common far more often than their last.
    for (let row = WORDS - 1; row >= 0; row--)
      if (a[(first & SLAB_MASK) * WORDS + row] !== b[(second & SLAB_MASK) * WORDS + row]) return false;
    return true;
  }

  private grow(): void {
    const table = new Uint32Array(2 * this.table.length);
    const mask = table.length - 1;
    for (let number = 0; number < this.size; number++) {
      let slot = this.hashOf(number) & mask;
      while (table[slot] !== 0) slot = (slot + 1) & mask;
      table[slot] = number + 1;
    }
    this.table = table;
  }
}
