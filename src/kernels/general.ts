import binary from '#kernels/general';
import { loadKernel } from './load.ts';

/**
 * A layout as the general kernel takes it. A place is a cell, or from `size * size` up a patch of cells; each
 * holds or lacks each digit, and a cell holds just one. A term is a place, or `~place` for one that is denied
 * or subtracted. No constraint may have more than 32 terms, and the cells must decide what every patch holds.
 */
export interface Model {
  readonly size: number;
  readonly placeCount: number;
  /** For every digit, at least one of the terms is true; in an `exclusive` rule, exactly one. */
  readonly rules: readonly { terms: readonly number[]; exclusive: boolean }[];
  /** The digits of some cells come to a total. These speed the search, but are checked only modulo 64. */
  readonly sums: readonly { terms: readonly number[]; total: number }[];
  /** A place holds `length` digits, which come to a total. */
  readonly cages: readonly { place: number; length: number; total: number }[];
}

/** See `assembly/general/index.ts`. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  beginModel(size: number, placeCount: number, ruleCount: number, totalCount: number): void;
  pushTerm(term: number): void;
  addRule(exclusive: boolean): void;
  addSum(total: number): void;
  addCage(place: number, length: number, total: number): void;
  endModel(): number;
  start(): void;
  orderDigits(digits: number): void;
  /** 0 if the target is reached, 1 if no solution is left, 2 at the end of a slice. */
  advance(target: number): 0 | 1 | 2;
  writeSolution(): void;
  readonly found: WebAssembly.Global;
  readonly nodes: WebAssembly.Global;
  readonly guesses: WebAssembly.Global;
  readonly conflicts: WebAssembly.Global;
}

/** An instance of the general kernel, which holds one model and runs one search at a time. */
export class GeneralKernel {
  readonly exports = loadKernel<Exports>(binary);
  private gridAddress = 0;
  private cellCount = 0;

  load({ size, placeCount, rules, sums, cages }: Model): void {
    const { beginModel, pushTerm, addRule, addSum, addCage, endModel } = this.exports;
    beginModel(size, placeCount, rules.length, sums.length + cages.length);
    for (const { terms, exclusive } of rules) {
      for (const term of terms) pushTerm(term);
      addRule(exclusive);
    }
    for (const { terms, total } of sums) {
      for (const term of terms) pushTerm(term);
      addSum(total);
    }
    for (const { place, length, total } of cages) addCage(place, length, total);
    this.gridAddress = endModel();
    this.cellCount = size * size;
  }

  /** Candidates before `start`, and digits after `writeSolution`. The view lasts only until the next call. */
  get grid(): Uint32Array {
    return new Uint32Array(this.exports.memory.buffer, this.gridAddress, this.cellCount);
  }
}
