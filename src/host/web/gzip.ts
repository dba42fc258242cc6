import type { Decompressor } from '../contracts.ts';

export function decompressor(): Decompressor {
  const { readable, writable } = new DecompressionStream('gzip');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  let reading = reader.read();

  /** The output, until the stream has taken its input and has no more to give. */
  async function* outputUntil(taken: Promise<void>): AsyncGenerator<Uint8Array, void> {
    for (;;) {
      const next = await Promise.race([reading, taken]);
      if (!next || next.done) return;
      reading = reader.read();
      // Its error is thrown by the next race, if there is one.
      reading.catch(() => {});
      yield next.value;
    }
  }

  return {
    push: (chunk) => outputUntil(writer.write(new Uint8Array(chunk))),
    end: () => outputUntil(writer.close().then(() => reader.closed)),
  };
}
