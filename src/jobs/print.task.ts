import type { Task } from '../parallel/task.ts';
import type { BookPuzzle } from '../render/sudoku/book/book.ts';
import { verdictMessage } from '../render/sudoku/verdict.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { type Batch, type Item, itemsOf } from '../sudoku/batch.ts';
import { isClassic } from '../sudoku/layout.ts';
import type { Puzzle } from '../sudoku/puzzle.ts';
import { ratePuzzle } from '../sudoku/rate.ts';
import { solveEntry, type Verdict } from '../sudoku/solve.ts';
import { LEVELS, type Level, levelOf } from '../sudoku/techniques/catalogue.ts';
import type { TimeoutOption } from './options.ts';

/** A puzzle that is unfit to print. */
export interface Refusal {
  readonly index: number;
  readonly verdict: Verdict;
  readonly message: string;
}

/** Proves each puzzle of a book unique, and finds its level. */
export const task: Task<TimeoutOption, Batch, (BookPuzzle | Refusal)[]> = {
  name: 'print',
  prepare:
    ({ timeout }) =>
    (batch, deadline) =>
      Array.from(itemsOf(batch), (item) => proofread(item, timeout, deadline)),
};

function proofread(
  { index, source, entry }: Item,
  timeout: number | undefined,
  deadline: Deadline,
): BookPuzzle | Refusal {
  const answer = solveEntry(entry, { goal: 'prove', timeout }, deadline);
  const { verdict, solution } = answer;
  if (entry.kind === 'puzzle' && verdict === 'unique' && solution) {
    return { puzzle: entry.puzzle, solution, level: levelOfPuzzle(entry.puzzle, deadline) };
  }
  const message = `puzzle ${index} (${source}, line ${entry.line}): ${verdictMessage(entry, answer)}`;
  return { index, verdict, message };
}

/** The slow techniques are never tried, since whatever needs them is at the top level anyway. */
function levelOfPuzzle(puzzle: Puzzle, deadline: Deadline): Level | undefined {
  if (!isClassic(puzzle.layout)) return undefined;
  return levelOf(ratePuzzle(puzzle, { ceiling: LEVELS.diabolical.lowest - 1, deadline }).rating);
}
