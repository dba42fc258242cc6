import { type Command, Option } from 'commander';
import { operationAction } from '../../../cli/operation-action.ts';
import {
  examples,
  outputOption,
  seedOption,
  statsOption,
  threadsOption,
  wholeNumber,
} from '../../../cli/options.ts';
import { keepOption, readsPuzzles } from '../flags.ts';
import { puzzleFormatOption, type SeededFlags, withSeedAndFormat } from '../seeded-flags.ts';
import { MOST_COPIES } from './record.ts';

export function defineShuffle(parent: Command): void {
  const shuffle = parent
    .command('shuffle')
    .summary('make random equivalents of puzzles')
    .description(
      'Prints random equivalents of each puzzle: the same puzzle in disguise. It moves rows and columns, ' +
        "and relabels digits, only in ways that the puzzle's rules keep.",
    )
    .addOption(
      new Option('-n <copies>', 'how many of each puzzle').argParser(wholeNumber(1, MOST_COPIES)).default(1),
    )
    .addOption(seedOption('the same seed and input give the same equivalents (default: random)'))
    .addOption(puzzleFormatOption())
    .addOption(outputOption())
    .addOption(keepOption())
    .addOption(threadsOption())
    .addOption(statsOption());
  readsPuzzles(shuffle)
    .addHelpText(
      'after',
      examples({
        'solve sudoku shuffle puzzles.txt -n 10 --seed 1': 'ten equivalents of each',
        'solve sudoku shuffle data.csv -n 4 -f csv --keep': 'each with the id of its original',
      }),
    )
    .action((inputs: string[], flags: SeededFlags & { readonly n: number }) =>
      operationAction(() => import('./shuffle.task.ts'))(inputs, {
        ...withSeedAndFormat(flags),
        copies: flags.n,
      }),
    );
}
