import { existsSync } from 'node:fs';
import { type HintOptions, task } from '../../jobs/hint.task.ts';
import { InputError } from '../../runtime/errors.ts';
import { looksLikePuzzle } from '../../sudoku/read/argument.ts';
import { decodeFile } from '../../sudoku/read/encoding.ts';
import { isStandardInput, readAll } from '../input.ts';
import type { PuzzleFlags } from '../puzzle-options.ts';
import { runOperation } from '../puzzle-run.ts';

const MOST_PROGRESS_BYTES = 1024 * 1024;

export interface HintFlags extends PuzzleFlags, HintOptions {}

export async function hintAction(inputs: string[], flags: HintFlags): Promise<void> {
  const progress = flags.progress === undefined ? undefined : await progressText(flags.progress, inputs);
  return runOperation(task, inputs, { ...flags, progress });
}

/** The argument of `--progress` is a grid, a file or standard input, like that of the puzzle. */
async function progressText(argument: string, inputs: readonly string[]): Promise<string> {
  if (isStandardInput(argument)) {
    if (inputs.length === 0 || inputs.some(isStandardInput)) {
      throw new InputError('standard input cannot hold both the puzzle and --progress');
    }
  } else if (!existsSync(argument)) {
    if (looksLikePuzzle(argument)) return argument;
    throw new InputError(`--progress "${argument}" is not a grid, and no such file exists`);
  }
  return decodeFile(await readAll(argument, MOST_PROGRESS_BYTES));
}
