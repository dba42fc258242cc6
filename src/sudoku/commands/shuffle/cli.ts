import { type Command, Option } from 'commander';
import { examples, seedOption, wholeNumber } from '../../../cli/options.ts';
import { operationAction } from '../../../cli/run.ts';
import { puzzleFormatOption, rewritesPuzzles, type SeededFlags, seedAndFormat } from '../flags.ts';
import { MOST_COPIES } from './record.ts';

export function define(command: Command): void {
  command
    .summary('make random equivalents of puzzles')
    .description(
      'Prints random equivalents of each puzzle: the same puzzle in disguise. It moves rows and columns, ' +
        "and relabels digits, only in ways that the puzzle's rules keep. In CSV and JSON, a solution that " +
        'came with the puzzle is turned too.',
    )
    .addOption(
      new Option('-n <copies>', 'how many of each puzzle').argParser(wholeNumber(1, MOST_COPIES)).default(1),
    )
    .addOption(seedOption('the same seed and input give the same equivalents (default: random)'));
  rewritesPuzzles(command, puzzleFormatOption())
    .addHelpText(
      'after',
      examples({
        'solve sudoku shuffle puzzles.txt -n 10 --seed 1': 'ten equivalents of each',
        'solve sudoku shuffle data.csv -n 4 -f csv --keep': 'each with the id of its original',
      }),
    )
    .action(
      operationAction(
        () => import('./operation.ts'),
        (flags: SeededFlags & { readonly n: number }) => ({
          ...seedAndFormat(flags),
          copies: flags.n,
          keepRecords: true,
        }),
      ),
    );
}
