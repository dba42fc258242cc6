/** Runs an operation for a public function: on one puzzle, or on many over threads. */

import { coloursFor } from '../draw/colours.ts';
import { Deadline } from '../runtime/deadline.ts';
import { finish } from '../runtime/pausable.ts';
import { type ReadingOptions, readOne, readOptionsOf, type SudokuInput } from '../sudoku/commands/api.ts';
import { sheetSvg } from '../sudoku/draw/figure.ts';
import { runOnPuzzles } from '../sudoku/stream.ts';
import { type SudokuSource, sourceOf } from './api-source.ts';
import {
  type Operation,
  type OperationOptions,
  type OperationTask,
  type Outcome,
  recordsFor,
} from './operation.ts';
import type { AsyncOptions } from './options.ts';
import { eachOf } from './sources.ts';

interface SingleOutput<Options, Result> {
  record(): Result;
  /** As the command prints it in a format, without colours or the final newline. */
  text(format: Options extends { format?: infer Format } ? Format : never): string;
}

export function operateOnOne<Options extends OperationOptions, Found extends Outcome, Result extends object>(
  operation: Operation<Options, Found, Result>,
  puzzle: SudokuInput,
  options: NoInfer<Options> & ReadingOptions,
): SingleOutput<Options, Result> {
  const item = readOne(puzzle, options);
  const found = finish(operation.run(item, options, Deadline.never));
  return {
    record: () => recordsFor(operation, item, found, options)[0],
    text(format) {
      const formatted = { ...options, format };
      const output = operation.render(item, found, formatted, coloursFor(false));
      if (typeof output !== 'string') return sheetSvg([output].flat());
      return [operation.header?.(formatted), output, operation.footer?.(formatted)].join('').slice(0, -1);
    },
  };
}

/** The records, in input order and in bounded memory. */
export function operateOnMany<Options extends OperationOptions, Found extends Outcome, Result extends object>(
  task: OperationTask<Options, Found, Result>,
  puzzles: SudokuSource,
  { threads, signal, ...options }: NoInfer<Options> & ReadingOptions & AsyncOptions,
): AsyncIterableIterator<Result> {
  const stream = { reading: readOptionsOf(options), threads, signal };
  const batches = runOnPuzzles(task, { options: options as Options }, [sourceOf(puzzles)], stream);
  return eachOf(batches as AsyncIterable<Result[]>, signal);
}
