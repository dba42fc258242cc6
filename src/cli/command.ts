import { Command, type HelpContext, type ParseOptionsResult } from 'commander';
import { InputError } from '../runtime/errors.ts';
import { examples } from './options.ts';

const FLAG_PATTERN = /^(-[a-z]+\d*|--[a-z]+(-[a-z]+)*-?(=.*)?)$/is;

/** Whether an argument that starts with `-` is rather a puzzle whose first cells are blank. */
const isDashedPuzzle = (argument: string): boolean => argument.length > 6 && !FLAG_PATTERN.test(argument);

/** No flag starts with a digit, so `-3` gets the complaint of whatever wanted a number. */
const isOperand = (argument: string): boolean => !/^-\D/s.test(argument) || isDashedPuzzle(argument);

/** Commander's command, with the changes that puzzles on the command line call for. */
export class SolveCommand extends Command {
  /** The examples of a command with subcommands, with which its help begins. */
  leadingExamples?: string;

  constructor(
    name: string | undefined,
    /** Sees the arguments of the command that is about to run, before anything else objects to them. */
    private readonly checkOperands: (command: Command, operands: string[], args: string[]) => void,
  ) {
    super(name);
    this.hook('preSubcommand', refuseEarlyFlags);
  }

  override createCommand(name?: string): SolveCommand {
    return new SolveCommand(name, this.checkOperands);
  }

  /** Examples and subcommands go before the options, which are many. */
  override helpInformation(context?: HelpContext): string {
    const help = super.helpInformation(context);
    if (!this.leadingExamples) return help;
    const [usage, description, ...sections] = help.trimEnd().split('\n\n');
    const isCommands = (section: string): boolean => /^(?!Arguments).*:\n {2}[a-z]/.test(section);
    const ordered = [...sections.filter(isCommands), ...sections.filter((section) => !isCommands(section))];
    return `${[usage, description, this.leadingExamples.trim(), ...ordered].join('\n\n')}\n`;
  }

  override parseOptions(argv: string[]): ParseOptionsResult {
    const { operands, unknown } = super.parseOptions(argv);
    const isForSubcommand = this.commands.some((command) => command.name() === operands[0]);
    // Commander sets aside every argument from the first one that looks like an unknown flag.
    while (!isForSubcommand && unknown.length > 0 && isOperand(unknown[0])) {
      operands.push(unknown.shift() as string);
    }
    const wantsHelp = operands[0] === 'help' || unknown.includes('--help') || unknown.includes('-h');
    if (!isForSubcommand && !wantsHelp) this.checkOperands(this, operands, argv);
    return { operands, unknown };
  }
}

/** Gives a command with subcommands its examples, as `examples` takes them. */
export function leadsWithExamples(command: Command, purposes: Readonly<Record<string, string>>): Command {
  (command as SolveCommand).leadingExamples = examples(purposes).replaceAll('\n\n', '\n');
  return command;
}

/** A flag before a subcommand belongs to the parent, which would never act on it. */
function refuseEarlyFlags(parent: Command, subcommand: Command): void {
  const early = parent.options.find(
    (option) => parent.getOptionValueSource(option.attributeName()) === 'cli',
  );
  if (early) throw new InputError(`put ${early.long} after "${subcommand.name()}"`);
}
