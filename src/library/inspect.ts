import { clashRecord } from '../render/sudoku/record.ts';
import { findClashes } from '../sudoku/clashes.ts';
import { findBroken } from '../sudoku/constraints/broken.ts';
import { constraintJson } from '../sudoku/constraints/json.late.ts';
import { marksText, unseenDigits } from '../sudoku/marks.ts';
import { cellName } from '../sudoku/puzzle.ts';
import type { SudokuPosition } from '../sudoku/records/position.ts';
import { readProgress } from '../sudoku/tutor/progress.ts';
import { checkOptions } from './options.ts';
import {
  isSudokuInput,
  READING_CHECKS,
  type ReadingOptions,
  readOne,
  type SudokuInput,
  textOf,
} from './reading.ts';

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
  checkOptions(options, { ...READING_CHECKS, progress: isSudokuInput });
  const { entry } = readOne(puzzle, options);
  if (entry.kind === 'invalid') return unreadable(entry.message);
  const { layout, clues, candidates, symbols } = entry.puzzle;
  const progress =
    options.progress === undefined ? entry.puzzle : readProgress(textOf(options.progress), entry.puzzle);
  if ('fault' in progress) return unreadable(progress.fault);

  const grid = clues.map((clue, cell) => clue || progress.clues[cell]);
  const clashes = findClashes(layout, grid).map((clash) => clashRecord(clash, entry.puzzle));
  const pencilMarks = Array.from(unseenDigits(layout, grid), (mask, cell) =>
    marksText(mask & (candidates?.[cell] ?? mask), symbols),
  );
  const broken = findBroken(layout, grid).map(({ constraint, cells }) => ({
    constraint: constraintJson(constraint, layout.size),
    cells: cells.map((cell) => cellName(cell, layout.size)),
  }));
  return { pencilMarks, clashes, broken, solved: clashes.length + broken.length === 0 && !grid.includes(0) };
}
