import { expect, it } from 'vitest';
import { explainRegionBoard, listRegionSolutions, solveRegionBoard } from '../../../src/index.ts';
import { Random } from '../../../src/runtime/random.ts';
import { range } from '../../../src/runtime/range.ts';
import { plainSolutions, ROWS, randomRegions, SOLUTION, unsoundSteps } from '../support.ts';

it('agrees with a plain solver on random boards, and explains the unique ones soundly', () => {
  const random = new Random(17);
  const verdicts = new Set();
  for (let round = 0; round < 400; round++) {
    const size = 4 + (round % 5);
    const squares = (count) => range(count).map(() => [random.below(size), random.below(size)]);
    const board = {
      regions: randomRegions(size, random),
      queens: squares(random.below(4) === 0 ? 1 : 0),
      crosses: squares(random.below(2 * size)),
    };
    const expected = plainSolutions(board);
    const { count, verdict } = solveRegionBoard(board, { count: true });
    verdicts.add(verdict);
    expect(count, JSON.stringify(board)).toBe(expected.length);
    expect(
      [...listRegionSolutions(board)].flatMap(({ solution }) => (solution ? [solution] : [])).sort(),
    ).toEqual(expected);
    if (verdict === 'unique') expect(unsoundSteps(explainRegionBoard(board).steps, expected[0])).toEqual([]);
  }
  expect(verdicts).toEqual(new Set(['none', 'unique', 'multiple']));
});

it('names regions that share too few lines, however large the board', () => {
  // Thirteen regions lie in twelve rows. Backtracking would try every way to place twelve of them.
  const letter = (region) => String.fromCharCode(65 + region);
  const regions = range(25).map((row) =>
    range(25)
      .map((column) => letter(row < 12 ? (row + column) % 13 : 13 + ((row + column) % 12)))
      .join(''),
  );
  expect(solveRegionBoard(regions)).toMatchObject({
    verdict: 'none',
    shortage: { regions: range(13).map(letter), within: { rows: range(12) } },
  });
});

it('says where two solutions differ, and when the marks are to blame', () => {
  expect(solveRegionBoard('AABB/AABB/CCDD/CCDD').message).toMatch(/two differ in 4 queens, on r1c[23], /);
  expect(solveRegionBoard({ regions: ROWS, crosses: [[0, SOLUTION[0]]] }).message).toContain(
    'though it has without them',
  );
});

it('stops at the limit and at the timeout', () => {
  const stripes = range(20).map((row) => String.fromCharCode(65 + row).repeat(20));
  expect(solveRegionBoard(stripes, { count: true, limit: 50 })).toMatchObject({ count: 50, capped: true });
  expect([...listRegionSolutions(stripes, { limit: 2 })].map(({ capped }) => capped)).toEqual([
    undefined,
    true,
  ]);
  expect(solveRegionBoard(stripes, { count: true, limit: 0, timeout: 0.01 }).verdict).toBe('timeout');
});

it('ends a list at its last solution, or with the reason why it cannot go on', () => {
  const listed = (board, options) => [...listRegionSolutions(board, options)];
  expect(listed('AABB/AABB/CCDD/CCDD', { limit: 2 }).map(({ capped }) => capped)).toEqual([
    undefined,
    undefined,
  ]);
  expect(listed('AAB/ABB')).toMatchObject([{ verdict: 'invalid' }]);
  const stripes = range(20).map((row) => String.fromCharCode(65 + row).repeat(20));
  expect(listed(stripes, { limit: 0, timeout: 0.01 }).at(-1).verdict).toBe('timeout');
});

/** Scattered regions give logic little to hold on to. Crosses rule out all solutions but one. */
function scatteredBoard(size, random) {
  const letters = random.shuffle(range(size * size).map((at) => String.fromCharCode(65 + (at % size))));
  const regions = range(size).map((row) => letters.slice(row * size, (row + 1) * size).join(''));
  const crosses = [];
  for (;;) {
    const { solution, otherSolution } = solveRegionBoard({ regions, crosses });
    if (!otherSolution) return { regions, crosses };
    const [row] = random.shuffle(range(size).filter((at) => solution[at] !== otherSolution[at]));
    crosses.push([row, otherSolution[row]]);
  }
}

it('solves boards that take a long search, and explains them by trial where logic fails', () => {
  const random = new Random(3);
  const techniques = range(3).flatMap(() => {
    const board = scatteredBoard(10, random);
    const { solution, steps } = explainRegionBoard(board);
    expect(plainSolutions(board)).toEqual([solution]);
    expect(unsoundSteps(steps, solution)).toEqual([]);
    return steps.map(({ technique }) => technique);
  });
  expect(techniques).toContain('trial');
});
