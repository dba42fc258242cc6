/** What the writers of ISS constraints share about one puzzle. */

import type { Cells } from '../../model/cells.ts';
import { defaultBox, type Layout } from '../../model/layout.ts';
import { areNeighbours } from '../draft.ts';

export class IssContext {
  readonly size: number;
  private readonly taken = new Set<string>();

  constructor(readonly layout: Layout) {
    this.size = layout.size;
  }

  names(cells: Cells): string[] {
    const { size } = this;
    return cells.map(
      (cell) => `R${(Math.floor(cell / size) + 1).toString(36)}C${((cell % size) + 1).toString(36)}`,
    );
  }

  /** Whether a place for a clue is still free, and takes it. ISS keeps only the last of two clues in one place. */
  take(place: string): boolean {
    return !this.taken.has(place) && Boolean(this.taken.add(place));
  }

  get hasDefaultBoxes(): boolean {
    return this.layout.box !== undefined && this.layout.box.rows === defaultBox(this.size)?.rows;
  }

  /** ISS misjudges a sum of one cell that is no digit, and fails on a sandwich that no digits can fill. */
  fits(sum: number, cells: Cells): boolean {
    return cells.length > 1 || (sum >= 0 && sum <= this.size);
  }

  get largestFilling(): number {
    return ((this.size - 2) * (this.size + 1)) / 2;
  }

  isDot([first, second]: Cells): boolean {
    return areNeighbours(first, second, this.size);
  }
}
