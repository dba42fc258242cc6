/** The one operation of a convolutional network. Images are 32-bit floats, in the order row, column, channel. */
export { allocate } from '../shared/memory';

/**
 * Convolves a square image, whose negative values count as zero: that is the ReLU of the layer before.
 * `weights` are in the order row, column, input, output. `outputs` is a multiple of 16.
 */
export function convolve(
  source: usize,
  target: usize,
  weights: usize,
  biases: usize,
  side: i32,
  inputs: i32,
  outputs: i32,
  window: i32,
  stride: i32,
  padding: i32,
): void {
  const last = side + padding - window;
  for (let top = -padding; top <= last; top += stride) {
    for (let left = -padding; left <= last; left += stride) {
      // The part of a row of the window that lies on the image is one run of values.
      const skipped = max(0, -left);
      const run = (min(window, side - left) - skipped) * inputs;
      memory.copy(target, biases, outputs * 4);
      for (let row = max(0, -top); row < min(window, side - top); row++) {
        const values = source + ((top + row) * side + left + skipped) * inputs * 4;
        accumulate(target, values, weights + (row * window + skipped) * inputs * outputs * 4, run, outputs);
      }
      target += outputs * 4;
    }
  }
}

/** Adds to the sums the product of `count` values and a matrix, sixteen sums at a time. */
function accumulate(sums: usize, values: usize, matrix: usize, count: i32, outputs: i32): void {
  for (let first = 0; first < outputs; first += 16, sums += 64) {
    let a = v128.load(sums);
    let b = v128.load(sums, 16);
    let c = v128.load(sums, 32);
    let d = v128.load(sums, 48);
    for (let at = 0, row = matrix + first * 4; at < count; at++, row += outputs * 4) {
      const value = f32x4.pmax(v128.load32_splat(values + at * 4), f32x4.splat(0));
      a = f32x4.add(a, f32x4.mul(value, v128.load(row)));
      b = f32x4.add(b, f32x4.mul(value, v128.load(row, 16)));
      c = f32x4.add(c, f32x4.mul(value, v128.load(row, 32)));
      d = f32x4.add(d, f32x4.mul(value, v128.load(row, 48)));
    }
    v128.store(sums, a);
    v128.store(sums, b, 16);
    v128.store(sums, c, 32);
    v128.store(sums, d, 48);
  }
}
