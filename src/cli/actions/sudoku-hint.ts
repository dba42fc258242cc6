import { type HintOptions, task } from '../../jobs/hint.task.ts';
import { looksLikePuzzle } from '../../sudoku/read/argument.ts';
import { progressText } from '../progress-argument.ts';
import type { PuzzleFlags } from '../puzzle-options.ts';
import { runOperation } from '../puzzle-run.ts';

export interface HintFlags extends PuzzleFlags, HintOptions {}

export async function hintAction(inputs: string[], flags: HintFlags): Promise<void> {
  const progress =
    flags.progress === undefined ? undefined : await progressText(flags.progress, inputs, looksLikePuzzle);
  return runOperation(task, inputs, { ...flags, progress });
}
