/** Files and standard input, as chunks of bytes. */

import { closeSync, constants, openSync, readSync } from 'node:fs';
import { systemError } from '../host/node/system-error.ts';
import { InputError } from '../runtime/errors.ts';
import { withCommas } from '../text/wording.ts';
import { isPipe, isTerminal, STDIN } from './terminal.ts';

const CHUNK_BYTES = 1024 * 1024;
const STANDARD_INPUT_NAMES = ['-', '/dev/stdin', '/dev/fd/0', '/proc/self/fd/0'];

export const isStandardInput = (path: string): boolean => STANDARD_INPUT_NAMES.includes(path);

export const inputName = (path: string): string => (isStandardInput(path) ? 'standard input' : path);

/** The bytes of a file, or of standard input for `-`. A chunk is good until the next is asked for. */
export async function* readChunks(path: string): AsyncGenerator<Uint8Array, void> {
  try {
    yield* isStandardInput(path) ? readStandardInput() : readFile(path);
  } catch (error) {
    throw systemError(`read ${inputName(path)}`, error);
  }
}

/** The whole of a small input. */
export async function readAll(path: string, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of readChunks(path)) {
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
  return process.stdin.readableEnded ? [] : process.stdin;
}

async function* readFile(path: string): AsyncGenerator<Uint8Array, void> {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  if (isTerminal(descriptor)) return yield* new (process.getBuiltinModule('node:tty').ReadStream)(descriptor);
  if (isPipe(descriptor)) {
    const { Socket } = process.getBuiltinModule('node:net');
    return yield* new Socket({ fd: descriptor, writable: false });
  }
  try {
    yield* readToEnd(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function* readToEnd(descriptor: number): Generator<Uint8Array, void> {
  const chunk = Buffer.allocUnsafeSlow(CHUNK_BYTES);
  for (;;) {
    const length = readSync(descriptor, chunk);
    if (length === 0) return;
    yield chunk.subarray(0, length);
  }
}
