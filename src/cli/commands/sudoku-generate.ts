import { type Command, InvalidArgumentError, Option } from 'commander';
import { RESULT_FORMATS } from '../../render/sudoku/formats.ts';
import { SYMMETRY_NAMES } from '../../sudoku/generate/symmetry.ts';
import { BEYOND, LEVEL_NAMES, TECHNIQUE_NAMES } from '../../sudoku/techniques/catalogue.ts';
import { PRACTICE_TECHNIQUES } from '../../sudoku/techniques/player/catalogue.ts';
import type { GenerateFlags } from '../actions/sudoku-generate.ts';
import {
  choiceOption,
  examples,
  outputOption,
  seedOption,
  statsOption,
  threadsOption,
  timeoutOption,
  wholeNumber,
} from '../options.ts';
import { boxOption, rulesOption, sizeOption } from '../puzzle-options.ts';

export function defineGenerate(parent: Command): void {
  parent
    .command('generate')
    .summary('make new puzzles')
    .description('Makes new puzzles, each with one solution and no clue to spare.')
    .addOption(new Option('-n <count>', 'how many puzzles to make').argParser(wholeNumber(1)).default(1))
    .addOption(seedOption('the same seed and flags give the same puzzles (default: random)'))
    .addOption(choiceOption('--difficulty <level>', 'the level that "rate" must give', LEVEL_NAMES))
    .addOption(new Option('--rating <low-high>', 'such as 3.0-4.5, 7.2 or 8.5+').argParser(ratingRange))
    .addOption(
      choiceOption('--technique <name>', 'that of the hardest step', [
        ...TECHNIQUE_NAMES,
        ...PRACTICE_TECHNIQUES,
      ]),
    )
    .addOption(choiceOption('--symmetry <kind>', 'of the pattern of clues', SYMMETRY_NAMES).default('none'))
    .addOption(sizeOption('the side of the grid (default: 9)'))
    .addOption(boxOption())
    .addOption(rulesOption())
    .addOption(
      choiceOption('-f, --format <format>', 'by default grid on a terminal, else line', RESULT_FORMATS),
    )
    .addOption(outputOption())
    .addOption(timeoutOption('give up after looking this long for one puzzle'))
    .addOption(threadsOption())
    .addOption(statsOption())
    .addHelpText(
      'after',
      examples({
        'solve sudoku generate --difficulty easy --symmetry rotate180': 'a puzzle like those in newspapers',
        'solve sudoku generate -n 5 --technique x-wing': 'five to practise a technique on',
        'solve sudoku generate --size 6 --rules diagonal --format svg -o puzzle.svg':
          'a picture of a variant',
        'solve sudoku generate -n 24 --seed 7 | solve sudoku print --answers -o book.pdf': 'a book',
      }),
    )
    .action(async (flags: GenerateFlags) => {
      const { generateAction } = await import('../actions/sudoku-generate.ts');
      await generateAction(flags);
    });
}

function ratingRange(text: string): [lowest: number, highest: number] {
  const [, low, high, open] = /^(\d+(?:\.\d+)?)(?:[-–](\d+(?:\.\d+)?))?(\+)?$/.exec(text) ?? [];
  // A plus would cancel the upper end of a range, unless that is the top of the scale, which is written 9.5+.
  const isCancelled = open && Number(high) < BEYOND / 10;
  if (Number(low) <= Number(high ?? low) && !isCancelled)
    return [Number(low), open ? Number.POSITIVE_INFINITY : Number(high ?? low)];
  throw new InvalidArgumentError('It must be a rating or a rising range, such as 7.2, 3.0-4.5 or 8.5+.');
}
