/** Puzzles to practise one of the player's techniques on: it is the hardest step when `explain` solves them. */

import type { Deadline } from '../../../runtime/deadline.ts';
import { type PlayerTechnique, rankOf } from '../../logic/player/catalogue.ts';
import { advance } from '../../logic/player/grade.ts';
import { Position } from '../../logic/position.ts';
import type { Grid, Puzzle } from '../../model/puzzle.ts';
import { lesson } from '../../tutor/lesson.ts';
import { withoutDetours } from '../../tutor/needed-steps.ts';
import { withoutSpareSteps } from '../../tutor/spare-steps.ts';

/** Whether the technique is the puzzle's `hardest`, is `used` on the way to something harder, or is `unused`. */
export function roleOf(
  technique: PlayerTechnique,
  puzzle: Puzzle,
  solution: Grid,
  deadline: Deadline,
): 'hardest' | 'used' | 'unused' {
  const context = { puzzle, deadline };
  const position = Position.of(puzzle);
  if (advance(position, context, technique) !== technique) return 'unused';
  if (!position.solved) return 'used';
  // The short path may take other steps than the easiest.
  const steps = withoutDetours(
    withoutSpareSteps([...lesson(Position.of(puzzle), solution, 'player', context)], context),
  );
  return Math.max(...steps.map(({ move }) => rankOf(move.technique))) === rankOf(technique)
    ? 'hardest'
    : 'used';
}
