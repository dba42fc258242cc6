import type { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { defineQueens } from '../queens/commands/solve/cli.ts';
import { defineSudoku } from '../sudoku/commands/solve/cli.ts';
import { printable } from '../text/wording.ts';
import { SolveCommand } from './command.ts';
import { examples } from './options.ts';

/** The commands that `args` can reach. */
export function defineProgram(args: readonly string[]): Command {
  const program = new SolveCommand('solve')
    .description('Solves N-Queens and Sudoku, fast; explains, rates, generates and prints puzzles.')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(asOwnError(text)) })
    .addHelpText(
      'after',
      examples({
        'solve queens 8': 'list the 92 placements of eight queens',
        'solve sudoku puzzles.txt': 'solve every puzzle in a file, and prove each unique',
        'solve sudoku generate --difficulty hard | solve sudoku explain':
          'make a puzzle, and learn to solve it',
      }),
    );
  if (args[0] !== 'sudoku') defineQueens(program, args);
  if (args[0] !== 'queens') defineSudoku(program, args);
  return program;
}

/** Commander's messages quote the arguments as they came. */
const asOwnError = (text: string): string =>
  text
    .replace(/^error:/, 'solve:')
    .split('\n')
    .map(printable)
    .join('\n');
