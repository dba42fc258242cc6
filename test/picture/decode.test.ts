import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { decodePicture } from '../../src/picture/decode.ts';
import { pictureFormatOf } from '../../src/picture/format.ts';
import { flatten, reduced } from '../../src/picture/transform.ts';
import { InputError } from '../../src/runtime/errors.ts';
import { Random } from '../../src/runtime/random.ts';
import { range } from '../../src/runtime/range.ts';
import { ENCODERS, Painting } from '../support/pictures.ts';

/** Its quarters are ever lighter, in reading order. */
const QUARTERS = new Painting(64, 32);
for (const at of range(4)) QUARTERS.fill(32 * (at % 2), 16 * (at >> 1), 32, 16, Array(3).fill(80 * at));

const cornersOf = ({ width, height, data }) =>
  [0, width - 1, (height - 1) * width, height * width - 1]
    .map((at) => Math.round(data[4 * at] / 80))
    .join('');

const FILES = {
  PNG: await ENCODERS.PNG(QUARTERS),
  JPEG: await ENCODERS.JPEG(QUARTERS),
  'progressive JPEG': await ENCODERS.JPEG(QUARTERS, { progressive: true, baseline: false }),
  WebP: await ENCODERS.WebP(QUARTERS),
  'lossless WebP': await ENCODERS.WebP(QUARTERS, { lossless: 1 }),
};

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const spliced = (file, at, ...parts) => Buffer.concat([file.subarray(0, at), ...parts, file.subarray(at)]);

describe.each(Object.entries(FILES))('%s', (name, file) => {
  it('is decoded, also from the middle of a buffer', () => {
    const pixels = decodePicture(spliced(file, 0, hex('00')).subarray(1));
    expect([pixels.width, pixels.height, cornersOf(pixels)]).toEqual([64, 32, '0123']);
  });

  it('is refused by name wherever it is cut short', () => {
    for (const length of [12, 20, file.length >> 1, file.length - 9])
      expect(() => decodePicture(file.subarray(0, length))).toThrow(
        `the ${name.split(' ').at(-1)} file is damaged or cut short`,
      );
  });

  it('gives pixels or an InputError whatever byte is damaged, and the next file is unharmed', () => {
    const random = new Random(1);
    for (const _ of range(12)) {
      try {
        expect(decodePicture(file.with(random.below(file.length), random.below(256))).width).toBeGreaterThan(
          0,
        );
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }
    expect(cornersOf(decodePicture(file))).toBe('0123');
  });
});

describe('EXIF', () => {
  const bigEndian = (orientation) =>
    hex(`4d4d002a 00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`);
  const inJpeg = (exif) => spliced(FILES.JPEG, 2, hex('ffe1 0022'), Buffer.from('Exif\0\0'), exif);

  it.each(
    ['0123', '1032', '3210', '2301', '0213', '2031', '3120', '1302'].map((corners, at) => [at + 1, corners]),
  )('orientation %i is applied', (orientation, corners) => {
    const pixels = decodePicture(inJpeg(bigEndian(orientation)));
    expect([pixels.width, cornersOf(pixels)]).toEqual([orientation < 5 ? 64 : 32, corners]);
  });

  it('is found in either byte order, and in WebP', () => {
    const littleEndian = hex('49492a00 08000000 0100 1201 0300 01000000 06000000 00000000');
    const extended = spliced(FILES.WebP, 12, Buffer.from('VP8X'), hex('0a000000 08000000 3f0000 1f0000'));
    const webp = Buffer.concat([extended, Buffer.from('EXIF'), hex('1a000000'), littleEndian]);
    webp.writeUInt32LE(webp.length - 8, 4);
    expect([inJpeg(littleEndian), webp].map((file) => cornersOf(decodePicture(file)))).toEqual([
      '2031',
      '2031',
    ]);
  });

  it('is passed over if it is damaged', () => {
    expect(cornersOf(decodePicture(inJpeg(bigEndian(6).fill(0xee, 4, 8))))).toBe('0123');
  });
});

it.each([
  ['PNG', 16, '00003e80 00002328'],
  ['JPEG', FILES.JPEG.indexOf(hex('ffc0')) + 5, '2328 3e80'],
  ['WebP', 26, '803e 2823'],
])('refuses a %s past the limit of pixels, by its header', (name, at, size) => {
  const file = Buffer.from(FILES[name]);
  hex(size).copy(file, at);
  expect(() => decodePicture(file)).toThrow(
    'the picture has 16000 x 9000 pixels, and the limit is 65 megapixels',
  );
});

it.each([
  ['HEIC', '\0\0\0\x18ftypheic'],
  ['AVIF', '\0\0\0\x1cftypavif'],
  ['GIF', 'GIF89a'],
  ['TIFF', 'II*\0'],
  ['BMP', 'BM6\x04\0\0\0\0\0\0'],
])('refuses %s by name', (name, start) => {
  expect(() => decodePicture(Buffer.from(start, 'latin1'))).toThrow(`${name} pictures cannot be read`);
});

it('takes no text for a picture', () => {
  for (const text of ['BMBM/BBMM/GIFF/GIIF', 'RIFF\nRIFF\nWEBP', 'MMII', '', gzipSync('')])
    expect(pictureFormatOf(Buffer.from(text))).toBeUndefined();
});

it.each([
  ['dark ink on white', 0, 255],
  ['light ink on black', 255, 0],
])('lays transparent %s', (_, ink, backdrop) => {
  const data = new Uint8ClampedArray(40).fill(99);
  for (const at of range(10)) data[4 * at + 3] = 0;
  data.set([ink, ink, ink, 255]);
  flatten({ width: 10, height: 1, data });
  expect([...data.subarray(0, 8)]).toEqual([ink, ink, ink, 255, backdrop, backdrop, backdrop, 255]);
});

it('keeps all the ink of a thin line when it reduces, wherever the line falls', () => {
  for (const x of range(10)) {
    const { width, data } = reduced(new Painting(10, 10, [0, 0, 0]).fill(x, 0, 1, 10, [250, 0, 0]), 16);
    expect(range(width).reduce((sum, at) => sum + data[4 * at], 0)).toBe(100);
  }
});
