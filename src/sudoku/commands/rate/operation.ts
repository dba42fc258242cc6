/** Rates a Sudoku by the hardest step that it needs. */

import type { OperationOptions } from '../../../pipeline/operation.ts';
import { csvLine } from '../../../text/record-lines.ts';
import type { Item } from '../../batch.ts';
import { type SolvedRun, solveInBulk } from '../../bulk.ts';
import { ifUnique, type Proven } from '../../engines/solve.ts';
import { type SudokuOperation, sudokuTask } from '../../game.ts';
import { ratingText } from '../../logic/rate.ts';
import { gridText } from '../../model/puzzle.ts';
import { type Difficulty, difficultyOf } from '../../tutor/level.ts';
import { ratingRecord, type SudokuRating } from './record.ts';

interface RateOptions extends OperationOptions {
  readonly format?: 'line' | 'json' | 'csv';
  readonly full?: boolean;
}

export const operation: SudokuOperation<RateOptions, Proven<Difficulty>, SudokuRating, SolvedRun> = {
  name: 'sudoku-rate',
  reserved: ['rating', 'beyond', 'level', 'technique', 'pearl', 'diamond'],

  run({ entry, answer }, { full, timeout, diagnose }, deadline) {
    return ifUnique(
      entry,
      { timeout, diagnose },
      deadline,
      (puzzle, solution, timeLimit) => difficultyOf(solution, { puzzle, full, deadline: timeLimit }),
      answer,
    );
  },

  record: ratingRecord,
  runInBulk: (batch, { diagnose }, deadline, sink) =>
    solveInBulk(batch, { goal: 'prove', diagnose }, deadline, sink),
};

const COLUMNS = ['puzzle', 'verdict', 'solution', 'rating', 'level', 'technique'];

export const task = /* @__PURE__ */ sudokuTask(operation, {
  render: renderRating,
  header: ({ format, full }) =>
    format === 'csv' ? csvLine(full ? [...COLUMNS, 'pearl', 'diamond'] : COLUMNS) : '',
  tip: ({ result }, { full }) =>
    result?.beyond && result.rating && !full
      ? 'a puzzle rated 9.5+ needs nested chains; --full gives its exact rating'
      : undefined,
});

function renderRating(item: Item, rated: Proven<Difficulty>, { format, full }: RateOptions): string {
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
      result && ratingColumn(result),
      level,
      technique,
      ...firstSteps,
    ]);
  }
  if (entry.kind === 'invalid') return `${answer.verdict}\n`;
  const puzzle = gridText(entry.puzzle.clues, entry.puzzle.symbols);
  if (!result) return `${puzzle} ${answer.verdict}\n`;
  const rating = ratingColumn(result) ?? '-';
  const allRatings = full && result.rating !== undefined ? ` ${[rating, ...firstSteps].join('/')}` : '';
  return `${puzzle} ${rating} ${result.level}${allRatings}\n`;
}

function ratingColumn({ rating, beyond }: Difficulty): string | undefined {
  if (rating !== undefined) return ratingText({ rating, beyond });
  return beyond ? 'beyond' : undefined;
}
