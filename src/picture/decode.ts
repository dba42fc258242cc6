/** From the bytes of a JPEG, PNG or WebP file to the pixels that a viewer would show. */

import { type EmscriptenDecoder, jpeg, png, webp } from '#decoders';
import { Fault, InputError } from '../runtime/errors.ts';
import { MOST_PICTURE_BYTES, type PictureFormat, pictureFormatOf } from './format.ts';
import { jpegHeader, type PictureHeader, pngHeader, webpHeader } from './header.ts';
import type { Pixels } from './pixels.ts';
import { flatten, reduced, upright } from './transform.ts';

/** The "64-megapixel" sensors of phones have a little more than that. */
const MOST_PIXELS = 65_000_000;
/** Enough to read any grid by, and a full HD screenshot stays as it is. */
const WORKING_PIXELS = 2_100_000;

type Decode = (bytes: Uint8Array) => Pixels | null;

interface PictureCodec {
  header(file: DataView): PictureHeader;
  newDecoder(): Decode;
  /** A decoder's memory never shrinks, so it serves the next picture only if it has not been collected by then. */
  idle?: WeakRef<Decode>;
}

const PICTURE_CODECS: Partial<Record<PictureFormat, PictureCodec>> = {
  JPEG: { header: jpegHeader, newDecoder: () => emscriptenDecoder(jpeg, false) },
  WebP: { header: webpHeader, newDecoder: () => emscriptenDecoder(webp) },
  PNG: {
    header: pngHeader,
    newDecoder() {
      const glue = png.load();
      glue.initSync(compiledDecoder(png.binary));
      return glue.decode;
    },
  },
};

/** Opaque, upright, and of at most about two megapixels. Throws an `InputError` for what cannot be decoded. */
export function decodePicture(bytes: Uint8Array): Pixels {
  const format = bytes instanceof Uint8Array ? pictureFormatOf(bytes) : undefined;
  if (!format) throw new InputError('a picture must be the bytes of a JPEG, PNG or WebP file');
  const codec = PICTURE_CODECS[format];
  if (!codec) throw new InputError(`${format} pictures cannot be read; save it as JPEG, PNG or WebP`);
  if (bytes.length > MOST_PICTURE_BYTES)
    throw new InputError(`the picture is past the limit of ${MOST_PICTURE_BYTES / 1e6} MB`);

  function unlessDamaged<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (cause) {
      if (cause instanceof InputError) throw cause;
      throw new InputError(`the ${format} file is damaged or cut short`, { cause });
    }
  }

  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const { width, height, orientation, isAnimated } = unlessDamaged(() => codec.header(file));
  if (isAnimated) throw new InputError('an animation cannot be read; save one frame of it');
  if (width * height > MOST_PIXELS) {
    throw new InputError(
      `the picture has ${width} x ${height} pixels, and the limit is ${MOST_PIXELS / 1e6} megapixels`,
    );
  }
  const pixels = unlessDamaged(() => decodeWith(codec, bytes));
  if (format !== 'JPEG') flatten(pixels);
  return upright(reduced(pixels, WORKING_PIXELS), orientation);
}

/** What `read` sees in a picture. Throws an `InputError` if that is nothing. */
export function seenIn<Seen>(bytes: Uint8Array, read: (pixels: Pixels) => Seen | Fault): Seen {
  const seen = read(decodePicture(bytes));
  if (seen instanceof Fault) throw new InputError(seen.message);
  return seen;
}

function decodeWith(codec: PictureCodec, bytes: Uint8Array): Pixels {
  const decode = codec.idle?.deref() ?? codec.newDecoder();
  // One that fails is not used again.
  codec.idle = undefined;
  const pixels = decode(bytes);
  if (!pixels) throw new Error('the decoder gave no picture');
  codec.idle = new WeakRef(decode);
  return pixels;
}

function compiledDecoder(base64: string): WebAssembly.Module {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return new WebAssembly.Module(bytes);
}

function emscriptenDecoder({ binary, load }: EmscriptenDecoder, ...options: unknown[]): Decode {
  const module = {
    decode: (..._: unknown[]): Pixels | null => null,
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object {
      const instance = new WebAssembly.Instance(compiledDecoder(binary), imports);
      receive(instance);
      return instance.exports;
    },
    // MozJPEG only warns of lost data, and goes on with grey or shifted blocks.
    printErr(warning: string): void {
      if (/color conversion/.test(warning))
        throw new InputError('a JPEG in CMYK cannot be read; save it in RGB');
      if (/premature|corrupt(?!.*extraneous)/i.test(warning)) throw new Error(warning);
    },
  };
  // Given an instance, the factory has done its work by the time that it returns.
  load()
    .default(module)
    .catch(() => {});
  return (bytes) => module.decode(bytes, ...options);
}
