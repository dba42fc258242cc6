/** What a game needs of the Sudoku library, on one-line strings, arrays and our own puzzle objects only. */

import { type hintSudoku as hint, hintSudokuIn } from './sudoku/commands/hint/api.ts';
import { type inspectSudoku as inspect, inspectSudokuIn } from './sudoku/commands/inspect/api.ts';
import {
  type rateSudoku as rate,
  type rateSudokus as rateMany,
  rateSudokuIn,
  rateSudokusIn,
} from './sudoku/commands/rate/api.ts';
import { type showSudoku as show, showSudokuIn } from './sudoku/commands/show/api.ts';
import {
  type listSudokuSolutions as list,
  listSudokuSolutionsIn,
  type solveSudoku as solve,
  type solveSudokus as solveMany,
  solveSudokuIn,
  solveSudokusIn,
} from './sudoku/commands/solve/api.ts';
import { sudokuReadBy } from './sudoku/game.ts';
import { CoreParser, readCoreProgress, readOwnForm } from './sudoku/input/core.ts';
import { isPlainPuzzle } from './sudoku/input/plain-run.ts';

export type {
  GeneratedSudoku,
  GenerateSudokuOptions,
  HintSudokuOptions,
  InspectSudokuOptions,
  Level,
  ListSudokuOptions,
  PlayerTechnique,
  RateSudokuOptions,
  ShowSudokuOptions,
  SolveSudokuOptions,
  SudokuConstraint,
  SudokuHint,
  SudokuInput,
  SudokuKind,
  SudokuPosition,
  SudokuPuzzle,
  SudokuRating,
  SudokuResult,
  SudokuSource,
  SudokuStep,
  TechniqueName,
  TutorStyle,
  Verdict,
} from './index.ts';
export { InputError, TimeoutError } from './runtime/errors.ts';
export { generateSudokus } from './sudoku/commands/generate/api.ts';

const coreSudoku = /* @__PURE__ */ sudokuReadBy({
  newParser: (reading) => new CoreParser(reading),
  readOne: readOwnForm,
  looksLikePuzzle: isPlainPuzzle,
});

/** Solves one puzzle, and says whether its solution is the only one. */
export const solveSudoku: typeof solve = (puzzle, options) => solveSudokuIn(coreSudoku, puzzle, options);

/** Solves a list of puzzles, or a text with one on each line. */
export const solveSudokus: typeof solveMany = (puzzles, options) =>
  solveSudokusIn(coreSudoku, puzzles, options);

/** Lazily gives a result for each solution of one puzzle. */
export const listSudokuSolutions: typeof list = (puzzle, options) =>
  listSudokuSolutionsIn(coreSudoku, puzzle, options);

/** Rates one puzzle. */
export const rateSudoku: typeof rate = (puzzle, options) => rateSudokuIn(coreSudoku, puzzle, options);

/** Rates a list of puzzles, or a text with one on each line. */
export const rateSudokus: typeof rateMany = (puzzles, options) => rateSudokusIn(coreSudoku, puzzles, options);

/** The player's mistakes if there are any, and else the next step. */
export const hintSudoku = ((puzzle, options) =>
  hintSudokuIn(coreSudoku, readCoreProgress, puzzle, options)) as typeof hint;

/** The pencil marks and the clashes of a position, without a search. */
export const inspectSudoku: typeof inspect = (puzzle, options) =>
  inspectSudokuIn(coreSudoku, readCoreProgress, puzzle, options);

/** One puzzle, unsolved, as text or SVG. */
export const showSudoku: typeof show = (puzzle, options) =>
  showSudokuIn(coreSudoku, readCoreProgress, puzzle, options);
