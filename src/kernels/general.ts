import binary from '#kernels/general';
import { TooLargeError } from '../runtime/errors.ts';
import { loadKernel } from './load.ts';

/** The kernel's kinds of constraint, in the order of `assembly/general/constraint.ts`. Each kind's file there shows its data. */
const PRIMITIVES = {
  allDifferent: 0,
  house: 1,
  cage: 2,
  subset: 3,
  sum: 4,
  automaton: 5,
  pair: 6,
  clause: 7,
};

/** A domain is a 32-bit mask. */
export const MAX_VALUES = 32;

/** Within these, a model and its search stay under some 150 MB. The queue has a bit for each variable and constraint. */
const MAX_WORDS = 2_000_000;
const MAX_VARIABLES = 8000;
const MAX_QUEUE_BITS = 200_000_000;

/**
 * A layout as the general kernel takes it: variables, of which the first are the cells, and constraints on them.
 * The cells must decide the value of every other variable, or solutions would be counted twice.
 */
export class KernelModel {
  readonly domains: number[] = [];
  readonly constraints: number[] = [];
  private constraintCount = 0;

  constructor(readonly size: number) {
    for (let cell = 0; cell < size * size; cell++) this.addVariable(size);
  }

  addVariable(valueCount: number): number {
    return this.domains.push(-1 >>> (MAX_VALUES - valueCount)) - 1;
  }

  /** Up to the highest that the variable can take. */
  valueCountOf(variable: number): number {
    return MAX_VALUES - Math.clz32(this.domains[variable]);
  }

  add(kind: keyof typeof PRIMITIVES, variables: readonly number[], data: readonly number[] = []): void {
    const words = this.constraints;
    const { length } = this.domains;
    const isTooLarge = length > MAX_VARIABLES || length * ++this.constraintCount > MAX_QUEUE_BITS;
    if (isTooLarge || words.length + variables.length + data.length > MAX_WORDS) throw new TooLargeError();
    words.push(PRIMITIVES[kind], variables.length, data.length, 0);
    for (let at = 0; at < variables.length; at++) words.push(variables[at]);
    for (let at = 0; at < data.length; at++) words.push(data[at]);
  }
}

/** See `assembly/general/index.ts`. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  reserveModel(length: number): number;
  loadModel(size: number, variableCount: number): number;
  start(freeDigits: number): void;
  /** 0 if the target is reached, 1 if no solution is left, 2 at the end of a slice. */
  advance(target: number): 0 | 1 | 2;
  writeSolution(): void;
  narrowGrid(): 0 | 1;
  readonly variableActivity: WebAssembly.Global;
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
  private variableCount = 0;

  load({ size, domains, constraints }: KernelModel): void {
    const length = domains.length + constraints.length;
    const address = this.exports.reserveModel(length);
    const words = new Uint32Array(this.exports.memory.buffer, address, length);
    words.set(domains);
    words.set(constraints, domains.length);
    this.gridAddress = this.exports.loadModel(size, domains.length);
    this.cellCount = size * size;
    this.variableCount = domains.length;
  }

  /** Of each variable, and then of each value. The view lasts only until the next call. */
  get activities(): Float32Array {
    const { memory, variableActivity } = this.exports;
    return new Float32Array(memory.buffer, variableActivity.value, this.variableCount * (1 + MAX_VALUES));
  }

  /** Candidates before `start`, and digits after `writeSolution`. The view lasts only until the next call. */
  get grid(): Uint32Array {
    return new Uint32Array(this.exports.memory.buffer, this.gridAddress, this.cellCount);
  }
}
