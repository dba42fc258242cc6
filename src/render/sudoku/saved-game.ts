import type { GameProgress } from '../../sudoku/game.ts';
import { marksText } from '../../sudoku/marks.ts';
import { gridText, type Puzzle } from '../../sudoku/puzzle.ts';
import { jsonLine } from '../data-lines.ts';
import { puzzleRecord } from './record.ts';

/** The puzzle's JSON on one line, with the player's entries and pencil marks beside it if there are any. */
export function savedGameText(puzzle: Puzzle, progress: GameProgress): string {
  const { symbols } = puzzle;
  const marks = Array.from(progress.marks, (mask) => marksText(mask, symbols));
  const hasMarks = marks.some((text) => text !== '');
  if (!hasMarks && !progress.entries.some((digit) => digit !== 0)) return jsonLine(puzzleRecord(puzzle));
  const saved = { entries: gridText(progress.entries, symbols), ...(hasMarks && { marks: marks.join(',') }) };
  return jsonLine({ ...puzzleRecord(puzzle), progress: saved });
}
