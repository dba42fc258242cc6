import { type Command, Option } from 'commander';
import { examples, formatOption, outputOption, seedOption } from '../../../cli/options.ts';
import type { LearnFlags } from './action.ts';

export function define(command: Command): void {
  command
    .summary('learn a technique, and try it')
    .description(
      "Gives a technique's idea, with a position in which it is the next step. Without a technique, lists them all.",
    )
    .argument('[technique...]', "a name from the list, a usual synonym, or a hint's title")
    .addOption(seedOption('each seed gives its own position (default: 1)'))
    .addOption(
      new Option('--play', 'open the position in "play", to find the step yourself').conflicts('format'),
    )
    .addOption(formatOption(['text', 'json', 'svg']))
    .addOption(outputOption())
    .addHelpText(
      'after',
      examples({
        'solve sudoku learn': 'list the techniques',
        'solve sudoku learn x-wing': 'see an X-Wing at work',
        'solve sudoku learn x-wing --seed 2 --play': 'find one yourself',
      }),
    )
    .action(async (words: string[], flags: LearnFlags) => {
      const { learnAction } = await import('./action.ts');
      await learnAction(words.length > 0 ? words.join(' ') : undefined, flags);
    });
}
