import { type RatingFormat, ratingHeader, ratingRecord, renderRating } from '../render/sudoku/rated.ts';
import { isClassic, type Layout } from '../sudoku/layout.ts';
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

  run({ entry }, { full, timeout, diagnose }, deadline, proof) {
    if (entry.kind === 'puzzle' && !isClassic(entry.puzzle.layout)) {
      const cause = `ratings are for classic 9x9 Sudoku only, and this puzzle ${oddityOf(entry.puzzle.layout)}`;
      return { answer: { verdict: 'invalid', cause } };
    }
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

function oddityOf({ size, rules, cages, constraints }: Layout): string {
  if (size !== 9) return `is ${size}x${size}`;
  if (rules.length > 0) return `has the ${rules[0]} rule`;
  if (constraints.length > 0) return 'has further constraints';
  return cages.length > 0 ? 'has cages' : 'has regions';
}
