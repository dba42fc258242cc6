import type { Random } from '../../runtime/random.ts';
import { productOverLines } from './lines.ts';
import { type QueensPosition, TAKEN } from './position.ts';

/** Picks the open square to guess at next, when no queen is forced. */
export type Branching = () => number;

/**
 * Guesses where the least work is expected to remain. Closing one of the k squares of a row or column shrinks the
 * search by about the square root of (k - 1) / k. Multiplied over the squares that a queen would close, that
 * estimates the work left after placing it. The line with the least work in all is the quickest to exhaust, and its
 * square that leaves the most room is the likeliest to lead to a completion. `random` shakes that last choice.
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
