import { type Arrangement, arrangementOf, type Base, Checker } from '../engines/check.ts';

/** No board from 2x2 to 3x3 has a solution. */
export const MIN_QUEENS = 4;

export interface PlacementListener {
  /** An arrangement holds good only until this returns. */
  onFound(arrangement: Arrangement, name?: string): void;
  /** A line has failed that has another reading. The message says how to ask for that one. */
  onDoubt(message: string): void;
}

/** Lines of one width whose first numbers count up. */
interface CountingLines {
  readonly width: number;
  readonly name?: string;
  readonly first: number;
  last: number;
  lines: number;
  /** Without their first numbers: how many have each column once, and whether all stay on the board. */
  full: number;
  fits: boolean;
  isNumbered: boolean;
}

/**
 * Tells whether bare lists start with a line number. `1 1 3 0 2` is a wrong answer for N = 5, or the first right one
 * for N = 4, so it is held until the next line tells.
 */
export class NumberedLists {
  private run?: CountingLines;
  private readonly held: number[][] = [];
  /** The width of the latest list that was taken whole. */
  private wholeWidth = 0;
  private readonly checker = new Checker();

  constructor(
    private readonly base: Base,
    private readonly listener: PlacementListener,
  ) {}

  add(list: number[], name?: string): void {
    const [first] = list;
    if (!this.continuesWith(list, name)) {
      this.end();
      if (this.mayBeNumbered(list))
        this.run = {
          width: list.length,
          name,
          first,
          last: first,
          lines: 0,
          full: 0,
          fits: true,
          isNumbered: false,
        };
    }
    if (this.run) this.extend(this.run, list);
    else this.takeWhole(list, name);
  }

  /** Takes the held lists as they stand. Later ones may still prove to be numbered. */
  stopWaiting(): void {
    for (const list of this.held.splice(0)) this.takeWhole(list, this.run?.name);
  }

  end(): void {
    if (this.run) this.stopWaiting();
    this.run = undefined;
  }

  private mayBeNumbered(list: number[]): boolean {
    if (list.length <= MIN_QUEENS || list[0] < 0) return false;
    return this.isOffBoard(list[0], list.length) || (list.length !== this.wholeWidth && !this.solves(list));
  }

  private continuesWith(list: number[], name?: string): boolean {
    const { run } = this;
    if (!run || run.width !== list.length || run.name !== name) return false;
    const maySkip = run.isNumbered || this.isOffBoard(list[0], run.width);
    return maySkip ? list[0] > run.last : list[0] === run.last + 1;
  }

  private extend(run: CountingLines, list: number[]): void {
    run.last = list[0];
    this.held.push(list);
    run.isNumbered ||= this.isProvedBy(run, list.slice(1));
    if (!run.isNumbered) return;
    // The number stays in the result, which shows how the line was read.
    for (const held of this.held.splice(0))
      this.listener.onFound(arrangementOf(held.slice(1), this.base), String(held[0]));
  }

  /** Adds the columns of one more line to the evidence. */
  private isProvedBy(run: CountingLines, columns: number[]): boolean {
    const end = columns.length + Number(!columns.includes(0));
    run.lines++;
    run.full += Number(hasEachColumn(columns));
    run.fits &&= columns.every((column) => column < end);
    // An excerpt starts at what may well be a column, so it takes more to rule out chance.
    const isExcerpt = run.first > 1 && !this.isOffBoard(run.first, run.width);
    const needed = !isExcerpt ? 1 : columns.length > MIN_QUEENS ? 2 : 3;
    return run.lines > run.width || (run.lines > 1 && run.fits && run.full >= needed);
  }

  private takeWhole(list: number[], name?: string): void {
    if (list.length !== this.wholeWidth && list.length > MIN_QUEENS) this.reportDoubt(list);
    this.wholeWidth = list.length;
    this.listener.onFound(arrangementOf(list, this.base), name);
  }

  private reportDoubt(list: number[]): void {
    const readings: [string, number[]][] = [
      ['first number', list.slice(1)],
      ['last number', list.slice(0, -1)],
      ['first and last numbers', list.slice(1, -1)],
    ];
    const [without] = readings.find(([, part]) => part.length >= MIN_QUEENS && this.solves(part)) ?? [];
    if (without && !this.solves(list))
      this.listener.onDoubt(
        `a line was read as ${list.length} queens, but is a solution without its ${without}; ` +
          'to set numbers apart from a placement, use brackets, as in 7 [1, 3, 0, 2] 12',
      );
  }

  private isOffBoard(number: number, n: number): boolean {
    return number >= n + this.base;
  }

  private solves(list: number[]): boolean {
    return this.checker.check(arrangementOf(list, this.base)).valid;
  }
}

/** Whether a list has `length` different numbers in a row, from 0 or from 1. */
export const hasEachColumn = (list: number[]): boolean =>
  list.length > 0 &&
  Int32Array.from(list)
    .sort()
    .every((column, at, [first]) => first <= 1 && column === first + at);
