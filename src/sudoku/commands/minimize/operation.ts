/** Removes the clues that a puzzle can do without. */

import type { OperationOptions } from '../../../pipeline/operation.ts';
import { Random } from '../../../runtime/random.ts';
import { withPuzzle } from '../../batch.ts';
import { refusalOfMinimal } from '../../engines/refusals.ts';
import { ifUnique, type Proven } from '../../engines/solve.ts';
import { type SudokuOperation, sudokuTask } from '../../game.ts';
import { SETTING_FIELDS } from '../../input/settings.ts';
import type { Level } from '../../logic/catalogue.ts';
import { resultRecord } from '../../output/record.ts';
import { resultHeader } from '../../output/result.ts';
import type { ResultFormat } from '../../output/types.ts';
import { renderChanged } from '../../output/unsolved.ts';
import { type Minimized, minimize } from './minimal.ts';
import type { MinimizedSudoku } from './record.ts';

interface MinimizeOptions extends OperationOptions {
  readonly format?: ResultFormat;
  readonly seed: number;
  readonly constraints?: boolean;
  readonly difficulty?: Level;
}

export const operation: SudokuOperation<MinimizeOptions, Proven<Minimized>, MinimizedSudoku> = {
  name: 'sudoku-minimize',
  reserved: ['minimal', 'tooHard', ...SETTING_FIELDS],

  run({ entry, index }, { seed, constraints, difficulty, timeout, diagnose }, deadline) {
    const refusal = entry.kind === 'puzzle' && refusalOfMinimal(entry.puzzle);
    if (refusal) return { answer: refusal };
    return ifUnique(entry, { timeout, diagnose }, deadline, (puzzle, solution, timeLimit) =>
      minimize(puzzle, solution, {
        constraints,
        difficulty,
        random: new Random(seed, index),
        deadline: timeLimit,
      }),
    );
  },

  record: (item, { answer, result }) => ({
    ...resultRecord(withPuzzle(item, result?.puzzle), answer),
    ...(result && { minimal: result.minimal }),
    ...(result?.isTooHard && { tooHard: true }),
  }),
};

export const task = /* @__PURE__ */ sudokuTask(operation, {
  render: (item, { answer, result }, { format = 'line' }, colours) =>
    renderChanged(item, result?.puzzle, answer, { format, colours }),

  header: ({ format = 'line' }) => resultHeader({ format }),
  note: ({ result }, { difficulty }) =>
    result?.isTooHard ? `it is harder than ${difficulty} already, and is left as it is` : undefined,
  tip: ({ result }, { difficulty }) =>
    result?.minimal === false && !difficulty
      ? 'a puzzle may still have clues to spare: on a grid this large, some proofs take too long'
      : undefined,
});
