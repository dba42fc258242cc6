import type { TimeoutOption } from '../jobs/options.ts';
import type { Square } from '../queens/attacks.ts';
import { makeBoard, type Placement, type QueensBoard } from '../queens/board.ts';
import { arrangementOf, type Base, Checker, type QueensCheck } from '../queens/check.ts';
import { type Listing, noEffort, placementsIn } from '../queens/listing.ts';
import { ArrangementReader } from '../queens/read/arrangements.ts';
import { readBoard } from '../queens/read/board.ts';
import type { QueensStep } from '../queens/reference.ts';
import { solve } from '../queens/solve.ts';
import { formatterFor } from '../render/queens/formats.ts';
import { Deadline } from '../runtime/deadline.ts';
import { InputError } from '../runtime/errors.ts';
import {
  type Check,
  checkOptions,
  checkValue,
  isArray,
  isBoolean,
  isFunction,
  isOneOf,
  isString,
  isWhole,
  TIMEOUT_CHECK,
} from './options.ts';

export interface QueensConstraints {
  /** Queens already placed, as `[row, column]`, counted from 0. */
  readonly queens?: readonly Square[];
  /** Squares where no queen may stand. */
  readonly blocked?: readonly Square[];
}

export interface SolveQueensOptions extends QueensConstraints, TimeoutOption {
  /** Give any one placement, by the quickest means. */
  readonly one?: boolean;
  /** Give one random placement, the same for the same seed. */
  readonly seed?: number;
  /** Give only the least placement of each class under rotation and reflection. Needs an empty board. */
  readonly fundamental?: boolean;
  /** Stop after this many. 0 is no limit, as by default. */
  readonly limit?: number;
  /** `reference` is the textbook algorithm. */
  readonly engine?: 'fast' | 'reference';
  /** Called at each step of the reference engine, which it implies. */
  readonly onStep?: (step: QueensStep) => void;
}

export interface RenderQueensOptions extends QueensConstraints {
  /** The default is `board`. */
  readonly format?: 'line' | 'board' | 'svg';
}

export interface CheckQueensOptions {
  /** The number of the first row and column, in the placement and in its faults. The default is 0. */
  readonly base?: Base;
}

const CONSTRAINT_CHECKS = { queens: isArray, blocked: isArray };

const isColumns: Check = (value) =>
  Array.isArray(value) && value.length > 0 && Array.from(value).every(Number.isInteger)
    ? undefined
    : 'an array of whole numbers, one for each row';

/**
 * The placements of `n` queens, each found only when it is asked for. They come in lexicographic order if at most 32
 * rows are empty. Reading them throws a `TimeoutError` once `timeout` has passed since the first was asked for.
 */
export function solveQueens(n: number, options: SolveQueensOptions = {}): Generator<Placement, void> {
  checkOptions(options, {
    ...CONSTRAINT_CHECKS,
    ...TIMEOUT_CHECK,
    one: isBoolean,
    seed: isWhole(0),
    fundamental: isBoolean,
    limit: isWhole(0),
    engine: isOneOf(['fast', 'reference']),
    onStep: isFunction,
  });
  const board = makeBoard(n, options.queens, options.blocked);
  return placementsOf(solve(board, options, noEffort()), n, options.timeout);
}

function* placementsOf(listing: Listing, n: number, timeout: number | undefined): Generator<Placement, void> {
  const deadline = Deadline.after(timeout);
  for (const batch of listing) {
    deadline.check();
    for (const placement of placementsIn(batch, n)) yield Array.from(placement);
  }
}

/** Whether a placement is a solution, and if not, why. */
export function checkQueens(placement: readonly number[], options?: CheckQueensOptions): QueensCheck;
export function checkQueens(placement: readonly number[]): QueensCheck;
export function checkQueens(placement: readonly number[], options: CheckQueensOptions = {}): QueensCheck {
  checkValue('the placement', placement, isColumns);
  const base = baseOf(options);
  return new Checker(base).check(arrangementOf(placement, base));
}

/** Checks every placement in a text, which may be in any form that `solve queens check` reads. */
export function checkQueensText(text: string, options?: CheckQueensOptions): QueensCheck[];
export function checkQueensText(text: string): QueensCheck[];
export function checkQueensText(text: string, options: CheckQueensOptions = {}): QueensCheck[] {
  checkValue('the text', text, isString);
  const base = baseOf(options);
  const checker = new Checker(base);
  const checks: QueensCheck[] = [];
  const reader = new ArrangementReader((arrangement) => checks.push(checker.check(arrangement)), base);
  reader.read(text);
  reader.end();
  return checks;
}

function baseOf(options: CheckQueensOptions): Base {
  // `placements.map(checkQueens)` passes an index here, which the overloads without options allow.
  if (typeof options === 'number') return 0;
  checkOptions(options, { base: (value) => (value === 0 || value === 1 ? undefined : '0 or 1') });
  return options.base ?? 0;
}

/** Reads a problem that is drawn with `Q`, `.` and `x`, or given as JSON with `n`, `queens` and `blocked`. */
export function readQueensBoard(text: string): QueensBoard {
  checkValue('the text', text, isString);
  return readBoard(text);
}

/** A placement, valid or not, as text that ends with a newline. The constraints are marked on a board or picture. */
export function renderQueens(placement: readonly number[], options: RenderQueensOptions = {}): string {
  checkValue('the placement', placement, isColumns);
  checkOptions(options, { ...CONSTRAINT_CHECKS, format: isOneOf(['line', 'board', 'svg']) });
  const n = placement.length;
  const row = placement.findIndex((column) => column < 0 || column >= n);
  if (row >= 0) throw new InputError(`the queen of row ${row} is off the board`);
  const formatter = formatterFor(options.format ?? 'board', makeBoard(n, options.queens, options.blocked));
  const [text] = formatter.add(Int32Array.from(placement));
  return typeof text === 'string' ? text : new TextDecoder().decode(text);
}
