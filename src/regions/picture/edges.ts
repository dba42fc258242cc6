/** What marks out a board in a screenshot: straight edges and strong colours, and the boxes around them. */

import type { Pixels } from '../../picture/pixels.ts';

/** From the first pixel to just after the last. */
export type PixelSpan = readonly [from: number, to: number];
/** Columns, then rows. An axis is an index into this: 0 has the vertical edges, and 1 the horizontal ones. */
export type PixelBox = readonly PixelSpan[];

/** The least step in any channel that makes an edge, and the least length of one. */
const EDGE_STEP = 10;
const EDGE_LENGTH = 8;
const COLOURFUL = 24;
/** A line is looked at in so many places: several in each square of the largest board. */
const PROFILE_SAMPLES = 128;

export class StraightEdges {
  readonly whole: PixelBox;
  private readonly width: number;
  /** For each axis and pixel, the length of the edge that the pixel is part of. */
  private readonly lengths: readonly Uint16Array[];

  constructor(pixels: Pixels) {
    const { width, height } = pixels;
    this.whole = [
      [0, width],
      [0, height],
    ];
    this.width = width;
    this.lengths = [edgeLengths(pixels, width, 1), edgeLengths(pixels, 1, width)];
  }

  /** How much of each column, or each row, of a box is edge. Text, crowns and crosses have only short ones. */
  profile(axis: number, box: PixelBox, leastLength = 1): Float32Array {
    const [[first, end], [from, to]] = [axis, 1 - axis].map((at) =>
      box[at].map((limit) => Math.min(Math.max(Math.round(limit), 0), this.whole[at][1])),
    );
    const [across, along] = axis === 0 ? [1, this.width] : [this.width, 1];
    const lengths = this.lengths[axis];
    const shares = new Float32Array(Math.max(0, end - first));
    const step = Math.ceil((to - from) / PROFILE_SAMPLES);
    const share = 1 / Math.ceil((to - from) / step);
    for (let place = from; place < to; place += step)
      for (let line = first; line < end; line++)
        if (lengths[place * along + line * across] >= leastLength) shares[line - first] += share;
    return shares;
  }

  /** Not 0 where there is an edge. */
  mask(): Uint16Array {
    const [vertical, horizontal] = this.lengths;
    const mask = vertical.slice();
    for (let at = 0; at < mask.length; at++) mask[at] |= horizontal[at];
    return mask;
  }
}

/** 1 where a pixel is far from grey. */
export function colourfulMask({ width, height, data }: Pixels): Uint16Array {
  const mask = new Uint16Array(width * height);
  for (let at = 0; at < data.length; at += 4)
    if (Math.abs(data[at] - data[at + 1]) + Math.abs(data[at + 1] - data[at + 2]) > COLOURFUL)
      mask[at / 4] = 1;
  return mask;
}

/** The box around each group of pixels of a mask that hang together, when seen in blocks of `gap` pixels. */
export function connectedBoxes(mask: Uint16Array, width: number, gap: number): PixelBox[] {
  const height = mask.length / width;
  // A spare column keeps the end of one row from touching the start of the next.
  const stride = Math.ceil(width / gap) + 1;
  const blocks = new Uint8Array(stride * Math.ceil(height / gap));
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / gap) * stride;
    for (let x = 0; x < width; x++) if (mask[y * width + x]) blocks[row + Math.floor(x / gap)] = 1;
  }
  const steps = [-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1];
  const boxes: PixelBox[] = [];
  for (let seed = blocks.indexOf(1); seed >= 0; seed = blocks.indexOf(1, seed)) {
    let [left, right, last] = [stride, 0, seed];
    const web = [seed];
    blocks[seed] = 0;
    for (const block of web) {
      left = Math.min(left, block % stride);
      right = Math.max(right, block % stride);
      last = Math.max(last, block);
      for (const step of steps) {
        if (!blocks[block + step]) continue;
        blocks[block + step] = 0;
        web.push(block + step);
      }
    }
    const [top, bottom] = [Math.floor(seed / stride), Math.floor(last / stride)];
    boxes.push([
      [left * gap, Math.min((right + 1) * gap, width)],
      [top * gap, Math.min((bottom + 1) * gap, height)],
    ]);
  }
  return boxes;
}

/**
 * `along` and `across` are the steps to the next pixel on an edge, and to the next beside it. An edge rises or falls
 * all the way, unlike the ripples that JPEG puts around a mark.
 */
function edgeLengths({ width, height, data }: Pixels, along: number, across: number): Uint16Array {
  const lengths = new Uint16Array(width * height);
  const slopes = new Int8Array(width * height);
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) {
      let step = 0;
      for (let channel = 4 * at; channel < 4 * at + 3; channel++) {
        const difference = data[channel + 4 * across] - data[channel - 4 * across];
        if (Math.abs(difference) > Math.abs(step)) step = difference;
      }
      if (Math.abs(step) < EDGE_STEP) continue;
      slopes[at] = Math.sign(step);
      lengths[at] = slopes[at] === slopes[at - along] ? lengths[at - along] + 1 : 1;
    }
  }
  // The last pixel of each edge now has its length, and hands it back to the others.
  for (let at = lengths.length - along - 1; at >= 0; at--) {
    if (slopes[at] === 0) continue;
    if (slopes[at] === slopes[at + along]) lengths[at] = lengths[at + along];
    else if (lengths[at] < EDGE_LENGTH) lengths[at] = 0;
  }
  return lengths;
}
