import type { Deadline } from '../../runtime/deadline.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { diagnoseNoSolution, type NoSolution } from './no-solution.ts';
import { Prober } from './prober.ts';
import { diagnoseSeveralSolutions, type SeveralSolutions } from './several-solutions.ts';

/** Why a puzzle has no solution or several, and how to mend it. Plain data, and all of it proved. */
export type Diagnosis = NoSolution | SeveralSolutions;

/** Does a bounded amount of work. If that runs out, or the deadline passes, the diagnosis is not `complete`. */
export function diagnose(puzzle: Puzzle, verdict: 'none' | 'multiple', deadline: Deadline): Diagnosis {
  const prober = new Prober(puzzle.layout, deadline);
  return verdict === 'none' ? diagnoseNoSolution(puzzle, prober) : diagnoseSeveralSolutions(puzzle, prober);
}
