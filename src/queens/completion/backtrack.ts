import type { Effort } from '../engines/listing.ts';
import type { Branching } from './branching.ts';
import { CountingArgument } from './counting-argument.ts';
import { type QueensPosition, TAKEN } from './position.ts';

/** The work between two pauses, in squares and lines looked at: a millisecond or two. */
const WORK_PER_TURN = 100_000;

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
