/** What the build writes to `dist/decoders.js`, imported as `#decoders`: jSquash's decoders. */

interface Decoder<Glue> {
  /** A WebAssembly module in Base64. */
  readonly binary: string;
  /** A fresh copy of the JavaScript that goes with it. */
  load(): Glue;
}

/** Emscripten's factory adds the module's functions to the object that it is given. */
export type EmscriptenDecoder = Decoder<{ default(module: object): Promise<unknown> }>;

export const jpeg: EmscriptenDecoder;
export const webp: EmscriptenDecoder;
export const png: Decoder<{
  initSync(module: WebAssembly.Module): void;
  decode(bytes: Uint8Array): ImageData;
}>;
