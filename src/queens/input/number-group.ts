import { InputError } from '../../runtime/errors.ts';
import { withCommas } from '../../text/wording.ts';
import { type Arrangement, arrangementOf, arrangementOfSquares, type Base } from '../engines/check.ts';
import { MAX_QUEENS, type Square } from '../model/board.ts';
import { cutShort } from './drawing.ts';

/** No board from 2x2 to 3x3 has a solution, so fewer loose lines than this are not taken for one placement. */
const MIN_QUEENS = 4;

/** What a list may be a part of: a placement with one column a line, one of `row, column` pairs, or a 0/1 matrix. */
type Part = 'column' | 'pair' | 'matrix row';

/**
 * Decides what lists of numbers mean. Most are placements. Those that could never be a solution by themselves are
 * held, until it is clear whether they make one placement together.
 */
export class NumberGroup {
  private part?: Part;
  /** The held lists, end to end, each of `width` numbers. */
  private held: number[] = [];
  private width = 0;
  private isNested = false;
  private followsPlacement = false;

  constructor(
    private readonly base: Base,
    private readonly found: (arrangement: Arrangement) => void,
  ) {}

  add(list: Int32Array, depth: number): void {
    const part = listPart(list, depth);
    if (part !== this.part || list.length !== this.width || this.startsOver(list)) this.release();
    if (!part) {
      this.followsPlacement = true;
      this.found(arrangementOf(list, this.base));
      return;
    }
    this.part = part;
    this.width = list.length;
    this.isNested = depth > 1;
    for (const number of list) this.held.push(number);
    if (this.count > MAX_QUEENS)
      throw new InputError(`a placement has over ${withCommas(MAX_QUEENS)} queens`);
    if (part === 'matrix row' && this.count === this.width) this.release();
  }

  end(): void {
    // Only a board that has lost a row looks like this.
    const { count, width } = this;
    const isMatrix = this.part === 'matrix row' && count > 2 && !this.followsPlacement;
    if (isMatrix && this.held.filter(Boolean).length === count) throw cutShort(count, width);
    this.release();
    this.followsPlacement = false;
  }

  private get count(): number {
    return this.held.length / this.width;
  }

  /** Whether loose pairs have gone through the rows in order, and this one is in the first row again. */
  private startsOver(list: Int32Array): boolean {
    if (this.part !== 'pair' || this.isNested || this.count < MIN_QUEENS || list[0] !== this.held[0])
      return false;
    return this.held.every((number, at) => at % 2 === 1 || number === list[0] + at / 2);
  }

  private release(): void {
    if (!this.part) return;
    const { part, held, width, count, base } = this;
    this.part = undefined;
    this.held = [];
    if (part === 'matrix row' && count === width) {
      this.found(arrangementOfSquares(width, onesIn(held, width)));
    } else if (part === 'pair' && (this.isNested || count >= MIN_QUEENS)) {
      const queenAt = (index: number): Square => [held[2 * index] - base, held[2 * index + 1] - base];
      this.found({ n: count, queenCount: count, queenAt });
    } else if (part === 'column' && count >= MIN_QUEENS && held.some((column) => column !== held[0])) {
      this.found(arrangementOf(held, base));
    } else {
      for (let at = 0; at < held.length; at += width)
        this.found(arrangementOf(held.slice(at, at + width), base));
    }
  }
}

function listPart(list: Int32Array, depth: number): Part | undefined {
  if (list.length === 1) return depth === 0 ? 'column' : undefined;
  if (list.length === 2) return 'pair';
  return list.every((number) => number === 0 || number === 1) ? 'matrix row' : undefined;
}

const onesIn = (matrix: readonly number[], n: number): Square[] =>
  matrix.flatMap((number, index): Square[] => (number ? [[Math.floor(index / n), index % n]] : []));
