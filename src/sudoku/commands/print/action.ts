import { writeBook } from '../../../cli/book-action.ts';
import type { BookFlags } from '../../../cli/book-options.ts';
import { puzzleSources } from '../../../cli/puzzle-sources.ts';
import type { PuzzleFlags } from '../flags.ts';
import { sudokuManuscript } from './manuscript.ts';

export interface PrintFlags extends PuzzleFlags, BookFlags {}

export async function printAction(inputs: string[], flags: PrintFlags): Promise<void> {
  const { inputFormat, size, box, rules, symbols, asRead, threads, timeout } = flags;
  const reading = { inputFormat, size, box, rules, symbols, asRead };
  await writeBook(sudokuManuscript(puzzleSources(inputs), { reading, threads, timeout }), flags);
}
