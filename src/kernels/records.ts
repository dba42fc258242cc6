import { borrowBytes, copyBytes } from '#host/buffers';
import binary from '#kernels/records';
import { CLASSIC_CELLS, SOLUTION_BYTES } from './classic.ts';
import { type Constant, loadKernel } from './load.ts';

type RecordsConstant =
  'STEP_BYTES' | 'WINDOW' | 'OUTPUT_BYTES' | 'STEPS' | 'PUZZLES' | 'SOLUTIONS' | 'OUTPUT';

interface RecordsExports extends Record<RecordsConstant, Constant> {
  readonly memory: WebAssembly.Memory;
  write(steps: number, count: number, stride: number, index: number, line: number): number;
}

/** In a template, these stand for the next cell of the puzzle or of its solution, and for its two numbers. */
export const SLOTS = { puzzle: '\x01', solution: '\x02', index: '\x03', line: '\x04' } as const;

interface SolvedLines {
  readonly count: number;
  readonly index: number;
  readonly line: number;
  readonly puzzles: Uint8Array;
  readonly stride: number;
  /** 81 digits and a newline each. */
  readonly solutions: Uint8Array;
}

const LONGEST_NUMBER = 16;
const NO_CELL = 0xff;

/** Fills an ASCII template for each of many solved 9x9 puzzles. */
export class RecordsKernel {
  private readonly exports = loadKernel<RecordsExports>(binary);
  private readonly memory = new Uint8Array(this.exports.memory.buffer);
  private readonly steps: number;
  private readonly longest: number;

  constructor(template: string) {
    this.steps = this.compile(template);
    this.longest = template.length + (template.includes(SLOTS.index) ? 2 * LONGEST_NUMBER : 0);
  }

  /** Returns borrowed bytes. */
  fill({ count, index, line, puzzles, stride, solutions }: SolvedLines): Uint8Array {
    const { exports, memory } = this;
    const [puzzlesAt, solutionsAt, outputAt] = [exports.PUZZLES, exports.SOLUTIONS, exports.OUTPUT].map(
      Number,
    );
    const fitting = Math.min(
      exports.WINDOW.value / Math.max(stride, SOLUTION_BYTES),
      exports.OUTPUT_BYTES.value / this.longest,
    );
    const output = borrowBytes(count * this.longest);
    let length = 0;
    for (let first = 0, size = 0; first < count; first += size) {
      size = Math.min(Math.floor(fitting), count - first);
      copyBytes(puzzles.subarray(first * stride, (first + size) * stride), memory, puzzlesAt);
      copyBytes(
        solutions.subarray(first * SOLUTION_BYTES, (first + size) * SOLUTION_BYTES),
        memory,
        solutionsAt,
      );
      const written = exports.write(this.steps, size, stride, index + first, line + first);
      copyBytes(memory.subarray(outputAt, outputAt + written), output, length);
      length += written;
    }
    return output.subarray(0, length);
  }

  /** Writes the steps that `assembly/records/index.ts` draws, and returns their number. */
  private compile(template: string): number {
    const { memory, exports } = this;
    const nextCell: Record<string, number> = { [SLOTS.puzzle]: 0, [SLOTS.solution]: CLASSIC_CELLS };
    let steps = 0;
    for (let at = 0; at < template.length; steps++) {
      const step = exports.STEPS.value + steps * exports.STEP_BYTES.value;
      memory.fill(NO_CELL, step + 16, step + 32);
      let [source, length] = [0, 0];
      let slot: string | undefined;
      for (; length < 16 && at < template.length; length++, at++) {
        const character = template[at];
        if (character > SLOTS.line) {
          memory[step + length] = character.charCodeAt(0);
          continue;
        }
        if (slot && slot !== character) break;
        if (!(character in nextCell)) {
          source = character === SLOTS.index ? -1 : -2;
          at++;
          break;
        }
        if (!slot) [slot, source] = [character, nextCell[character]];
        memory[step + 16 + length] = nextCell[character]++ - source;
      }
      new Int32Array(memory.buffer, step + 32).set([source, length]);
    }
    return steps;
  }
}
