/** The textbook searches as a class studies them: their trees, and what each strategy saves. */
import type { TimeoutOption } from '../jobs/options.ts';
import { makeBoard } from '../queens/board.ts';
import { noEffort } from '../queens/listing.ts';
import { solve } from '../queens/solve.ts';
import { queensTreeDrawer } from '../render/queens/tree.ts';
import { sudokuTreeDrawer } from '../render/sudoku/tree.ts';
import { verdictMessage } from '../render/sudoku/verdict.ts';
import { TREE_FORMATS, type TreeFormat } from '../render/tree/picture.ts';
import { Deadline } from '../runtime/deadline.ts';
import { InputError, TimeoutError } from '../runtime/errors.ts';
import { finish } from '../runtime/pausable.ts';
import type { TreePicture } from '../runtime/tree-picture.ts';
import { findClashes } from '../sudoku/clashes.ts';
import type { PuzzleEntry } from '../sudoku/read/entry.ts';
import { referenceEngine } from '../sudoku/reference/engine.ts';
import { TEXTBOOK_STRATEGIES } from '../sudoku/reference/pass-names.ts';
import { type StrategySaving, strategySavings } from '../sudoku/reference/savings.ts';
import { type Question, solveEntry } from '../sudoku/solve.ts';
import { checkOptions, isArray, isBoolean, isOneOf, isWhole, TIMEOUT_CHECK } from './options.ts';
import type { QueensConstraints } from './queens.ts';
import { READING_CHECKS, type ReadingOptions, readOne, type SudokuInput } from './reading.ts';
import { STRATEGIES_CHECK, type StrategiesOption } from './strategies.ts';

interface SearchLimits extends TimeoutOption {
  /** Stops at the first solution. */
  readonly one?: boolean;
  /** Stops after this many solutions, or for 0 at the end of the tree. */
  readonly limit?: number;
}

interface TreeOptions {
  /** `svg` by default. */
  readonly format?: TreeFormat;
  /** Folds what lies deeper into counts. By default only a tree that is too large to read is folded. */
  readonly depth?: number;
}

export interface QueensTreeOptions extends QueensConstraints, SearchLimits, TreeOptions {}

export interface CompareStrategiesOptions extends ReadingOptions, SearchLimits, StrategiesOption {}

export interface SudokuTreeOptions extends CompareStrategiesOptions, TreeOptions {}

const LIMIT_CHECKS = { ...TIMEOUT_CHECK, one: isBoolean, limit: isWhole(0) };
const TREE_CHECKS = { format: isOneOf(TREE_FORMATS), depth: isWhole(0) };
const SUDOKU_CHECKS = { ...READING_CHECKS, ...LIMIT_CHECKS, ...STRATEGIES_CHECK };

/** The state-space tree of the search for `n` queens. After `timeout`, it is the part that was seen. */
export function drawQueensTree(n: number, options: QueensTreeOptions = {}): TreePicture {
  checkOptions(options, { ...LIMIT_CHECKS, ...TREE_CHECKS, queens: isArray, blocked: isArray });
  const { one, limit, format = 'svg' } = options;
  const board = makeBoard(n, options.queens, options.blocked);
  const drawer = queensTreeDrawer(board, options.depth);
  const deadline = Deadline.after(options.timeout);
  for (const _ of solve(board, { one, limit, onStep: drawer.add }, noEffort())) if (deadline.passed()) break;
  return drawer.draw(format);
}

/** The guess tree of a Sudoku, by default up to a second solution. After `timeout`, it is the part that was seen. */
export function drawSudokuTree(puzzle: SudokuInput, options: SudokuTreeOptions = {}): TreePicture {
  checkOptions(options, { ...SUDOKU_CHECKS, ...TREE_CHECKS });
  const entry = validEntry(puzzle, options);
  const drawer = sudokuTreeDrawer(entry.puzzle, options.depth);
  const engine = referenceEngine(drawer.add, options.strategies);
  solveEntry(entry, { ...questionOf(options), engine }, Deadline.never);
  return drawer.draw(options.format ?? 'svg');
}

/** For each strategy, what it removes and how large the search is without it. */
export function compareStrategies(
  puzzle: SudokuInput,
  options: CompareStrategiesOptions = {},
): StrategySaving[] {
  checkOptions(options, SUDOKU_CHECKS);
  const strategies = TEXTBOOK_STRATEGIES.filter((name) => options.strategies?.includes(name) ?? true);
  const savings = finish(strategySavings(validEntry(puzzle, options), questionOf(options), strategies));
  if (savings.length < strategies.length) throw new TimeoutError();
  return savings;
}

function questionOf({ one, limit, timeout }: SearchLimits): Question {
  if (one && limit !== undefined) throw new InputError('the options one and limit exclude each other');
  if (one || limit === 1) return { goal: 'one', timeout };
  return limit === undefined
    ? { goal: 'prove', timeout }
    : { goal: 'count', limit: limit || undefined, timeout };
}

function validEntry(input: SudokuInput, options: ReadingOptions): PuzzleEntry {
  const { entry } = readOne(input, options);
  if (entry.kind === 'invalid') throw new InputError(entry.message);
  const clashes = findClashes(entry.puzzle.layout, entry.puzzle.clues);
  if (clashes.length > 0) throw new InputError(verdictMessage(entry, { verdict: 'invalid', clashes }));
  return entry;
}
