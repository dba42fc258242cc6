import type { Command } from 'commander';
import { examples, formatOption } from '../../../cli/options.ts';
import { operationAction } from '../../../cli/run.ts';
import { fullOption, studiesPuzzles, styleOption } from '../flags.ts';

export function define(command: Command): void {
  command
    .summary('solve step by step, as a person would')
    .description('Explains the whole logical solve: each technique, why it works here, and what follows.')
    .addOption(styleOption())
    .addOption(fullOption())
    .option('--verbose', 'explain every single, instead of listing runs of them')
    .option(
      '--boards',
      'draw the candidates at each step that is harder than a single; in json, give them for every step',
    );
  studiesPuzzles(command, formatOption(['text', 'json', 'html']))
    .addHelpText(
      'after',
      examples({
        'solve sudoku explain puzzle.txt': 'read how it is solved',
        'solve sudoku explain puzzle.txt --boards': 'see each pattern marked on the candidate grid',
        'solve sudoku explain puzzle.txt --format html -o steps.html': 'step through it in a browser',
        'solve sudoku explain puzzles.txt --format json': 'get the steps as data',
      }),
    )
    .action(operationAction(() => import('./operation.ts')));
}
