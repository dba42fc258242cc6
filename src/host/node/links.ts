import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** Where a path leads through its links, even if no file is there yet. Look it up first, to rule out a loop. */
export function destinationOf(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return destinationOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}
