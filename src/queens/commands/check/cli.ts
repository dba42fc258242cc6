import { type Command, Option } from 'commander';
import { examples, outputOption, statsOption } from '../../../cli/options.ts';
import type { CheckFlags } from './action.ts';

export function define(command: Command): void {
  command
    .summary('say whether placements are valid')
    .description('Prints a line for each placement: valid, or which queens attack each other.')
    .argument('[input...]', 'placements, or files of lists, pairs or boards (default: standard input)')
    .option('--all', 'require every placement for its N, each once; name the missing and the repeated')
    .addOption(new Option('--base <number>', 'the number of the first row and column').choices(['0', '1']))
    .addOption(outputOption())
    .addOption(statsOption())
    .addHelpText(
      'after',
      examples({
        'solve queens check "[1, 3, 0, 2]"': 'check one placement',
        'solve queens check --base 1 2 4 1 3': 'check one that counts from 1',
        'solve queens check --all homework.txt': 'mark a list of all solutions',
        'solve queens 1000000 --seed 1 | solve queens check': 'check a million queens',
      }),
    )
    .action(async (inputs: string[], flags: CheckFlags) => {
      const { runCheck } = await import('./action.ts');
      await runCheck(inputs, flags);
    });
}
