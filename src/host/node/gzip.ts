import type { Gunzip, Gzip } from 'node:zlib';
import type { Decompressor } from '../contracts.ts';

/** A slice may grow a thousandfold, and all that it gives is held at once. */
const SLICE_BYTES = 32 * 1024;
const OUTPUT_BYTES = 256 * 1024;

/** Runs zlib a step at a time. Read as a stream, it would drop the output that it holds when it meets an error. */
class ZlibSteps {
  private readonly output: Uint8Array[] = [];
  private settle: (error?: Error | null) => void = () => {};

  constructor(readonly stream: Gzip | Gunzip) {
    stream.on('data', (bytes: Uint8Array) => this.output.push(bytes));
    stream.on('error', (error) => this.settle(error));
  }

  push(data: string | Uint8Array): AsyncGenerator<Uint8Array, void> {
    return this.step(() => this.stream.write(data, this.settle));
  }

  end(): AsyncGenerator<Uint8Array, void> {
    return this.step(() => (this.stream.closed ? this.settle() : this.stream.end().on('close', this.settle)));
  }

  private async *step(start: () => void): AsyncGenerator<Uint8Array, void> {
    const error = await new Promise((resolve) => {
      this.settle = resolve;
      start();
    });
    yield* this.output.splice(0);
    if (error) throw error;
  }
}

export const compressor = (): Pick<ZlibSteps, 'push' | 'end'> =>
  new ZlibSteps(process.getBuiltinModule('node:zlib').createGzip({ chunkSize: OUTPUT_BYTES }));

export function decompressor(): Decompressor {
  const steps = new ZlibSteps(
    process.getBuiltinModule('node:zlib').createGunzip({ chunkSize: OUTPUT_BYTES }),
  );
  let offered = 0;
  return {
    async *push(chunk) {
      for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
        const slice = chunk.subarray(at, at + SLICE_BYTES);
        const isOver = steps.stream.bytesWritten < offered;
        if (!isOver) yield* steps.push(slice);
        // Zlib stops at the first zero after the data, without a word. Only more zeros may follow, as tapes pad files.
        const unread = slice.subarray(Math.max(0, steps.stream.bytesWritten - offered));
        if (unread.some(Boolean)) throw new Error('other data follows it');
        offered += slice.length;
      }
    },
    end: () => steps.end(),
  };
}
