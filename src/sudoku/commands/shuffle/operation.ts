/** Turns a Sudoku into a random equivalent one. */

import type { OperationOptions } from '../../../pipeline/operation.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { TimeoutError } from '../../../runtime/errors.ts';
import { Random } from '../../../runtime/random.ts';
import { type Item, withPuzzle } from '../../batch.ts';
import { refusalIfInvalid } from '../../engines/refusals.ts';
import { type SudokuOperation, type SudokuOutcome, sudokuTask } from '../../game.ts';
import type { PuzzleEntry } from '../../input/entry.ts';
import { SETTING_FIELDS } from '../../input/settings.ts';
import { statedSolutionOf } from '../../input/stated-solution.late.ts';
import { type Grid, gridText, type Puzzle } from '../../model/puzzle.ts';
import { resultHeader } from '../../output/result.ts';
import type { ResultFormat } from '../../output/types.ts';
import { renderChanged, unsolvedRecord } from '../../output/unsolved.ts';
import { solutionReplacer } from './kept-solution.late.ts';
import type { ShuffledSudoku } from './record.ts';
import { shufflerOf } from './shuffler.ts';

interface ShuffleOptions extends OperationOptions {
  readonly format?: ResultFormat;
  readonly copies: number;
  readonly seed: number;
}

/** One copy of a puzzle, or the answer for one that cannot be shuffled. */
interface Shuffled extends SudokuOutcome {
  readonly puzzle?: Puzzle;
  readonly copy?: number;
  /** The one that came with the puzzle, turned as the puzzle is. */
  readonly solution?: Grid;
}

function* copiesOf(
  item: Item,
  entry: PuzzleEntry,
  { copies, seed, keep, timeout }: ShuffleOptions,
  deadline: Deadline,
): Generator<Shuffled, void> {
  const timeLimit = deadline.within(timeout);
  const random = new Random(seed, item.index);
  const stated = (entry.record ?? entry.annotations) && statedSolutionOf(entry);
  const own = stated && 'digits' in stated ? stated.digits : undefined;
  const recordWith = keep && own && entry.record && solutionReplacer(entry.record, entry.puzzle, own);
  try {
    const shuffled = shufflerOf(entry.puzzle, own, timeLimit);
    for (let copy = 1; copy <= copies; copy++) {
      timeLimit.check();
      const { solution, ...puzzle } = shuffled(random);
      const kept =
        recordWith && solution ? { ...item, entry: { ...entry, record: recordWith(solution) } } : undefined;
      yield { puzzle, copy, solution, kept };
    }
  } catch (error) {
    if (!(error instanceof TimeoutError) || deadline.passed()) throw error;
    yield { answer: { verdict: 'timeout' } };
  }
}

export const operation: SudokuOperation<ShuffleOptions, Shuffled, ShuffledSudoku> = {
  name: 'sudoku-shuffle',
  skipsSearch: true,
  reserved: ['copy', ...SETTING_FIELDS],

  run(item, options, deadline) {
    const { entry } = item;
    const answer = refusalIfInvalid(entry);
    if (answer || entry.kind === 'invalid') return { answer };
    return copiesOf(item, entry, options, deadline);
  },

  record: (item, { answer, puzzle, copy, solution }) => ({
    ...(unsolvedRecord(withPuzzle(item, puzzle), answer) as ShuffledSudoku),
    ...(puzzle && solution && { solution: gridText(solution, puzzle.symbols) }),
    ...(copy && { copy }),
  }),
};

export const task = /* @__PURE__ */ sudokuTask(operation, {
  render(item, { answer, puzzle, copy = 1, solution }, { format = 'line' }, colours) {
    // A further copy follows one with the same rules, and is never the first board.
    const place = copy > 1 ? { ...item, index: item.index + 1, previous: puzzle } : item;
    return renderChanged(place, puzzle, answer, { format, colours, solution });
  },

  tip: ({ solution }, { format }) =>
    solution && format !== 'csv' && format !== 'json'
      ? 'a solution came with the puzzle, and this format has no place for it; -f csv turns it too'
      : undefined,

  header: ({ format = 'line' }) => resultHeader({ format }),
});
