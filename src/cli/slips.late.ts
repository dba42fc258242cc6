/** Names the command that was meant, when one is mistyped, misplaced or left out. */

import { existsSync } from 'node:fs';
import { InputError } from '../runtime/errors.ts';
import { closest, shorten } from '../text/wording.ts';
import { COMMANDS, type CommandEntry } from './commands.ts';

/** A word that could be a command, and is no puzzle. */
const isWord = (argument: string): boolean =>
  /^(?![x-]+$)[a-z][a-z-]{1,14}$/i.test(argument) && !existsSync(argument);

/** Every command at or below these, as its path of entries. */
const pathsFrom = (entries: readonly CommandEntry[]): CommandEntry[][] =>
  entries.flatMap((entry) => [
    [entry],
    ...pathsFrom(entry.subcommands ?? []).map((path) => [entry, ...path]),
  ]);

const namesAlong = (path: readonly CommandEntry[]): string[] => path.map(({ name }) => name);

/** Throws if the `operands` among the `args` of the command at `typed`, such as `['sudoku']`, show a slip. */
export function refuseSlips(
  typed: readonly string[],
  operands: readonly string[],
  args: readonly string[],
): void {
  const isBelow = (names: readonly string[]) => (path: readonly CommandEntry[]) =>
    path.length > names.length && names.every((name, at) => path[at].name === name);
  const all = pathsFrom(COMMANDS);
  const below = all.filter(isBelow(typed));
  // A command without subcommands of its own can only be confused with those beside it.
  const near = below.length > 0 ? below : all.filter(isBelow(typed.slice(0, -1)));
  const names = near.map((path) => path[path.length - 1].name);
  const words = operands.filter(isWord);
  const help = ['solve', ...typed, '--help'].join(' ');
  if (words.includes('help')) throw new InputError(`"help" is out of place. Did you mean "${help}"?`);
  const slips = words.filter((word) => closest(word, names));
  const inputs = operands.filter((operand) => !slips.includes(operand));

  const meant = slips.map((word) => closest(word, names) as string);
  const [best] = near
    .filter((path) => meant.every((name) => namesAlong(path).includes(name)))
    .filter(
      (path) => meant.includes(path[path.length - 1].name) || (meant.length === 0 && typed.length === 0),
    )
    .sort((a, b) => fit(b, inputs[0]) - fit(a, inputs[0]));
  if (best && (meant.length > 0 || words[0] !== operands[0])) {
    const rest = args.filter((argument) => !slips.includes(argument)).map(asTyped);
    const [word = operands[0]] = slips;
    const fault = names.includes(word) ? 'is out of place' : 'is not a command';
    const command = ['solve', ...namesAlong(best), ...rest].join(' ');
    throw new InputError(`"${shorten(word, 40)}" ${fault}. Did you mean "${command}"?`);
  }
  if (below.length > 0 && operands.length > 1 && words[0] === operands[0]) {
    throw new InputError(`"${words[0]}" is neither a command nor a file; "${help}" lists the commands`);
  }
}

/** How well a command suits an input. Sudoku's inputs have too many forms to list, so it wins a tie. */
function fit(path: readonly CommandEntry[], input = ''): number {
  const takes = path.findLast((entry) => entry.takes)?.takes;
  return (takes ? (takes.test(input) ? 10 : -10) : 0) - path.length;
}

/** An argument as a shell needs it, or a stand-in if it is too long to repeat. */
function asTyped(argument: string): string {
  if (argument.length > 100 || /['\n]/.test(argument)) return 'PUZZLE';
  return /^[\w.,/=:+-]+$/.test(argument) ? argument : `'${argument}'`;
}
