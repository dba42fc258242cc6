import {
  closeSync,
  fsyncSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../../runtime/errors.ts';
import type { CheckpointStore } from '../contracts.ts';
import { destinationOf } from './links.ts';
import { systemError } from './system-error.ts';

/** Far above the longest checkpoint, which lists a thousand blocked squares. */
const MAX_BYTES = 1 << 20;

export const openCheckpoint = (path: string): CheckpointStore => new CheckpointFile(path);

class CheckpointFile implements CheckpointStore {
  /** The one path that is both read and written, so that no file is replaced unseen. */
  private target: string;

  constructor(readonly path: string) {
    if (path === '' || path === '-' || path.endsWith('/')) {
      throw new InputError(`a checkpoint needs the name of a file, not "${path}"`);
    }
    this.target = resolve(path);
  }

  read(): string | undefined {
    try {
      const stats = statSync(this.target, { throwIfNoEntry: false });
      this.target = destinationOf(this.target);
      if (!stats) return undefined;
      if (!stats.isFile()) throw new Error('it is not a regular file');
      if (stats.size > MAX_BYTES) throw new Error('it is too large to be a checkpoint');
      return readFileSync(this.target, 'utf8');
    } catch (error) {
      throw systemError(`read the checkpoint ${this.path}`, error);
    }
  }

  /** Synchronous, so that it also works in a process's last moment. */
  write(text: string): void {
    // Machines that share a folder may share process numbers too.
    const draft = join(dirname(this.target), `.checkpoint-${Math.random().toString(36).slice(2)}.tmp`);
    let descriptor: number | undefined;
    try {
      descriptor = openSync(draft, 'wx');
      try {
        writeFileSync(descriptor, text);
        fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
      renameSync(draft, this.target);
    } catch (error) {
      if (descriptor !== undefined) rmSync(draft, { force: true });
      throw systemError(`write the checkpoint ${this.path}`, error);
    }
  }
}
