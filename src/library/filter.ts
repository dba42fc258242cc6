import { withExtras } from '../jobs/extras.late.ts';
import { filterBatches } from '../jobs/filtering.ts';
import type { AsyncOptions, TimeoutOption } from '../jobs/options.ts';
import { unsolvedRecord } from '../render/sudoku/unsolved.ts';
import { InputError } from '../runtime/errors.ts';
import { itemsOf } from '../sudoku/batch.ts';
import {
  type Criteria,
  type DropReason,
  FILTER_VERDICTS,
  type FilterVerdict,
} from '../sudoku/collections/criteria.ts';
import type { SudokuListing } from '../sudoku/records/collections.ts';
import { KEEP_CHECK, type KeepOption } from './extras.ts';
import { ASYNC_CHECKS, type Check, checkOptions, isBoolean, isFunction, isOneOf } from './options.ts';
import { boundsOf, inTenths, isRangeOf, type NumberRange } from './ranges.ts';
import { READING_CHECKS, type ReadingOptions, readOptionsOf } from './reading.ts';
import { type SudokuSource, sourceOf } from './source.ts';

export interface FilterCriteriaOptions extends TimeoutOption {
  /** The number of given digits, or the fewest and the most. */
  readonly clues?: NumberRange;
  /** Only the first of each class of equivalent puzzles. */
  readonly distinct?: boolean;
  /** A verdict, or several that will do. */
  readonly verdict?: FilterVerdict | readonly FilterVerdict[];
  /** Only puzzles with one solution and no clue to spare. */
  readonly minimal?: boolean;
  /** A rating such as `7.2`, or the lowest and the highest, which may be `Infinity`. */
  readonly rating?: NumberRange;
}

export interface FilterSudokuOptions extends FilterCriteriaOptions, ReadingOptions, AsyncOptions, KeepOption {
  /** Hears of each puzzle that is dropped: the test that it failed, or else `invalid` or `timeout`. */
  readonly onDrop?: (reason: DropReason, puzzle: SudokuListing) => void;
}

const areVerdicts: Check = (value) => [value].flat().map(isOneOf(FILTER_VERDICTS)).find(Boolean);

const CHECKS = {
  ...READING_CHECKS,
  ...ASYNC_CHECKS,
  ...KEEP_CHECK,
  clues: isRangeOf('a number'),
  distinct: isBoolean,
  verdict: areVerdicts,
  minimal: isBoolean,
  rating: isRangeOf('a rating'),
  onDrop: isFunction,
};

/** The puzzles that pass every test given, in input order. Only `distinct` needs memory for each. */
export function filterSudokus(
  puzzles: SudokuSource,
  options: FilterSudokuOptions = {},
): AsyncIterableIterator<SudokuListing> {
  checkOptions(options, CHECKS);
  const { keep, onDrop, threads, signal } = options;
  const stream = { reading: readOptionsOf(options), threads, signal };
  const batches = filterBatches(criteriaOf(options), [sourceOf(puzzles)], stream);

  async function* passing(): AsyncGenerator<SudokuListing, void> {
    for await (const { batch, drops } of batches) {
      for (const item of itemsOf(batch)) {
        signal?.throwIfAborted();
        const reason = drops[item.index - batch.index];
        if (reason && !onDrop) continue;
        const own = unsolvedRecord(item) as SudokuListing;
        const record = keep ? withExtras(own, item, undefined, { keep }) : own;
        if (reason) onDrop?.(reason, record);
        else yield record;
      }
    }
  }
  return passing();
}

export function criteriaOf({
  clues,
  distinct,
  verdict,
  minimal,
  rating,
  timeout,
}: FilterCriteriaOptions): Criteria {
  const verdicts = verdict && [verdict].flat();
  const needsUnique = minimal || rating !== undefined;
  if (verdicts && needsUnique && !verdicts.some((each) => each === 'unique' || each === 'timeout'))
    throw new InputError(`only a puzzle whose verdict is unique ${minimal ? 'is minimal' : 'has a rating'}`);
  return {
    clues: clues === undefined ? undefined : boundsOf(clues),
    distinct,
    verdicts,
    minimal,
    rating: rating === undefined ? undefined : inTenths(rating),
    timeout,
  };
}
