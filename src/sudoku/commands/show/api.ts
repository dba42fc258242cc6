import { operateOnOne, printed } from '../../../pipeline/api.ts';
import { inputText } from '../../../pipeline/api-source.ts';
import { checkOptions, checkValue, isArray, isOneOf, isPuzzleInput } from '../../../pipeline/checks.ts';
import { TIMEOUT_CHECK, type TimeoutOption } from '../../../pipeline/options.ts';
import { InputError } from '../../../runtime/errors.ts';
import { PASS_NAMES, type PassName } from '../../../textbook/sudoku/pass-names.ts';
import { EXPORT_FORMATS, type ExportFormat, isExportFormat } from '../../formats/writing.ts';
import { type SudokuGame, sudoku } from '../../game.ts';
import { READING_CHECKS, type ReadingOptions, type SudokuInput } from '../../input/options.ts';
import { type ProgressReader, readProgress } from '../../input/player-grid.ts';
import { RESULT_FORMATS, type ResultFormat } from '../../output/types.ts';
import { showOperation, showPrinter } from './operation.ts';

export interface ShowSudokuOptions extends ReadingOptions, TimeoutOption {
  /** `grid` by default. */
  readonly format?: ResultFormat | ExportFormat;
  /** Shows the candidates after one pass of each of these steps of the textbook algorithm. */
  readonly after?: readonly PassName[];
  /** A player's grid, in any layout, whose digits and pencil marks are shown too. It may leave out the clues. */
  readonly progress?: SudokuInput;
}

const CHECKS = {
  ...READING_CHECKS,
  ...TIMEOUT_CHECK,
  format: isOneOf([...RESULT_FORMATS, ...EXPORT_FORMATS]),
  after: isArray,
  progress: isPuzzleInput,
};

/**
 * One puzzle, unsolved, as `solve sudoku show` prints it but for the final newline. Another program's format has
 * no place for a message, so a puzzle that it cannot hold throws an `InputError`.
 */
export function showSudoku(puzzle: SudokuInput, options: ShowSudokuOptions = {}): string {
  return showSudokuIn(sudoku, readProgress, puzzle, options);
}

/** @internal */
export function showSudokuIn(
  game: SudokuGame,
  readGrid: ProgressReader,
  puzzle: SudokuInput,
  options: ShowSudokuOptions = {},
): string {
  checkOptions(options, CHECKS);
  const { format = 'grid', after = [] } = options;
  for (const pass of after) checkValue('each step in after', pass, isOneOf(PASS_NAMES));
  const progress = options.progress === undefined ? undefined : inputText(options.progress);
  if (progress !== undefined && after.length > 0)
    throw new InputError('progress and after cannot be combined');
  const shown = operateOnOne(game, showOperation(readGrid), puzzle, { ...options, format, progress });
  const text = printed(showPrinter, shown, format);
  if (isExportFormat(format) && (text === 'invalid' || text === 'timeout'))
    throw new InputError(Reflect.get(shown.record, 'message'));
  return text;
}
