import type { Command } from 'commander';
import { choiceOption, examples, listOption } from '../../../cli/options.ts';
import { LEVEL_NAMES } from '../../logic/catalogue.ts';
import { RESULT_FORMATS } from '../../output/types.ts';
import { rewritesPuzzles } from '../flags.ts';
import { cluesOption, ratingOption } from '../range-flags.ts';
import type { FilterFlags } from './action.ts';
import { FILTER_TECHNIQUES, FILTER_VERDICTS } from './criteria.ts';

export function define(command: Command): void {
  command
    .summary('keep the puzzles that pass some tests')
    .description(
      'Prints the puzzles that pass every test given, as they came: a CSV or JSON Lines file keeps its header ' +
        'and its records. The cheapest tests are made first, and a tally says what each dropped.',
    )
    .addOption(cluesOption())
    .option('--distinct', 'only the first of each class of equivalent puzzles')
    .addOption(listOption('--verdict <list>', 'any of these', FILTER_VERDICTS))
    .option('--minimal', 'only puzzles with one solution and no clue to spare')
    .addOption(ratingOption())
    .addOption(listOption('--difficulty <levels>', 'any of these', LEVEL_NAMES))
    .addOption(choiceOption('--technique <name>', 'that of the hardest step', FILTER_TECHNIQUES));
  rewritesPuzzles(
    command,
    choiceOption('-f, --format <format>', 'by default that of the input, or line', RESULT_FORMATS),
  )
    .addHelpText(
      'after',
      examples({
        'solve sudoku filter data.csv --verdict unique --distinct -o clean.csv':
          'drop broken and repeated puzzles',
        'solve sudoku filter puzzles.txt --rating 7+ --clues 17-24': 'pick the hard ones with few clues',
        'solve sudoku filter data.jsonl --verdict multiple,none,invalid': 'list the broken ones',
      }),
    )
    .action(async (inputs: string[], flags: FilterFlags) => {
      const { filterAction } = await import('./action.ts');
      await filterAction({ inputs, flags });
    });
}
