/** The task that reads the pictures of one game. */

import type { PictureReading } from '../picture/reading.ts';
import { Fault, orFault } from '../runtime/errors.ts';
import type { Task } from './task.ts';

/** A source that is no picture passes through as nothing, and so keeps its place in the order. */
export type PictureTask = Task<undefined, Uint8Array | undefined, PictureReading | undefined>;

/** `read` throws an `InputError` if it finds no puzzle. */
export function pictureTask(name: string, read: (bytes: Uint8Array) => PictureReading): PictureTask {
  const fields = { picture: { doubtful: [], repaired: [] } };
  return {
    name,
    prepare: () => (bytes) => {
      const reading = bytes && orFault(() => read(bytes));
      return reading instanceof Fault
        ? { text: { fault: reading.message }, board: [], fields, remarks: [] }
        : reading;
    },
  };
}
