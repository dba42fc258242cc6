import type { Command } from 'commander';
import { examples, formatOption } from '../../../cli/options.ts';
import { operationAction } from '../../../cli/run.ts';
import { studiesPuzzles } from '../flags.ts';

export function define(command: Command): void {
  command
    .summary('say how hard each puzzle is for a person')
    .description(
      'Rates classic 9x9 puzzles by the hardest step that they need, on the Sudoku Explainer scale: ' +
        'easy below 1.5, medium below 2.5, hard below 5.0, and diabolical up to 9.5+. ' +
        "Other sizes and variants get a level by the hardest of a player's steps, and no rating. " +
        'A puzzle without exactly one solution gets its verdict instead.',
    )
    .option('--full', 'go on past 9.5+ with nested chains, and add the pearl and the diamond');
  studiesPuzzles(command, formatOption(['line', 'json', 'csv']))
    .addHelpText(
      'after',
      examples({
        'solve sudoku rate puzzle.txt': 'print the puzzle, its rating and its level',
        'solve sudoku rate puzzles.txt | sort -n -k 2': 'sort a collection from easy to hard',
        'solve sudoku rate puzzles.txt --format csv': 'also name the hardest technique of each',
        'solve sudoku rate hardest.txt --full': 'rate to the top of the scale, as rating/pearl/diamond',
      }),
    )
    .action(operationAction(() => import('./operation.ts')));
}
