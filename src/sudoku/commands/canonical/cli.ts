import type { Command } from 'commander';
import { operationAction } from '../../../cli/operation-action.ts';
import { examples, formatOption, outputOption, statsOption, threadsOption } from '../../../cli/options.ts';
import { keepOption, readsPuzzles } from '../flags.ts';

export function defineCanonical(parent: Command): void {
  const canonical = parent
    .command('canonical')
    .summary('print the least equivalent of each puzzle')
    .description(
      'Prints the minlex form of each classic 9x9 puzzle or full grid: the least of its equivalents in ' +
        'lexicographic order, blanks first. Two puzzles are equivalent exactly when their forms are equal.',
    )
    .addOption(formatOption(['line', 'json', 'csv']))
    .addOption(outputOption())
    .addOption(keepOption())
    .addOption(threadsOption())
    .addOption(statsOption());
  readsPuzzles(canonical)
    .addHelpText(
      'after',
      examples({
        'solve sudoku canonical puzzles.txt | sort | uniq -d':
          'find the puzzles that occur twice in disguise',
        'solve sudoku canonical data.csv -f csv --keep':
          'add the form and the number of automorphisms to a table',
      }),
    )
    .action(operationAction(() => import('./canonical.task.ts')));
}
