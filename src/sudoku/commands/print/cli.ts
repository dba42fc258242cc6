import type { Command } from 'commander';
import { printsBook } from '../../../cli/book-options.ts';
import { examples, statsOption, threadsOption, timeoutOption } from '../../../cli/options.ts';
import { readsPuzzles } from '../flags.ts';
import type { PrintFlags } from './action.ts';

export function definePrint(parent: Command): void {
  const print = parent
    .command('print')
    .summary('make a PDF book of puzzles')
    .description('Sets puzzles as a PDF book. Nothing is written unless every one has exactly one solution.');
  printsBook(print, 'Sudoku').addOption(timeoutOption()).addOption(threadsOption()).addOption(statsOption());
  readsPuzzles(print)
    .addHelpText(
      'after',
      examples({
        'solve sudoku print puzzles.txt --per-page 6 --paper letter -o puzzles.pdf': 'print a file',
        'solve sudoku generate -n 24 --difficulty hard | solve sudoku print --answers --title "Hard" -o book.pdf':
          'make a book from nothing',
        'solve sudoku print killers.txt --paper 6x9in --gutter 0.25in --sections --answers -o book.pdf':
          'make the inside of a paperback',
      }),
    )
    .action(async (inputs: string[], flags: PrintFlags) => {
      const { printAction } = await import('./action.ts');
      await printAction(inputs, flags);
    });
}
