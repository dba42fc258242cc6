import binary from '#kernels/classic';
import { type Constant, loadKernel } from './load.ts';

/** What `assembly/classic/index.ts` exports. */
interface ClassicExports {
  readonly memory: WebAssembly.Memory;

  readonly CANDIDATES: Constant;
  readonly GRID: Constant;
  start(): void;
  /** Returns 0 for reached, 1 for exhausted and 2 for paused. */
  advance(target: number): number;
  writeGrid(): void;
  foundCount(): number;

  readonly BATCH_BYTES: Constant;
  readonly BATCH_PUZZLES: Constant;
  readonly PUZZLES: Constant;
  readonly COUNTS: Constant;
  readonly SOLUTIONS: Constant;
  solveBatch(first: number, end: number, stride: number, limit: number): number;
  /** How many puzzles of all batches so far had a count of 1. */
  onesCount(): number;

  resetStats(): void;
  nodeCount(): number;
  guessCount(): number;
  pruningCount(): number;
}

export const CLASSIC_CELLS = 81;

/** A solution as a batch writes it: 81 digits and a newline. */
export const SOLUTION_BYTES = 82;

const idle: ClassicKernel[] = [];

/** An instance of the 9x9 kernel, with views of its memory. It holds one search at a time. */
export class ClassicKernel {
  /** Making an instance costs more than solving most puzzles, so they are lent out and used again. */
  static borrow(): ClassicKernel {
    return idle.pop() ?? new ClassicKernel();
  }

  readonly exports = loadKernel<ClassicExports>(binary);
  readonly candidates: Uint32Array;
  readonly grid: Uint8Array;
  readonly puzzles: Uint8Array;
  readonly counts: Int32Array;
  readonly solutions: Uint8Array;

  private constructor() {
    const { memory, CANDIDATES, GRID, PUZZLES, COUNTS, SOLUTIONS, BATCH_BYTES, BATCH_PUZZLES } = this.exports;
    this.candidates = new Uint32Array(memory.buffer, CANDIDATES.value, CLASSIC_CELLS);
    this.grid = new Uint8Array(memory.buffer, GRID.value, CLASSIC_CELLS);
    this.puzzles = new Uint8Array(memory.buffer, PUZZLES.value, BATCH_BYTES.value);
    this.counts = new Int32Array(memory.buffer, COUNTS.value, BATCH_PUZZLES.value);
    this.solutions = new Uint8Array(memory.buffer, SOLUTIONS.value, BATCH_PUZZLES.value * SOLUTION_BYTES);
  }

  stats(): { nodes: number; guesses: number; prunings: number } {
    const { nodeCount, guessCount, pruningCount } = this.exports;
    return { nodes: nodeCount(), guesses: guessCount(), prunings: pruningCount() };
  }

  giveBack(): void {
    idle.push(this);
  }
}
