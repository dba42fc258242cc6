import {
  type Check,
  checkOptions,
  isArray,
  isOneOf,
  isRangeOf,
  isSomeOf,
  isString,
  isWholeFrom,
} from '../../../pipeline/checks.ts';
import { ASYNC_CHECKS } from '../../../pipeline/options.ts';
import { LEVEL_NAMES, TECHNIQUE_NAMES } from '../../logic/catalogue.ts';
import { PRACTICE_TECHNIQUES } from '../../logic/player/catalogue.ts';
import { MAX_SIZE, MIN_SIZE } from '../../model/layout.ts';
import { generateBatches } from './batches.ts';
import { KIND_NAMES } from './kinds.ts';
import { type GeneratedSudoku, generatedRecord } from './record.ts';
import { type GenerateRequest, type GenerateSudokuOptions, requestsOf } from './request.ts';
import { SYMMETRY_NAMES } from './symmetry.ts';

export type { GeneratedSudoku };

const isClueRange: Check = (value) => {
  const hasFraction = [value].flat().some((end) => (end as number) % 1 > 0);
  return isRangeOf('a whole number')(hasFraction ? undefined : value);
};

const GENERATE_CHECKS = {
  ...ASYNC_CHECKS,
  count: isWholeFrom(1),
  seed: isWholeFrom(0),
  kind: isSomeOf(KIND_NAMES),
  difficulty: isSomeOf(LEVEL_NAMES),
  clues: isClueRange,
  rating: isRangeOf('a rating'),
  technique: isOneOf([...TECHNIQUE_NAMES, ...PRACTICE_TECHNIQUES]),
  symmetry: isOneOf(SYMMETRY_NAMES),
  size: isWholeFrom(MIN_SIZE, MAX_SIZE),
  box: isString,
  rules: isArray,
};

/**
 * Makes new puzzles, each with exactly one solution. A request that no puzzle can meet is an `InputError`, and
 * waiting `timeout` seconds for any one puzzle is a `TimeoutError`.
 */
export function generateSudokus(options: GenerateSudokuOptions = {}): AsyncIterableIterator<GeneratedSudoku> {
  checkOptions(options, GENERATE_CHECKS);
  return generated(requestsOf(options, true), options);
}

async function* generated(
  requests: readonly GenerateRequest[],
  options: GenerateSudokuOptions,
): AsyncGenerator<GeneratedSudoku, void> {
  let index = 0;
  for (const request of requests) {
    for await (const { puzzles } of generateBatches(request, options.count ?? 1, options)) {
      for (const generated of puzzles) {
        options.signal?.throwIfAborted();
        yield generatedRecord(request, generated, ++index);
      }
    }
  }
}
