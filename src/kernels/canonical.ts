import binary from '#kernels/canonical';
import { CLASSIC_CELLS } from './classic.ts';
import { type Constant, loadKernel } from './load.ts';

/** What `assembly/canonical/index.ts` exports. */
interface CanonicalExports {
  readonly memory: WebAssembly.Memory;
  readonly BATCH_PUZZLES: Constant;
  readonly BATCH_BYTES: Constant;
  readonly PUZZLES: Constant;
  readonly FORMS: Constant;
  readonly AUTOMORPHISMS: Constant;
  canonicalizeBatch(count: number, stride: number): void;
}

/** Classic puzzles, each the 81 bytes from a multiple of `stride`, as characters or as numbers. */
export interface PackedPuzzles {
  readonly bytes: Uint8Array;
  readonly count: number;
  readonly stride: number;
}

interface CanonicalLines {
  /** A line of text for each puzzle. */
  readonly forms: Uint8Array;
  /** 0 for a puzzle whose clues clash, and whose line means nothing. */
  readonly automorphisms: Int32Array;
}

/** A form as the kernel writes it: 81 characters and a newline. */
export const FORM_BYTES = 82;

let kernel: CanonicalExports | undefined;

export function canonicalLines({ bytes, count, stride }: PackedPuzzles): CanonicalLines {
  kernel ??= loadKernel<CanonicalExports>(binary);
  const { memory, BATCH_PUZZLES, BATCH_BYTES, PUZZLES, FORMS, AUTOMORPHISMS } = kernel;
  const forms = new Uint8Array(count * FORM_BYTES);
  const automorphisms = new Int32Array(count);
  const batchSize = Math.min(
    BATCH_PUZZLES.value,
    1 + Math.floor((BATCH_BYTES.value - CLASSIC_CELLS) / stride),
  );
  for (let first = 0; first < count; first += batchSize) {
    const size = Math.min(batchSize, count - first);
    const puzzles = bytes.subarray(first * stride, (first + size - 1) * stride + CLASSIC_CELLS);
    // The kernel's memory may grow, which ends any view of it.
    new Uint8Array(memory.buffer).set(puzzles, PUZZLES.value);
    kernel.canonicalizeBatch(size, stride);
    forms.set(new Uint8Array(memory.buffer, FORMS.value, size * FORM_BYTES), first * FORM_BYTES);
    automorphisms.set(new Int32Array(memory.buffer, AUTOMORPHISMS.value, size), first);
  }
  return { forms, automorphisms };
}
