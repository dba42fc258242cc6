/** Files and standard input, as chunks of bytes. */

import { closeSync, constants, openSync, readSync } from 'node:fs';
import { systemError } from '../host/node/system-error.ts';
import { decompressed } from '../pipeline/gzip.ts';
import type { RegularFile } from '../pipeline/ranges.ts';
import { InputError } from '../runtime/errors.ts';
import { withCommas } from '../text/wording.ts';
import { isPipe, isTerminal, STDIN } from './terminal.ts';

const CHUNK_BYTES = 1024 * 1024;
const STANDARD_INPUT_NAMES = ['-', '/dev/stdin', '/dev/fd/0', '/proc/self/fd/0'];
const CTRL_Z = 0x1a;

/** What ends the input at a terminal. */
export const END_KEYS = process.platform === 'win32' ? 'Ctrl-Z and Enter' : 'Ctrl-D';

export const isStandardInput = (path: string): boolean => STANDARD_INPUT_NAMES.includes(path);

export const inputName = (path: string): string => (isStandardInput(path) ? 'standard input' : path);

/** The bytes of a file, or of standard input for `-`. A chunk is good until the next is asked for. */
export async function* readChunks(path: string, file?: RegularFile): AsyncGenerator<Uint8Array, void> {
  try {
    yield* isStandardInput(path) ? readStandardInput() : readFile(path, file);
  } catch (error) {
    throw systemError(`read ${inputName(path)}`, error);
  }
}

/** The whole content of a small input, decompressed if it is gzip. */
export async function readAll(
  path: string,
  maxBytes: number,
  source: AsyncIterable<Uint8Array> = readChunks(path),
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of decompressed(inputName(path), source)) {
    length += chunk.length;
    if (length > maxBytes)
      throw new InputError(`${inputName(path)} is over ${withCommas(maxBytes)} bytes long`);
    chunks.push(Buffer.from(chunk));
  }
  return Buffer.concat(chunks);
}

// Whatever can keep us waiting is read through the event loop, so that Ctrl-C is heard meanwhile.
function readStandardInput(): AsyncIterable<Uint8Array> | Iterable<Uint8Array> {
  // Some versions of Node take a Windows pipe for a file, so there it is left to `process.stdin` to tell.
  if (process.platform !== 'win32' && !isPipe(STDIN) && !isTerminal(STDIN)) return readToEnd(STDIN);
  if (process.stdin.readableEnded) return [];
  return process.platform === 'win32' && isTerminal(STDIN) ? untilCtrlZ(process.stdin) : process.stdin;
}

/** A Windows console may hand over Ctrl-Z as a character, in place of ending the input. */
export async function* untilCtrlZ(typed: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array, void> {
  for await (const chunk of typed) {
    const end = chunk.indexOf(CTRL_Z);
    if (end >= 0) return yield chunk.subarray(0, end);
    yield chunk;
  }
}

async function* readFile(path: string, file?: RegularFile): AsyncGenerator<Uint8Array, void> {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  if (isTerminal(descriptor)) return yield* new (process.getBuiltinModule('node:tty').ReadStream)(descriptor);
  if (isPipe(descriptor)) {
    const { Socket } = process.getBuiltinModule('node:net');
    return yield* new Socket({ fd: descriptor, writable: false });
  }
  try {
    yield* readToEnd(descriptor, file);
  } finally {
    closeSync(descriptor);
  }
}

/** With a `file`, each chunk is read from its position, which may be moved in between. */
function* readToEnd(descriptor: number, file?: RegularFile): Generator<Uint8Array, void> {
  const chunk = Buffer.allocUnsafeSlow(CHUNK_BYTES);
  for (;;) {
    const length = readSync(descriptor, chunk, 0, CHUNK_BYTES, file?.position ?? null);
    if (length === 0) return;
    const latest = chunk.subarray(0, length);
    if (file) Object.assign(file, { descriptor, latest, position: file.position + length });
    yield latest;
  }
}
