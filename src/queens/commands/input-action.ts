import { inputName, isStandardInput, readAll, readChunks } from '../../cli/input.ts';
import { isTerminal, note, STDIN } from '../../cli/terminal.ts';
import { InputError } from '../../runtime/errors.ts';
import { readBoard } from '../input/board.ts';
import type { QueensBoard } from '../model/board.ts';

const MAX_BOARD_BYTES = 64 * 2 ** 20;
/** The lines and results of a larger piece would live long enough to keep the garbage collector busy. */
const PIECE_BYTES = 32 * 1024;

/** The board of `--from`, which must be of size `n` if that is given. */
export async function readBoardFile(path: string, n: number | undefined): Promise<QueensBoard> {
  const text = await readWholeText(path, 'a board', MAX_BOARD_BYTES);
  const board = inSource(inputName(path), () => readBoard(text, n));
  if (n === undefined || n === board.n) return board;
  throw new InputError(`N is ${n}, but the board in ${inputName(path)} is of size ${board.n}`);
}

/** The text of a file or of standard input. `wanted` tells a person at a terminal what to type. */
export async function readWholeText(path: string, wanted: string, maxBytes: number): Promise<string> {
  hintIfTyped(path, wanted);
  const bytes = await readAll(path, maxBytes);
  return decoderFor(bytes).decode(bytes);
}

/** The same in pieces, for text of any length. */
export async function* readPlacementText(path: string): AsyncGenerator<string, void> {
  hintIfTyped(path, 'placements');
  let decoder: TextDecoder | undefined;
  for await (const chunk of readChunks(path)) {
    decoder ??= decoderFor(chunk);
    for (let at = 0; at < chunk.length; at += PIECE_BYTES)
      yield decoder.decode(chunk.subarray(at, at + PIECE_BYTES), { stream: true });
  }
  yield decoder?.decode() ?? '';
}

/** Runs `read`, and puts the name of its source before any complaint. */
export function inSource<Result>(source: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${source}: ${error.message}`) : error;
  }
}

/** PowerShell's `>` writes UTF-16. */
const decoderFor = (start: Uint8Array): TextDecoder =>
  new TextDecoder(start[0] === 0xff && start[1] === 0xfe ? 'utf-16le' : 'utf-8');

function hintIfTyped(path: string, wanted: string): void {
  if (isStandardInput(path) && isTerminal(STDIN)) note(`type or paste ${wanted}, then press Ctrl-D`);
}
