import { readSync } from 'node:fs';
import { systemError } from './system-error.ts';

/** Fills `bytes` from a place in an open file, on any thread. Returns false if the file ends too soon. */
export function readAt(descriptor: number, bytes: Uint8Array, position: number, name: string): boolean {
  try {
    return readSync(descriptor, bytes, 0, bytes.length, position) === bytes.length;
  } catch (error) {
    throw systemError(`read ${name}`, error);
  }
}
