/** `--progress`: what a player has filled in so far, given as a grid, a file or a picture. */

import { existsSync } from 'node:fs';
import { pictureRemarks } from '../pipeline/batch.ts';
import { picturesReadBy } from '../pipeline/pictures.ts';
import type { Source } from '../pipeline/source.ts';
import { atPlace, InputError } from '../runtime/errors.ts';
import { decodeFile } from '../text/encoding.ts';
import { inputName, isStandardInput, readAll, readChunks } from './input.ts';
import { note } from './terminal.ts';

const MOST_PROGRESS_BYTES = 1024 * 1024;

/** Replaces the argument of `--progress` by its text, or with a `pictureTask` by the grid that its picture shows. */
export const progressFrom =
  (looksLikeGrid: (argument: string) => boolean, pictureTask?: string) =>
  async (
    { progress }: { readonly progress?: string },
    inputs: readonly string[],
  ): Promise<{ progress?: string }> =>
    progress === undefined
      ? {}
      : { progress: await progressText(progress, inputs, looksLikeGrid, pictureTask) };

/** The argument is a grid, a file or standard input, like that of the puzzle. */
async function progressText(
  argument: string,
  inputs: readonly string[],
  looksLikeGrid: (argument: string) => boolean,
  pictureTask: string | undefined,
): Promise<string> {
  if (isStandardInput(argument)) {
    if (inputs.length === 0 || inputs.some(isStandardInput)) {
      throw new InputError('standard input cannot hold both the puzzle and --progress');
    }
  } else if (!existsSync(argument)) {
    if (looksLikeGrid(argument)) return argument;
    throw new InputError(`--progress "${argument}" is not a grid, and no such file exists`);
  }
  const name = inputName(argument);
  const files: Source[] = [{ name, chunks: readChunks(argument) }];
  for await (const { picture, chunks } of pictureTask ? picturesReadBy(pictureTask)(files, {}) : files) {
    if (!picture) {
      const bytes = await readAll(argument, MOST_PROGRESS_BYTES, chunks as AsyncIterable<Uint8Array>);
      return atPlace(name, () => decodeFile(bytes));
    }
    const { text } = picture.reading;
    if (typeof text !== 'string') throw new InputError(`${name}: ${text.fault}`);
    for (const remark of pictureRemarks({ picture: picture.reading })) note(`${name}: ${remark}`);
    return text;
  }
  return '';
}
