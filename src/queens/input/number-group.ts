import { type Arrangement, arrangementOf, arrangementOfSquares, type Base } from '../engines/check.ts';
import type { Square } from '../model/board.ts';
import { cutShort } from './drawing.ts';
import { checkQueenCount } from './lists.ts';
import { MIN_QUEENS, NumberedLists, type PlacementListener } from './numbering.ts';

/** What a list may be besides a placement. A ruler is `0 1 2 3` along the edge of a drawing. */
type Part = 'column' | 'pair' | 'matrix row' | 'ruler';

/**
 * Decides what lists of numbers mean. Most are placements. Those that could never be a solution by themselves are
 * held, until the lists around them tell what they are.
 */
export class NumberGroup {
  private part?: Part;
  /** The held lists, end to end, each of `width` numbers. */
  private held: number[] = [];
  private width = 0;
  private name?: string;
  private depth = 0;
  private follows?: 'placement' | 'labelled row';
  /** Whether lists have been joined into a placement, and the width of those that proved to stand alone. */
  private hasJoined = false;
  private loneWidth = 0;
  private readonly numbering: NumberedLists;

  /** `onLoose` gets a number that stands alone, which may be a count. */
  constructor(
    private readonly base: Base,
    private readonly listener: PlacementListener,
    private readonly onLoose: (number: number, name?: string) => void,
  ) {
    this.numbering = new NumberedLists(base, listener);
  }

  add(list: number[], depth: number, name?: string): void {
    if (!this.continuesWith(list, depth) || (name !== undefined && name !== this.name)) {
      this.release();
      this.part = this.partOf(list, depth);
      this.name = name;
    }
    if (!this.part) this.takeAlone(list, depth, name);
    if (this.part === 'ruler' && this.follows === 'labelled row') this.part = undefined;
    this.follows = this.part ? this.follows : 'placement';
    if (!this.part) return;
    this.width = list.length;
    this.depth = depth;
    for (const number of list) this.held.push(number);
    checkQueenCount(this.count);
    if (this.part === 'matrix row' && this.count === this.width) this.release();
  }

  end(): void {
    // Only a board that has lost a row looks like this.
    const { count, width } = this;
    const isMatrix = this.part === 'matrix row' && count > 2 && this.follows !== 'placement';
    if (isMatrix && this.held.filter(Boolean).length === count) throw cutShort(count, width);
    this.release();
    this.numbering.end();
    this.follows = undefined;
  }

  /**
   * No line is coming until those so far are answered. One held list is then a placement, as are later ones like it,
   * unless `mayGoOn` says that it is likely to be the start of one. A lone number never is: it may be N, or a count.
   */
  stopWaiting(mayGoOn: boolean): void {
    const isAlone = this.part === 'ruler' || (this.part !== 'column' && !mayGoOn && !this.hasJoined);
    if (isAlone && this.count === 1) {
      this.loneWidth = this.width;
      this.release();
    }
    this.numbering.stopWaiting();
  }

  /** The line before has proved to be a header. */
  dropRuler(): void {
    if (this.part === 'ruler') [this.part, this.held] = [undefined, []];
  }

  meetDrawing(line: 'frame' | 'labelled row' | 'row'): void {
    if (line !== 'row') this.dropRuler();
    if (line !== 'frame') this.end();
    if (line === 'labelled row') this.follows = line;
  }

  private get count(): number {
    return this.held.length / this.width;
  }

  private partOf(list: number[], depth: number): Part | undefined {
    if (list.length === this.loneWidth && depth < 2) return undefined;
    if (list.length === 1) return depth === 0 ? 'column' : undefined;
    if (list.length === 2) return 'pair';
    if (depth === 0 && list[0] <= 1 && list.every((number, at) => number === list[0] + at)) return 'ruler';
    return list.every((number) => number === 0 || number === 1) ? 'matrix row' : undefined;
  }

  private continuesWith(list: number[], depth: number): boolean {
    const { part, held, width } = this;
    if (!part || part === 'ruler' || list.length !== width) return false;
    // Loose pairs that have gone through the rows in order start over in the first row.
    const mayStartOver = part === 'pair' && this.depth < 2 && this.count >= MIN_QUEENS && list[0] === held[0];
    if (mayStartOver && held.every((number, at) => at % 2 === 1 || number === list[0] + at / 2)) return false;
    return this.partOf(list, depth) === part;
  }

  private release(): void {
    if (!this.part) return;
    const { part, held, width, count, depth, base, name } = this;
    this.part = undefined;
    this.held = [];
    if (part === 'matrix row' && count === width) {
      const ones = held.flatMap((one, at): Square[] => (one ? [[Math.floor(at / width), at % width]] : []));
      this.takeJoined(arrangementOfSquares(width, ones));
    } else if (part === 'pair' && (depth > 1 || count >= MIN_QUEENS)) {
      const queenAt = (index: number): Square => [held[2 * index] - base, held[2 * index + 1] - base];
      this.takeJoined({ n: count, queenCount: count, queenAt });
    } else if (part === 'column' && count >= MIN_QUEENS && held.some((column) => column !== held[0])) {
      this.takeJoined(arrangementOf(held, base));
    } else if (part === 'column' && count <= 2) {
      this.numbering.end();
      for (const number of held) this.onLoose(number, name);
    } else
      for (let at = 0; at < held.length; at += width) this.takeAlone(held.slice(at, at + width), depth, name);
  }

  private takeJoined(arrangement: Arrangement): void {
    this.hasJoined = true;
    this.numbering.end();
    this.listener.onFound(arrangement, this.name);
  }

  private takeAlone(list: number[], depth: number, name?: string): void {
    if (depth === 0) this.numbering.add(list, name);
    else {
      this.numbering.end();
      this.listener.onFound(arrangementOf(list, this.base), name);
    }
  }
}
