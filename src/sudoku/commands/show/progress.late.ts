/** `show --progress`: a puzzle with a player's digits and pencil marks on it. */

import type { Figure } from '../../../draw/sheet.ts';
import { Fault } from '../../../runtime/errors.ts';
import { sudokuFigure } from '../../draw/figure.late.ts';
import type { PlayerGrid } from '../../input/player-grid.ts';
import { allDigits, digitBit, type Puzzle } from '../../model/puzzle.ts';

/** The position that the player has reached. A clue stays, whatever their grid has in its place. */
export function positionReached(puzzle: Puzzle, progress: PlayerGrid): Puzzle | Fault {
  if (progress instanceof Fault) return progress;
  const clues = puzzle.clues.map((clue, cell) => clue || progress.clues[cell]);
  const marks = progress.candidates ?? puzzle.candidates;
  const candidates = marks?.map((mask, cell) => (clues[cell] ? digitBit(clues[cell]) : mask));
  return { ...puzzle, clues, candidates };
}

/** The player's digits are set apart from the clues, and a cell that they have not marked stays blank. */
export function positionFigure(puzzle: Puzzle, { clues, candidates }: Puzzle): Figure {
  const unmarked = allDigits(puzzle.layout.size);
  return sudokuFigure(puzzle, {
    solution: clues,
    candidates: candidates?.map((mask) => (mask === unmarked ? 0 : mask)),
  });
}
