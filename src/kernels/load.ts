import { decodeHex } from '#host/bytes';

/** A number that a kernel exports, such as an address in its memory. */
export type Constant = WebAssembly.Global<'i32'>;

const compiled = new Map<string, WebAssembly.Module>();

/** A fresh instance, with memory of its own, of a kernel that was imported from `#kernels/NAME`. */
export function loadKernel<Exports>(binary: string): Exports {
  let module = compiled.get(binary);
  if (!module) {
    module = new WebAssembly.Module(decodeHex(binary));
    compiled.set(binary, module);
  }
  return new WebAssembly.Instance(module).exports as Exports;
}
