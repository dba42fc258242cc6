import { asciiText } from '#host/bytes';
import type { Grid } from '../model/puzzle.ts';

export const BLANK = '.';

/** The text of an empty grid, as bytes to write symbols into. Batches print millions of grids. */
export class Stencil {
  private readonly bytes: Uint8Array;
  private readonly slots: Uint16Array;

  /** `empty` is ASCII, and has a `BLANK` for each cell. */
  constructor(empty: string) {
    this.bytes = new TextEncoder().encode(empty);
    this.slots = Uint16Array.from(this.bytes.keys()).filter((at) => empty[at] === BLANK);
  }

  fill(grid: Grid, symbols: string): string {
    const { bytes, slots } = this;
    for (let cell = 0; cell < slots.length; cell++) {
      bytes[slots[cell]] = grid[cell] === 0 ? BLANK.charCodeAt(0) : symbols.charCodeAt(grid[cell] - 1);
    }
    return asciiText(bytes);
  }
}
