import type { Command } from 'commander';
import { choiceOption, examples, seedOption } from '../../../cli/options.ts';
import { operationAction } from '../../../cli/run.ts';
import { LEVEL_NAMES } from '../../logic/catalogue.ts';
import { puzzleFormatOption, seedAndFormat, studiesPuzzles } from '../flags.ts';

export function define(command: Command): void {
  command
    .summary('take away the clues that a puzzle can spare')
    .description(
      'Takes clues away from each puzzle or full grid, in a random order, until every one that is left is ' +
        'needed. The solution stays the same. A puzzle without exactly one solution gets its verdict instead.',
    )
    .addOption(seedOption('the same seed and input give the same puzzles (default: random)'))
    .option('--constraints', 'after the clues, drop needless cages and constraints too')
    .addOption(choiceOption('--difficulty <level>', 'keep the puzzle at this level or below', LEVEL_NAMES));
  studiesPuzzles(command, puzzleFormatOption())
    .addHelpText(
      'after',
      examples({
        'solve sudoku minimize puzzles.txt --seed 1': 'a minimal puzzle for each',
        'solve sudoku minimize draft.json --constraints -f json': 'see what a draft can do without',
      }),
    )
    .action(operationAction(() => import('./operation.ts'), seedAndFormat));
}
