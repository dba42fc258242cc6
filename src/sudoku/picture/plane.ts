/** Grey images at several scales, and the plane geometry that the search for a grid needs. */
import type { Pixels } from '../../picture/pixels.ts';

/** In pixels of the whole picture, from its top left corner. */
export type Vertex = readonly [x: number, y: number];

/** The corners of a cell, clockwise. */
export type Quad = readonly [Vertex, Vertex, Vertex, Vertex];

export const distanceBetween = (a: Vertex, b: Vertex): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** `from`, moved by a share of the way from `a` to `b`. */
export const shiftedBy = (from: Vertex, a: Vertex, b: Vertex, share: number): Vertex => [
  from[0] + (b[0] - a[0]) * share,
  from[1] + (b[1] - a[1]) * share,
];

export const partWay = (a: Vertex, b: Vertex, share: number): Vertex => shiftedBy(a, a, b, share);

/** Twice the area of a triangle; negative if it runs anticlockwise. */
export const signedArea = (a: Vertex, b: Vertex, c: Vertex): number =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

export const quadArea = ([a, b, c, d]: Quad): number => (signedArea(a, b, c) + signedArea(a, c, d)) / 2;

export function quantile(values: ArrayLike<number>, share: number): number {
  return new Float32Array(values).sort()[Math.floor(share * (values.length - 1) + 0.5)];
}

/** Brightness from 0 to 255. Each value stands for `scale` by `scale` pixels of the picture. */
export class Plane {
  private half: Plane | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly scale: number,
    readonly values = new Float32Array(width * height),
  ) {}

  static of({ width, height, data }: Pixels): Plane {
    const plane = new Plane(width, height, 1);
    const { values } = plane;
    for (let at = 0; at < values.length; at++) {
      values[at] = 0.3 * data[4 * at] + 0.55 * data[4 * at + 1] + 0.15 * data[4 * at + 2];
    }
    return plane;
  }

  halved(): Plane {
    if (this.half) return this.half;
    const { width, values } = this;
    const half = new Plane(width >> 1, this.height >> 1, this.scale * 2);
    for (let y = 0, to = 0; y < half.height; y++) {
      for (let x = 0, at = 2 * y * width; x < half.width; x++, at += 2) {
        half.values[to++] = (values[at] + values[at + 1] + values[at + width] + values[at + width + 1]) / 4;
      }
    }
    this.half = half;
    return half;
  }

  /** The finest scale at which a length in the picture takes at most so many values. */
  reduced(length: number, most: number): Plane {
    return length / this.scale > most ? this.halved().reduced(length, most) : this;
  }

  contains([x, y]: Vertex): boolean {
    return x >= 0 && y >= 0 && x <= this.width * this.scale && y <= this.height * this.scale;
  }

  /** Interpolated. The edge of the picture goes on for ever. */
  at(pictureX: number, pictureY: number): number {
    const { width, height, scale, values } = this;
    const x = Math.max(0, Math.min(width - 1.001, pictureX / scale - 0.5));
    const y = Math.max(0, Math.min(height - 1.001, pictureY / scale - 0.5));
    const at = (y | 0) * width + (x | 0);
    const right = x - (x | 0);
    const upper = values[at] + (values[at + 1] - values[at]) * right;
    const lower = values[at + width] + (values[at + width + 1] - values[at + width]) * right;
    return upper + (lower - upper) * (y - (y | 0));
  }

  /** The mean of the square round each value. */
  blurred(radius: number): Float32Array {
    const { width, height, values } = this;
    return blurRowsAndTranspose(blurRowsAndTranspose(values, width, radius), height, radius);
  }
}

function blurRowsAndTranspose(values: Float32Array, width: number, radius: number): Float32Array {
  const result = new Float32Array(values.length);
  const height = values.length / width;
  const share = 1 / (2 * radius + 1);
  for (let y = 0, row = 0; y < height; y++, row += width) {
    let sum = values[row] * (radius + 1);
    for (let x = 0; x < radius; x++) sum += values[row + x];
    for (let x = 0; x < width; x++) {
      sum += values[row + Math.min(width - 1, x + radius)] - values[row + Math.max(0, x - radius - 1)];
      result[x * height + y] = sum * share;
    }
  }
  return result;
}
