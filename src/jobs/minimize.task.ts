import type { ResultFormat } from '../render/sudoku/formats.ts';
import { resultRecord } from '../render/sudoku/record.ts';
import { resultHeader } from '../render/sudoku/result.ts';
import { renderChanged } from '../render/sudoku/unsolved.ts';
import { Random } from '../runtime/random.ts';
import { withPuzzle } from '../sudoku/batch.ts';
import { type Minimized, minimize } from '../sudoku/collections/minimize.ts';
import { refusalOfMinimal } from '../sudoku/collections/refusals.ts';
import { ifUnique, type Proven } from '../sudoku/proven.ts';
import { SETTING_FIELDS } from '../sudoku/read/json/record.ts';
import type { MinimizedSudoku } from '../sudoku/records/collections.ts';
import { defineOperation, type OperationOptions } from './operation.ts';

interface MinimizeOptions extends OperationOptions {
  readonly format?: ResultFormat;
  readonly seed: number;
  readonly constraints?: boolean;
}

export const task = defineOperation<MinimizeOptions, Proven<Minimized>, MinimizedSudoku>({
  name: 'minimize',
  reserved: ['minimal', ...SETTING_FIELDS],

  run({ entry, index }, { seed, constraints, timeout, diagnose }, deadline) {
    const refusal = entry.kind === 'puzzle' && refusalOfMinimal(entry.puzzle);
    if (refusal) return { answer: refusal };
    return ifUnique(entry, { timeout, diagnose }, deadline, (puzzle, solution, timeLimit) =>
      minimize(puzzle, solution, { constraints, random: new Random(seed, index), deadline: timeLimit }),
    );
  },

  tip: ({ result }) =>
    result?.minimal === false
      ? 'a puzzle may still have clues to spare: on a grid this large, some proofs take too long'
      : undefined,

  record: (item, { answer, result }) => ({
    ...resultRecord(withPuzzle(item, result?.puzzle), answer),
    ...(result && { minimal: result.minimal }),
  }),

  render: (item, { answer, result }, { format = 'line' }, colours) =>
    renderChanged(item, result?.puzzle, answer, { format, colours }),

  header: ({ format = 'line' }) => resultHeader({ format, goal: 'prove' }),
});
