import { type Command, Option } from 'commander';
import {
  asksForSolutions,
  depthOption,
  engineOption,
  examples,
  formatOption,
  mayReach,
  outputOption,
  someOf,
  statsOption,
  threadsOption,
  timeoutOption,
  traceOption,
  treeOption,
} from '../../../cli/options.ts';
import { TEXTBOOK_STRATEGIES } from '../../../textbook/sudoku/pass-names.ts';
import { RESULT_FORMATS } from '../../output/formats.ts';
import { checkOption, diagnoseOption, keepOption, readsPuzzles, SUBCOMMANDS } from '../flags.ts';
import { defineSubcommands } from '../list.late.ts';
import type { SolveFlags } from './action.ts';

const strategiesOption = (): Option =>
  new Option(
    '--strategies <list>',
    `those that the reference engine uses, with commas: ${TEXTBOOK_STRATEGIES.join(', ')}; or none`,
  ).argParser((text: string, earlier: string[] = []): string[] => {
    const names = text === 'none' ? [] : someOf(TEXTBOOK_STRATEGIES)(text);
    return TEXTBOOK_STRATEGIES.filter((name) => earlier.includes(name) || names.includes(name));
  });

export function defineSudoku(program: Command, args: readonly string[]): void {
  const sudoku = program
    .command('sudoku')
    .summary('solve, explain, play, rate, generate and print Sudoku puzzles')
    .description(
      'Solves each puzzle, and says whether its solution is the only one. The commands below do the other jobs.',
    )
    .usage('[options] [input...]\n       solve sudoku <command> [options] [input...]')
    .enablePositionalOptions()
    .commandsGroup('Help:')
    .helpCommand(true)
    .addOption(formatOption(RESULT_FORMATS))
    .addOption(outputOption());
  asksForSolutions(sudoku, 'puzzle')
    .addOption(checkOption())
    .addOption(keepOption())
    .addOption(diagnoseOption())
    .addOption(timeoutOption())
    .addOption(threadsOption())
    .addOption(statsOption())
    .optionsGroup('The textbook algorithm:')
    .addOption(engineOption())
    .addOption(traceOption())
    .addOption(treeOption())
    .addOption(depthOption())
    .addOption(strategiesOption());
  readsPuzzles(sudoku)
    .addHelpText(
      'after',
      examples({
        'solve sudoku ..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..':
          'solve one puzzle',
        'solve sudoku puzzles.txt --format line -o solutions.txt': 'solve a file of any length and layout',
        'solve sudoku --count --rules diagonal < puzzles.txt': 'count solutions under an extra rule',
        'solve sudoku --trace puzzle.txt': 'watch the textbook algorithm at work',
        'solve sudoku puzzle.txt --strategies eliminate,only-choice --stats --tree tree.svg':
          'see how it fares without naked twins',
      }),
    )
    .action(async (inputs: string[], flags: SolveFlags, command: Command) => {
      const { solveAction } = await import('./action.ts');
      await solveAction(inputs, flags, command.getOptionValueSource('format') === 'cli');
    });
  const wanted = SUBCOMMANDS.filter((name) => mayReach(args, name));
  if (wanted.length > 0) defineSubcommands(sudoku, wanted);
}
