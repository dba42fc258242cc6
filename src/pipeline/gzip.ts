/** Compressed input, which is told by its first two bytes. */

import type { Decompressor } from '../host/contracts.ts';
import { InputError } from '../runtime/errors.ts';

const MAGIC = [0x1f, 0x8b];

/** The chunks of a source, decompressed if they are gzip. Those that are not bytes pass as they are. */
export async function* decompressed<Other = never>(
  name: string,
  chunks: AsyncIterable<Uint8Array | Other>,
): AsyncGenerator<Uint8Array | Other, void> {
  let format: 'unknown' | 'one byte of gzip' | 'plain' | Decompressor = 'unknown';
  for await (const chunk of chunks) {
    if (format === 'plain' || !(chunk instanceof Uint8Array)) {
      yield chunk;
      continue;
    }
    const bytes: Uint8Array = format === 'one byte of gzip' ? Uint8Array.from([MAGIC[0], ...chunk]) : chunk;
    if (typeof format === 'string') {
      if (bytes.length === 0) continue;
      if (MAGIC.some((byte, at) => at < bytes.length && bytes[at] !== byte)) format = 'plain';
      else format = bytes.length === 1 ? 'one byte of gzip' : (await import('#host/gzip')).decompressor();
    }
    if (format === 'plain') yield bytes;
    else if (typeof format !== 'string') yield* explained(name, format.push(bytes));
  }
  if (format === 'one byte of gzip') yield Uint8Array.of(MAGIC[0]);
  else if (typeof format !== 'string') yield* explained(name, format.end());
}

async function* explained(name: string, output: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array, void> {
  try {
    yield* output;
  } catch (cause) {
    const { message } = cause as Error;
    throw new InputError(`${name}: the gzip data is damaged or cut short (${message})`, { cause });
  }
}
