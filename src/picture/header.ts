/** What a picture's file says of itself, found without decoding it. Reading past the end throws a `RangeError`. */

export interface PictureHeader {
  readonly width: number;
  readonly height: number;
  /** EXIF's number, from 1 to 8, for how the pixels are to be turned and mirrored. */
  readonly orientation?: number;
  readonly isAnimated?: boolean;
}

const textAt = (file: DataView, at: number): string =>
  String.fromCharCode(...[0, 1, 2, 3].map((offset) => file.getUint8(at + offset)));

/** Segments are `FF marker length:16 data`, and the length counts itself. */
export function jpegHeader(file: DataView): PictureHeader {
  let orientation: number | undefined;
  for (let at = 2; ; ) {
    const marker = file.getUint8(at + 1);
    // Padding and stray bytes may stand between segments, and some markers have no length.
    if (file.getUint8(at) !== 0xff || marker === 0xff || marker <= 1 || (marker >= 0xd0 && marker <= 0xd9)) {
      at++;
      continue;
    }
    const isFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (isFrame) return { width: file.getUint16(at + 7), height: file.getUint16(at + 5), orientation };
    if (marker === 0xe1 && textAt(file, at + 4) === 'Exif') orientation ??= exifOrientation(file, at + 4);
    at += 2 + file.getUint16(at + 2);
  }
}

/** Chunks are `length:32 type data checksum:32`. */
export function pngHeader(file: DataView): PictureHeader {
  let orientation: number | undefined;
  for (let at = 8; textAt(file, at + 4) !== 'IEND'; at += 12 + file.getUint32(at))
    if (textAt(file, at + 4) === 'eXIf') orientation = exifOrientation(file, at + 8);
  return { width: file.getUint32(16), height: file.getUint32(20), orientation };
}

/** Chunks are `type length:32 data`, little-endian and padded to even lengths. */
export function webpHeader(file: DataView): PictureHeader {
  const bits = (at: number, shift: number, count: number): number =>
    (file.getUint32(at, true) >>> shift) & (2 ** count - 1);
  const kind = textAt(file, 12);
  if (kind === 'VP8 ') return { width: bits(26, 0, 14), height: bits(26, 16, 14) };
  if (kind === 'VP8L') return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
  let orientation: number | undefined;
  for (let at = 12; at + 8 < file.byteLength; at += 8 + 2 * Math.ceil(file.getUint32(at + 4, true) / 2))
    if (textAt(file, at) === 'EXIF') orientation = exifOrientation(file, at + 8);
  const isAnimated = bits(20, 1, 1) === 1;
  return { width: bits(24, 0, 24) + 1, height: bits(27, 0, 24) + 1, orientation, isAnimated };
}

const ORIENTATION_TAG = 0x112;

/** EXIF is a TIFF file, whose first directory has entries `tag:16 type:16 count:32 value:32`. */
function exifOrientation(file: DataView, start: number): number | undefined {
  try {
    const tiff = textAt(file, start) === 'Exif' ? start + 6 : start;
    const isLittle = textAt(file, tiff).startsWith('II');
    const directory = tiff + file.getUint32(tiff + 4, isLittle);
    const end = directory + 12 * file.getUint16(directory, isLittle);
    for (let at = directory + 2; at < end; at += 12)
      if (file.getUint16(at, isLittle) === ORIENTATION_TAG) return file.getUint16(at + 8, isLittle);
  } catch {
    // Damaged EXIF does not harm the picture.
  }
  return undefined;
}
