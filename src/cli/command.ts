import { Command, type ParseOptionsResult } from 'commander';
import { InputError } from '../runtime/errors.ts';
import { closest } from '../text/wording.ts';

const FLAG_PATTERN = /^(-[a-z]+\d*|--[a-z]+(-[a-z]+)*-?(=.*)?)$/is;

/** Whether an argument that starts with `-` is rather a puzzle whose first cells are blank. */
const isDashedPuzzle = (argument: string): boolean => argument.length > 6 && !FLAG_PATTERN.test(argument);

/** No flag starts with a digit, so `-3` gets the complaint of whatever wanted a number. */
const isOperand = (argument: string): boolean => !/^-\D/s.test(argument) || isDashedPuzzle(argument);

/** Commander's command, with the changes that puzzles on the command line call for. */
export class SolveCommand extends Command {
  /** Those of all its subcommands, although only the ones that the arguments can reach are defined. */
  subcommandNames: readonly string[] = [];

  constructor(name?: string) {
    super(name);
    this.hook('preSubcommand', refuseEarlyFlags);
  }

  override createCommand(name?: string): SolveCommand {
    return new SolveCommand(name);
  }

  /** The command of the same game that `word` may be a slip for, in full. */
  commandLike(word: string): string | undefined {
    if (this.subcommandNames.length === 0) return (this.parent as SolveCommand | null)?.commandLike(word);
    const name = closest(word, this.subcommandNames);
    return name && name !== word ? `${fullName(this)} ${name}` : undefined;
  }

  override parseOptions(argv: string[]): ParseOptionsResult {
    const { operands, unknown } = super.parseOptions(argv);
    const isForSubcommand = this.commands.some((command) => command.name() === operands[0]);
    // Commander sets aside every argument from the first one that looks like an unknown flag.
    while (!isForSubcommand && unknown.length > 0 && isOperand(unknown[0])) {
      operands.push(unknown.shift() as string);
    }
    return { operands, unknown };
  }
}

const fullName = (command: Command): string =>
  command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();

/** A flag before a subcommand belongs to the parent, which would never act on it. */
function refuseEarlyFlags(parent: Command, subcommand: Command): void {
  const early = parent.options.find(
    (option) => parent.getOptionValueSource(option.attributeName()) === 'cli',
  );
  if (early) throw new InputError(`put ${early.long} after "${subcommand.name()}"`);
}
