import { defineOperation, type OperationOptions, type Outcome } from '../../../pipeline/operation.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { Random } from '../../../runtime/random.ts';
import { withPuzzle } from '../../batch.ts';
import { refusalIfInvalid } from '../../engines/refusals.ts';
import { SETTING_FIELDS } from '../../input/json/record.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import type { ResultFormat } from '../../output/formats.ts';
import { resultHeader } from '../../output/result.ts';
import { renderChanged, unsolvedRecord } from '../../output/unsolved.ts';
import type { ShuffledSudoku } from './record.ts';
import { shufflerOf } from './shuffler.ts';

interface ShuffleOptions extends OperationOptions {
  readonly format?: ResultFormat;
  readonly copies: number;
  readonly seed: number;
}

/** All the copies of a puzzle, or after `split` one of them. */
interface Shuffled extends Outcome {
  readonly copies?: Iterable<Shuffled>;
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

export const task = defineOperation<ShuffleOptions, Shuffled, ShuffledSudoku>({
  name: 'shuffle',
  skipsSearch: true,
  reserved: ['copy', ...SETTING_FIELDS],

  run({ entry, index }, { copies, seed }, deadline) {
    const answer = refusalIfInvalid(entry);
    if (answer || entry.kind === 'invalid') return { answer };
    return { copies: copiesOf(entry.puzzle, copies, new Random(seed, index), deadline) };
  },

  split: (found) => found.copies ?? [found],

  record: (item, { answer, puzzle, copy }) => ({
    ...(unsolvedRecord(withPuzzle(item, puzzle), answer) as ShuffledSudoku),
    ...(copy && { copy }),
  }),

  render(item, { answer, puzzle, copy = 1 }, { format = 'line' }, colours) {
    // A further copy follows one with the same rules, and is never the first board.
    const place = copy > 1 ? { ...item, index: item.index + 1, previous: puzzle } : item;
    return renderChanged(place, puzzle, answer, { format, colours });
  },

  header: ({ format = 'line' }) => resultHeader({ format, goal: 'prove' }),
});
