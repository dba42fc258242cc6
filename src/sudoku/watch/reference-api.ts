/** The textbook's Sudoku steps for callers outside the package: each checks its arguments and finds the board. */

import { checkOptions, isArray, isString } from '../../pipeline/checks.ts';
import { TIMEOUT_CHECK, type TimeoutOption } from '../../pipeline/options.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { InputError } from '../../runtime/errors.ts';
import { counted } from '../../text/wording.ts';
import * as encoding from '../../textbook/sudoku/board.ts';
import { boardOf, type TextbookBoard, type Values } from '../../textbook/sudoku/board.ts';
import { search as searchBoard } from '../../textbook/sudoku/search.ts';
import { STRATEGIES, type StrategyName, strategiesFor } from '../../textbook/sudoku/strategies.ts';
import type { RuleName } from '../constraints/rules.ts';
import { boxedLayout, type Layout, MAX_SIZE, MIN_SIZE, parseBox, parseRules } from '../model/layout.ts';
import { candidatesText } from '../output/candidates-text.ts';
import { STRATEGIES_CHECK, type StrategiesOption } from './strategies-option.ts';

/** The size of the grid follows from the number of cells. */
export interface ReferenceOptions {
  /** Further rules, such as `['diagonal']`. */
  readonly rules?: readonly RuleName[];
  /** The rows and columns of a box, such as `'3x2'`, if it is not the usual one for the size. */
  readonly box?: string;
}

const CHECKS = { rules: isArray, box: isString };

/** Encodes a grid as `{ A1: '.', A2: '.', A3: '3', ... }`. A `0` is a blank too; spaces and frames are skipped. */
export function gridValues(grid: string, options?: ReferenceOptions): Values {
  if (typeof grid !== 'string') throw new InputError('a grid is a string of digits, with . for a blank');
  const entries = [
    ...grid
      .normalize('NFKC')
      .replace(/[\s|+-]/g, '')
      .replaceAll('0', '.'),
  ];
  const board = boardOf(layoutFor(entries.length, options));
  return checked(encoding.gridValues(entries, board), board);
}

/** Turns each `.` into `123456789`. The strategies and `search` begin by doing so, if it has not been done. */
export function expand(values: Values, options?: ReferenceOptions): Values {
  return prepare(values, options).start;
}

/** One pass in which each solved cell's digit is removed from its peers. */
export function eliminate(values: Values, options?: ReferenceOptions): Values {
  return apply('eliminate', values, options);
}

/** One pass in which each digit that fits just one cell of a house is put there. */
export function onlyChoice(values: Values, options?: ReferenceOptions): Values {
  return apply('only-choice', values, options);
}

/** One pass in which two peers with the same two candidates remove them from the peers of both. */
export function nakedTwins(values: Values, options?: ReferenceOptions): Values {
  return apply('naked-twins', values, options);
}

/** The first solution, or `undefined` if there is none. Throws a `TimeoutError` after `timeout` seconds. */
export function search(
  values: Values,
  options: ReferenceOptions & TimeoutOption & StrategiesOption = {},
): Values | undefined {
  checkOptions(options, { ...CHECKS, ...TIMEOUT_CHECK, ...STRATEGIES_CHECK });
  const { timeout, strategies, ...rest } = options;
  const { start, board } = prepare(values, rest);
  return searchBoard(start, board, strategiesFor(board, strategies), Deadline.after(timeout));
}

/** The values drawn as a board, without a final newline. */
export function display(values: Values, options?: ReferenceOptions): string {
  const { layout, board } = prepare(values, options);
  const cells = board.cells.map((cell) => values[cell]);
  return candidatesText(cells, layout);
}

function apply(strategy: StrategyName, values: Values, options?: ReferenceOptions): Values {
  const { start, board } = prepare(values, options);
  return STRATEGIES[strategy](start, board);
}

function prepare(
  values: Values,
  options?: ReferenceOptions,
): { layout: Layout; board: TextbookBoard; start: Values } {
  if (typeof values !== 'object' || values === null) {
    throw new InputError(
      "expected values such as { A1: '.', A2: '3', ... }; gridValues makes them from a string",
    );
  }
  const layout = layoutFor(Object.keys(values).length, options);
  const board = boardOf(layout);
  return { layout, board, start: encoding.expand(checked(values, board), board) };
}

function layoutFor(cellCount: number, options: ReferenceOptions = {}): Layout {
  checkOptions(options, CHECKS);
  const { box, rules = [] } = options;
  const size = Math.sqrt(cellCount);
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
    throw new InputError(`found ${counted(cellCount, 'cell')}, but a 9x9 Sudoku needs 81`);
  }
  return boxedLayout(size, box === undefined ? undefined : parseBox(box), parseRules(rules));
}

/** The same values with each cell's digits in rising order, which lets twins be compared as strings. */
function checked(values: Values, board: TextbookBoard): Values {
  const entries = board.cells.map((cell) => {
    const value = values[cell];
    if (value === '.') return value;
    if (typeof value !== 'string' || [...value].some((digit) => !board.digits.includes(digit))) {
      throw new InputError(
        `${cell} holds ${JSON.stringify(value)}; expected '.' or digits from '${board.digits}'`,
      );
    }
    return [...board.digits].filter((digit) => value.includes(digit)).join('');
  });
  return encoding.gridValues(entries, board);
}
