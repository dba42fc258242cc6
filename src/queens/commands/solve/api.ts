import {
  type Check,
  checkOptions,
  checkValue,
  isArray,
  isBoolean,
  isFunction,
  isOneOf,
  isString,
  isWholeFrom,
} from '../../../pipeline/checks.ts';
import { TIMEOUT_CHECK, type TimeoutOption } from '../../../pipeline/options.ts';
import { Deadline } from '../../../runtime/deadline.ts';
import { InputError } from '../../../runtime/errors.ts';
import type { QueensStep } from '../../../textbook/queens.ts';
import { type Listing, noEffort, placementsIn } from '../../engines/listing.ts';
import { findPlacements } from '../../engines/solve.ts';
import { readBoard } from '../../input/board.ts';
import { makeBoard, type Placement, type QueensBoard, type Square } from '../../model/board.ts';
import { formatterFor } from '../../output/formats.ts';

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

export const CONSTRAINT_CHECKS = { queens: isArray, blocked: isArray };

export const isColumns: Check = (value) =>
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
    seed: isWholeFrom(0),
    fundamental: isBoolean,
    limit: isWholeFrom(0),
    engine: isOneOf(['fast', 'reference']),
    onStep: isFunction,
  });
  const board = makeBoard(n, options.queens, options.blocked);
  return placementsOf(findPlacements(board, options, noEffort()), n, options.timeout);
}

function* placementsOf(listing: Listing, n: number, timeout: number | undefined): Generator<Placement, void> {
  const deadline = Deadline.after(timeout);
  for (const batch of listing) {
    deadline.check();
    for (const placement of placementsIn(batch, n)) yield Array.from(placement);
  }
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
