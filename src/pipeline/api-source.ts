/** How the public functions take many puzzles. */

import { Fault, InputError, orFault } from '../runtime/errors.ts';
import { utf8Bytes } from '../text/encoding.ts';
import type { Game, GameTypes } from './game.ts';
import { type Chunk, SILENCE, type Source, withSilences } from './source.ts';

/** One puzzle: its text, or the array or object that would be its JSON. */
export type PuzzleInput = string | object;

export type PuzzleSource =
  string | Uint8Array | Iterable<PuzzleInput> | AsyncIterable<PuzzleInput | Uint8Array>;

type Stream = AsyncIterable<PuzzleInput | Uint8Array> & {
  readonly readableObjectMode?: boolean;
  on?(event: 'error', listener: () => void): void;
  destroy?(): void;
};

type StringTests = Pick<Game<GameTypes>, 'isOnePuzzle' | 'isFullLine'>;

const CHUNK_BYTES = 256 * 1024;
const CHUNK_PUZZLES = 256;

export function sourceOf(game: StringTests, source: PuzzleSource): Source {
  const name = SOURCE_NAME;
  if (typeof source === 'string' || source instanceof Uint8Array) return { name, chunks: piecesOf(source) };
  if (Symbol.asyncIterator in Object(source)) {
    const stream = source as Stream;
    // An error before the first result is asked for would end the process. The stream keeps it for its reader.
    stream.on?.('error', () => {});
    const chunks = isReadline(stream) ? withLineEnds(stream) : streamed(game, stream);
    return { name, chunks, close: () => stream.destroy?.() };
  }
  if (Symbol.iterator in Object(source)) return { name, chunks: inChunks(source as Iterable<PuzzleInput>) };
  throw new InputError('the puzzles must be a string, bytes, an iterable or a stream');
}

/** Copies, as the caller may reuse its bytes. */
function* piecesOf(whole: string | Uint8Array): Generator<Uint8Array, void> {
  const bytes = typeof whole === 'string' ? utf8Bytes(whole) : whole;
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    yield new Uint8Array(bytes.subarray(at, at + CHUNK_BYTES));
}

/** An element that is no puzzle at all, such as `null`, must not cost the others their results. */
function elementText(element: PuzzleInput | Uint8Array): string {
  const text = orFault(() => inputText(element));
  return text instanceof Fault ? '' : text;
}

function* inChunks(puzzles: Iterable<PuzzleInput>): Generator<string[], void> {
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

async function* streamed(game: StringTests, stream: Stream): AsyncGenerator<Chunk, void> {
  let kind: 'unknown' | 'text' | 'list' = stream.readableObjectMode === false ? 'text' : 'unknown';
  /** A first string that is a puzzle. What follows it tells whether its line goes on; its writer may also wait. */
  let first: string | undefined;
  try {
    for await (const part of kind === 'text' ? stream : withSilences(stream)) {
      const isText = typeof part === 'string' || part instanceof Uint8Array;
      if (first !== undefined) {
        kind = isText && continuesLine(game, first, inputText(part)) ? 'text' : 'list';
        yield kind === 'list' ? [first] : utf8Bytes(first);
        first = undefined;
      } else if (kind === 'unknown' && typeof part === 'string' && game.isOnePuzzle(part)) {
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

/**
 * Whether `next` starts with a line end, or with what sets a rating or a comment off from its puzzle. The first 16
 * or 64 cells of a longer line can pass for a puzzle too, so after those any line end counts.
 */
const continuesLine = (game: StringTests, first: string, next: string): boolean =>
  /^[\s,;:|#]/.test(next) || (!game.isFullLine(first) && next.includes('\n'));

export const SOURCE_NAME = 'the input';

export function inputText(input: PuzzleInput | Uint8Array): string {
  if (typeof input === 'string') return input;
  if (input instanceof Uint8Array) return new TextDecoder().decode(input);
  if (typeof input !== 'object' || input === null) {
    throw new InputError(`a puzzle must be a string, an array or an object; got ${String(input)}`);
  }
  try {
    return JSON.stringify(input, asJson) ?? '';
  } catch (error) {
    throw new InputError(`a puzzle must be plain data: ${(error as Error).message}`);
  }
}

/** JSON would throw on a big integer, and write a set of rules as `{}`. */
function asJson(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  const isOtherList = typeof value === 'object' && value && !Array.isArray(value) && Symbol.iterator in value;
  return isOtherList ? [...(value as Iterable<unknown>)] : value;
}
