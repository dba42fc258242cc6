import type { Command } from 'commander';
import { examples, formatOption } from '../../../cli/options.ts';
import { operationAction } from '../../../cli/run.ts';
import { studiesPuzzles } from '../flags.ts';

export function define(command: Command): void {
  command
    .summary('show what each cell can still be')
    .description(
      'Prints the true candidates of each puzzle: for each cell, the digits that it holds in some solution. ' +
        'It works for every size, rule and constraint, however many solutions there are.',
    );
  studiesPuzzles(command, formatOption(['grid', 'line', 'json', 'csv', 'svg']))
    .addHelpText(
      'after',
      examples({
        'solve sudoku candidates draft.json': 'see which cells a draft leaves open',
        'solve sudoku candidates draft.json -f svg -o draft.svg': 'draw them as pencil marks',
      }),
    )
    .action(operationAction(() => import('./operation.ts')));
}
