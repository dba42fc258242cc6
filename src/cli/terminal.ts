/** Standard error, and what the terminal can do. */

import { fstatSync, statSync, writeSync } from 'node:fs';
import { errorCode } from '../host/node/system-error.ts';
import { indentOf, printable, wrapLine } from '../text/wording.ts';

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

const FILE_TYPE = { mask: 0o170000, pipe: 0o010000, socket: 0o140000 };

/** Files, pipes and the null device are ruled out first, as `node:tty` takes several milliseconds to load. */
export function isTerminal(descriptor: number): boolean {
  const file = fstatSync(descriptor);
  if (!file.isCharacterDevice()) return false;
  if (process.platform !== 'win32' && file.rdev === statSync('/dev/null').rdev) return false;
  return process.getBuiltinModule('node:tty').isatty(descriptor);
}

/** Whether a descriptor is a pipe or a socket. It reads the mode, as `isFIFO()` is always false on Windows. */
export function isPipe(descriptor: number): boolean {
  const type = fstatSync(descriptor).mode & FILE_TYPE.mask;
  return type === FILE_TYPE.pipe || type === FILE_TYPE.socket;
}

/** The columns of standard output, if that is a terminal. */
export const terminalWidth = (): number | undefined =>
  isTerminal(STDOUT) ? process.stdout.columns || 80 : undefined;

export const canRedraw = (descriptor: number): boolean =>
  isTerminal(descriptor) && process.env.TERM !== 'dumb';

export function wantsColour(descriptor: number): boolean {
  const { FORCE_COLOR: forced, NO_COLOR: refused } = process.env;
  if (forced) return forced !== '0' && forced !== 'false';
  return !refused && canRedraw(descriptor);
}

/** This much fits into any pipe without waiting, so a short text need not wait for Node's streams to load. */
export const DIRECT_BYTES = 8192;

/** Returns what is left to write. */
export function writeWhatFits(descriptor: number, bytes: Uint8Array): Uint8Array {
  try {
    return bytes.length === 0 ? bytes : bytes.subarray(writeSync(descriptor, bytes));
  } catch (error) {
    if (errorCode(error) === 'EAGAIN') return bytes;
    throw error;
  }
}

let directBytesLeft = DIRECT_BYTES;
let errorStream: NodeJS.WriteStream | undefined;
let statusLineShown = false;

/** Standard error. If nobody listens there any more, the results are still wanted. */
export function standardError(): NodeJS.WriteStream {
  errorStream ??= process.stderr.on('error', () => {});
  return errorStream;
}

/** Shows a line that the next status line, or any other output, replaces. */
export function showStatusLine(text: string): void {
  const stream = standardError();
  stream.write(`\r${text.slice(0, (stream.columns || 80) - 1)}\x1b[K`);
  statusLineShown = true;
}

export function clearStatusLine(): void {
  if (statusLineShown) standardError().write('\r\x1b[K');
  statusLineShown = false;
}

/** Writes our own text, which may be coloured, and a newline to standard error. */
export function tell(text: string, onWritten?: () => void): void {
  clearStatusLine();
  const rest = (errorStream ? errorStream.isTTY : isTerminal(STDERR))
    ? `${fittedTo(standardError().columns || 80, text)}\n`
    : tellDirectly(Buffer.from(`${text}\n`));
  if (rest.length > 0) standardError().write(rest, onWritten);
  else onWritten?.();
}

/** Returns what is left for the stream, which also deals with any error. */
function tellDirectly(bytes: Uint8Array): Uint8Array {
  directBytesLeft -= bytes.length;
  try {
    return errorStream || directBytesLeft < 0 ? bytes : writeWhatFits(STDERR, bytes);
  } catch {
    return bytes;
  }
}

/**
 * A terminal would cut through a word. Elsewhere each message stays one line, for programs. Only boards are coloured,
 * and they are left as they are.
 */
export const fittedTo = (columns: number, text: string): string =>
  text
    .split('\n')
    .flatMap((line) =>
      line.includes('\x1b') ? line : wrapLine(line, columns, `${indentOf(line)}  `, 'keep'),
    )
    .join('\n');

/** For text without bound, which would pile up in memory ahead of a slow reader. */
export const tellAndWait = (text: string): Promise<void> => new Promise((resolve) => tell(text, resolve));

/** Writes a one-line note, warning or error to standard error. It may quote the user's input. */
export function note(message: string): void {
  tell(`solve: ${printable(message)}`);
}
