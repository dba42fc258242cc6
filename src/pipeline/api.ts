/** Runs an operation for a public function: on one puzzle, or on many over threads. */

import { coloursFor } from '../draw/colours.ts';
import { figuresSvg } from '../draw/sheet.ts';
import { Deadline } from '../runtime/deadline.ts';
import { inputText, type PuzzleInput, type PuzzleSource, SOURCE_NAME, sourceOf } from './api-source.ts';
import type { Game, GameTypes } from './game.ts';
import {
  type Operation,
  type OperationOptions,
  type Outcome,
  outcomesOf,
  recordOf,
  recordsOf,
} from './operation.ts';
import type { AsyncOptions } from './options.ts';
import type { Printer } from './printer.ts';
import type { StreamOptions } from './stream.ts';

/** One outcome for one puzzle, of which the caller may want the record, some text, or both. */
interface Operated<Item, Options, Found, Result> {
  readonly item: Item;
  readonly options: Options;
  readonly found: Found;
  readonly record: Result;
}

/** Reads exactly one puzzle. Anything else is an invalid entry. */
export function readItem<T extends GameTypes>(
  game: Game<T>,
  puzzle: PuzzleInput,
  options: T['Options'],
): T['Item'] {
  return {
    source: SOURCE_NAME,
    index: 1,
    alone: true,
    entry: game.readOne(inputText(puzzle), game.readingOf(options)),
  };
}

/** The puzzle is read at once, and each outcome is found when it is asked for. */
export function eachRecord<
  T extends GameTypes,
  Options extends OperationOptions,
  Found extends Outcome<T>,
  Result extends object,
>(
  game: Game<T>,
  operation: Operation<T, Options, Found, Result, unknown>,
  puzzle: PuzzleInput,
  options: NoInfer<Options & T['Options']>,
): Generator<Result, void> {
  const item = readItem(game, puzzle, options);
  function* records(): Generator<Result, void> {
    for (const found of outcomesOf(operation.run(item, options, Deadline.never)))
      if (found !== 'paused') yield recordOf(game, operation, item, found, options);
  }
  return records();
}

/** For options under which a puzzle has one outcome. */
export function operateOnOne<
  T extends GameTypes,
  Options extends OperationOptions,
  Found extends Outcome<T>,
  Result extends object,
>(
  game: Game<T>,
  operation: Operation<T, Options, Found, Result, unknown>,
  puzzle: PuzzleInput,
  options: NoInfer<Options & T['Options']>,
): Operated<T['Item'], Options, Found, Result> {
  const item = readItem(game, puzzle, options);
  for (const found of outcomesOf(operation.run(item, options, Deadline.never))) {
    if (found !== 'paused')
      return { item, options, found, record: recordOf(game, operation, item, found, options) };
  }
  throw new Error(`${operation.name} gave no outcome`);
}

/** An outcome as the command prints it in a format, without colours or the final newline. */
export function printed<T extends GameTypes, Options extends OperationOptions, Found extends Outcome<T>>(
  printer: Printer<T, Options, Found, never>,
  { item, options, found }: Operated<T['Item'], Options, Found, object>,
  format: Options['format'],
): string {
  const formatted = { ...options, format };
  const output = printer.render?.(item, found, formatted, coloursFor(false)) ?? '';
  if (typeof output !== 'string') return figuresSvg([output].flat());
  return [printer.header?.(formatted), output, printer.footer?.(formatted)].join('').slice(0, -1);
}

/** The records, in input order and in bounded memory. */
export function operateOnMany<
  T extends GameTypes,
  Options extends OperationOptions,
  Found extends Outcome<T>,
  Result extends object,
>(
  game: Game<T>,
  operation: Operation<T, Options, Found, Result, unknown>,
  puzzles: PuzzleSource,
  options: NoInfer<Options & T['Options']> & AsyncOptions,
): AsyncIterableIterator<Result> {
  const stream = streamOf(game, options);
  // A signal cannot cross to another thread.
  const plain = { ...options, signal: undefined };
  return eachOf(recordsOf(game, operation, plain, [sourceOf(game, puzzles)], stream), options.signal);
}

export function streamOf<T extends GameTypes>(
  game: Game<T>,
  options: T['Options'] & AsyncOptions,
): StreamOptions<T> {
  return { reading: game.readingOf(options), threads: options.threads, signal: options.signal };
}

/** The results of batches, one by one. */
export async function* eachOf<Result>(
  batches: AsyncIterable<readonly Result[]>,
  signal: AbortSignal | undefined,
): AsyncGenerator<Result, void> {
  for await (const results of batches) {
    for (const result of results) {
      signal?.throwIfAborted();
      yield result;
    }
  }
}
