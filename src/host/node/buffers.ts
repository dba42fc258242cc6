/**
 * Large buffers that are used again, and that cross between threads without a copy. Fresh memory costs a page fault
 * for every fifty puzzles, and a message copies its bytes twice: each takes about as long as solving an easy puzzle.
 *
 *     | 32 bits: 1 while it is lent | padding | the bytes ...
 */

const HEADER_BYTES = 64;
/** Below this, a buffer of its own costs next to nothing. */
const LEAST_BYTES = 64 * 1024;
/** What this thread keeps in all. Beyond that, as when nobody gives them back, buffers are ordinary ones. */
const MOST_KEPT_BYTES = 48 * 1024 * 1024;

const flags: Int32Array[] = [];
let keptBytes = 0;

/** Bytes of any content. Whichever thread has them last should call `returnBytes`. */
export function borrowBytes(length: number): Uint8Array {
  if (length < LEAST_BYTES) return new Uint8Array(length);
  const needed = HEADER_BYTES + length;
  let flag = flags.find((kept) => kept.buffer.byteLength >= needed && Atomics.load(kept, 0) === 0);
  if (!flag) {
    if (keptBytes > MOST_KEPT_BYTES) return new Uint8Array(length);
    // A little more, since the next request is seldom of just the same length.
    flag = new Int32Array(new SharedArrayBuffer(needed + (length >> 4)), 0, 1);
    flags.push(flag);
    keptBytes += flag.buffer.byteLength;
  }
  Atomics.store(flag, 0, 1);
  return new Uint8Array(flag.buffer, HEADER_BYTES, length);
}

/** Takes back borrowed bytes, given any part of them, once. Other bytes are ignored. */
export function returnBytes({ buffer }: Uint8Array): void {
  if (buffer instanceof SharedArrayBuffer) Atomics.store(new Int32Array(buffer, 0, 1), 0, 0);
}

/** As `target.set(source, at)`, which V8 does a byte at a time if either is shared. `fill` is a plain `memcpy`. */
export function copyBytes(source: Uint8Array, target: Uint8Array, at = 0): void {
  if (source.length > 0) Buffer.from(target.buffer, target.byteOffset + at, source.length).fill(source);
}
