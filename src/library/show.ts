import { task } from '../jobs/show.task.ts';
import { RESULT_FORMATS, type ResultFormat } from '../render/sudoku/formats.ts';
import { PASS_NAMES, type PassName } from '../sudoku/reference/pass-names.ts';
import { operateOnOne } from './operate.ts';
import { checkOptions, checkValue, isArray, isOneOf } from './options.ts';
import { READING_CHECKS, type ReadingOptions, type SudokuInput } from './reading.ts';

export interface ShowSudokuOptions extends ReadingOptions {
  /** `grid` by default. */
  readonly format?: ResultFormat;
  /** Shows the candidates after one pass of each of these steps of the textbook algorithm. */
  readonly after?: readonly PassName[];
}

const CHECKS = {
  ...READING_CHECKS,
  format: isOneOf(RESULT_FORMATS),
  after: isArray,
};

/** One puzzle, unsolved, as `solve sudoku show` prints it but for the final newline. */
export function showSudoku(puzzle: SudokuInput, options: ShowSudokuOptions = {}): string {
  checkOptions(options, CHECKS);
  const { format = 'grid', after = [] } = options;
  for (const pass of after) checkValue('each step in after', pass, isOneOf(PASS_NAMES));
  return operateOnOne(task, puzzle, { ...options, format }).text(format);
}
