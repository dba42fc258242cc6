import type { Command } from 'commander';
import { checkBoardsFlag, examples } from '../../../cli/options.ts';
import { operationAction } from '../../../cli/run.ts';
import { EXAMPLE_BOARD, reportsOnBoards } from '../flags.ts';

export function define(command: Command): void {
  command
    .summary('solve step by step, as a person would')
    .description('Explains the whole logical solve, from any queens and crosses that are marked.')
    .option('--boards', 'draw the board at each step');
  reportsOnBoards(command, ['text', 'json', 'html'])
    .addHelpText(
      'after',
      examples({
        [`solve queens regions explain ${EXAMPLE_BOARD}`]: 'read how it is solved',
        'solve queens regions explain board.txt --boards': 'see each step on the board',
      }),
    )
    .hook('preAction', checkBoardsFlag)
    .action(operationAction(() => import('./operation.ts')));
}
