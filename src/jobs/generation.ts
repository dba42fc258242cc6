/** Runs the generator over threads: the part that the command and `generateSudokus` share. */
import { type GeneratedBatch, task } from '../sudoku/generate/generate.task.ts';
import type { UniquePuzzle } from '../sudoku/generate/generator.ts';
import type { GenerateRequest } from '../sudoku/generate/request.ts';
import { MIN_SIZE } from '../sudoku/layout.ts';
import { attemptUntil } from './attempts.ts';
import type { AsyncOptions } from './options.ts';

/** Batches, some of them empty, until they hold `count` puzzles. */
export function generateBatches(
  request: GenerateRequest,
  count: number,
  options: AsyncOptions,
): AsyncGenerator<GeneratedBatch, void> {
  const keyOf = request.layout.size === MIN_SIZE ? puzzleKey : undefined;
  return attemptUntil(task, request, count, options, keyOf);
}

const puzzleKey = ({ clues, layout }: UniquePuzzle): string =>
  clues.join('') + (layout ? JSON.stringify(layout) : '');
