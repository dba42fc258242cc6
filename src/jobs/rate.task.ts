import { type RatingFormat, ratingHeader, ratingRecord, renderRating } from '../render/sudoku/rated.ts';
import { refusalUnlessClassic } from '../sudoku/classic-only.ts';
import { ifUnique, type Proven } from '../sudoku/proven.ts';
import { type Rating, rateWithPauses } from '../sudoku/rate.ts';
import type { SudokuRating } from '../sudoku/records/rating.ts';
import { defineOperation, type OperationOptions } from './operation.ts';

interface RateOptions extends OperationOptions {
  readonly format?: RatingFormat;
  readonly full?: boolean;
}

/** Rates a puzzle if the scale covers it and it has one solution. */
export const task = defineOperation<RateOptions, Proven<Rating>, SudokuRating>({
  name: 'rate',
  provesInBulk: true,
  reserved: ['rating', 'beyond', 'level', 'technique', 'pearl', 'diamond'],

  run({ entry }, { full, timeout, diagnose }, deadline, proof) {
    const refusal = entry.kind === 'puzzle' && refusalUnlessClassic(entry.puzzle.layout, 'ratings');
    if (refusal) return { answer: refusal };
    return ifUnique(
      entry,
      { timeout, diagnose },
      deadline,
      (puzzle, _, timeLimit) => rateWithPauses(puzzle, { full, deadline: timeLimit }),
      proof,
    );
  },

  tip: ({ result }, { full }) =>
    result?.beyond && !full
      ? 'a puzzle rated 9.5+ needs nested chains; --full gives its exact rating'
      : undefined,
  record: ratingRecord,
  render: (item, rated, { format, full }) => renderRating(item, rated, format, full),
  header: ({ format, full }) => ratingHeader(format, full),
});
