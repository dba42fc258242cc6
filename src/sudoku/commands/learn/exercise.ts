/** Plays a puzzle up to the position in which a technique is the next step. */

import { Deadline } from '../../../runtime/deadline.ts';
import { solveEntry } from '../../engines/solve.ts';
import { entryOf } from '../../input/entry.ts';
import { isPlayerTechnique, LAST_BASIC, rankOf } from '../../logic/player/catalogue.ts';
import { easiestStep } from '../../logic/player/ladder.ts';
import { Position } from '../../logic/position.ts';
import { type GameProgress, noProgress, playerGrid } from '../../model/progress.ts';
import type { Grid, Puzzle } from '../../model/puzzle.ts';
import { type Advice, advise } from '../../tutor/hint.ts';
import type { LearnableTechnique } from './techniques.ts';

/** A game in which no easier technique applies, and whose hint is one step of this one. */
export interface Exercise {
  readonly technique: LearnableTechnique;
  readonly puzzle: Puzzle;
  readonly solution: Grid;
  readonly progress: GameProgress;
  readonly advice: Extract<Advice, { kind: 'steps' }>;
}

/** With fewer there is nothing to look for. */
const FEWEST_EMPTY_CELLS = 12;

/** Takes the easiest step each time. There is no exercise if a harder advanced technique is needed first. */
export function findExercise(technique: LearnableTechnique, puzzle: Puzzle): Exercise | undefined {
  const deadline = Deadline.never;
  const { solution } = solveEntry(entryOf(puzzle), { goal: 'prove' }, deadline);
  if (!solution) return undefined;
  const position = Position.of(puzzle);
  // A what-if is next where the player's techniques find no step.
  const wanted = isPlayerTechnique(technique) ? technique : undefined;
  const ceiling = rankOf(technique) < rankOf(LAST_BASIC) ? LAST_BASIC : wanted;
  while (solution.length - position.filledCount >= FEWEST_EMPTY_CELLS) {
    const step = easiestStep(position, { puzzle, deadline }, ceiling);
    if (step?.technique === wanted) {
      // The tutor weighs the advanced steps against each other, so it may prefer another to the easiest.
      const progress = progressAt(position, puzzle, technique);
      const advice = advise(puzzle, solution, playerGrid(puzzle, progress), 'player', deadline);
      if (advice.kind === 'steps' && advice.moments.map(({ move }) => move.technique).join() === technique)
        return { technique, puzzle, solution, progress, advice };
    }
    if (!step) break;
    position.apply(step);
  }
  return undefined;
}

/** Singles and the rule of 45 are found without pencil marks. */
function progressAt({ grid, candidates }: Position, puzzle: Puzzle, technique: string): GameProgress {
  const entries = grid.map((digit, cell) => (puzzle.clues[cell] === 0 ? digit : 0));
  const hasMarks = rankOf(technique) > rankOf('rule-of-45');
  return { ...noProgress(puzzle), entries, ...(hasMarks && { marks: candidates.slice() }) };
}
