/** Backtracking search for completions, with its branching heuristic and a counting bound that can end it early. */

import type { Random } from '../../runtime/random.ts';
import type { Effort } from '../engines/listing.ts';
import { type Lines, productOverLines, type QueensPosition, TAKEN } from './position.ts';

/** The work between two pauses, in squares and lines looked at: a millisecond or two. */
const WORK_PER_TURN = 100_000;

/** Picks the open square to guess at next, when no queen is forced. */
export type Branching = () => number;

/**
 * Takes `position` through every way to reach `goal` queens, or to fill every line that needs one, and yields true
 * at each. In between it yields false now and then, to give its caller a turn. Before each guess, `narrow` may close
 * squares that are in no completion, and says whether it did.
 */
export function* backtrack(
  position: QueensPosition,
  guess: Branching,
  goal: number,
  effort: Effort,
  narrow?: () => boolean,
): Generator<boolean, void> {
  const search = new Backtracker(position, guess, goal, effort, narrow);
  const argument = new CountingArgument(position);
  let hasCompletion = false;
  for (let turn = 1; ; turn++) {
    const outcome = search.advance();
    if (outcome === 'exhausted') return;
    yield outcome === 'reached';
    hasCompletion ||= outcome === 'reached' && goal === position.lines.size;
    if (hasCompletion) continue;
    // A round of the argument looks at every square, so large boards get fewer of them.
    if (turn % Math.ceil((40 * position.lines.squareCount) / WORK_PER_TURN) === 0 && argument.refutes())
      return;
  }
}

/** Places the queens that are forced, and where there is none, guesses. */
class Backtracker {
  /** For each guess still standing: the numbers of queens and of open squares before it. */
  private readonly guesses: number[] = [];
  private isAtGoal = false;

  constructor(
    private readonly position: QueensPosition,
    private readonly guess: Branching,
    private readonly goal: number,
    private readonly effort: Effort,
    private readonly narrow?: () => boolean,
  ) {}

  advance(): 'reached' | 'paused' | 'exhausted' {
    const { position, effort } = this;
    if (this.isAtGoal && !this.retractGuess()) return 'exhausted';
    for (let work = 0; work < WORK_PER_TURN; work += position.openCount + position.lines.size) {
      const line = position.tightestLine();
      const choices = position.openOnLine[line];
      this.isAtGoal = position.queenCount >= this.goal || choices >= TAKEN;
      if (this.isAtGoal) return 'reached';
      if (choices === 0) {
        effort.prunings++;
        if (!this.retractGuess()) return 'exhausted';
        continue;
      }
      if (choices > 1 && this.narrow?.()) continue;
      if (choices > 1) this.guesses.push(position.queenCount, position.openCount);
      position.place(choices > 1 ? this.guess() : position.firstOpenSquare(line));
      effort.nodes++;
    }
    return 'paused';
  }

  /** Everything under the last guess has been seen, so its square is closed instead. */
  private retractGuess(): boolean {
    const openCount = this.guesses.pop();
    const queenCount = this.guesses.pop();
    if (openCount === undefined || queenCount === undefined) return false;
    const square = this.position.queens[queenCount];
    this.position.rewind(queenCount, openCount);
    this.position.close(square);
    return true;
  }
}

/**
 * Guesses where the least work is expected to remain. Closing one of the k squares of a row or column shrinks the
 * search by about the square root of (k - 1) / k. Multiplied over the squares that a queen would close, that
 * estimates the work left after placing it. The line with the least work in all is the quickest to exhaust, and its
 * square that leaves the most room is the likeliest to lead to a completion. `random` perturbs that last choice.
 */
export function byLeastWork(position: QueensPosition, random?: Random): Branching {
  const { squares, openOnLine } = position;
  const { size, lineCount, linesOf, firstMember, members } = position.lines;
  const shrinkage = new Float64Array(size + 1).map((_, open) => Math.sqrt(1 - 1 / open));
  const shrinkageOfLine = new Float64Array(lineCount);
  const workOfLine = new Float64Array(2 * size);

  const workAfter = (square: number): number => productOverLines(shrinkageOfLine, linesOf, square);

  function weighLines(): void {
    shrinkageOfLine.fill(1);
    for (let place = 0, end = position.openCount; place < end; place++) {
      const entry = 4 * squares[place];
      const row = linesOf[entry];
      const column = linesOf[entry + 1];
      const factor = shrinkage[openOnLine[row]] * shrinkage[openOnLine[column]];
      shrinkageOfLine[row] *= factor;
      shrinkageOfLine[column] *= factor;
      shrinkageOfLine[linesOf[entry + 2]] *= factor;
      shrinkageOfLine[linesOf[entry + 3]] *= factor;
    }
  }

  function lightestLine(): number {
    workOfLine.fill(0);
    for (let place = 0, end = position.openCount; place < end; place++) {
      const square = squares[place];
      const work = workAfter(square);
      workOfLine[linesOf[4 * square]] += work;
      workOfLine[linesOf[4 * square + 1]] += work;
    }
    let lightest = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let line = 0; line < 2 * size; line++) {
      if (workOfLine[line] < least && openOnLine[line] < TAKEN) {
        lightest = line;
        least = workOfLine[line];
      }
    }
    return lightest;
  }

  function likeliestSquare(line: number): number {
    let likeliest = 0;
    let most = -1;
    for (let member = firstMember[line]; member < firstMember[line + 1]; member++) {
      const square = members[member];
      if (!position.isOpen(square)) continue;
      const work = workAfter(square) * (random ? random.next() : 1);
      if (work > most) {
        likeliest = square;
        most = work;
      }
    }
    return likeliest;
  }

  return () => {
    weighLines();
    return likeliestSquare(lightestLine());
  };
}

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
