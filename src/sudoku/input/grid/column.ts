import { MAX_SIZE } from '../../model/layout.ts';
import { wrongCellCount } from '../cells.ts';
import type { ReadContext } from '../context.ts';
import { LONGER_THAN_A_ROW, readLinePuzzle } from '../line.ts';

/** Consecutive lines that each hold one cell. A few are numbers above puzzles, but many are a puzzle. */
export class Column {
  readonly cells: string[] = [];
  private length = 0;

  constructor(readonly line: number) {}

  static takes = (text: string): boolean => text.length <= 3 && /^(?:[12]?\d|-1|[._*?x-]) ?$/.test(text);

  get isPuzzle(): boolean {
    return this.length >= LONGER_THAN_A_ROW;
  }

  add(text: string): void {
    if (++this.length <= MAX_SIZE ** 2) this.cells.push(text.trim());
  }

  addTo(context: ReadContext): void {
    const { cells, length } = this;
    const reading = readLinePuzzle(
      length > cells.length ? wrongCellCount(length, 9) : cells,
      context.settings,
    );
    context.add(this.line, cells.join(' '), reading);
  }
}
