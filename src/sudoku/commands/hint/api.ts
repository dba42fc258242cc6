import { operateOnOne, printed } from '../../../pipeline/api.ts';
import { inputText } from '../../../pipeline/api-source.ts';
import { checkOptions, isBoolean, isOneOf, isPuzzleInput } from '../../../pipeline/checks.ts';
import type { NarrowedHint } from '../../../runtime/verdict.ts';
import { type SudokuGame, sudoku } from '../../game.ts';
import { SEARCH_CHECKS, type SearchOptions, type SudokuInput } from '../../input/options.ts';
import { type ProgressReader, readProgress } from '../../input/player-grid.ts';
import { TUTOR_STYLES, type TutorStyle } from '../../tutor/moment.ts';
import { hintOperation, hintPrinter } from './operation.ts';
import type { Reveal, SudokuHint } from './record.ts';

export type { SudokuHint };

export interface HintSudokuOptions extends SearchOptions {
  /** The steps that give the puzzle its `rating`, or those that a `player` would choose: the default with cages or constraints. */
  readonly style?: TutorStyle;
  /** Uses nested chains in place of trial and error. */
  readonly full?: boolean;
  /** The player's grid, with or without pencil marks, in any layout. */
  readonly progress?: SudokuInput;
  /** Where to look (1), the technique as well (2), or the whole step (3, the default). */
  readonly reveal?: Reveal;
  /** In `text`, draws the board with the hint marked on it. */
  readonly boards?: boolean;
  /** Draws the hint too. */
  readonly svg?: boolean;
}

type HintResult<Revealed extends keyof SudokuHint = never> = NarrowedHint<
  SudokuHint,
  { finished: 'text'; mistakes: 'text' | 'mistakes'; steps: 'text' | 'cells' | Revealed }
>;

const CHECKS = {
  ...SEARCH_CHECKS,
  progress: isPuzzleInput,
  reveal: isOneOf([1, 2, 3]),
  style: isOneOf(TUTOR_STYLES),
  full: isBoolean,
  boards: isBoolean,
  svg: isBoolean,
};

/** The player's mistakes if there are any, and else the next step. */
export function hintSudoku(
  puzzle: SudokuInput,
  options?: HintSudokuOptions & { readonly reveal?: 3 },
): HintResult<'technique' | 'steps' | 'placements' | 'eliminations'>;
export function hintSudoku(puzzle: SudokuInput, options?: HintSudokuOptions): HintResult;
export function hintSudoku(puzzle: SudokuInput, options: HintSudokuOptions = {}): HintResult {
  return hintSudokuIn(sudoku, readProgress, puzzle, options);
}

/** @internal */
export function hintSudokuIn(
  game: SudokuGame,
  readGrid: ProgressReader,
  puzzle: SudokuInput,
  options: HintSudokuOptions = {},
): HintResult {
  checkOptions(options, CHECKS);
  const { reveal = 3, svg } = options;
  const progress = options.progress === undefined ? undefined : inputText(options.progress);
  const hint = operateOnOne(game, hintOperation(readGrid), puzzle, {
    ...options,
    format: 'json',
    reveal,
    progress,
    diagnose: reveal === 3,
  });
  return (svg ? { ...hint.record, svg: printed(hintPrinter, hint, 'svg') } : hint.record) as HintResult;
}
