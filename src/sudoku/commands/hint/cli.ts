import type { Command } from 'commander';
import { checkBoardsFlag, examples, formatOption, revealOption } from '../../../cli/options.ts';
import { progressFrom } from '../../../cli/progress-flag.ts';
import { operationAction } from '../../../cli/run.ts';
import { looksLikePuzzle } from '../../input/reader.ts';
import { fullOption, studiesPuzzles, styleOption } from '../flags.ts';

export function define(command: Command): void {
  command
    .summary('point out a mistake, or the next step')
    .description(
      'Starts from where you are: names your mistakes if there are any, and else the next step. ' +
        'Give your grid with --progress, or a pencil-mark grid as the input.',
    )
    .option('--progress <grid>', 'your grid so far, with or without pencil marks, or a file that holds it')
    .addOption(revealOption())
    .addOption(styleOption())
    .addOption(fullOption())
    .option('--boards', 'draw the board with the hint marked on it');
  studiesPuzzles(command, formatOption(['text', 'json', 'svg']))
    .addHelpText(
      'after',
      examples({
        'solve sudoku hint puzzle.txt --progress mine.txt': 'check my grid, and tell me the next step',
        'solve sudoku hint puzzle.txt --progress mine.txt --reveal 1': 'only say where to look',
        'solve sudoku hint pencil-marks.txt --format svg -o hint.svg': 'draw the next step',
      }),
    )
    .hook('preAction', checkBoardsFlag)
    .action(operationAction(() => import('./operation.ts'), progressFrom(looksLikePuzzle, 'sudoku-picture')));
}
