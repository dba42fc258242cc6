/** Runs the generator of region boards over threads: the part that the command and the library share. */

import { type AttemptResults, attemptUntil } from '../../../pipeline/generation.ts';
import type { AsyncOptions } from '../../../pipeline/options.ts';
import { InputError } from '../../../runtime/errors.ts';
import type { RegionLevel } from '../../logic/move.ts';
import { boardLine, regionRows } from '../../model/board.ts';
import type { GeneratedRegions } from '../../output/types.ts';
import type { GradedBoard } from './generator.ts';
import { task } from './regions-generate.task.ts';

interface BoardOrder extends AsyncOptions {
  readonly size: number;
  readonly seed: number;
  /** Of each level. */
  readonly count: number;
  readonly levels?: readonly RegionLevel[];
}

/** Smaller boards are all solved by easier steps. */
const SMALLEST_SIZES: Partial<Record<RegionLevel, number>> = { hard: 6, expert: 5 };
/** Above this size, chance does not repeat a board. */
const LARGEST_REPEATING = 6;

/** Batches, some of them empty, until they hold all the boards. Throws at once for an order that cannot be met. */
export function generateBoards(order: BoardOrder): AsyncIterable<AttemptResults<GradedBoard>> {
  const { size, seed, count, levels } = order;
  for (const level of levels ?? []) {
    const smallest = SMALLEST_SIZES[level] ?? size;
    if (size < smallest) throw new InputError(`${level} boards need a size of at least ${smallest}`);
  }
  const keyOf = size <= LARGEST_REPEATING ? ({ board }: GradedBoard) => boardLine(board) : undefined;
  async function* batches(): AsyncGenerator<AttemptResults<GradedBoard>, void> {
    for (const level of levels ?? [undefined])
      yield* attemptUntil(task, { size, seed, level }, count, order, keyOf);
  }
  return batches();
}

export const generatedBoardRecord = (
  { board, solution, level }: GradedBoard,
  index: number,
  seed: number,
): GeneratedRegions => ({
  index,
  regions: regionRows(board),
  solution,
  level,
  seed,
});
