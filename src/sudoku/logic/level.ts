import type { Deadline } from '../../runtime/deadline.ts';
import { isClassic } from '../model/layout.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { LEVELS, type Level, levelOf } from './catalogue.ts';
import { gradePuzzle } from './player/grade.ts';
import { ratePuzzle } from './rate.ts';

/** Larger grids have no level: the search for a step that is not there takes too long. */
export const LARGEST_GRADED_SIZE = 9;

/**
 * The level of a puzzle with one solution, as `generate` means it and `print` shows it: by the rating for classic 9x9,
 * and else by the hardest step of the player's path. What the techniques below the top level do not finish is at the
 * top level, so the slow ones are never tried.
 */
export function levelOfPuzzle(puzzle: Puzzle, deadline: Deadline): Level | undefined {
  if (isClassic(puzzle.layout)) {
    return levelOf(ratePuzzle(puzzle, { ceiling: LEVELS.diabolical.lowest - 1, deadline }).rating);
  }
  if (puzzle.layout.size > LARGEST_GRADED_SIZE) return undefined;
  return gradePuzzle(puzzle, { ceiling: 'hard', deadline })?.level ?? 'diabolical';
}
