/** The textbook searches as a class studies them: their trees, and what each strategy saves. */

import type { TreePicture } from '../../draw/tree/picture.ts';
import { readItem } from '../../pipeline/api.ts';
import { checkOptions } from '../../pipeline/checks.ts';
import {
  LIMIT_CHECKS,
  type SearchLimits,
  TREE_CHECKS,
  type TreeOptions,
} from '../../pipeline/tree-options.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { InputError, TimeoutError } from '../../runtime/errors.ts';
import { finish } from '../../runtime/pausable.ts';
import { TEXTBOOK_STRATEGIES } from '../../textbook/sudoku/pass-names.ts';
import { type Question, solveEntry } from '../engines/solve.ts';
import { sudoku } from '../game.ts';
import type { PuzzleEntry } from '../input/entry.ts';
import { READING_CHECKS, type ReadingOptions, type SudokuInput } from '../input/options.ts';
import { findClashes } from '../model/clashes.ts';
import { verdictMessage } from '../output/verdict.ts';
import { referenceEngine } from './engine.late.ts';
import { type StrategySaving, strategySavings } from './savings.ts';
import { STRATEGIES_CHECK, type StrategiesOption } from './strategies-option.ts';
import { sudokuTreeDrawer } from './tree.ts';

export interface CompareStrategiesOptions extends ReadingOptions, SearchLimits, StrategiesOption {}

export interface SudokuTreeOptions extends CompareStrategiesOptions, TreeOptions {}
const SUDOKU_CHECKS = { ...READING_CHECKS, ...LIMIT_CHECKS, ...STRATEGIES_CHECK };

/** The guess tree of a Sudoku, by default up to a second solution. After `timeout`, it is the part that was seen. */
export function drawSudokuTree(puzzle: SudokuInput, options: SudokuTreeOptions = {}): TreePicture {
  checkOptions(options, { ...SUDOKU_CHECKS, ...TREE_CHECKS });
  const entry = validEntry(puzzle, options);
  const drawer = sudokuTreeDrawer(entry.puzzle, options);
  const engine = referenceEngine(drawer.add, options.strategies);
  solveEntry(entry, { ...questionWithin(options), engine }, Deadline.never);
  return drawer.draw();
}

/** For each strategy, what it removes and how large the search is without it. */
export function compareStrategies(
  puzzle: SudokuInput,
  options: CompareStrategiesOptions = {},
): StrategySaving[] {
  checkOptions(options, SUDOKU_CHECKS);
  const strategies = TEXTBOOK_STRATEGIES.filter((name) => options.strategies?.includes(name) ?? true);
  const savings = finish(strategySavings(validEntry(puzzle, options), questionWithin(options), strategies));
  if (savings.length < strategies.length) throw new TimeoutError();
  return savings;
}

function questionWithin({ one, limit, timeout }: SearchLimits): Question {
  if (one && limit !== undefined) throw new InputError('the options one and limit exclude each other');
  if (one || limit === 1) return { goal: 'one', timeout };
  return limit === undefined
    ? { goal: 'prove', timeout }
    : { goal: 'count', limit: limit || undefined, timeout };
}

function validEntry(input: SudokuInput, options: ReadingOptions): PuzzleEntry {
  const { entry } = readItem(sudoku, input, options);
  if (entry.kind === 'invalid') throw new InputError(entry.message);
  const clashes = findClashes(entry.puzzle.layout, entry.puzzle.clues);
  if (clashes.length > 0) throw new InputError(verdictMessage(entry, { verdict: 'invalid', clashes }));
  return entry;
}
