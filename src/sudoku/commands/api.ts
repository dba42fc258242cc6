/** How the public Sudoku functions take their puzzles. */

import { type Check, isArray, isBoolean, isOneOf, isString, isWhole } from '../../pipeline/checks.ts';
import type { SearchExtrasOptions } from '../../pipeline/extras-options.ts';
import { InputError } from '../../runtime/errors.ts';
import type { Item } from '../batch.ts';
import type { RuleName } from '../constraints/rules.ts';
import type { ReadOptions } from '../input/entry.ts';
import { INPUT_FORMATS, type InputFormat, SYMBOL_SETS } from '../input/names.ts';
import { readWhole } from '../input/whole.ts';
import { boxedLayout, MAX_SIZE, MIN_SIZE, parseBox, parseRules } from '../model/layout.ts';
import type { SudokuPuzzle } from '../output/records.ts';

/** One puzzle: text in any layout that the command reads, or the array or object that would be its JSON. */
export type SudokuInput = string | SudokuPuzzle | object;

export interface ReadingOptions {
  /** Added to the rules that each puzzle carries. */
  readonly rules?: readonly RuleName[];
  /** Rows x columns of a box, such as `3x2`. */
  readonly box?: string;
  /** The size of the grids, where the input leaves it open. */
  readonly size?: number;
  readonly symbols?: (typeof SYMBOL_SETS)[number];
  readonly inputFormat?: InputFormat;
  /** Accepts the rules that are read from a SudokuPad drawing, whatever the verdict. */
  readonly asRead?: boolean;
}

export const READING_CHECKS: Readonly<Record<keyof ReadingOptions, Check>> = {
  rules: isArray,
  box: isString,
  size: isWhole(MIN_SIZE, MAX_SIZE),
  symbols: isOneOf(SYMBOL_SETS),
  inputFormat: isOneOf(INPUT_FORMATS),
  asRead: isBoolean,
};

export const isSudokuInput: Check = (value) =>
  typeof value === 'string' || (typeof value === 'object' && value !== null)
    ? undefined
    : 'a string, an array or an object';

export const SOURCE_NAME = 'the input';

export function readOptionsOf({
  rules,
  box,
  size,
  symbols,
  inputFormat,
  asRead,
  keep,
  check,
}: ReadingOptions & SearchExtrasOptions): ReadOptions {
  const shape = box === undefined ? undefined : parseBox(box);
  if (shape && size) boxedLayout(size, shape);
  const keepRecords = keep || check || undefined;
  return { rules: rules && parseRules(rules), box: shape, size, symbols, inputFormat, asRead, keepRecords };
}

/** Reads exactly one puzzle. Anything else is an invalid entry. */
export function readOne(input: SudokuInput, options: ReadingOptions): Item {
  const entry = readWhole(textOf(input), readOptionsOf(options));
  return { source: SOURCE_NAME, index: 1, alone: true, entry };
}

export function textOf(input: SudokuInput | Uint8Array): string {
  if (typeof input === 'string') return input;
  if (input instanceof Uint8Array) return new TextDecoder().decode(input);
  if (typeof input !== 'object' || input === null) {
    throw new InputError(`a puzzle must be a string, an array or an object; got ${String(input)}`);
  }
  try {
    return JSON.stringify(input, asJson) ?? '';
  } catch (error) {
    throw new InputError(`a puzzle must be plain data: ${(error as Error).message}`);
  }
}

/** JSON would throw on a big integer, and write a set of rules as `{}`. */
function asJson(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  const isOtherList = typeof value === 'object' && value && !Array.isArray(value) && Symbol.iterator in value;
  return isOtherList ? [...(value as Iterable<unknown>)] : value;
}
