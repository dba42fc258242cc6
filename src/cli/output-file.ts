import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { destinationOf } from '../host/node/links.ts';
import { errorCode, systemError } from '../host/node/system-error.ts';
import { InputError } from '../runtime/errors.ts';
import { yieldIfDue } from '../runtime/event-loop.ts';
import { cleanUpOnHangUp } from './interrupt.ts';

const READER_WAIT_MS = 50;

/** The file of `-o`. Results go to a draft beside it, which takes its place on `commit` or is removed on exit. */
export class OutputFile {
  readonly isTerminal = false;
  readonly colour = false;
  private readonly descriptor: number;
  private rename?: { from: string; to: string };

  /** A path that names an open descriptor, `named`, gets no draft: the results go after what is there. */
  constructor(
    private readonly path: string,
    private readonly named?: number | 'foreign',
  ) {
    if (path === '') throw new InputError('-o needs the name of a file');
    this.descriptor = this.attempt(() => this.open());
  }

  write(data: string | Uint8Array): Promise<void> {
    this.attempt(() => writeFileSync(this.descriptor, data));
    return yieldIfDue();
  }

  commit(): void {
    this.attempt(() => {
      if (this.descriptor !== this.named) closeSync(this.descriptor);
      if (this.rename) renameSync(this.rename.from, this.rename.to);
    });
  }

  private open(): number {
    if (this.named !== undefined) return this.named === 'foreign' ? openSync(this.path, 'a') : this.named;
    const old = statSync(this.path, { throwIfNoEntry: false });
    // A device cannot be replaced, and has no old contents to protect.
    if (old ? !old.isFile() : this.path.endsWith('/')) return openSync(this.path, 'w');
    if (old) accessSync(this.path, constants.W_OK);
    const to = destinationOf(this.path);
    const from = join(dirname(to), `.solve-${process.pid}-${Date.now().toString(36)}.tmp`);
    const descriptor = openSync(from, 'wx');
    process.once('exit', () => rmSync(from, { force: true }));
    cleanUpOnHangUp();
    if (old) fchmodSync(descriptor, old.mode);
    this.rename = { from, to };
    return descriptor;
  }

  private attempt<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      throw systemError(`write ${this.path}`, error);
    }
  }
}

/** Opens `path` if it is a pipe, once that has a reader. Nothing blocks, so that Ctrl-C is heard meanwhile. */
export async function openIfPipe(path: string): Promise<number | undefined> {
  for (;;) {
    try {
      if (!statSync(path, { throwIfNoEntry: false })?.isFIFO()) return undefined;
      return openSync(path, constants.O_WRONLY | constants.O_NONBLOCK);
    } catch (error) {
      if (errorCode(error) !== 'ENXIO') throw systemError(`write ${path}`, error);
    }
    await new Promise((wake) => setTimeout(wake, READER_WAIT_MS));
  }
}
