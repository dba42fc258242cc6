import { expect, test } from 'vitest';
import { Random } from '../../../../src/runtime/random.ts';
import { searchOnAllCores } from '../../../../src/sudoku/commands/solve/shared-search.ts';
import { splitSearch } from '../../../../src/sudoku/commands/solve/split-search.ts';
import { fastEngine } from '../../../../src/sudoku/engines/fast.ts';
import { boxedLayout, CLASSIC } from '../../../../src/sudoku/model/layout.ts';
import { startingCandidates } from '../../../../src/sudoku/model/puzzle.ts';
import { puzzleOf } from '../../../support/puzzles.ts';
import { randomCages } from '../../../support/random-puzzles.ts';
import { HARD, SOLUTION } from '../../../support/samples.ts';
import { countSolutions, emptyGrid } from '../../../support/searches.ts';

const blank = (layout) => puzzleOf('.'.repeat(layout.size ** 2), layout);
const SPARSE = puzzleOf('.'.repeat(13) + HARD.slice(13));
const killer = (seed) =>
  blank({ ...CLASSIC, cages: randomCages(9, puzzleOf(SOLUTION).clues, 5, 100, new Random(seed)) });

const countParts = (layout, parts) =>
  parts.reduce(
    (sum, { candidates, copies }) => sum + copies * countSolutions(fastEngine, layout, candidates),
    0,
  );

test('the parts of a search hold each of its solutions once', () => {
  const candidates = startingCandidates(SPARSE);
  const parts = splitSearch(CLASSIC, candidates, 40);
  expect(parts.length).toBeGreaterThanOrEqual(40);
  expect(countParts(CLASSIC, parts)).toBe(countSolutions(fastEngine, CLASSIC, candidates));
});

test('one part stands for all that differ by swapping free digits', () => {
  const layout = boxedLayout(6);
  const parts = splitSearch(layout, emptyGrid(layout), 10);
  expect(parts.length).toBeLessThan(20);
  expect(countParts(layout, parts)).toBe(28_200_960);
});

test.each([
  ['a count', SPARSE, Number.POSITIVE_INFINITY],
  ['a count that reaches its limit', SPARSE, 30_000],
  ['a killer', killer(1), 2],
  ['a grid too large to divide blindly', blank(boxedLayout(16, undefined, ['diagonal', 'anti-king'])), 2],
])('%s comes out the same on one thread and on two', async (_, puzzle, limit) => {
  const outcomeOn = async (threads) => {
    const { found, solution } = await searchOnAllCores(puzzle, limit, { threads, soloSeconds: 0 });
    return { found, solution };
  };
  const alone = await outcomeOn(1);
  expect(alone.found).toBeGreaterThan(0);
  expect(await outcomeOn(2)).toEqual(alone);
});

test('a timeout is an outcome, and an abort is an error', async () => {
  const endless = (options) =>
    searchOnAllCores(blank(CLASSIC), Number.POSITIVE_INFINITY, { threads: 2, soloSeconds: 0, ...options });
  expect(await endless({ timeout: 0.05 })).toMatchObject({ timedOut: true });
  await expect(endless({ signal: AbortSignal.timeout(50) })).rejects.toMatchObject({ name: 'TimeoutError' });
});
