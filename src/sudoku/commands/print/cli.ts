import type { Command } from 'commander';
import { type BookFlags, printsBook } from '../../../cli/book-options.ts';
import { examples, statsOption, threadsOption, timeoutOption } from '../../../cli/options.ts';
import { puzzleSources } from '../../../cli/sources.ts';
import { sudoku } from '../../game.ts';
import { type PuzzleFlags, readsPuzzles } from '../flags.ts';

export function define(command: Command): void {
  command
    .summary('make a PDF book of puzzles')
    .description('Sets puzzles as a PDF book. Nothing is written unless every one has exactly one solution.');
  printsBook(command, 'Sudoku')
    .addOption(timeoutOption())
    .addOption(threadsOption())
    .addOption(statsOption());
  readsPuzzles(command)
    .addHelpText(
      'after',
      examples({
        'solve sudoku print puzzles.txt --per-page 6 --paper letter -o puzzles.pdf': 'print a file',
        'solve sudoku generate -n 24 --difficulty hard | solve sudoku print --answers --title "Hard" -o book.pdf':
          'make a book from nothing',
        'solve sudoku print killers.txt --paper 6x9in --gutter 0.25in --sections --answers --for-print -o book.pdf':
          'make the inside of a paperback',
        'solve sudoku print killers.txt --wording-template -o words.yaml':
          'list its words, to translate for --wording',
      }),
    )
    .action(async (inputs: string[], flags: PuzzleFlags & BookFlags) => {
      const { sudokuManuscript } = await import('./manuscript.ts');
      const sources = puzzleSources(sudoku, inputs);
      const { writeBook } = await import('../../../cli/book-action.ts');
      await writeBook(
        sudokuManuscript(sources, { reading: flags, threads: flags.threads }, flags.timeout),
        flags,
      );
    });
}
