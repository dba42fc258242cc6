/** Checks plain lines against one that came before them, at a small part of the cost of reading them. */

import { CLASSIC_CELLS } from '../../kernels/classic.ts';
import { type LinePattern, LinesKernel } from '../../kernels/lines.ts';
import type { LineFormat } from '../../text/source-reader.ts';
import type { PlainRun } from './entry.ts';
import { DOUBTFUL_NUMBERS } from './line.ts';
import { DOUBTFUL } from './rule-names.ts';

const SOLUTION = /(?<![\w.])[1-9]{81}(?![\w.])/;

const HEX_ID = /\b(?=[a-f]*\d)[\da-f]{4,}\b/;

/** What a line must be read for: words that may change its verdict, JSON in a field, or a header with `=`. */
const MAY_MATTER = /* @__PURE__ */ new RegExp(
  `${DOUBTFUL.source}|${DOUBTFUL_NUMBERS.source}|[[{][\\W\\d]|\\b(?:title|author|prose|symbols)\\W*=`,
  'im',
);

/** A few puzzles are read sooner than the kernel is loaded. */
const LINES_BEFORE_KERNEL = 16;

/** To learn a shape costs as much as to read several lines. Where it does not pay, it is tried less often. */
const LINES_WORTH_A_SHAPE = 4;
const LINES_AFTER_POOR_SHAPE = 32;

let kernel: LinesKernel | undefined;

/** For each character of a text, the lowest and the highest that may stand in its place, and one that may not. */
const rangesOf = (text: string): string =>
  text.replace(/([1-9]{81})|([\da-z]+)|./gis, (character, solution, word = '') => {
    if (solution) return '19\0'.repeat(CLASSIC_CELLS);
    const range = /^\d{1,9}$/.test(word) ? '09\0' : HEX_ID.test(word) ? '0f:' : '0z:';
    return word ? range.repeat(word.length) : `${character}${character}\0`;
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
  /** The lines have words, or remarks of any length after the pattern, which must be looked at. */
  readonly hasRemark: boolean;
}

/** Lines that fit a pattern from end to end, with their cells at `offset`. */
type PlainLineFormat = LineFormat & Omit<LineTemplate, 'hasRemark'>;

/** A game's `entryOfLines`. */
export function runOfLines(
  bytes: Uint8Array,
  format: LineFormat,
  line: number,
  count: number,
): PlainRun | undefined {
  const { length, pattern, offset } = format as PlainLineFormat;
  if (endOfMatches(bytes, 0, pattern) < bytes.length) return undefined;
  return { kind: 'run', line, count, stride: length, bytes: bytes.subarray(offset, count * length) };
}

function endOfMatches(bytes: Uint8Array, start: number, pattern: LinePattern): number {
  kernel ??= new LinesKernel();
  let end = start;
  for (let length = 1; length > 0; end += length) length = kernel.count(bytes.subarray(end), pattern).length;
  return end;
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
  /** How many lines the latest shape has taken. */
  private served = Number.POSITIVE_INFINITY;

  get format(): PlainLineFormat | undefined {
    if (!this.shape || this.shape.hasRemark) return undefined;
    const { pattern, offset } = this.shape;
    return { length: pattern.lowest.length, pattern, offset };
  }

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
    if (this.served < LINES_WORTH_A_SHAPE) {
      this.forget();
      this.plainLines = -LINES_AFTER_POOR_SHAPE;
      this.served = Number.POSITIVE_INFINITY;
    }
    if (++this.plainLines < LINES_BEFORE_KERNEL || !isAlike || !ending.endsWith('\n')) return;
    kernel ??= new LinesKernel();
    const after = text.slice(offset + CLASSIC_CELLS);
    // A remark with a name, such as `# thermo: r1c1 r1c2`, has to be read.
    if (/[a-z]:/i.test(after)) return;
    const others = `${text.slice(0, offset)} ${after}`.replace(SOLUTION, '');
    if (/\w/.test(others) && MAY_MATTER.test(others)) return;
    // Where a long field stands, another line might have a second puzzle.
    if (/[^\t -~]|[\w.*?-]{30}/.test(others) || text.length + ending.length > kernel.maxPattern) return;
    const hasWords = /[a-z]/i.test(others.split(HEX_ID).join(' '));
    const toRemark =
      this.isRagged || hasWords ? /^(?:[ \t,;:][1-9]{81})?(?:[ \t,;:]|$)/.exec(after)?.[0] : undefined;
    if (hasWords && toRemark === undefined) return;
    const isEnded = toRemark === undefined || (toRemark === after && !/[ \t,;:]$/.test(after));
    const head = isEnded ? text + ending : text.slice(0, offset + CLASSIC_CELLS) + toRemark;
    this.shape = { pattern: linePattern(head, offset), offset, hasRemark: hasWords || !isEnded };
    this.served = 0;
  }

  /** Adds the runs of the lines of this shape that follow one another from `start`, and returns where they end. */
  readRuns(bytes: Uint8Array, start: number, add: (run: Omit<PlainRun, 'kind' | 'line'>) => void): number {
    if (!this.shape || !kernel) return start;
    const { pattern, offset, hasRemark } = this.shape;
    let end = start;
    if (hasRemark) {
      for (;;) {
        const all = kernel.pack(bytes.subarray(end), pattern, offset);
        const stop = all.remarks.search(MAY_MATTER);
        const harmless = stop < 0 ? all.count : all.remarks.slice(0, stop).split('\n').length - 1;
        const { count, length, cells } =
          stop < 0 ? all : kernel.pack(bytes.subarray(end), pattern, offset, harmless);
        if (count > 0) add({ count, stride: CLASSIC_CELLS, bytes: cells });
        end += length;
        this.served += count;
        if (count === 0 || stop >= 0) return end;
      }
    }
    end = endOfMatches(bytes, start, pattern);
    const stride = pattern.lowest.length;
    this.served += (end - start) / stride;
    if (end > start)
      add({ count: (end - start) / stride, stride, bytes: bytes.subarray(start + offset, end) });
    return end;
  }
}
