/** Decides what each argument of a command is: standard input, a file or a puzzle. */

import { fstatSync, type Stats, statSync } from 'node:fs';
import { errorCode } from '../host/node/system-error.ts';
import type { Source } from '../pipeline/sources.ts';
import { InputError } from '../runtime/errors.ts';
import { SUBCOMMANDS } from '../sudoku/commands/flags.ts';
import { looksLikePuzzle } from '../sudoku/input/argument.ts';
import { closest } from '../text/wording.ts';
import { inputName, isStandardInput, readChunks } from './input.ts';
import { isTerminal, note, STDIN } from './terminal.ts';

const QUOTED_LENGTH = 100;

export interface SizedSource extends Source {
  /** Its length, or `NaN` if that is not known. */
  readonly bytes: number;
  readonly isTyped?: boolean;
}

/** What an argument that names no file may be instead. */
export interface ArgumentKinds {
  looksLikePuzzle(argument: string): boolean;
  /** A command, and the subcommands of it that the argument may be a slip for. */
  readonly command: string;
  readonly subcommands: readonly string[];
}

const SUDOKU_ARGUMENTS: ArgumentKinds = {
  looksLikePuzzle,
  command: 'solve sudoku',
  subcommands: SUBCOMMANDS,
};

export function puzzleSources(inputs: readonly string[], kinds = SUDOKU_ARGUMENTS): SizedSource[] {
  if (inputs.length === 0 && isTerminal(STDIN)) {
    note('reading puzzles from the terminal: paste one, and press Ctrl-D to finish (--help has examples)');
  }
  return (inputs.length === 0 ? ['-'] : inputs).map((input, at) => {
    const file = isStandardInput(input) ? fstatSync(STDIN) : findFile(input, kinds);
    if (file) {
      const bytes = file !== 'unreadable' && file.isFile() ? file.size : Number.NaN;
      return {
        name: inputName(input),
        chunks: readChunks(input),
        bytes,
        isTyped: input === '/dev/tty' || (isStandardInput(input) && isTerminal(STDIN)),
      };
    }
    const name = inputs.length === 1 ? 'the argument' : `argument ${at + 1}`;
    if (!kinds.looksLikePuzzle(input)) return { name, chunks: neither(input, kinds), bytes: 0 };
    const text = Buffer.from(input);
    const excuse = /[\n"{[~]|:\/\/|^.{256}/.test(input) ? undefined : 'no file has that name either';
    return { name, chunks: [text], bytes: text.length, excuse };
  });
}

function findFile(path: string, kinds: ArgumentKinds): Stats | 'unreadable' | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    return errorCode(error) === 'EACCES' && !kinds.looksLikePuzzle(path) ? 'unreadable' : undefined;
  }
}

/** A source that fails when its turn comes, so that the ones around it are still read. */
function neither(input: string, { command, subcommands }: ArgumentKinds): Iterable<Uint8Array> {
  const quoted = input.length > QUOTED_LENGTH ? `${input.slice(0, QUOTED_LENGTH)}…` : input;
  const guess = closest(input, subcommands);
  const advice = guess && guess !== input ? `. Did you mean "${command} ${guess}"?` : '';
  return {
    [Symbol.iterator]() {
      throw new InputError(`"${quoted}" is not a puzzle, and no such file exists${advice}`);
    },
  };
}
