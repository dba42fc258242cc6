/** What makes decoded pixels fit to be read: opaque, few enough, and the right way up. */

import type { Pixels } from './pixels.ts';

/** Lays the picture on white, in place; or on black, if it is little but light ink that was meant for a dark page. */
export function flatten({ data }: Pixels): void {
  let [clear, dark, light] = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 128) clear++;
    else if (data[at + 1] < 128) dark++;
    else light++;
  }
  const backdrop = clear > 2 * light && light > 10 * dark ? 0 : 255;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 255) continue;
    const opacity = data[at + 3] / 255;
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = backdrop + (data[channel] - backdrop) * opacity;
    data[at + 3] = 255;
  }
}

/** Each new pixel is the mean of the area that it covers, so a thin line fades but is never dropped. */
export function reduced(pixels: Pixels, mostPixels: number): Pixels {
  const scale = Math.sqrt(mostPixels / (pixels.width * pixels.height));
  if (scale >= 1) return pixels;
  const [width, height] = [pixels.width, pixels.height].map((side) => Math.ceil(side * scale));
  const [across, down] = [pixels.width / width, pixels.height / height];
  const data = new Uint8ClampedArray(4 * width * height);
  const sums = new Float32Array(4 * pixels.width);
  for (let y = 0; y < height; y++) {
    const [top, bottom] = [y * down, Math.min((y + 1) * down, pixels.height)];
    sums.fill(0);
    for (let row = Math.floor(top); row < bottom; row++)
      addRow(sums, pixels.data.subarray(row * sums.length), overlap(row, top, bottom) / down);
    reduceRow(sums, across, data.subarray(4 * y * width, 4 * (y + 1) * width));
  }
  return { width, height, data };
}

const overlap = (pixel: number, from: number, to: number): number =>
  Math.min(pixel + 1, to) - Math.max(pixel, from);

function addRow(sums: Float32Array, row: Pixels['data'], weight: number): void {
  for (let at = 0; at < sums.length; at += 4) {
    sums[at] += weight * row[at];
    sums[at + 1] += weight * row[at + 1];
    sums[at + 2] += weight * row[at + 2];
  }
}

function reduceRow(sums: Float32Array, across: number, target: Uint8ClampedArray): void {
  for (let x = 0; 4 * x < target.length; x++) {
    const left = x * across;
    const right = Math.min(left + across, sums.length / 4);
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let column = Math.floor(left); column < right; column++) {
      const weight = overlap(column, left, right);
      red += weight * sums[4 * column];
      green += weight * sums[4 * column + 1];
      blue += weight * sums[4 * column + 2];
    }
    target[4 * x] = red / across;
    target[4 * x + 1] = green / across;
    target[4 * x + 2] = blue / across;
    target[4 * x + 3] = 255;
  }
}

/** Applies an EXIF orientation. From 5 on, the stored rows are columns. */
export function upright(pixels: Pixels, orientation = 1): Pixels {
  if (orientation < 2 || orientation > 8) return pixels;
  const isTransposed = orientation >= 5;
  const [width, height] = isTransposed ? [pixels.height, pixels.width] : [pixels.width, pixels.height];
  const isFromRight = [2, 3, 6, 7].includes(orientation);
  const isFromBottom = [3, 4, 7, 8].includes(orientation);
  const source = new Uint32Array(pixels.data.buffer, pixels.data.byteOffset, width * height);
  const target = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = isFromBottom ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const column = isFromRight ? width - 1 - x : x;
      target[y * width + x] = source[isTransposed ? column * height + row : row * width + column];
    }
  }
  return { width, height, data: new Uint8ClampedArray(target.buffer) };
}
