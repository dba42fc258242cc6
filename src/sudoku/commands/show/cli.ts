import { type Command, Option } from 'commander';
import { type CommonFlags, examples, formatOption, listOption, timeoutOption } from '../../../cli/options.ts';
import { progressFrom } from '../../../cli/progress-flag.ts';
import { operationAction } from '../../../cli/run.ts';
import { terminalWidth } from '../../../cli/terminal.ts';
import { PASS_NAMES } from '../../../textbook/sudoku/pass-names.ts';
import { EXPORT_FORMATS } from '../../formats/writing.ts';
import { looksLikePuzzle } from '../../input/reader.ts';
import { RESULT_FORMATS } from '../../output/types.ts';
import { rewritesPuzzles } from '../flags.ts';

export function define(command: Command): void {
  command
    .summary('print puzzles unsolved, in any format')
    .description('Prints each puzzle unsolved, or its candidates after some steps of the textbook algorithm.')
    .addOption(listOption('--after <steps>', 'one pass of each', PASS_NAMES))
    .addOption(
      new Option('--progress <grid>', "a player's grid, or a file of it, to show too").conflicts('after'),
    );
  rewritesPuzzles(
    command,
    formatOption([...RESULT_FORMATS, ...EXPORT_FORMATS]),
    timeoutOption('give up on proving a drawing unique after this long'),
  )
    .addHelpText(
      'after',
      examples({
        'solve sudoku show puzzles.txt': 'draw each puzzle as a board',
        'solve sudoku show book.sdk --format line': 'convert any layout to one puzzle a line',
        'solve sudoku show killer.json --format sudokupad': 'make a link that opens in SudokuPad',
        'solve sudoku show puzzle.txt --after eliminate,only-choice': 'see the candidates after two passes',
      }),
    )
    .action(
      operationAction(
        () => import('./operation.ts'),
        async (flags: CommonFlags & { progress?: string }, inputs) => ({
          ...(await progressFrom(looksLikePuzzle, 'sudoku-picture')(flags, inputs)),
          width: flags.output === undefined ? terminalWidth() : undefined,
        }),
      ),
    );
}
