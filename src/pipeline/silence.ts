import { nextTurn } from '#host/clock';

export const SILENCE = Symbol('silence');

/** Long enough for a busy writer's next piece, and short enough that one who waits for an answer hardly notices. */
const SILENCE_MS = 40;

/** The chunks of a stream, with `SILENCE` wherever it keeps us waiting. */
export async function* withSilences<Chunk>(
  chunks: AsyncIterable<Chunk> | Iterable<Chunk>,
): AsyncGenerator<Chunk | typeof SILENCE, void> {
  if (!(Symbol.asyncIterator in chunks)) return yield* chunks;
  const iterator = chunks[Symbol.asyncIterator]();
  try {
    for (;;) {
      const pending = iterator.next();
      if (await outlastsSilence(pending)) yield SILENCE;
      const next = await pending;
      if (next.done) return;
      yield next.value;
    }
  } finally {
    // Not awaited: a stream that is waiting for data would keep us waiting too.
    iterator.return?.().catch(() => {});
  }
}

function outlastsSilence(pending: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    // After a stretch of work the timer is overdue although data is waiting, so the stream gets one more turn.
    const timer = setTimeout(() => nextTurn().then(() => resolve(true)), SILENCE_MS);
    const settle = (): void => {
      clearTimeout(timer);
      resolve(false);
    };
    pending.then(settle, settle);
  });
}
