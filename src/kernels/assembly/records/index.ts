/**
 * Writes a record of text for each solved puzzle, sixteen bytes at a time. The caller turns a template into *steps*:
 *
 *     byte   0             16             32         36       40
 *            | fixed text  | picks        | source   | length |
 *
 * A step loads sixteen cells from the puzzle or its solution, moves them to the places that `picks` says, adds the
 * fixed text, and keeps `length` bytes of that. Or it writes one of the record's two numbers after its fixed text.
 */

const MAX_STEPS: i32 = 96;
export const STEP_BYTES: i32 = 48;
export const WINDOW: i32 = 32 * 1024;
export const OUTPUT_BYTES: i32 = 160 * 1024;

export const STEPS: usize = memory.data(MAX_STEPS * STEP_BYTES, 16);
export const PUZZLES: usize = memory.data(WINDOW + 16, 16);
export const SOLUTIONS: usize = memory.data(WINDOW + 16, 16);
export const OUTPUT: usize = memory.data(OUTPUT_BYTES + 32, 16);

/** A source below this is a cell of the puzzle, and one from here on a cell of the solution. */
const FIRST_OF_SOLUTION = 81;
const INDEX = -1;
const LINE = -2;

const SOLUTION_BYTES: usize = 82;
const ZERO: u8 = 0x30;
const NINE: u8 = 0x39;
const DOT: u8 = 0x2e;

/** A number in decimal digits, which counts up in place: that is far quicker than dividing. */
class Counter {
  private readonly end: usize;
  private start: usize = 0;

  constructor(digits: usize) {
    this.end = digits + 16;
  }

  set(value: u64): void {
    memory.fill(this.end - 16, ZERO, 16);
    this.start = this.end;
    for (let rest = value; rest > 0; rest /= 10) store<u8>(--this.start, ZERO + u8(rest % 10));
  }

  /** Writes the number, and adds one to it. */
  // @inline
  next(out: usize): usize {
    const length = this.end - this.start;
    v128.store(out, v128.load(this.start));
    let digit = this.end - 1;
    for (; load<u8>(digit) === NINE; digit--) store<u8>(digit, ZERO);
    store<u8>(digit, load<u8>(digit) + 1);
    this.start = min(this.start, digit);
    return out + length;
  }
}

const indexes = new Counter(memory.data(32, 16));
const lines = new Counter(memory.data(32, 16));

/** Returns the length of the output. `index` and `line` are those of the first puzzle, from 1. */
export function write(steps: usize, count: usize, stride: usize, index: f64, line: f64): usize {
  indexes.set(u64(index));
  lines.set(u64(line));
  const stepsEnd = STEPS + steps * STEP_BYTES;
  const zeros = i8x16.splat(ZERO);
  const zeroToDot = i8x16.splat(ZERO ^ DOT);
  let out: usize = OUTPUT;
  for (let record: usize = 0; record < count; record++) {
    const puzzle = PUZZLES + record * stride;
    const solution = SOLUTIONS + record * SOLUTION_BYTES - FIRST_OF_SOLUTION;
    for (let step: usize = STEPS; step < stepsEnd; step += STEP_BYTES) {
      const source = load<i32>(step, 32);
      const cells = v128.load(select(puzzle, solution, source < FIRST_OF_SOLUTION) + source);
      const dotted = v128.xor(cells, v128.and(i8x16.eq(cells, zeros), zeroToDot));
      v128.store(out, v128.or(v128.load(step), i8x16.swizzle(dotted, v128.load(step, 16))));
      out += load<usize>(step, 36);
      if (source === INDEX) out = indexes.next(out);
      else if (source === LINE) out = lines.next(out);
    }
  }
  return out - OUTPUT;
}
