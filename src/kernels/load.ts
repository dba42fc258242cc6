import { decodeKernel } from '#host/bytes';
import { InputError } from '../runtime/errors.ts';

/** A number that a kernel exports, such as an address in its memory. */
export type Constant = WebAssembly.Global<'i32'>;

const compiled = new Map<string, WebAssembly.Module>();

/** A fresh instance, with memory of its own, of a kernel that was imported from `#kernels/NAME`. */
export function loadKernel<Exports>(binary: string, imports?: WebAssembly.Imports): Exports {
  try {
    let module = compiled.get(binary);
    if (!module) {
      module = new WebAssembly.Module(decodeKernel(binary));
      compiled.set(binary, module);
    }
    return new WebAssembly.Instance(module, imports).exports as Exports;
  } catch (error) {
    const advice = adviceOn(error);
    throw advice ? new InputError(advice, { cause: error }) : error;
  }
}

/** What to do, if the fault is the machine's. */
function adviceOn(error: unknown): string | undefined {
  if (typeof WebAssembly === 'undefined') {
    return 'the fast engine needs WebAssembly, which is turned off here; run without --jitless, or use the reference engine';
  }
  if (error instanceof WebAssembly.CompileError && /simd|[sv]128/i.test(error.message)) {
    return (
      'the fast engine needs WebAssembly SIMD, which this CPU or browser lacks (on x86, SSE4.1); ' +
      "give a virtual machine its host's CPU type, or use the reference engine (--engine reference)"
    );
  }
  if (error instanceof RangeError && /memory/i.test(error.message)) {
    return (
      'cannot reserve memory for WebAssembly, which asks for 10 GB of addresses that it never fills; ' +
      'lift "ulimit -v", or set NODE_OPTIONS=--disable-wasm-trap-handler'
    );
  }
  return undefined;
}
