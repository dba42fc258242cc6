/** What a command does to each puzzle, defined once for the command, the library and their worker threads. */

import type { Deadline } from '../runtime/deadline.ts';
import type { Pausable } from '../runtime/pausable.ts';
import { addStats, noStats, type SearchStats } from '../runtime/verdict.ts';
import { withPictureFields } from './batch.ts';
import { withExtras } from './extras.late.ts';
import { type BatchOf, type ExtrasTraits, extrasWanted, type Game, type GameTypes } from './game.ts';
import type { SearchExtrasOptions, TimeoutOption } from './options.ts';
import type { ThreadOptions } from './pool.ts';
import type { Source } from './source.ts';
import { runOnPuzzles, type StreamOptions } from './stream.ts';
import type { Task } from './task.ts';

/** The flags of the command, or the options of the library's function. Plain data. */
export interface OperationOptions extends TimeoutOption, SearchExtrasOptions {
  readonly format?: string;
  readonly diagnose?: boolean;
}

/** What an operation makes of a puzzle. Without an `answer`, the puzzle counts for no verdict. */
export interface Outcome<T extends GameTypes> {
  readonly answer?: T['Answer'];
  /** What `--keep` takes its fields from, if the operation has changed any. */
  readonly kept?: T['Item'];
}

/** An outcome, work that returns one, or work that yields one or more. The last has the puzzle's verdict. */
export type Outcomes<Found> = Found | Pausable<Found> | Generator<Found | 'paused', void, void>;

export interface BulkSink<Bulk> {
  /** Is offered the outcome of many puzzles, and returns false to get them one by one instead. */
  take(bulk: Bulk): boolean;
  /** To be added to, for searches that belong to no one puzzle. */
  readonly stats: SearchStats;
}

export interface Operation<
  T extends GameTypes,
  Options extends OperationOptions,
  Found extends Outcome<T>,
  Result extends object,
  Bulk = never,
> extends ExtrasTraits {
  /** `GAME-COMMAND`, after its folder. Worker threads load it by this name. */
  readonly name: string;
  run(item: T['Item'], options: Options, deadline: Deadline): Outcomes<Found>;
  /** What the library returns, and `--format json` prints. */
  record(item: T['Item'], found: Found, options: Options): Result;

  /** Does what it can for many puzzles at once, and yields those that are left for `run`, all in input order. */
  runInBulk?(
    batch: BatchOf<T>,
    options: Options,
    deadline: Deadline,
    sink: BulkSink<Bulk>,
  ): Iterable<T['Item']>;
  /** Bytes cross between threads far faster than records. This is the copy to send, if records can be made of it. */
  pack?(bulk: Bulk, options: Options): Bulk | undefined;
  unpack?(bulk: Bulk, options: Options): Result[];
  /** Works on a puzzle that came alone, before `run` does. It runs on the calling thread, and so can use all cores. */
  runAlone?(batch: BatchOf<T>, options: Options, stream: ThreadOptions): Promise<BatchOf<T>>;
}

/** Every outcome of an operation's work on one puzzle, and the pauses between them. */
export function outcomesOf<Found extends object>(work: Outcomes<Found>): Iterable<Found | 'paused'> {
  return Symbol.iterator in work ? withLast(work as Generator<Found | 'paused', Found | undefined>) : [work];
}

function* withLast<Found>(
  work: Generator<Found | 'paused', Found | undefined>,
): Generator<Found | 'paused', void> {
  const last = yield* work;
  if (last) yield last;
}

/** Takes what comes of a batch: it makes the library's records of it, or the command's report. */
export interface BatchSink<Item, Found, Bulk> {
  /** Absent under `--keep`, `--check` and `--stats`, which need a result for each puzzle. */
  readonly bulk?: BulkSink<Bulk>;
  add(item: Item, found: Found): void;
  conclude?(item: Item, last: Found): void;
}

export function* runBatch<
  T extends GameTypes,
  Options extends OperationOptions,
  Found extends Outcome<T>,
  Bulk,
