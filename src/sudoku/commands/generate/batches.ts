/** Runs the generator over threads: the part that the command and `generateSudokus` share. */

import { attemptUntil } from '../../../pipeline/generation.ts';
import type { AsyncOptions } from '../../../pipeline/options.ts';
import { InputError } from '../../../runtime/errors.ts';
import { MIN_SIZE } from '../../model/layout.ts';
import type { UniquePuzzle } from './generator.ts';
import type { GenerateRequest } from './request.ts';
import { type GeneratedBatch, task } from './sudoku-generate.task.ts';

/** After this many tries and searches without a puzzle, a small grid is taken to have none of that kind and level. */
const MOST_FRUITLESS_WORK = 30_000;

/** Up to this size a kind may have no room for a level or a symmetry. */
const LARGEST_SMALL_SIZE = 6;

/** Batches, some of them empty, until they hold `count` puzzles. */
export async function* generateBatches(
  request: GenerateRequest,
  count: number,
  options: AsyncOptions,
): AsyncGenerator<GeneratedBatch, void> {
  const { layout, level, clues, kinds } = request;
  const { size } = layout;
  const isTiny = size === MIN_SIZE;
  // Without a level, a kind or a range of clues every attempt succeeds, and only repeats can end the run.
  const mayNotExist = kinds ? size <= LARGEST_SMALL_SIZE : isTiny && (level ?? clues);
  let fruitlessWork = 0;
  for await (const batch of attemptUntil(task, request, count, options, isTiny ? puzzleKey : undefined)) {
    fruitlessWork = batch.puzzles.length > 0 ? 0 : fruitlessWork + batch.tried + batch.searches;
    if (mayNotExist && fruitlessWork > MOST_FRUITLESS_WORK)
      throw new InputError(
        `a long search found no such ${size}x${size} puzzle, or no more; try a larger size`,
      );
    yield batch;
  }
}

const puzzleKey = ({ clues, layout }: UniquePuzzle): string =>
  clues.join('') + (layout ? JSON.stringify(layout) : '');
