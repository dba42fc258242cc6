import { sudokuManuscript } from '../../jobs/sudoku-manuscript.ts';
import { writeBook } from '../book-action.ts';
import type { BookFlags } from '../book-options.ts';
import type { PuzzleFlags } from '../puzzle-options.ts';
import { puzzleSources } from '../puzzle-sources.ts';

export interface PrintFlags extends PuzzleFlags, BookFlags {}

export async function printAction(inputs: string[], flags: PrintFlags): Promise<void> {
  const { inputFormat, size, box, rules, symbols, asRead, threads, timeout } = flags;
  const reading = { inputFormat, size, box, rules, symbols, asRead };
  await writeBook(sudokuManuscript(puzzleSources(inputs), { reading, threads, timeout }), flags);
}
