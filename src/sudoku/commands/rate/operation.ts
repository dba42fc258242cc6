/** Rates a Sudoku by the hardest step that it needs. */

import type { OperationOptions } from '../../../pipeline/operation.ts';
import { csvLine } from '../../../text/records.ts';
import type { Item } from '../../batch.ts';
import { type SolvedRun, solveInBulk } from '../../bulk.ts';
import { refusalUnlessClassic } from '../../engines/refusals.ts';
import { ifUnique, type Proven } from '../../engines/solve.ts';
import { type SudokuOperation, sudokuTask } from '../../game.ts';
import { levelOf } from '../../logic/catalogue.ts';
import { type Rating, rateWithPauses, ratingText } from '../../logic/rate.ts';
import { gridText } from '../../model/puzzle.ts';
import { ratingRecord, type SudokuRating } from './record.ts';

interface RateOptions extends OperationOptions {
  readonly format?: RatingFormat;
  readonly full?: boolean;
}

/** Rates a puzzle if the scale covers it and it has one solution. */
export const operation: SudokuOperation<RateOptions, Proven<Rating>, SudokuRating, SolvedRun> = {
  name: 'sudoku-rate',
  reserved: ['rating', 'beyond', 'level', 'technique', 'pearl', 'diamond'],

  run({ entry, answer }, { full, timeout, diagnose }, deadline) {
    const refusal = entry.kind === 'puzzle' && refusalUnlessClassic(entry.puzzle.layout, 'ratings');
    if (refusal) return { answer: refusal };
    return ifUnique(
      entry,
      { timeout, diagnose },
      deadline,
      (puzzle, _, timeLimit) => rateWithPauses(puzzle, { full, deadline: timeLimit }),
      answer,
    );
  },

  record: ratingRecord,
  runInBulk: (batch, { diagnose }, deadline, sink) =>
    solveInBulk(batch, { goal: 'prove', diagnose }, deadline, sink),
};

export const task = /* @__PURE__ */ sudokuTask(operation, {
  render: (item, rated, { format, full }) => renderRating(item, rated, format, full),
  header: ({ format, full }) => ratingHeader(format, full),
  tip: ({ result }, { full }) =>
    result?.beyond && !full
      ? 'a puzzle rated 9.5+ needs nested chains; --full gives its exact rating'
      : undefined,
});

type RatingFormat = 'line' | 'json' | 'csv';

const COLUMNS = ['puzzle', 'verdict', 'solution', 'rating', 'level', 'technique'];

const ratingHeader = (format?: RatingFormat, full?: boolean): string =>
  format === 'csv' ? csvLine(full ? [...COLUMNS, 'pearl', 'diamond'] : COLUMNS) : '';

function renderRating(item: Item, rated: Proven<Rating>, format?: RatingFormat, full?: boolean): string {
  const { entry } = item;
  const { answer, result } = rated;
  const firstSteps = full
    ? [result?.pearl, result?.diamond].map((rating) =>
        rating === undefined ? rating : ratingText({ rating }),
      )
    : [];
  if (format === 'csv') {
    const { puzzle, verdict, solution, level, technique } = ratingRecord(item, rated);
    return csvLine([
      puzzle,
      verdict,
      solution,
      result && ratingText(result),
      level,
      technique,
      ...firstSteps,
    ]);
  }
  if (entry.kind === 'invalid') return `${answer.verdict}\n`;
  const puzzle = gridText(entry.puzzle.clues, entry.puzzle.symbols);
  if (!result) return `${puzzle} ${answer.verdict}\n`;
  const rating = ratingText(result);
  return `${puzzle} ${rating} ${levelOf(result.rating)}${full ? ` ${[rating, ...firstSteps].join('/')}` : ''}\n`;
}
