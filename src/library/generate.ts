import { generateBatches } from '../jobs/generation.ts';
import type { AsyncOptions } from '../jobs/options.ts';
import { ratingFields } from '../render/sudoku/rated.ts';
import { puzzleRecord } from '../render/sudoku/record.ts';
import { InputError } from '../runtime/errors.ts';
import { anySeed } from '../runtime/random.ts';
import type { RuleName } from '../sudoku/constraints/rules.ts';
import type { GenerateRequest } from '../sudoku/generate/generate.task.ts';
import type { UniquePuzzle } from '../sudoku/generate/generator.ts';
import { SYMMETRY_NAMES, type Symmetry } from '../sudoku/generate/symmetry.ts';
import { targetOf } from '../sudoku/generate/target.ts';
import {
  boxedLayout,
  defaultBox,
  isClassic,
  MAX_SIZE,
  MIN_SIZE,
  parseBox,
  parseRules,
} from '../sudoku/layout.ts';
import { defaultSymbols, gridText } from '../sudoku/puzzle.ts';
import type { SudokuPuzzle } from '../sudoku/records/puzzle.ts';
import type { SudokuRating } from '../sudoku/records/rating.ts';
import { LEVEL_NAMES, type Level, TECHNIQUE_NAMES } from '../sudoku/techniques/catalogue.ts';
import { type AnyTechnique, PRACTICE_TECHNIQUES } from '../sudoku/techniques/player/catalogue.ts';
import { ASYNC_CHECKS, checkOptions, isArray, isOneOf, isString, isWhole } from './options.ts';
import { inTenths, isRangeOf } from './ranges.ts';

export interface GenerateSudokuOptions extends AsyncOptions {
  /** How many puzzles to make; one by default. */
  readonly count?: number;
  /** The same seed and options give the same puzzles. By default a seed is drawn at random. */
  readonly seed?: number;
  readonly difficulty?: Level;
  /** A rating such as `7.2`, or the lowest and the highest that will do. */
  readonly rating?: number | readonly [lowest: number, highest: number];
  /** The technique of the hardest step: on the rating scale if that has it, and else on the player's path. */
  readonly technique?: AnyTechnique;
  /** Of the pattern of clues; `none` by default. */
  readonly symmetry?: Symmetry;
  /** By default that of the box, or 9. */
  readonly size?: number;
  /** Rows x columns of a box, such as `3x2`. */
  readonly box?: string;
  readonly rules?: readonly RuleName[];
}

/** A puzzle made for a difficulty, rating or technique has its rating. */
export interface GeneratedSudoku
  extends SudokuPuzzle,
    Pick<SudokuRating, 'rating' | 'beyond' | 'level' | 'technique'> {
  /** From 1. */
  readonly index: number;
  readonly verdict: 'unique';
  readonly solution: string;
  /** It is proved that no clue, together with its images under the symmetry, can be taken away. */
  readonly minimal: boolean;
  /** The seed of the whole run. */
  readonly seed: number;
}

const GENERATE_CHECKS = {
  ...ASYNC_CHECKS,
  count: isWhole(1),
  seed: isWhole(0),
  difficulty: isOneOf(LEVEL_NAMES),
  rating: isRangeOf('a rating'),
  technique: isOneOf([...TECHNIQUE_NAMES, ...PRACTICE_TECHNIQUES]),
  symmetry: isOneOf(SYMMETRY_NAMES),
  size: isWhole(MIN_SIZE, MAX_SIZE),
  box: isString,
  rules: isArray,
};

/**
 * Makes new puzzles, each with exactly one solution. A request that no puzzle can meet is an `InputError`, and
 * waiting `timeout` seconds for any one puzzle is a `TimeoutError`.
 */
export function generateSudokus(options: GenerateSudokuOptions = {}): AsyncIterableIterator<GeneratedSudoku> {
  checkOptions(options, GENERATE_CHECKS);
  return generated({ ...requestOf(options), withRatings: true }, options);
}

async function* generated(
  request: GenerateRequest,
  options: GenerateSudokuOptions,
): AsyncGenerator<GeneratedSudoku, void> {
  let index = 0;
  for await (const { puzzles } of generateBatches(request, options.count ?? 1, options)) {
    for (const generated of puzzles) {
      options.signal?.throwIfAborted();
      yield generatedRecord(request, generated, ++index);
    }
  }
}

export function generatedRecord(
  { layout, seed }: GenerateRequest,
  generated: UniquePuzzle,
  index: number,
): GeneratedSudoku {
  const { clues, solution, minimal, rating } = generated;
  const symbols = defaultSymbols(layout.size);
  const puzzle = puzzleRecord({ layout, clues, symbols });
  const solved = { verdict: 'unique', solution: gridText(solution, symbols) } as const;
  return { index, ...puzzle, ...solved, ...(rating && ratingFields(rating)), minimal, seed };
}

export function requestOf(options: GenerateSudokuOptions): GenerateRequest {
  const { difficulty, rating, technique, rules = [], symmetry = 'none' } = options;
  const box = options.box === undefined ? undefined : parseBox(options.box);
  const size = options.size ?? (box ? box.rows * box.columns : 9);
  if (!defaultBox(size) && !rules.includes('no-boxes'))
    throw new InputError(`cannot generate ${size}x${size} puzzles, as no box fits that size`);
  const layout = boxedLayout(size, box, parseRules(rules));
  const seed = options.seed ?? anySeed();
  if ((difficulty ?? rating ?? technique) === undefined) return { layout, symmetry, seed };
  if (!isClassic(layout)) {
    throw new InputError(
      'only classic 9x9 puzzles are rated, so only they take a difficulty, rating or technique',
    );
  }
  const range = rating === undefined ? undefined : inTenths(rating);
  return { layout, symmetry, seed, target: targetOf({ level: difficulty, range, technique }) };
}
