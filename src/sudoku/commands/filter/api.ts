import { streamOf } from '../../../pipeline/api.ts';
import { sourceOf } from '../../../pipeline/api-source.ts';
import {
  type Check,
  checkOptions,
  isBoolean,
  isFunction,
  isOneOf,
  isRangeOf,
  isSomeOf,
} from '../../../pipeline/checks.ts';
import { withExtras } from '../../../pipeline/extras.late.ts';
import { ASYNC_CHECKS, type AsyncOptions, KEEP_CHECK, type KeepOption } from '../../../pipeline/options.ts';
import { itemsOf } from '../../batch.ts';
import { sudoku } from '../../game.ts';
import { READING_CHECKS, type ReadingOptions, type SudokuSource } from '../../input/options.ts';
import { LEVEL_NAMES } from '../../logic/catalogue.ts';
import type { SudokuListing } from '../../output/types.ts';
import { unsolvedRecord } from '../../output/unsolved.ts';
import { filterBatches } from './batches.ts';
import {
  criteriaOf,
  type DropReason,
  FILTER_TECHNIQUES,
  FILTER_VERDICTS,
  type FilterCriteriaOptions,
} from './criteria.ts';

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
  difficulty: isSomeOf(LEVEL_NAMES),
  technique: isOneOf(FILTER_TECHNIQUES),
  onDrop: isFunction,
};

/** The puzzles that pass every test given, in input order. Only `distinct` needs memory for each. */
export function filterSudokus(
  puzzles: SudokuSource,
  options: FilterSudokuOptions = {},
): AsyncIterableIterator<SudokuListing> {
  checkOptions(options, CHECKS);
  const { keep, onDrop, signal } = options;
  const stream = streamOf(sudoku, options);
  const batches = filterBatches(criteriaOf(options), [sourceOf(sudoku, puzzles)], stream);

  async function* passing(): AsyncGenerator<SudokuListing, void> {
    for await (const { batch, drops } of batches) {
      for (const item of itemsOf(batch)) {
        signal?.throwIfAborted();
        const reason = drops[item.index - batch.index];
        if (reason && !onDrop) continue;
        const own = unsolvedRecord(item) as SudokuListing;
        const record = keep ? withExtras(sudoku, own, item, undefined, { keep }) : own;
        if (reason) onDrop?.(reason, record);
        else yield record;
      }
    }
  }
  return passing();
}
