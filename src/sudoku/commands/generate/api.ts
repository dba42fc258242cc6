import {
  ASYNC_CHECKS,
  type AsyncOptions,
  boundsOf,
  type Check,
  checkOptions,
  isArray,
  isOneOf,
  isRangeOf,
  isSomeOf,
  isString,
  isWhole,
} from '../../../pipeline/options.ts';
import { InputError } from '../../../runtime/errors.ts';
import { anySeed } from '../../../runtime/random.ts';
import type { RuleName } from '../../constraints/rules.ts';
import { LEVEL_NAMES, type Level, TECHNIQUE_NAMES } from '../../logic/catalogue.ts';
import { LARGEST_GRADED_SIZE } from '../../logic/level.ts';
import { type AnyTechnique, PRACTICE_TECHNIQUES } from '../../logic/player/catalogue.ts';
import {
  boxedLayout,
  defaultBox,
  isClassic,
  type Layout,
  layoutWithRules,
  MAX_SIZE,
  MIN_SIZE,
  parseBox,
  parseRules,
} from '../../model/layout.ts';
import { defaultSymbols, gridText } from '../../model/puzzle.ts';
import { puzzleRecord } from '../../output/record.ts';
import type { SudokuPuzzle } from '../../output/records.ts';
import { ratingFields, type SudokuRating } from '../rate/record.ts';
import { generateBatches } from './batches.ts';
import type { UniquePuzzle } from './generator.ts';
import { KIND_NAMES, type SudokuKind } from './kinds.ts';
import { checkRequest, type GenerateRequest } from './request.ts';
import { SYMMETRY_NAMES, type Symmetry } from './symmetry.ts';
import { inTenths, targetOf } from './target.ts';

export interface GenerateSudokuOptions extends AsyncOptions {
  /** How many puzzles to make of each difficulty; one by default. */
  readonly count?: number;
  /** The same seed and options give the same puzzles. By default a seed is drawn at random. */
  readonly seed?: number;
  /** Several kinds are mixed in each puzzle. */
  readonly kind?: SudokuKind | readonly SudokuKind[];
  /** Several levels are made one after another. */
  readonly difficulty?: Level | readonly Level[];
  /** The number of given digits, or the fewest and the most that will do. */
  readonly clues?: number | readonly [fewest: number, most: number];
  /** A rating such as `7.2`, or the lowest and the highest that will do. */
  readonly rating?: number | readonly [lowest: number, highest: number];
  /** The technique of the hardest step: on the rating scale if that has it, and else on the player's path. */
  readonly technique?: AnyTechnique;
  /** Of the pattern of clues, and of regions, cages, lines and other marks; `none` by default. */
  readonly symmetry?: Symmetry;
  /** By default that of the box, or 9. */
  readonly size?: number;
  /** Rows x columns of a box, such as `3x2`. */
  readonly box?: string;
  readonly rules?: readonly RuleName[];
}

/** A puzzle made for a kind, difficulty, rating or technique has its level, and if it is classic 9x9 its rating. */
export interface GeneratedSudoku extends SudokuPuzzle, Pick<SudokuRating, 'rating' | 'beyond' | 'level'> {
  /** That of the hardest step. */
  readonly technique?: AnyTechnique;
  /** From 1. */
  readonly index: number;
  readonly verdict: 'unique';
  readonly solution: string;
  /** It is proved that no clue, together with its images under the symmetry, can be taken away. */
  readonly minimal: boolean;
  /** The seed of the whole run. */
  readonly seed: number;
}

const isClueRange: Check = (value) => {
  const hasFraction = [value].flat().some((end) => (end as number) % 1 > 0);
  return isRangeOf('a whole number')(hasFraction ? undefined : value);
};

const GENERATE_CHECKS = {
  ...ASYNC_CHECKS,
  count: isWhole(1),
  seed: isWhole(0),
  kind: isSomeOf(KIND_NAMES),
  difficulty: isSomeOf(LEVEL_NAMES),
  clues: isClueRange,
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
  return generated(requestsOf(options, true), options);
}

async function* generated(
  requests: readonly GenerateRequest[],
  options: GenerateSudokuOptions,
): AsyncGenerator<GeneratedSudoku, void> {
  let index = 0;
  for (const request of requests) {
    for await (const { puzzles } of generateBatches(request, options.count ?? 1, options)) {
      for (const generated of puzzles) {
        options.signal?.throwIfAborted();
        yield generatedRecord(request, generated, ++index);
      }
    }
  }
}

export function generatedRecord(
  request: GenerateRequest,
  generated: UniquePuzzle,
  index: number,
): GeneratedSudoku {
  const { layout = request.layout, clues, solution, minimal, rating, grade } = generated;
  const symbols = defaultSymbols(layout.size);
  return {
    index,
    ...puzzleRecord({ layout, clues, symbols }),
    verdict: 'unique',
    solution: gridText(solution, symbols),
    ...(rating && ratingFields(rating)),
    ...(grade && { level: grade.level, technique: grade.hardest }),
    minimal,
    seed: request.seed,
  };
}

/** One request for each difficulty. Throws an `InputError` if any of them cannot be met. */
export function requestsOf(options: GenerateSudokuOptions, withRatings = false): GenerateRequest[] {
  const { rating, technique, symmetry = 'none' } = options;
  const { layout, kinds } = layoutOf(options);
  const seed = options.seed ?? anySeed();
  const clues = options.clues === undefined ? undefined : boundsOf(options.clues);
  const isRated = isClassic(layout) && !kinds;
  const wantsRating = (rating ?? technique) !== undefined;
  if (wantsRating && !isRated)
    throw new InputError('only classic 9x9 puzzles are rated, so only they take a rating or technique');
  if ((kinds ?? options.difficulty) && layout.size > LARGEST_GRADED_SIZE)
    throw new InputError(`only puzzles up to 9x9 take a ${kinds ? 'kind' : 'difficulty'}`);
  const range = rating === undefined ? undefined : inTenths(rating);
  return [...new Set([options.difficulty].flat())].map((level) => {
    const goal = isRated
      ? (level || wantsRating) && { target: targetOf({ level, range, technique }) }
      : { level };
    const request = { layout, symmetry, seed, kinds, clues, withRatings, ...goal };
    checkRequest(request);
    return request;
  });
}

function layoutOf(options: GenerateSudokuOptions): { layout: Layout; kinds?: SudokuKind[] } {
  const box = options.box === undefined ? undefined : parseBox(options.box);
  const size = options.size ?? (box ? box.rows * box.columns : 9);
  const rules = parseRules(options.rules ?? []);
  const wanted = [options.kind ?? []].flat();
  if (!defaultBox(size) && !rules.includes('no-boxes')) {
    if (wanted.length === 0) {
      const advice = size <= LARGEST_GRADED_SIZE ? '; try the kind jigsaw' : '';
      throw new InputError(`cannot generate ${size}x${size} puzzles, as no box fits that size${advice}`);
    }
    wanted.push('jigsaw');
  }
  const kinds = wanted.length > 0 ? KIND_NAMES.filter((kind) => wanted.includes(kind)) : undefined;
  if (!wanted.includes('jigsaw')) return { layout: boxedLayout(size, box, rules), kinds };
  if (box) throw new InputError('a jigsaw has regions in place of boxes, so it takes a size and no box');
  const misfit = rules.find((rule) => rule === 'no-boxes' || rule === 'disjoint-groups');
  if (misfit) throw new InputError(`cannot generate a jigsaw with the rule ${misfit}`);
  return { layout: layoutWithRules({ size }, rules), kinds };
}
