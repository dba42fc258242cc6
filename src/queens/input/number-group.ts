import { type Arrangement, arrangementOf, arrangementOfSquares, type Base } from '../engines/check.ts';
import type { Square } from '../model/board.ts';
import { cutShort } from './drawing.ts';
import { checkQueenCount } from './lists.ts';

/** No board from 2x2 to 3x3 has a solution, so fewer loose lines than this are not taken for one placement. */
const MIN_QUEENS = 4;

/** What a list may be besides a placement. A ruler is `0 1 2 3` along the edge of a drawing. */
type Part = 'column' | 'pair' | 'matrix row' | 'numbered' | 'ruler';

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
  private isNested = false;
  private follows?: 'placement' | 'labelled row';

  /** `onLoose` gets a number that stands alone, which may be a count. */
  constructor(
    private readonly base: Base,
    private readonly onFound: (arrangement: Arrangement, name?: string) => void,
    private readonly onLoose: (number: number, name?: string) => void,
  ) {}

  add(list: number[], depth: number, name?: string): void {
    if (!this.continuesWith(list, depth) || (name !== undefined && name !== this.name)) {
      this.release();
      this.part = this.partOf(list, depth);
      this.name = name;
    }
    if (!this.part) this.onFound(arrangementOf(list, this.base), name);
    if (this.part === 'ruler' && this.follows === 'labelled row') this.part = undefined;
    this.follows = this.part ? this.follows : 'placement';
    if (!this.part) return;
    this.width = list.length;
    this.isNested = depth > 1;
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
    this.follows = undefined;
  }

  meetDrawing(line: 'frame' | 'labelled row' | 'row'): void {
    if (this.part === 'ruler' && line !== 'row') [this.part, this.held] = [undefined, []];
    if (line !== 'frame') this.end();
    if (line === 'labelled row') this.follows = line;
  }

  private get count(): number {
    return this.held.length / this.width;
  }

  private partOf(list: number[], depth: number): Part | undefined {
    if (list.length === 1) return depth === 0 ? 'column' : undefined;
    if (list.length === 2) return 'pair';
    if (depth === 0 && list[0] <= 1 && list.every((number, at) => number === list[0] + at)) return 'ruler';
    if (list.every((number) => number === 0 || number === 1)) return 'matrix row';
    const startsCount = depth === 0 && list.length > MIN_QUEENS && (list[0] <= 1 || list[0] > list.length);
    return startsCount && !hasEachColumn(list) ? 'numbered' : undefined;
  }

  private continuesWith(list: number[], depth: number): boolean {
    const { part, held, width } = this;
    if (!part || part === 'ruler' || list.length !== width) return false;
    const previous = held[held.length - width];
    if (part === 'numbered')
      return depth === 0 && (list[0] === previous + 1 || (previous > width && list[0] > previous));
    // Loose pairs that have gone through the rows in order start over in the first row.
    const mayStartOver = part === 'pair' && !this.isNested && this.count >= MIN_QUEENS && list[0] === held[0];
    if (mayStartOver && held.every((number, at) => at % 2 === 1 || number === list[0] + at / 2)) return false;
    return this.partOf(list, depth) === part;
  }

  private release(): void {
    if (!this.part) return;
    const { part, held, width, count, base, name } = this;
    this.part = undefined;
    this.held = [];
    const lists = (from: number): number[][] =>
      Array.from({ length: count }, (_, at) => held.slice(at * width + from, (at + 1) * width));
    if (part === 'matrix row' && count === width) {
      const ones = held.flatMap((one, at): Square[] => (one ? [[Math.floor(at / width), at % width]] : []));
      this.onFound(arrangementOfSquares(width, ones), name);
    } else if (part === 'pair' && (this.isNested || count >= MIN_QUEENS)) {
      const queenAt = (index: number): Square => [held[2 * index] - base, held[2 * index + 1] - base];
      this.onFound({ n: count, queenCount: count, queenAt }, name);
    } else if (part === 'column' && count >= MIN_QUEENS && held.some((column) => column !== held[0])) {
      this.onFound(arrangementOf(held, base), name);
    } else if (part === 'column' && count <= 2) {
      for (const number of held) this.onLoose(number, name);
    } else if (part === 'numbered' && count > 1 && (count > width || areOfOneBoard(lists(1)))) {
      // The number stays in the result, which shows how the line was read.
      for (const [number, ...list] of lists(0)) this.onFound(arrangementOf(list, base), String(number));
    } else for (const list of lists(0)) this.onFound(arrangementOf(list, base), name);
  }
}

/** Whether a list has `length` different numbers in a row, from 0 or from 1. */
export const hasEachColumn = (list: number[]): boolean =>
  list.length > 0 &&
  Int32Array.from(list)
    .sort()
    .every((column, at, [first]) => first <= 1 && column === first + at);

/** Whether lists fit the board that their length gives, and one of them fills it. */
const areOfOneBoard = (lists: number[][]): boolean =>
  lists.some(hasEachColumn) &&
  lists.every((list) => list.every((column) => column < list.length + Number(!list.includes(0))));
