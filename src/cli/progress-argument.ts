import { existsSync } from 'node:fs';
import { InputError } from '../runtime/errors.ts';
import { decodeFile } from '../text/encoding.ts';
import { isStandardInput, readAll } from './input.ts';

const MOST_PROGRESS_BYTES = 1024 * 1024;

/** The argument of `--progress` is a grid, a file or standard input, like that of the puzzle. */
export async function progressText(
  argument: string,
  inputs: readonly string[],
  looksLikeGrid: (argument: string) => boolean,
): Promise<string> {
  if (isStandardInput(argument)) {
    if (inputs.length === 0 || inputs.some(isStandardInput)) {
      throw new InputError('standard input cannot hold both the puzzle and --progress');
    }
  } else if (!existsSync(argument)) {
    if (looksLikeGrid(argument)) return argument;
    throw new InputError(`--progress "${argument}" is not a grid, and no such file exists`);
  }
  return decodeFile(await readAll(argument, MOST_PROGRESS_BYTES));
}
