import { readItem } from '../../../pipeline/api.ts';
import { inputText } from '../../../pipeline/api-source.ts';
import { checkOptions, isPuzzleInput } from '../../../pipeline/checks.ts';
import { Fault } from '../../../runtime/errors.ts';
import type { SudokuConstraint } from '../../constraints/index.ts';
import { constraintJson } from '../../constraints/json.late.ts';
import { findBroken } from '../../constraints/narrow.ts';
import { type SudokuGame, sudoku } from '../../game.ts';
import { READING_CHECKS, type ReadingOptions, type SudokuInput } from '../../input/options.ts';
import { type ProgressReader, readProgress } from '../../input/player-grid.ts';
import { findClashes } from '../../model/clashes.ts';
import { cellNames, marksText, unseenDigits } from '../../model/puzzle.ts';
import { clashRecord } from '../../output/record.ts';
import type { SudokuClash } from '../../output/types.ts';

export interface InspectSudokuOptions extends ReadingOptions {
  /** The player's grid, in any layout. It may leave out the clues. */
  readonly progress?: SudokuInput;
}

const unreadable = (message: string): SudokuPosition => ({
  pencilMarks: [],
  clashes: [],
  broken: [],
  solved: false,
  message,
});

/** The pencil marks and the clashes of a position. It does no search, so it is quick and gives nothing away. */
export function inspectSudoku(puzzle: SudokuInput, options: InspectSudokuOptions = {}): SudokuPosition {
  return inspectSudokuIn(sudoku, readProgress, puzzle, options);
}

/** @internal */
export function inspectSudokuIn(
  game: SudokuGame,
  readGrid: ProgressReader,
  puzzle: SudokuInput,
  options: InspectSudokuOptions = {},
): SudokuPosition {
  checkOptions(options, { ...READING_CHECKS, progress: isPuzzleInput });
  const { entry } = readItem(game, puzzle, options);
  if (entry.kind === 'invalid') return unreadable(entry.message);
  const { layout, clues, candidates, symbols } = entry.puzzle;
  const progress =
    options.progress === undefined ? entry.puzzle : readGrid(inputText(options.progress), entry.puzzle);
  if (progress instanceof Fault) return unreadable(progress.message);

  const grid = clues.map((clue, cell) => clue || progress.clues[cell]);
  const clashes = findClashes(layout, grid).map((clash) => clashRecord(clash, entry.puzzle));
  const pencilMarks = Array.from(unseenDigits(layout, grid), (mask, cell) =>
    marksText(mask & (candidates?.[cell] ?? mask), symbols),
  );
  const broken = findBroken(layout, grid).map(({ constraint, cells }) => ({
    constraint: constraintJson(constraint, layout.size),
    cells: cellNames(cells, layout.size),
  }));
  return { pencilMarks, clashes, broken, solved: clashes.length + broken.length === 0 && !grid.includes(0) };
}

/** What can be seen in a player's grid without solving the puzzle. */
export interface SudokuPosition {
  /** For each cell, row by row, the digits that no digit on the board rules out, such as `147`. A filled cell has none. */
  readonly pencilMarks: readonly string[];
  /** Where a digit on the board repeats against a rule. */
  readonly clashes: readonly SudokuClash[];
  /** The cages, rules and constraints that those digits break in some other way, with the filled cells to blame. */
  readonly broken: readonly { readonly constraint: SudokuConstraint; readonly cells: readonly string[] }[];
  /** Every cell is filled, and nothing clashes or is broken. */
  readonly solved: boolean;
  /** Why the puzzle or the grid could not be read. The lists are then empty. */
  readonly message?: string;
}
