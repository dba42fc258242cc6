import { progressText } from '../../../cli/progress-argument.ts';
import { runOperation } from '../../../cli/puzzle-run.ts';
import { looksLikePuzzle } from '../../input/argument.ts';
import type { PuzzleFlags } from '../flags.ts';
import { type HintOptions, task } from './hint.task.ts';

export interface HintFlags extends PuzzleFlags, HintOptions {}

export async function hintAction(inputs: string[], flags: HintFlags): Promise<void> {
  const progress =
    flags.progress === undefined ? undefined : await progressText(flags.progress, inputs, looksLikePuzzle);
  return runOperation(task, inputs, { ...flags, progress });
}
