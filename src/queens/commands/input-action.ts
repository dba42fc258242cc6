/** How the commands of queens read a file or standard input. */

import { END_KEYS, inputName, isStandardInput, readAll, readChunks } from '../../cli/input.ts';
import { isTerminal, note, STDIN } from '../../cli/terminal.ts';
import { decompressed } from '../../pipeline/gzip.ts';
import { atPlace, InputError } from '../../runtime/errors.ts';
import { decodeFile } from '../../text/encoding.ts';
import { readBoard } from '../input/board.ts';
import type { QueensBoard } from '../model/board.ts';

const MAX_BOARD_BYTES = 64 * 2 ** 20;

/** The board of `--from`, which must be of size `n` if that is given. */
export async function readBoardFile(path: string, n: number | undefined): Promise<QueensBoard> {
  const text = await readWholeText(path, 'a board', MAX_BOARD_BYTES);
  const board = atPlace(inputName(path), () => readBoard(text, n));
  if (n === undefined || n === board.n) return board;
  throw new InputError(`N is ${n}, but the board in ${inputName(path)} is of size ${board.n}`);
}

/** The text of a file or of standard input. `wanted` tells a person at a terminal what to type. */
export async function readWholeText(path: string, wanted: string, maxBytes: number): Promise<string> {
  hintIfTyped(path, wanted);
  const bytes = await readAll(path, maxBytes);
  return atPlace(inputName(path), () => decodeFile(bytes));
}

/** The same in chunks, for input of any length. */
export function promptedChunks(path: string, wanted: string): AsyncIterable<Uint8Array> {
  hintIfTyped(path, wanted);
  return decompressed(inputName(path), readChunks(path));
}

function hintIfTyped(path: string, wanted: string): void {
  if (isStandardInput(path) && isTerminal(STDIN)) note(`type or paste ${wanted}, then press ${END_KEYS}`);
}
