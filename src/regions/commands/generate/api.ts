/** New boards of the coloured-region game. */

import { eachOf } from '../../../pipeline/api.ts';
import { checkOptions, isSomeOf, isWholeFrom } from '../../../pipeline/checks.ts';
import { ASYNC_CHECKS, type AsyncOptions } from '../../../pipeline/options.ts';
import { anySeed } from '../../../runtime/random.ts';
import { GENERATED_LEVELS } from '../../logic/move.ts';
import { MAX_REGIONS, MIN_REGIONS } from '../../model/board.ts';
import type { GeneratedRegions } from '../../output/types.ts';
import { generateBoards, generatedBoardRecord } from './batches.ts';

type GeneratedLevel = (typeof GENERATED_LEVELS)[number];

export interface GenerateRegionsOptions extends AsyncOptions {
  /** How many boards to make of each difficulty; 1 by default. */
  readonly count?: number;
  /** From 4 to 25; 9 by default. */
  readonly size?: number;
  readonly difficulty?: GeneratedLevel | readonly GeneratedLevel[];
  readonly seed?: number;
}

/** New boards with connected regions and one solution. The same seed and options give the same boards. */
export function generateRegionBoards(
  options: GenerateRegionsOptions = {},
): AsyncIterableIterator<GeneratedRegions> {
  checkOptions(options, {
    ...ASYNC_CHECKS,
    count: isWholeFrom(1),
    size: isWholeFrom(MIN_REGIONS, MAX_REGIONS),
    difficulty: isSomeOf(GENERATED_LEVELS),
    seed: isWholeFrom(0),
  });
  const { count = 1, size = 9, difficulty, seed = anySeed() } = options;
  const levels = difficulty && [...new Set([difficulty].flat())];
  const batches = generateBoards({ ...options, size, seed, count, levels });
  async function* records(): AsyncGenerator<GeneratedRegions[], void> {
    let index = 0;
    for await (const { puzzles } of batches)
      yield puzzles.map((made) => generatedBoardRecord(made, ++index, seed));
  }
  return eachOf(records(), options.signal);
}