>(
  game: Game<T>,
  operation: Operation<T, Options, Found, object, Bulk>,
  batch: BatchOf<T>,
  options: Options,
  deadline: Deadline,
  sink: BatchSink<T['Item'], Found, Bulk>,
): Pausable<void> {
  const items =
    (sink.bulk && operation.runInBulk?.(batch, options, deadline, sink.bulk)) ?? game.itemsOf(batch);
  for (const item of items) {
    deadline.check();
    let last: Found | undefined;
    for (const found of outcomesOf(operation.run(item, options, deadline))) {
      if (found === 'paused') {
        yield 'paused';
      } else {
        sink.add(item, found);
        last = found;
      }
    }
    if (last) sink.conclude?.(item, last);
  }
}

/** The library's record of one outcome, with any extras that its options ask for. */
export function recordOf<
  T extends GameTypes,
  Options extends OperationOptions,
  Found extends Outcome<T>,
  Result extends object,
>(
  game: Game<T>,
  operation: Operation<T, Options, Found, Result, unknown>,
  item: T['Item'],
  found: Found,
  options: Options,
): Result {
  const record = withPictureFields(operation.record(item, found, options), item.entry);
  const extras = extrasWanted(game, operation, options);
  return extras ? withExtras(game, record, found.kept ?? item, found.answer, extras) : record;
}

/** What a thread sends back to the library for a batch. */
interface BatchRecords<Result, Bulk> {
  /** Records, and what was packed in their place, in input order. */
  readonly parts: (Result[] | Bulk)[];
  readonly stats: SearchStats;
}

export function recordsTask<
  T extends GameTypes,
  Options extends OperationOptions,
  Found extends Outcome<T>,
  Result extends object,
  Bulk,
>(
  game: Game<T>,
  operation: Operation<T, Options, Found, Result, Bulk>,
): Task<{ readonly options: Options }, BatchOf<T>, BatchRecords<Result, Bulk>> {
  function* recordBatch(
    batch: BatchOf<T>,
    options: Options,
    deadline: Deadline,
  ): Pausable<BatchRecords<Result, Bulk>> {
    let records: Result[] = [];
    const parts: (Result[] | Bulk)[] = [records];
    const stats = noStats();
    function take(bulk: Bulk): boolean {
      const packed = operation.pack?.(bulk, options);
      if (!packed) return false;
      records = [];
      parts.push(packed, records);
      return true;
    }
    yield* runBatch(game, operation, batch, options, deadline, {
      bulk: extrasWanted(game, operation, options) ? undefined : { take, stats },
      add: (item, found) => records.push(recordOf(game, operation, item, found, options)),
      conclude: (_, { answer }) => answer?.stats && addStats(stats, answer.stats),
    });
    return { parts, stats };
  }
  return {
    name: operation.name,
    prepare:
      ({ options }) =>
      (batch, deadline) =>
        recordBatch(batch, options, deadline),
  };
}

/** The stream, with an operation's work on a puzzle that comes alone. */
export function withRunAlone<T extends GameTypes, Options extends OperationOptions>(
  { runAlone }: Pick<Operation<T, Options, Outcome<T>, object>, 'runAlone'>,
  options: Options,
  stream: StreamOptions<T>,
): StreamOptions<T> {
  if (!runAlone) return stream;
  return { ...stream, ahead: (batch) => (batch.alone ? runAlone(batch, options, stream) : batch) };
}

/** The records of all the puzzles of some sources, a batch at a time, in input order and in bounded memory. */
export async function* recordsOf<
  T extends GameTypes,
  Options extends OperationOptions,
  Found extends Outcome<T>,
  Result extends object,
  Bulk,
>(
  game: Game<T>,
  operation: Operation<T, Options, Found, Result, Bulk>,
  options: NoInfer<Options>,
  sources: readonly Source[],
  stream: StreamOptions<T>,
): AsyncGenerator<Result[], void> {
  const task = recordsTask(game, operation);
  for await (const { output } of runOnPuzzles(
    game,
    task,
    { options },
    sources,
    withRunAlone(operation, options, stream),
  ))
    yield output.parts.flatMap((part) =>
      Array.isArray(part) ? part : (operation.unpack?.(part, options) ?? []),
    );
}
