/**
 * A write tells that a pipe has lost its reader, but a search may have nothing to write for hours. `poll(2)` tells
 * at any time, and Node offers it in one place only: as WASI's `poll_oneoff`.
 */

/** Offsets and values in the records of WASI preview 1. */
const SUBSCRIPTION = { bytes: 48, type: 8, source: 16, nanoseconds: 24 };
const EVENT = { error: 8, type: 10 };
const WRITABLE = 2;
const MONOTONIC_CLOCK = 1;

/** Where things lie in our page of memory, after the two subscriptions. */
const EVENTS = 128;
const EVENT_COUNT = 256;

/** Returns a test of whether a pipe or a socket has lost its reader. */
export function closedPipeTest(descriptor: number): () => boolean {
  const wasi = new (loadWasi().WASI)({ version: 'preview1' });
  const memory = new WebAssembly.Memory({ initial: 1 });
  wasi.initialize({ exports: { memory } });

  // Wait until the output is writable or broken; or, as it may just be full, for a millisecond.
  const view = new DataView(memory.buffer);
  view.setUint8(SUBSCRIPTION.type, WRITABLE);
  view.setUint32(SUBSCRIPTION.source, descriptor, true);
  view.setUint32(SUBSCRIPTION.bytes + SUBSCRIPTION.source, MONOTONIC_CLOCK, true);
  view.setBigUint64(SUBSCRIPTION.bytes + SUBSCRIPTION.nanoseconds, 1_000_000n, true);

  return () =>
    wasi.wasiImport.poll_oneoff(0, EVENTS, 2, EVENT_COUNT) === 0 &&
    view.getUint8(EVENTS + EVENT.type) === WRITABLE &&
    view.getUint16(EVENTS + EVENT.error, true) !== 0;
}

/** Loading WASI warns that it is experimental, which is no concern of the user's. No other code runs meanwhile. */
function loadWasi(): typeof import('node:wasi') {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule('node:wasi');
  } finally {
    process.emitWarning = emitWarning;
  }
}
