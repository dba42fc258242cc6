import { expect, it } from 'vitest';
import { explainRegionBoard, generateRegionBoards, InputError } from '../../../../src/index.ts';
import { all, isConnected, plainSolutions } from '../../support.ts';

it.each(['easy', 'medium', 'hard', 'expert'])(
  'makes %s boards with connected regions and one solution',
  async (difficulty) => {
    for (const { regions, solution } of await all(
      generateRegionBoards({ size: 7, count: 2, difficulty, seed: 1, threads: 1 }),
    )) {
      expect(plainSolutions({ regions })).toEqual([solution]);
      expect([...'ABCDEFG'].filter((letter) => !isConnected(regions, letter))).toEqual([]);
      expect(explainRegionBoard(regions).level).toBe(difficulty);
    }
  },
);

it('follows its seed, and refuses what does not exist', async () => {
  const [first, again, other] = await Promise.all(
    [1, 1, 2].map((seed) => all(generateRegionBoards({ size: 5, count: 3, seed, threads: 1 }))),
  );
  expect(again).toEqual(first);
  expect(other[0].regions).not.toEqual(first[0].regions);
  expect(() => generateRegionBoards({ size: 4, difficulty: 'hard' })).toThrow(InputError);
});
