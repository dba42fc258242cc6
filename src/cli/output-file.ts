import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFile,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { destinationOf } from '../host/node/links.ts';
import { errorCode, systemError } from '../host/node/system-error.ts';
import { InputError } from '../runtime/errors.ts';
import { yieldIfDue } from '../runtime/pausable.ts';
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

  async write(data: string | Uint8Array, inBackground = false): Promise<void> {
    try {
      await (inBackground ? promisify(writeFile) : writeFileSync)(this.descriptor, data);
    } catch (error) {
      throw systemError(`write ${this.path}`, error);
    }
    await yieldIfDue();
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

// Paths such as `/dev/stderr` and `/dev/fd/3`, which name a file that is open already and must not be replaced.

const MAX_LINKS = 40;
const DESCRIPTOR_FOLDER = /^\/dev\/fd$|^(\/proc\/\d+)(\/task\/\d+)?\/fd$/;
const OWN_DESCRIPTORS = '/proc/self/fd';
const OWNER_MAY_WRITE = 0o200;

/** The descriptor of ours that `path` leads to, or `foreign` for one of another process. */
export function descriptorNamedBy(path: string): number | 'foreign' | undefined {
  let link = path;
  for (let hops = 0; hops < MAX_LINKS; hops++) {
    try {
      const folder = realpathSync.native(dirname(link));
      const [match, owner] = DESCRIPTOR_FOLDER.exec(folder) ?? [];
      if (match && /^\d+$/.test(basename(link))) {
        return !owner || owner === realpathSync.native('/proc/self') ? Number(basename(link)) : 'foreign';
      }
      link = resolve(folder, readlinkSync(link));
    } catch {
      // It is no link, or it has a fault that opening it will report.
      break;
    }
  }
  return undefined;
}

/** Throws unless the caller opened the descriptor. Node takes the free ones for itself, and results would vanish. */
export function refuseUnopened(descriptor: number, path: string): void {
  if (!isInherited(descriptor)) {
    throw new InputError(`cannot write ${path}: descriptor ${descriptor} is not open for writing`);
  }
}

function isInherited(descriptor: number): boolean {
  try {
    fstatSync(descriptor);
  } catch {
    return false;
  }
  if (process.platform !== 'linux') return true;
  const target = fileOfDescriptor(String(descriptor));
  if (target.startsWith('anon_inode:') || !isWritable(String(descriptor))) return false;
  // Node holds both ends of its own pipes.
  const isReadingEnd = (other: string): boolean => fileOfDescriptor(other) === target && !isWritable(other);
  return !(target.startsWith('pipe:') && readdirSync(OWN_DESCRIPTORS).some(isReadingEnd));
}

function fileOfDescriptor(descriptor: string): string {
  const link = `${OWN_DESCRIPTORS}/${descriptor}`;
  return lstatSync(link, { throwIfNoEntry: false }) ? readlinkSync(link) : '';
}

const isWritable = (descriptor: string): boolean =>
  (lstatSync(`${OWN_DESCRIPTORS}/${descriptor}`).mode & OWNER_MAY_WRITE) !== 0;
