import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../src/runtime/random.ts';
import { range } from '../../../src/runtime/range.ts';
import { classicEngine } from '../../../src/sudoku/engines/classic.ts';
import { generalEngine } from '../../../src/sudoku/engines/general/engine.late.ts';
import { boxedLayout, CLASSIC } from '../../../src/sudoku/model/layout.ts';
import { startingCandidates } from '../../../src/sudoku/model/puzzle.ts';
import { puzzleOf } from '../../support/puzzles.ts';
import { randomCages, randomCandidates } from '../../support/random-puzzles.ts';
import { SOLUTION } from '../../support/samples.ts';
import { countSolutions, emptyGrid, listSolutions, reach } from '../../support/searches.ts';
import { faultIn } from '../../support/verifier.ts';

const fill = (layout) => listSolutions(generalEngine, layout, emptyGrid(layout), 1)[0];
const seeds = fc.nat().map((seed) => new Random(seed));

test.each([
  [10, []],
  [12, ['anti-knight', 'anti-king']],
  [16, ['diagonal', 'windoku']],
  [21, ['diagonal']],
  [25, []],
  [25, ['diagonal', 'windoku']],
  [25, ['anti-knight', 'anti-king']],
])('fills an empty grid of size %i under %j', (size, rules) => {
  const layout = boxedLayout(size, undefined, rules);
  expect(faultIn(layout, fill(layout))).toBeUndefined();
});

test('counts the 28,200,960 grids of size 6, and the 161,280 Latin squares of order 5', () => {
  const latin = { size: 5, regions: 'aaaaabbbbbcccccdddddeeeee', rules: [], cages: [], constraints: [] };
  expect(countSolutions(generalEngine, boxedLayout(6), emptyGrid({ size: 6 }))).toBe(28_200_960);
  expect(countSolutions(generalEngine, latin, emptyGrid(latin))).toBe(161_280);
});

test('counts as the classic engine does where there are thousands of solutions', () => {
  const { clues } = puzzleOf(SOLUTION);
  const property = fc.property(seeds, (random) => {
    const candidates = randomCandidates(9, clues, 29, random);
    const [general, classic] = [generalEngine, classicEngine].map((engine) =>
      countSolutions(engine, CLASSIC, candidates, 30_000),
    );
    expect(general).toBe(classic);
  });
  fc.assert(property, { numRuns: 20 });
});

test('lists each way to swap the digits that no clue names', () => {
  const candidates = startingCandidates(puzzleOf(SOLUTION.replace(/[258]/g, '.')));
  const [general, classic] = [generalEngine, classicEngine].map((engine) =>
    listSolutions(engine, CLASSIC, candidates).map(String).sort(),
  );
  expect(general.length).toBeGreaterThan(6);
  expect(general).toEqual(classic);
});

test('finds under cages just those classic solutions that keep them', () => {
  const { clues } = puzzleOf(SOLUTION);
  const property = fc.property(seeds, (random) => {
    const candidates = randomCandidates(9, clues, 33, random);
    const all = listSolutions(classicEngine, CLASSIC, candidates, 500);
    fc.pre(all.length < 500);
    const layout = { ...CLASSIC, cages: randomCages(9, clues, 9, 5 + random.below(20), random) };
    const kept = all.filter((grid) => !faultIn(layout, grid));
    expect(countSolutions(generalEngine, layout, candidates)).toBe(kept.length);
  });
  fc.assert(property, { numRuns: 15 });
});

test.each([16, 25])('holds long cages to their exact totals at size %i', (size) => {
  const random = new Random(size);
  const grid = fill(boxedLayout(size));
  const layout = { ...boxedLayout(size), cages: randomCages(size, grid, size - 4, 10, random) };
  const candidates = randomCandidates(size, grid, 55, random);
  const solutions = listSolutions(generalEngine, layout, candidates, 3);
  expect(solutions.length).toBeGreaterThan(0);
  for (const solution of solutions) expect(faultIn(layout, solution, candidates)).toBeUndefined();
});

test('refutes at once a killer whose totals do not add up to that of the grid', () => {
  const cages = range(27).map((at) => ({
    sum: at === 13 ? 16 : 15,
    cells: [3 * at, 3 * at + 1, 3 * at + 2],
  }));
  const search = generalEngine({ ...CLASSIC, cages }, emptyGrid(CLASSIC));
  expect([reach(search, 1), search.stats().guesses]).toEqual(['exhausted', 0]);
  search.close();
});

test('gives the same answer after a long search, and after other layouts have had its kernel', () => {
  const layout = boxedLayout(10, undefined, ['diagonal', 'anti-knight']);
  const outcome = () => {
    const search = generalEngine(structuredClone(layout), emptyGrid(layout));
    const result = { status: reach(search, 1), ...search.stats() };
    search.close();
    return result;
  };
  const first = outcome();
  // Enough conflicts that clauses were forgotten on the way.
  expect(first.prunings).toBeGreaterThan(1000);
  expect(first.status).toBe('reached');
  for (const size of [4, 6, 8, 10, 12]) fill(boxedLayout(size));
  expect(outcome()).toEqual(first);
});

// Scattered cages make clauses of little use, and these seeds need more conflicts than learning gets for its trial.
test.each([136, 156, 189])('loses and repeats no solution when it stops learning (seed %i)', (seed) => {
  const { clues } = puzzleOf(SOLUTION);
  const order = new Random(seed).shuffle(range(81));
  const pairs = range(12 + 2 * (seed % 4)).map((at) => order.slice(2 * at, 2 * at + 2));
  const triples = range(27)
    .map((at) => order.slice(3 * at, 3 * at + 3))
    .slice(Math.ceil((2 * pairs.length) / 3));
  const cages = [...pairs, ...triples]
    .filter((cells) => new Set(cells.map((cell) => clues[cell])).size === cells.length)
    .map((cells) => ({ cells, sum: cells.reduce((sum, cell) => sum + clues[cell], 0) }));
  const layout = { ...CLASSIC, cages };
  const solve = (candidates) => listSolutions(generalEngine, layout, candidates).map((grid) => grid.join(''));
  const whole = solve(emptyGrid(CLASSIC));
  const parts = range(9).flatMap((bit) => solve(emptyGrid(CLASSIC).fill(1 << bit, 0, 1)));
  expect(whole).toContain(clues.join(''));
  expect(whole.toSorted()).toEqual(parts.toSorted());
});
