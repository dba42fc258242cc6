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
import { LEVEL_NAMES, TECHNIQUE_NAMES } from '../../logic/catalogue.ts';
import { PRACTICE_TECHNIQUES } from '../../logic/player/catalogue.ts';
import { boxOption, puzzleFormatOption, rulesOption, sizeOption } from '../flags.ts';
import { cluesOption, ratingOption } from '../range-flags.ts';
import type { GenerateFlags } from './action.ts';
import { KIND_NAMES } from './kinds.ts';
import { SYMMETRY_NAMES } from './symmetry.ts';

export function define(command: Command): void {
  command
    .summary('make new puzzles')
    .description('Makes new puzzles, each with one solution.')
    .addOption(
      new Option('-n <count>', 'how many puzzles to make, of each difficulty')
        .argParser(wholeNumber(1))
        .default(1),
    )
    .addOption(seedOption('the same seed and flags give the same puzzles (default: random)'))
    .addOption(listOption('--kind <kinds>', 'one, or several to mix in each puzzle', KIND_NAMES))
    .addOption(listOption('--difficulty <levels>', 'one, or several to make in turn', LEVEL_NAMES))
    .addOption(cluesOption())
    .addOption(ratingOption())
    .addOption(
      choiceOption('--technique <name>', 'that of the hardest step', [
        ...TECHNIQUE_NAMES,
        ...PRACTICE_TECHNIQUES,
      ]),
    )
    .addOption(
      choiceOption('--symmetry <kind>', 'of the clues, regions, cages and lines', SYMMETRY_NAMES).default(
        'none',
      ),
    )
    .addOption(sizeOption('the side of the grid (default: 9)'))
    .addOption(boxOption())
    .addOption(rulesOption())
    .addOption(puzzleFormatOption())
    .addOption(outputOption())
    .addOption(timeoutOption('give up after looking this long for one puzzle'))
    .addOption(threadsOption())
    .addOption(statsOption())
    .addHelpText(
      'after',
      examples({
        'solve sudoku generate --difficulty easy --clues 34-38 --symmetry rotate180':
          'a puzzle like those in newspapers',
        'solve sudoku generate --kind killer --difficulty easy,hard -n 10': 'ten easy killers, then ten hard',
        'solve sudoku generate -n 5 --technique x-wing': 'five to practise a technique on',
        'solve sudoku generate --size 6 --rules diagonal --format svg -o puzzle.svg':
          'a picture of a variant',
        'solve sudoku generate -n 24 --seed 7 | solve sudoku print --answers -o book.pdf': 'a book',
      }),
    )
    .action(async (flags: GenerateFlags) => {
      const { generateAction } = await import('./action.ts');
      await generateAction(flags);
    });
}
