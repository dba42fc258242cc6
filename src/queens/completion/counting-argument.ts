import { type Lines, productOverLines } from './lines.ts';
import type { QueensPosition } from './position.ts';

const MAX_ROUNDS = 2000;
/** Between this and its inverse, products of weights neither overflow nor lose precision. */
const MAX_WEIGHT = 1e60;
/** Far more than rounding could explain. */
const MARGIN = 0.001;

/**
 * Looks for a proof by counting that there is no completion, such as "these 15 rows have only 14 columns between
 * them". A backtracking search would try every way to fill 14 of those rows.
 *
 * Give each line a positive weight, at most 1 if it needs no queen, and each square the product of its four lines.
 * A completion uses every needed line once and no other twice, so the product of its squares is at least that of
 * all the lines. If even the heaviest square of each row falls short of that, there is none. The weights come from
 * Sinkhorn's scaling, which tries to make the squares of each line add up to one queen.
 */
export class CountingArgument {
  private readonly lines: Lines;
  private readonly squares: Int32Array;
  private readonly weights: Float64Array;
  /** Room for one number about each line. */
  private readonly ofLine: Float64Array;
  private rounds = 0;

  /** The argument is about the position as it is now. */
  constructor(position: QueensPosition) {
    this.lines = position.lines;
    this.squares = position.squares.slice(0, position.openCount);
    this.weights = new Float64Array(this.lines.lineCount).fill(1);
    this.ofLine = new Float64Array(this.lines.lineCount);
  }

  /** Improves the weights a little, and says whether they now prove that there is no completion. */
  refutes(): boolean {
    if (this.rounds++ >= MAX_ROUNDS) return false;
    for (let direction = 3; direction >= 0; direction--) this.balance(direction);
    return this.logSurplus() < -MARGIN;
  }

  /** Scales the lines of one direction, which share no square. */
  private balance(direction: number): void {
    const { squares, weights } = this;
    const { needed, linesOf } = this.lines;
    const totals = this.ofLine.fill(0);
    for (let at = 0; at < squares.length; at++) {
      totals[linesOf[4 * squares[at] + direction]] += productOverLines(weights, linesOf, squares[at]);
    }
    for (let line = 0; line < totals.length; line++) {
      if (totals[line] === 0) continue;
      const balanced = Math.min(weights[line] / totals[line], line < needed ? MAX_WEIGHT : 1);
      weights[line] = Math.max(balanced, 1 / MAX_WEIGHT);
    }
  }

  /** How far the heaviest squares of the rows outweigh the lines. A row that gets no queen weighs 1. */
  private logSurplus(): number {
    const { squares, weights } = this;
    const { needed, linesOf } = this.lines;
    const heaviest = this.ofLine.fill(0, 0, needed).fill(1, needed);
    for (let at = 0; at < squares.length; at++) {
      const row = linesOf[4 * squares[at]];
      heaviest[row] = Math.max(heaviest[row], productOverLines(weights, linesOf, squares[at]));
    }
    return weights.reduce((sum, weight, line) => sum + Math.log((heaviest[line] || 1) / weight), 0);
  }
}
