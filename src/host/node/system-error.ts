import { InputError } from '../../runtime/errors.ts';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EDQUOT: 'the disk quota is used up',
  EISDIR: 'it is a directory',
  ENOENT: 'no such file or directory',
  ENOSPC: 'no space left on the disk',
  ENOTDIR: 'a part of the path is not a directory',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
};

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException)?.code;

/** Turns a failed system call into one line: `cannot read a.txt: permission denied`. */
export function systemError(attempt: string, error: unknown): InputError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  // Node's own wording is `CODE: cause, call 'path'`.
  const cause = CAUSES[code] ?? /^E\w+: ([^,]+)/.exec(message)?.[1] ?? message;
  return new InputError(`cannot ${attempt}: ${cause}`, { cause: error });
}
