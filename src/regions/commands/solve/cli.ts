import type { Command } from 'commander';
import { leadsWithExamples, type SolveCommand } from '../../../cli/command.ts';
import type { CommonFlags } from '../../../cli/options.ts';
import { runOperation } from '../../../cli/run.ts';
import { asksForSolutions, type SolutionFlags, verdictPolicy } from '../../../cli/solution-flags.ts';
import { InputError } from '../../../runtime/errors.ts';
import { BOARD_FORMATS, EXAMPLE_BOARD, reportsOnBoards } from '../flags.ts';
import type { SolveBoardOptions } from './operation.ts';

export function define(command: Command): void {
  leadsWithExamples(command, {
    [`solve queens regions ${EXAMPLE_BOARD}`]: 'solve one board',
    'solve queens regions boards.txt --count': 'count the solutions of every board in a file',
    'solve queens regions board.txt --format svg -o solution.svg': 'draw a solution',
  })
    .summary('solve, explain, generate and print the coloured-region game')
    .description(
      'Places one queen in each row, column and region, so that no two touch, and says whether that is the only way. ' +
        'A board is rows of letters, digits or coloured squares, or JSON.',
    )
    .usage('[options] [input...]\n       solve queens regions <command> [options] [input...]')
    .enablePositionalOptions()
    .helpCommand(true);
  asksForSolutions(command, 'board');
  reportsOnBoards(command, BOARD_FORMATS).action(solveBoards);
}

async function solveBoards(
  inputs: string[],
  flags: CommonFlags & SolutionFlags & SolveBoardOptions,
  command: SolveCommand,
): Promise<void> {
  const policy = verdictPolicy(flags);
  const { count, format } = flags;
  if (count && command.getOptionValueSource('format') === 'cli' && format !== 'line' && format !== 'json')
    throw new InputError(`--format ${format} cannot show a count; use line or json`);
  const { task } = await import('./operation.ts');
  await runOperation(task, { inputs, flags }, policy);
}
