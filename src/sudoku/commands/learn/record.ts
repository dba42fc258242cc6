import type { SavedProgress } from '../../input/saved-game.ts';
import type { Level } from '../../logic/catalogue.ts';
import type { SudokuPuzzle, SudokuResult } from '../../output/types.ts';
import type { SudokuStep, SudokuStepPattern } from '../../tutor/types.ts';
import type { LearnableTechnique } from './techniques.ts';

export interface SudokuTechnique {
  readonly technique: LearnableTechnique;
  readonly title: string;
  /** On the player's scale. */
  readonly level: Level;
  /** What to look for, and what follows from it. */
  readonly idea: string;
}

/** A technique, and a game in which it is the next step. It reads back in as a saved game. */
export interface SudokuLesson
  extends SudokuTechnique,
    Omit<SudokuPuzzle, 'title'>,
    Pick<SudokuResult, 'index' | 'line' | 'verdict'> {
  /** What the player has written so far, as `play` saves it. */
  readonly progress?: SavedProgress;
  readonly seed: number;
  /** That one step, as a hint gives it. */
  readonly steps: readonly (SudokuStep & SudokuStepPattern)[];
  /** The board, the step in words and the idea. */
  readonly text: string;
  /** An SVG document, if it was asked for. */
  readonly svg?: string;
}
