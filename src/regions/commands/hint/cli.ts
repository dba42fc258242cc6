import type { Command } from 'commander';
import { checkBoardsFlag, examples, revealOption } from '../../../cli/options.ts';
import { progressFrom } from '../../../cli/progress-flag.ts';
import { operationAction } from '../../../cli/run.ts';
import { looksLikeBoard } from '../../input/reader.ts';
import { EXAMPLE_BOARD, reportsOnBoards } from '../flags.ts';

export function define(command: Command): void {
  command
    .summary('point out a mistake, or the next step')
    .description(
      'Names your mistakes if there are any, and else the next step. ' +
        'Mark queens and crosses on the board, as in A* and A×, or give them with --progress.',
    )
    .option('--progress <grid>', 'your marks so far, as rows of Q, x and dots, or a file that holds them')
    .addOption(revealOption())
    .option('--boards', 'draw the board with the hint marked on it');
  reportsOnBoards(command, ['text', 'json', 'svg'])
    .addHelpText(
      'after',
      examples({
        [`solve queens regions hint ${EXAMPLE_BOARD} --progress Q..../...../...../...../.....`]:
          'check my queen',
        'solve queens regions hint board.txt --reveal 1': 'only say where to look',
      }),
    )
    .hook('preAction', checkBoardsFlag)
    .action(operationAction(() => import('./operation.ts'), progressFrom(looksLikeMarks)));
}

const looksLikeMarks = (argument: string): boolean =>
  /^[.Qqx\s/]{16,}$/i.test(argument) || looksLikeBoard(argument);
