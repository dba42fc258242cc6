/** Has the pool read pictures, and gives each source back in its turn. */

import { borrowBytes, copyBytes, returnBytes } from '#host/buffers';
import { loadTask } from '#host/threads';
import { MOST_PICTURE_BYTES } from '../picture/format.ts';
import { InputError } from '../runtime/errors.ts';
import { decompressed } from './gzip.ts';
import type { PictureTask } from './picture-task.ts';
import { runJobs, type ThreadOptions } from './pool.ts';
import type { Source } from './source.ts';

export async function* readAhead(
  name: string,
  first: Source,
  others: AsyncIterable<Source>,
  { threads, signal }: ThreadOptions,
): AsyncGenerator<Source, void> {
  // The decoders and the readers are in the task's own file alone, so that no bundle of the library carries them.
  function prepare(): ReturnType<PictureTask['prepare']> {
    const task = loadTask<PictureTask>(name);
    if (!task) throw new InputError("to read a picture here, use 'solve-puzzles/pictures'");
    return task.prepare(undefined);
  }

  const waiting: Source[] = [];
  async function contentOf(source: Source): Promise<Uint8Array | undefined> {
    try {
      const bytes = source.isPicture ? await pictureBytes(source) : undefined;
      waiting.push(source);
      return bytes;
    } catch (error) {
      // It fails when its turn comes, so that the sources around it are still read.
      waiting.push({
        ...source,
        chunks: { [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(error) }) },
      });
      return undefined;
    }
  }
  async function* contents(): AsyncGenerator<Uint8Array | undefined, void> {
    yield contentOf(first);
    for await (const source of others) yield contentOf(source);
  }

  // A decoder cannot be interrupted, so the calling thread leaves the work to others.
  const options = { threads, signal, offload: true, window: PICTURES_PER_THREAD };
  for await (const { input, output } of runJobs({ name, prepare }, undefined, contents(), options)) {
    const source = waiting.shift() as Source;
    if (input) returnBytes(input);
    yield input && output ? { ...source, picture: { reading: output, bytes: input.length } } : source;
  }
}

/** Files that are held in memory until their turn. */
const PICTURES_PER_THREAD = 2;

/** Stops once it is past the limit, which the decoder then names. */
async function pictureBytes({ name, chunks }: Source): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of decompressed(name, chunks as AsyncIterable<Uint8Array>)) {
    pieces.push(new Uint8Array(chunk));
    length += chunk.length;
    if (length > MOST_PICTURE_BYTES) break;
  }
  const bytes = borrowBytes(length);
  for (const piece of pieces.reverse()) {
    length -= piece.length;
    copyBytes(piece, bytes, length);
  }
  return bytes;
}
