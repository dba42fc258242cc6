import { resolve } from 'node:path';
import { TREE_FORMATS, type TreeFormat, type TreePicture } from '../draw/tree/picture.ts';
import { InputError, TimeoutError } from '../runtime/errors.ts';
import { withOutput } from './output.ts';
import { note } from './terminal.ts';

export function treeFormatOf(path: string): TreeFormat {
  const format = TREE_FORMATS.find((name) => path.toLowerCase().endsWith(`.${name}`));
  if (!format)
    throw new InputError(`--tree needs a file whose name ends in .html, .svg or .dot, not "${path}"`);
  return format;
}

/**
 * Runs `search`, and then writes the file of `--tree`. The file is opened first, so that a bad path costs no
 * search. A search that times out still gets its picture, of the part that it saw.
 */
export async function withTreeFile(
  path: string,
  resultsPath: string | undefined,
  search: () => Promise<void>,
  draw: () => TreePicture,
): Promise<void> {
  if (resultsPath !== undefined && resolve(resultsPath) === resolve(path)) {
    throw new InputError('--tree and -o name the same file');
  }
  let timeout: TimeoutError | undefined;
  await withOutput(path, async (output) => {
    await search().catch((error: unknown) => {
      if (!(error instanceof TimeoutError)) throw error;
      timeout = error;
    });
    const picture = draw();
    await output.write(picture.text);
    if (picture.note) note(picture.note);
  });
  if (timeout) throw timeout;
}
