/** Paths such as `/dev/stderr` and `/dev/fd/3`, which name a file that is open already and must not be replaced. */
import { fstatSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { InputError } from '../runtime/errors.ts';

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
  const target = targetOf(String(descriptor));
  if (target.startsWith('anon_inode:') || !isWritable(String(descriptor))) return false;
  // Node holds both ends of its own pipes.
  const isReadingEnd = (other: string): boolean => targetOf(other) === target && !isWritable(other);
  return !(target.startsWith('pipe:') && readdirSync(OWN_DESCRIPTORS).some(isReadingEnd));
}

function targetOf(descriptor: string): string {
  const link = `${OWN_DESCRIPTORS}/${descriptor}`;
  return lstatSync(link, { throwIfNoEntry: false }) ? readlinkSync(link) : '';
}

const isWritable = (descriptor: string): boolean =>
  (lstatSync(`${OWN_DESCRIPTORS}/${descriptor}`).mode & OWNER_MAY_WRITE) !== 0;
