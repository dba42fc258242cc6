/** How the public Sudoku functions take their puzzles. */

import { type Check, isArray, isBoolean, isOneOf, isString, isWholeFrom } from '../../pipeline/checks.ts';
import {
  SEARCH_EXTRAS_CHECKS,
  type SearchExtrasOptions,
  TIMEOUT_CHECK,
  type TimeoutOption,
} from '../../pipeline/options.ts';
import type { RuleName } from '../constraints/rules.ts';
import { boxedLayout, MAX_SIZE, MIN_SIZE, parseBox, parseRules } from '../model/layout.ts';
import type { SudokuPuzzle } from '../output/types.ts';
import type { ReadOptions } from './entry.ts';
import { INPUT_FORMATS, type InputFormat, SYMBOL_SETS } from './settings.ts';

/** One puzzle: text in any layout that the command reads, or the array or object that would be its JSON. */
export type SudokuInput = string | SudokuPuzzle | object;

/**
 * Any number of puzzles: a text, its bytes, or a stream of either, such as a file's. Each element of an array is
 * one puzzle, and so is each object in a stream. The lines of `readline` are one text. So is any other stream of
 * strings, cut anywhere, unless it starts with a whole puzzle that has no line end: then each string is one puzzle.
 */
export type SudokuSource =
  string | Uint8Array | Iterable<SudokuInput> | AsyncIterable<SudokuInput | Uint8Array>;

export interface ReadingOptions {
  /** Added to the rules that each puzzle carries. */
  readonly rules?: readonly RuleName[];
  /** Rows x columns of a box, such as `3x2`. */
  readonly box?: string;
  /** The size of the grids, where the input leaves it open. */
  readonly size?: number;
  readonly symbols?: (typeof SYMBOL_SETS)[number];
  readonly inputFormat?: InputFormat;
  /** The column or field that holds the puzzle. Dots lead into nested data: `messages.1.content`. */
  readonly field?: string;
  /** Accepts the rules that are read from a SudokuPad drawing, whatever the verdict. */
  readonly asRead?: boolean;
}

export const READING_CHECKS: Readonly<Record<keyof ReadingOptions, Check>> = {
  rules: isArray,
  box: isString,
  size: isWholeFrom(MIN_SIZE, MAX_SIZE),
  symbols: isOneOf(SYMBOL_SETS),
  inputFormat: isOneOf(INPUT_FORMATS),
  field: isString,
  asRead: isBoolean,
};

export function readOptionsOf({
  rules,
  box,
  size,
  symbols,
  inputFormat,
  field,
  asRead,
  keep,
  check,
  keepRecords = keep || check || undefined,
}: ReadingOptions & SearchExtrasOptions & Pick<ReadOptions, 'keepRecords'>): ReadOptions {
  const shape = box === undefined ? undefined : parseBox(box);
  if (shape && size) boxedLayout(size, shape);
  return {
    rules: rules && parseRules(rules),
    box: shape,
    size,
    symbols,
    inputFormat,
    field,
    asRead,
    keepRecords,
  };
}

/** The options of every function that searches its puzzles. */
export interface SearchOptions extends ReadingOptions, TimeoutOption, SearchExtrasOptions {}

export const SEARCH_CHECKS = { ...READING_CHECKS, ...TIMEOUT_CHECK, ...SEARCH_EXTRAS_CHECKS };
