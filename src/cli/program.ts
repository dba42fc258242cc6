import type { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { printable } from '../text/wording.ts';
import { SolveCommand } from './command.ts';
import { COMMANDS, type CommandEntry } from './commands.ts';
import { examples } from './options.ts';
import { refuseSlips } from './slips.late.ts';
import { note, tell } from './terminal.ts';

/** The commands that `args` can reach. */
export async function defineProgram(args: readonly string[]): Promise<Command> {
  const program = new SolveCommand('solve', checkOperands)
    .description('Solves N-Queens and Sudoku, fast; explains, rates, generates and prints puzzles.')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .hook('preAction', (_, command) => noteMisleadingName(command))
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: (text) => tell(asOwnError(text).trimEnd()) })
    .addHelpText(
      'after',
      examples({
        'solve queens 8': 'list the 92 placements of eight queens',
        'solve sudoku puzzles.txt': 'solve every puzzle in a file, and prove each unique',
        'solve sudoku generate --difficulty hard | solve sudoku explain':
          'make a puzzle, and learn to solve it',
      }),
    );
  const named = COMMANDS.filter(({ name }) => name === args[0]);
  for (const entry of named.length > 0 ? named : COMMANDS) await addCommand(program, entry, args);
  return program;
}

async function addCommand(parent: Command, entry: CommandEntry, args: readonly string[]): Promise<void> {
  const { name, heading, load, subcommands = [] } = entry;
  if (heading) parent.commandsGroup(heading);
  const command = parent.command(name);
  (await load()).define(command);
  for (const subcommand of subcommands)
    if (mayReach(args, subcommand.name)) await addCommand(command, subcommand, args);
}

/** The name of the file of -o does not choose its format, as it does in programs that draw. */
function noteMisleadingName(command: Command): void {
  const { output = '', format = command.name() === 'print' ? 'pdf' : 'text' } = command.opts();
  const promised = /\.(svg|png|jpe?g|gif|webp|pdf|html)(\.gz)?$/i.exec(output)?.[1].toLowerCase();
  if (!promised || promised === format) return;
  const nearest = promised === 'html' ? 'html' : 'svg';
  const isOffered = command.options.some(({ argChoices }) => argChoices?.includes(nearest));
  const advice =
    isOffered && format !== nearest ? `; --format ${nearest} writes ${nearest.toUpperCase()}` : '';
  note(`${output} is written in the format "${format}", not as ${promised.toUpperCase()}${advice}`);
}

/** Most command lines have no bare word among their inputs, and so need not load the search for slips. */
function checkOperands(command: Command, operands: string[], args: string[]): void {
  const takesNames = command.registeredArguments.some(
    (argument) => !/^(input|file|N)$/.test(argument.name()),
  );
  const maySlip = operands.some((operand) => !command.parent || /^[a-z-]{2,15}$/i.test(operand));
  if (maySlip && !takesNames) refuseSlips(typedNames(command), operands, args);
}

const typedNames = (command: Command): string[] =>
  command.parent ? [...typedNames(command.parent), command.name()] : [];

/** Defining every subcommand would slow each start by a millisecond or two. */
const mayReach = (args: readonly string[], name: string): boolean =>
  args.some((argument) => [name, 'help', '--help', '-h'].includes(argument));

/** Commander's messages quote the arguments as they came. */
const asOwnError = (text: string): string =>
  text
    .replace(/^error:/, 'solve:')
    .split('\n')
    .map(printable)
    .join('\n');
