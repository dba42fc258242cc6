/** Flags that mean the same under every command, and the parsers of their values. */

import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_THREADS } from '../pipeline/options.ts';
import { InputError } from '../runtime/errors.ts';
import { capitalised, closest, listed, withCommas } from '../text/wording.ts';

export interface CommonFlags {
  readonly threads?: number;
  readonly timeout?: number;
  readonly stats?: boolean;
  readonly output?: string;
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    const unbounded = most === Number.MAX_SAFE_INTEGER && !(value > most);
    const range = unbounded ? `${least} up` : `${least} to ${withCommas(most)}`;
    throw new InvalidArgumentError(`It must be a whole number from ${range}.`);
  };
}

/** Sudoku has grids and queens have boards, and nobody should have to remember which. */
const SYNONYMS = new Map(Object.entries({ grid: 'board', board: 'grid' }));

function nameAmong<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const named = (word?: string): Name | undefined => names.find((known) => known.toLowerCase() === word);
    const name = named(text.toLowerCase()) ?? named(SYNONYMS.get(text.toLowerCase()));
    if (name) return name;
    const guess = closest(text, names);
    throw new InvalidArgumentError(
      `It must be ${listed(names, 'or')}.${guess ? ` Did you mean ${guess}?` : ''}`,
    );
  };
}

/** A flag that is repeated adds to its `earlier` names. */
export const namesAmong =
  <Name extends string>(names: readonly Name[]) =>
  (text: string, earlier: readonly Name[] = []): Name[] => [
    ...earlier,
    ...text.split(',').map((name) => nameAmong(names)(name.trim())),
  ];

/** An option that takes one of `names`, lists them in the help, and suggests one for a slip. */
export const choiceOption = (flags: string, description: string, names: readonly string[]): Option =>
  new Option(flags, description).choices(names).argParser(nameAmong(names));

/** An option that takes some of `names`, parted by commas. */
export const listOption = (flags: string, description: string, names: readonly string[]): Option =>
  new Option(flags, `${description}, with commas: ${names.join(', ')}`).argParser(namesAmong(names));

function seconds(text: string): number {
  const value = /^[\d.]+(e-?\d+)?$/.test(text) ? Number(text) : Number.NaN;
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError('It must be a number of seconds above 0, such as 2.5.');
}

/** The first of `formats` is the default. */
export const formatOption = (formats: readonly string[]): Option =>
  choiceOption('-f, --format <format>', 'how to write the results', formats).default(formats[0]);

export const outputOption = (): Option =>
  new Option('-o, --output <file>', 'write to a file, which is replaced only when the run is complete');

export const threadsOption = (): Option =>
  new Option('--threads <n>', 'threads to use (default: one for each core)').argParser(
    wholeNumber(1, MAX_THREADS),
  );

export const timeoutOption = (description = 'give up on a puzzle after this long'): Option =>
  new Option('--timeout <seconds>', description).argParser(seconds);

export const statsOption = (): Option =>
  new Option('--stats', 'report time and search counts on standard error');

export const seedOption = (description: string): Option =>
  new Option('--seed <number>', description).argParser(wholeNumber(0));

export const limitOption = (description: string): Option =>
  new Option('--limit <k>', description).argParser(wholeNumber(0));

/** The end of a command's help: `.addHelpText('after', examples({ 'solve queens 8': 'list them all' }))`. */
export function examples(purposes: Readonly<Record<string, string>>): string {
  const lines = Object.entries(purposes).map(([command, purpose]) => `  # ${purpose}\n  ${command}`);
  return `\nExamples:\n${lines.join('\n\n')}`;
}

export function asFlagValue<Value>(parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InvalidArgumentError(`${capitalised(error.message)}.`);
  }
}

export const revealOption = (): Option =>
  new Option('--reveal <level>', '1: where to look, 2: the technique, 3: the whole step')
    .argParser(wholeNumber(1, 3))
    .default(3);

export function checkBoardsFlag(command: Command): void {
  const { format, boards } = command.opts();
  if (format === 'json' && boards) throw new InputError('--boards draws in text, so not with --format json');
}

export const fieldOption = (holds: string): Option =>
  new Option('--field <path>', `the column or field that holds the ${holds}, such as messages.1.content`);
