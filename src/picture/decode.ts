import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Pixels } from './pixels.ts';

const DECODERS = {
  255: ['jpeg', 'dec/mozjpeg_dec'],
  137: ['png', 'pkg/squoosh_png_bg'],
  82: ['webp', 'dec/webp_dec'],
} as const;

export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  const [format, binary] = DECODERS[bytes[0] as keyof typeof DECODERS];
  const { init, default: decode } = await import(`@jsquash/${format}/decode.js`);
  const path = createRequire(import.meta.url).resolve(`@jsquash/${format}/codec/${binary}.wasm`);
  await init(new WebAssembly.Module(readFileSync(path)));
  return decode(bytes);
}
