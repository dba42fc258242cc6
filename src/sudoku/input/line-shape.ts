/** Checks plain lines against one that came before them, at a small part of the cost of reading them. */

import { CLASSIC_CELLS } from '../../kernels/classic.ts';
import { type LinePattern, LinesKernel } from '../../kernels/lines.ts';
import type { PlainRun } from './entry.ts';

const SOLUTION = /(?<![\w.])[1-9]{81}(?![\w.])/;

/** A few puzzles are read sooner than the kernel is loaded. */
const LINES_BEFORE_KERNEL = 16;

let kernel: LinesKernel | undefined;

/** For each character of a text, the lowest and the highest that may stand in its place, and one that may not. */
const rangesOf = (text: string): string =>
  text.replace(/([1-9]{81})|([\da-z])|./gis, (character, solution, alphanumeric) => {
    if (solution) return '19\0'.repeat(CLASSIC_CELLS);
    return alphanumeric ? '0z:' : `${character}${character}\0`;
  });

function linePattern(text: string, offset: number): LinePattern {
  const ranges =
    rangesOf(text.slice(0, offset)) +
    '.9/'.repeat(CLASSIC_CELLS) +
    rangesOf(text.slice(offset + CLASSIC_CELLS));
  const column = (at: number): Uint8Array =>
    new Uint8Array(text.length).map((_, byte) => ranges.charCodeAt(3 * byte + at));
  const lowest = column(0);
  return { lowest, span: column(1).map((highest, byte) => highest - lowest[byte]), barred: column(2) };
}

interface LineTemplate {
  readonly pattern: LinePattern;
  readonly offset: number;
  /** The pattern stops short of the line's end, and a remark of any length follows it. */
  readonly hasRemark: boolean;
}

/**
 * Learns the look of the lines that are read as plain puzzles. Another line with its punctuation in the same
 * places, and letters or digits between, would be read the same way, and so need only be compared with them.
 */
export class LineShape {
  private shape: LineTemplate | undefined;
  private plainLines = 0;
  private lastOffset = -1;
  private lastLength = -1;
  private isRagged = false;

  /** Hears of a line that was no plain puzzle, after which the same look may mean something else. */
  forget(): void {
    this.shape = undefined;
    this.lastOffset = -1;
  }

  /** Hears of a plain line whose cells start at `offset`. Two in a row with one offset make a shape. */
  learn(text: string, ending: string, offset: number): void {
    const isAlike = offset === this.lastOffset;
    this.isRagged ||= isAlike && text.length !== this.lastLength;
    this.lastOffset = offset;
    this.lastLength = text.length;
    if (++this.plainLines < LINES_BEFORE_KERNEL || !isAlike || !ending.endsWith('\n')) return;
    kernel ??= new LinesKernel();
    const after = text.slice(offset + CLASSIC_CELLS);
    // A remark with a name, such as `# thermo: r1c1 r1c2`, has to be read.
    if (/[a-z]:/i.test(after)) return;
    const others = `${text.slice(0, offset)} ${after}`.replace(SOLUTION, '');
    // Where a long field stands, another line might have a second puzzle.
    if (/[^\t -~]|[\w.*?-]{30}/.test(others) || text.length + ending.length > kernel.maxPattern) return;
    const toRemark = this.isRagged ? /^(?:[ \t,;:][1-9]{81})?[ \t,;:]/.exec(after)?.[0] : undefined;
    const head = toRemark ? text.slice(0, offset + CLASSIC_CELLS) + toRemark : text + ending;
    this.shape = { pattern: linePattern(head, offset), offset, hasRemark: toRemark !== undefined };
  }

  /** Adds the runs of the lines of this shape that follow one another from `start`, and returns where they end. */
  readRuns(bytes: Uint8Array, start: number, add: (run: Omit<PlainRun, 'kind' | 'line'>) => void): number {
    if (!this.shape || !kernel) return start;
    const { pattern, offset, hasRemark } = this.shape;
    let end = start;
    if (hasRemark) {
      for (;;) {
        const { count, length, cells } = kernel.pack(bytes.subarray(end), pattern, offset);
        if (count === 0) return end;
        add({ count, stride: CLASSIC_CELLS, bytes: cells });
        end += length;
      }
    }
    for (let length = 1; length > 0; end += length)
      length = kernel.count(bytes.subarray(end), pattern).length;
    const stride = pattern.lowest.length;
    if (end > start)
      add({ count: (end - start) / stride, stride, bytes: bytes.subarray(start + offset, end) });
    return end;
  }
}
