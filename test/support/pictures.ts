/** Paints pictures for the tests, and saves them in each format with jSquash's encoders. */

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import * as jpeg from '@jsquash/jpeg/encode.js';
import * as png from '@jsquash/png/encode.js';
import webp from '@jsquash/webp/codec/enc/webp_enc.js';
import { defaultOptions } from '@jsquash/webp/meta.js';
import { initEmscriptenModule } from '@jsquash/webp/utils.js';

const binary = (path) =>
  new WebAssembly.Module(readFileSync(createRequire(import.meta.url).resolve(`@jsquash/${path}.wasm`)));

await jpeg.init(binary('jpeg/codec/enc/mozjpeg_enc'));
await png.init(binary('png/codec/pkg/squoosh_png_bg'));
const webpEncoder = await initEmscriptenModule(webp, binary('webp/codec/enc/webp_enc'));

export const ENCODERS = {
  PNG: async (pixels) => Buffer.from(await png.default(pixels)),
  JPEG: async (pixels, options = {}) =>
    Buffer.from(await jpeg.default(pixels, { progressive: false, baseline: true, ...options })),
  WebP: async ({ data, width, height }, options = {}) =>
    Buffer.from(webpEncoder.encode(data, width, height, { ...defaultOptions, method: 0, ...options })),
};

export class Painting {
  readonly data: Uint8ClampedArray;

  constructor(
    readonly width: number,
    readonly height: number,
    colour = [255, 255, 255],
  ) {
    this.data = new Uint8ClampedArray(4 * width * height);
    new Uint32Array(this.data.buffer).fill(new Uint32Array(Uint8Array.of(...colour, 255).buffer)[0]);
  }

  /** Paints the part of a rectangle where `isInside(x, y)`, each from -1 to 1. Its sides are anti-aliased. */
  fill(left, top, width, height, colour, isInside = undefined) {
    const [right, bottom] = [left + width, top + height];
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(bottom, this.height); y++) {
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(right, this.width); x++) {
        if (isInside?.((2 * (x + 0.5 - left)) / width - 1, (2 * (y + 0.5 - top)) / height - 1) === false)
          continue;
        const cover =
          (Math.min(x + 1, right) - Math.max(x, left)) * (Math.min(y + 1, bottom) - Math.max(y, top));
        for (let at = 4 * (y * this.width + x), channel = 0; channel < 3; channel++)
          this.data[at + channel] += cover * (colour[channel] - this.data[at + channel]);
      }
    }
    return this;
  }
}
