/** Turns a Sudoku into a random equivalent one. */

import type { OperationOptions } from '../../../pipeline/operation.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { Random } from '../../../runtime/random.ts';
import { withPuzzle } from '../../batch.ts';
import { refusalIfInvalid } from '../../engines/refusals.ts';
import { type SudokuOperation, type SudokuOutcome, sudokuTask } from '../../game.ts';
import { SETTING_FIELDS } from '../../input/settings.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { resultHeader } from '../../output/result.ts';
import type { ResultFormat } from '../../output/types.ts';
import { renderChanged, unsolvedRecord } from '../../output/unsolved.ts';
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
}

function* copiesOf(
  puzzle: Puzzle,
  count: number,
  random: Random,
  deadline: Deadline,
): Generator<Shuffled, void> {
  const shuffled = shufflerOf(puzzle);
  for (let copy = 1; copy <= count; copy++) {
    deadline.check();
    yield { puzzle: shuffled(random), copy };
  }
}

export const operation: SudokuOperation<ShuffleOptions, Shuffled, ShuffledSudoku> = {
  name: 'sudoku-shuffle',
  skipsSearch: true,
  reserved: ['copy', ...SETTING_FIELDS],

  run({ entry, index }, { copies, seed }, deadline) {
    const answer = refusalIfInvalid(entry);
    if (answer || entry.kind === 'invalid') return { answer };
    return copiesOf(entry.puzzle, copies, new Random(seed, index), deadline);
  },

  record: (item, { answer, puzzle, copy }) => ({
    ...(unsolvedRecord(withPuzzle(item, puzzle), answer) as ShuffledSudoku),
    ...(copy && { copy }),
  }),
};

export const task = /* @__PURE__ */ sudokuTask(operation, {
  render(item, { answer, puzzle, copy = 1 }, { format = 'line' }, colours) {
    // A further copy follows one with the same rules, and is never the first board.
    const place = copy > 1 ? { ...item, index: item.index + 1, previous: puzzle } : item;
    return renderChanged(place, puzzle, answer, { format, colours });
  },

  header: ({ format = 'line' }) => resultHeader({ format, goal: 'prove' }),
});
