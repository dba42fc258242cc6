/** Tells a picture by its first bytes. This is all that a run without a picture loads. */

const SIGNATURES = {
  JPEG: /^\xff\xd8\xff/,
  PNG: /^\x89PNG/,
  WebP: /^RIFF.{4}WEBP/s,
  // These are known only so that they can be refused by name.
  HEIC: /^\0.{3}ftyp(?:he[iv][cxms]|m[is]f1)/s,
  AVIF: /^\0.{3}ftypavi[fs]/s,
  GIF: /^GIF8[79]a/,
  TIFF: /^(?:II\*\0|MM\0\*)/,
  BMP: /^BM.{4}\0{4}/s,
};

export type PictureFormat = keyof typeof SIGNATURES;

export const SIGNATURE_BYTES = 12;

/** A larger file is refused. It leaves room for a PNG of noise at 50 megapixels. */
export const MOST_PICTURE_BYTES = 200_000_000;

export function pictureFormatOf(bytes: Uint8Array): PictureFormat | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  return (Object.keys(SIGNATURES) as PictureFormat[]).find((format) => SIGNATURES[format].test(start));
}
