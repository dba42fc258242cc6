/** A puzzle on one line, in the form that another program opens. */

import { InputError } from '../../runtime/errors.ts';
import { constraintsOf } from '../constraints/index.ts';
import { isClassic } from '../model/layout.ts';
import { defaultSymbols, digitsIn, gridText, type Puzzle, unseenDigits } from '../model/puzzle.ts';
import { fpuzzlesJson } from './fpuzzles/write.ts';
import { issString } from './iss/write.ts';
import { pack } from './lz.ts';
import { type ExportFormat, refuse } from './writing.ts';

type PuzzleWriter = (puzzle: Puzzle) => string;

const link =
  (start: string, format: string): PuzzleWriter =>
  (puzzle) =>
    start + pack(JSON.stringify(fpuzzlesJson(puzzle, format)));

/** A library line without a technique. It lists the candidates that are gone though no clue rules them out. */
function hodokuLine(puzzle: Puzzle): string {
  const { layout, clues, candidates } = puzzle;
  const [constraint] = constraintsOf(layout);
  if (constraint) refuse('a HoDoKu line', constraint, layout);
  if (!isClassic(layout)) throw new InputError('a HoDoKu line holds only a 9x9 grid with 3x3 boxes');
  const deleted = [...unseenDigits(layout, clues)].flatMap((open, cell) =>
    digitsIn(candidates && !clues[cell] ? open & ~candidates[cell] : 0).map(
      (digit) => `${digit}${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`,
    ),
  );
  return `:0000:x:${gridText(clues, defaultSymbols(9))}:${deleted.sort().join(' ')}::`;
}

const WRITERS: Readonly<Record<ExportFormat, PuzzleWriter>> = {
  fpuzzles: link('https://www.f-puzzles.com/?load=', 'an f-puzzles link'),
  // SudokuPad's own form is a picture. In this one the constraints stay data, and read back in as they were.
  sudokupad: link('https://sudokupad.app/fpuzzles', 'a SudokuPad link'),
  iss: issString,
  hodoku: hodokuLine,
};

/** Throws an `InputError` that names what the format cannot hold. */
export function exportPuzzle(puzzle: Puzzle, format: ExportFormat): string {
  return WRITERS[format](puzzle);
}
