import { type Command, Option } from 'commander';
import { leadsWithExamples, type SolveCommand } from '../../../cli/command.ts';
import {
  formatOption,
  namesAmong,
  outputOption,
  statsOption,
  threadsOption,
  timeoutOption,
} from '../../../cli/options.ts';
import { type Reporter, runOperation } from '../../../cli/run.ts';
import { asksForSolutions, type SolutionFlags, verdictPolicy } from '../../../cli/solution-flags.ts';
import {
  checkTextbookFlags,
  depthOption,
  engineOption,
  type TextbookFlags,
  traceOption,
  treeOption,
} from '../../../cli/textbook-flags.ts';
import { InputError } from '../../../runtime/errors.ts';
import { TEXTBOOK_STRATEGIES } from '../../../textbook/sudoku/pass-names.ts';
import type { SudokuTypes } from '../../game.ts';
import { RESULT_FORMATS } from '../../output/types.ts';
import { checkOption, diagnoseOption, keepOption, type PuzzleFlags, readsPuzzles } from '../flags.ts';
import { type SolveOptions, task } from './operation.ts';

const strategiesOption = (): Option =>
  new Option(
    '--strategies <list>',
    `those that the reference engine uses, with commas: ${TEXTBOOK_STRATEGIES.join(', ')}; or none`,
  ).argParser((text: string, earlier: string[] = []): string[] => {
    const names = text === 'none' ? [] : namesAmong(TEXTBOOK_STRATEGIES)(text);
    return TEXTBOOK_STRATEGIES.filter((name) => earlier.includes(name) || names.includes(name));
  });

export function define(command: Command): void {
  leadsWithExamples(command, {
    'solve sudoku .2.....1.4.....4': 'solve one puzzle, of any size',
    'solve sudoku puzzles.txt --format line -o solutions.txt': 'solve a file of any length and layout',
    'solve sudoku hint puzzle.txt': 'get the next step, and not the solution',
    'solve sudoku --trace puzzle.txt': 'watch the textbook algorithm at work',
  })
    .summary('solve, explain, play, rate, generate and print Sudoku puzzles')
    .description('Solves each puzzle, and says whether its solution is the only one.')
    .usage('[options] [input...]\n       solve sudoku <command> [options] [input...]')
    .enablePositionalOptions()
    .commandsGroup('Help:')
    .helpCommand(true)
    .addOption(formatOption(RESULT_FORMATS))
    .addOption(outputOption());
  asksForSolutions(command, 'puzzle')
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
  readsPuzzles(command).action(solvePuzzles);
}

type SolveFlags = PuzzleFlags & SolutionFlags & TextbookFlags & SolveOptions;

async function solvePuzzles(inputs: string[], given: SolveFlags, command: SolveCommand): Promise<void> {
  const policy = verdictPolicy(given);
  checkSolveFlags(given, command.getOptionValueSource('format') === 'cli');
  checkTextbookFlags(given);
  const flags: SolveFlags = given.count && given.format === 'grid' ? { ...given, format: 'line' } : given;
  const run = (reporter?: Reporter<SudokuTypes>): Promise<void> =>
    runOperation(
      task,
      { inputs, flags: { ...flags, omitsDescription: flags.format === 'grid' } },
      { ...policy, reporter },
    );
  const isWatched = flags.trace || flags.tree !== undefined || (flags.strategies && flags.stats);
  await (isWatched ? (await import('./watch-action.ts')).runWatched(flags, run) : run());
}

function checkSolveFlags(
  { count, trace, engine, strategies, format }: SolveFlags,
  isFormatChosen: boolean,
): void {
  if (trace && engine === 'fast')
    throw new InputError('--trace shows the reference engine, not --engine fast');
  if (strategies && engine === 'fast')
    throw new InputError('--strategies is for the reference engine, not --engine fast');
  if (count && isFormatChosen && (format === 'grid' || format === 'dict' || format === 'svg'))
    throw new InputError(`--format ${format} cannot show a count; use line, json or csv`);
}
