import type { Command } from 'commander';
import { examples, formatOption } from '../../../cli/options.ts';
import { operationAction } from '../../../cli/run.ts';
import { rewritesPuzzles } from '../flags.ts';

export function define(command: Command): void {
  command
    .summary('print the least equivalent of each puzzle')
    .description(
      'Prints the minlex form of each classic 9x9 puzzle or full grid: the least of its equivalents in ' +
        'lexicographic order, blanks first. Two puzzles are equivalent exactly when their forms are equal.',
    );
  rewritesPuzzles(command, formatOption(['line', 'json', 'csv']))
    .addHelpText(
      'after',
      examples({
        'solve sudoku canonical puzzles.txt | sort | uniq -d':
          'find the puzzles that occur twice in disguise',
        'solve sudoku canonical data.csv -f csv --keep':
          'add the form and the number of automorphisms to a table',
      }),
    )
    .action(operationAction(() => import('./operation.ts')));
}
