/** Decides what each argument of a command is: standard input, a file or a puzzle. */

import { fstatSync, type Stats, statSync } from 'node:fs';
import { errorCode } from '../host/node/system-error.ts';
import type { Game, GameTypes } from '../pipeline/game.ts';
import { RegularFile } from '../pipeline/ranges.ts';
import type { Source } from '../pipeline/source.ts';
import { InputError } from '../runtime/errors.ts';
import { END_KEYS, inputName, isStandardInput, readChunks } from './input.ts';
import { isTerminal, note, STDIN } from './terminal.ts';

const QUOTED_LENGTH = 100;

export interface SizedSource extends Source {
  /** Its length, or `NaN` if that is not known. */
  readonly bytes: number;
  readonly isTyped?: boolean;
}

/** A command as it was typed. */
export interface Invocation<Flags> {
  readonly inputs: readonly string[];
  readonly flags: Flags;
}

type ArgumentTest = Pick<Game<GameTypes>, 'looksLikePuzzle' | 'isFullLine'>;

export function puzzleSources(game: ArgumentTest, inputs: readonly string[]): SizedSource[] {
  if (inputs.length === 0 && isTerminal(STDIN)) {
    note(
      `reading puzzles from the terminal: paste one, and press ${END_KEYS} to finish (--help has examples)`,
    );
  }
  return (inputs.length === 0 ? ['-'] : inputs).map((input, at) => {
    const file = isStandardInput(input) ? fstatSync(STDIN) : findFile(input, game);
    if (file) {
      const bytes = file !== 'unreadable' && file.isFile() ? file.size : Number.NaN;
      // Standard input may stand anywhere in its file, and Node cannot tell where.
      const regular = bytes > 0 && !isStandardInput(input) ? new RegularFile(bytes) : undefined;
      return {
        name: inputName(input),
        chunks: readChunks(input, regular),
        file: regular,
        bytes,
        isTyped: input === '/dev/tty' || (isStandardInput(input) && isTerminal(STDIN)),
      };
    }
    const name = inputs.length === 1 ? 'the argument' : `argument ${at + 1}`;
    const isPlain = game.isFullLine(input);
    if (!isPlain && !game.looksLikePuzzle(input)) return { name, chunks: neither(input), bytes: 0 };
    // As a list of one, a plain puzzle needs no parser.
    const chunk = isPlain ? [input] : Buffer.from(input);
    const excuse = /[\n"{[~]|:\/\/|^.{256}/.test(input) ? undefined : 'no file has that name either';
    return { name, chunks: [chunk], bytes: Buffer.byteLength(input), excuse };
  });
}

function findFile(path: string, game: ArgumentTest): Stats | 'unreadable' | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    return errorCode(error) === 'EACCES' && !game.looksLikePuzzle(path) ? 'unreadable' : undefined;
  }
}

/** A source that fails when its turn comes, so that the ones around it are still read. */
function neither(input: string): Iterable<Uint8Array> {
  const quoted = input.length > QUOTED_LENGTH ? `${input.slice(0, QUOTED_LENGTH)}…` : input;
  return {
    [Symbol.iterator]() {
      throw new InputError(`"${quoted}" is not a puzzle, and no such file exists`);
    },
  };
}
