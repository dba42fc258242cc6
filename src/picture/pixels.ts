/** A decoded picture. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha for each pixel, row by row from the top left. */
  readonly data: Uint8Array | Uint8ClampedArray;
}
