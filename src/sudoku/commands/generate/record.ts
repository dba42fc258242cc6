import { levelOf } from '../../logic/catalogue.ts';
import type { AnyTechnique } from '../../logic/player/catalogue.ts';
import { gridText, puzzleOf } from '../../model/puzzle.ts';
import { puzzleRecord } from '../../output/record.ts';
import type { SudokuPuzzle } from '../../output/types.ts';
import { ratingFields, type SudokuRating } from '../rate/record.ts';
import type { UniquePuzzle } from './generator.ts';
import type { GenerateRequest } from './request.ts';

/** A puzzle made for a kind, difficulty, rating or technique has its level, and if it is classic 9x9 its rating. */
export interface GeneratedSudoku extends SudokuPuzzle, Pick<SudokuRating, 'rating' | 'beyond' | 'level'> {
  /** That of the hardest step. */
  readonly technique?: AnyTechnique;
  /** From 1. */
  readonly index: number;
  readonly verdict: 'unique';
  readonly solution: string;
  /** It is proved that no clue, together with its images under the symmetry, can be taken away. */
  readonly minimal: boolean;
  /** The seed of the whole run. */
  readonly seed: number;
}

export function generatedRecord(
  request: GenerateRequest,
  generated: UniquePuzzle,
  index: number,
): GeneratedSudoku {
  const { layout = request.layout, clues, solution, minimal, rating, grade } = generated;
  const puzzle = puzzleOf(layout, clues);
  return {
    index,
    ...puzzleRecord(puzzle),
    verdict: 'unique',
    solution: gridText(solution, puzzle.symbols),
    ...(rating && ratingFields({ ...rating, level: levelOf(rating.rating) })),
    ...(grade && { level: grade.level, technique: grade.hardest }),
    minimal,
    seed: request.seed,
  };
}
