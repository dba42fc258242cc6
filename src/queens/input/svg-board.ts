import { InputError } from '../../runtime/errors.ts';
import type { Square } from '../model/attacks.ts';
import { MAX_SIZE } from '../model/board.ts';

/** Our own SVG, and no other: one element a line, measured in squares. */
export class SvgBoard {
  readonly n: number;
  readonly queens: Square[] = [];
  isWhole = false;

  constructor(firstLine: string) {
    this.n = Number(/^<svg .* data-n="(\d+)"/.exec(firstLine)?.[1]);
    if (!(this.n >= 1 && this.n <= MAX_SIZE)) throw new InputError('this is no picture that solve drew');
  }

  addLine(line: string): void {
    const queen = /^<use href="#queen" x="(\d+)" y="(\d+)"/.exec(line);
    if (queen) this.queens.push([Number(queen[2]), Number(queen[1])]);
    this.isWhole = line === '</svg>';
  }
}
