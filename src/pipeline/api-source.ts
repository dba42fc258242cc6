/** How the public functions take many puzzles. */

import { Fault, InputError, orFault } from '../runtime/errors.ts';
import { SOURCE_NAME, type SudokuInput, textOf } from '../sudoku/commands/api.ts';
import { isBarePuzzle, readWhole } from '../sudoku/input/whole.ts';
import { utf8Bytes } from '../text/encoding.ts';
import { SILENCE, withSilences } from './silence.ts';
import type { Chunk, Source } from './sources.ts';

/**
 * Any number of puzzles: a text, its bytes, or a stream of either, such as a file's. Each element of an array is
 * one puzzle, and so is each object in a stream. The lines of `readline` are one text. So is any other stream of
 * strings, cut anywhere, unless it starts with a whole puzzle that has no line end: then each string is one puzzle.
 */
export type SudokuSource =
  string | Uint8Array | Iterable<SudokuInput> | AsyncIterable<SudokuInput | Uint8Array>;

type Stream = AsyncIterable<SudokuInput | Uint8Array> & {
  readonly readableObjectMode?: boolean;
  on?(event: 'error', listener: () => void): void;
  destroy?(): void;
};

const CHUNK_BYTES = 256 * 1024;
const CHUNK_PUZZLES = 256;

/** `isOnePuzzle` judges the first string of a stream. */
export function sourceOf(source: SudokuSource, isOnePuzzle = isOneSudoku): Source {
  const name = SOURCE_NAME;
  if (typeof source === 'string' || source instanceof Uint8Array) return { name, chunks: piecesOf(source) };
  if (Symbol.asyncIterator in Object(source)) {
    const stream = source as Stream;
    // An error before the first result is asked for would end the process. The stream keeps it for its reader.
    stream.on?.('error', () => {});
    const chunks = isReadline(stream) ? withLineEnds(stream) : streamed(stream, isOnePuzzle);
    return { name, chunks, close: () => stream.destroy?.() };
  }
  if (Symbol.iterator in Object(source)) return { name, chunks: listed(source as Iterable<SudokuInput>) };
  throw new InputError('the puzzles must be a string, bytes, an iterable or a stream');
}

/** Copies, as the caller may reuse its bytes. */
function* piecesOf(whole: string | Uint8Array): Generator<Uint8Array, void> {
  const bytes = typeof whole === 'string' ? utf8Bytes(whole) : whole;
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    yield new Uint8Array(bytes.subarray(at, at + CHUNK_BYTES));
}

/** An element that is no puzzle at all, such as `null`, must not cost the others their results. */
function elementText(element: SudokuInput | Uint8Array): string {
  const text = orFault(() => textOf(element));
  return text instanceof Fault ? '' : text;
}

function* listed(puzzles: Iterable<SudokuInput>): Generator<string[], void> {
  const texts: string[] = [];
  try {
    for (const puzzle of puzzles)
      if (texts.push(elementText(puzzle)) === CHUNK_PUZZLES) yield texts.splice(0);
  } catch (error) {
    if (texts.length > 0) yield texts;
    throw error;
  }
  if (texts.length > 0) yield texts;
}

const isReadline = (stream: Stream): boolean => 'prompt' in stream;

async function* withLineEnds(lines: Stream): AsyncGenerator<Chunk, void> {
  for await (const line of lines) yield utf8Bytes(`${line}\n`);
}

async function* streamed(
  stream: Stream,
  isOnePuzzle: (text: string) => boolean,
): AsyncGenerator<Chunk, void> {
  let kind: 'unknown' | 'text' | 'list' = stream.readableObjectMode === false ? 'text' : 'unknown';
  /** A first string that is a puzzle. What follows it tells whether its line goes on; its writer may also wait. */
  let first: string | undefined;
  try {
    for await (const part of kind === 'text' ? stream : withSilences(stream)) {
      const isText = typeof part === 'string' || part instanceof Uint8Array;
      if (first !== undefined) {
        kind = isText && continuesLine(first, textOf(part)) ? 'text' : 'list';
        yield kind === 'list' ? [first] : utf8Bytes(first);
        first = undefined;
      } else if (kind === 'unknown' && typeof part === 'string' && isOnePuzzle(part)) {
        first = part;
        continue;
      }
      if (part === SILENCE) continue;
      if (kind === 'unknown') kind = isText ? 'text' : 'list';
      if (kind === 'list') yield [elementText(part)];
      else yield* piecesOf(isText ? part : `${elementText(part)}\n`);
    }
  } catch (error) {
    if (first !== undefined) yield [first];
    throw error;
  }
  if (first !== undefined) yield [first];
}

const isOneSudoku = (text: string): boolean =>
  isBarePuzzle(text) || (!/[\r\n]/.test(text) && readWhole(text, {}).kind === 'puzzle');

/**
 * Whether `next` starts with a line end, or with what sets a rating or a comment off from its puzzle. The first 16
 * or 64 cells of a longer line can pass for a puzzle too, so after those any line end counts.
 */
const continuesLine = (first: string, next: string): boolean =>
  /^[\s,;:|#]/.test(next) || (!isBarePuzzle(first) && next.includes('\n'));
