import { type Command, Option } from 'commander';
import {
  choiceOption,
  examples,
  listOption,
  outputOption,
  seedOption,
  statsOption,
  threadsOption,
  timeoutOption,
  wholeNumber,
} from '../../../cli/options.ts';
import { GENERATED_LEVELS } from '../../logic/move.ts';
import { MAX_REGIONS, MIN_REGIONS } from '../../model/board.ts';
import { BOARD_FORMATS } from '../flags.ts';
import type { GenerateRegionsFlags } from './action.ts';

export function define(command: Command): void {
  command
    .summary('make new boards')
    .description(
      'Makes new boards, each with connected regions and one solution that needs no trial and error.',
    )
    .addOption(
      new Option('-n <count>', 'how many boards to make, of each difficulty')
        .argParser(wholeNumber(1))
        .default(1),
    )
    .addOption(
      new Option('--size <n>', 'the side of the board')
        .argParser(wholeNumber(MIN_REGIONS, MAX_REGIONS))
        .default(9),
    )
    .addOption(listOption('--difficulty <levels>', 'one, or several to make in turn', GENERATED_LEVELS))
    .addOption(seedOption('the same seed and flags give the same boards (default: random)'))
    .addOption(
      choiceOption('-f, --format <format>', 'by default board on a terminal, else line', BOARD_FORMATS),
    )
    .addOption(outputOption())
    .addOption(timeoutOption('give up after looking this long for one board'))
    .addOption(threadsOption())
    .addOption(statsOption())
    .addHelpText(
      'after',
      examples({
        'solve queens regions generate --size 8 --difficulty hard': 'a board to play',
        'solve queens regions generate --seed 7 --format svg -o board.svg': 'a picture of one',
      }),
    )
    .action(async (flags: GenerateRegionsFlags) => {
      const { generateRegionsAction } = await import('./action.ts');
      await generateRegionsAction(flags);
    });
}
