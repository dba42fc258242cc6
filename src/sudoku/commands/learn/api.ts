import { checkOptions, checkValue, isBoolean, isString, isWholeFrom } from '../../../pipeline/checks.ts';
import { exerciseFor, FIRST_SEED, lessonRecord, lessonSvg, techniqueRecord } from './lesson.ts';
import { techniqueNamed } from './names.ts';
import type { SudokuLesson, SudokuTechnique } from './record.ts';
import { LEARNABLE } from './techniques.ts';

export type { SudokuLesson, SudokuTechnique };

export interface LearnSudokuOptions {
  /** Each seed gives its own position; 1 by default. */
  readonly seed?: number;
  /** Draws the step too. */
  readonly svg?: boolean;
}

/** The techniques that `learnSudoku` teaches, from the easiest to see to the hardest. */
export const listSudokuTechniques = (): SudokuTechnique[] => LEARNABLE.map(techniqueRecord);

/** A technique's idea, with a position in which it is the next step. It takes a name or a title. */
export function learnSudoku(technique: string, options: LearnSudokuOptions = {}): SudokuLesson {
  checkValue('technique', technique, isString);
  checkOptions(options, { seed: isWholeFrom(0), svg: isBoolean });
  const { seed = FIRST_SEED, svg } = options;
  const exercise = exerciseFor(techniqueNamed(technique), seed);
  return { ...lessonRecord(exercise, seed), ...(svg && { svg: lessonSvg(exercise) }) };
}
