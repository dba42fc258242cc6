/** What every engine promises, on the layouts that it takes. */

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/runtime/random.ts';
import { RULE_NAMES } from '../../../src/sudoku/constraints/rules.ts';
import { classicEngine } from '../../../src/sudoku/engines/classic.ts';
import { generalEngine } from '../../../src/sudoku/engines/general/engine.late.ts';
import { boxedLayout, CLASSIC } from '../../../src/sudoku/model/layout.ts';
import { gridText, startingCandidates } from '../../../src/sudoku/model/puzzle.ts';
import { referenceEngine } from '../../../src/sudoku/watch/engine.late.ts';
import { puzzleOf } from '../../support/puzzles.ts';
import { randomCages, randomCandidates, randomRegions } from '../../support/random-puzzles.ts';
import { CLASHING, EMPTY, FOUR_SOLUTIONS, SOLUTION, UNIQUE, UNSOLVABLE } from '../../support/samples.ts';
import { countSolutions, emptyGrid, listSolutions, reach } from '../../support/searches.ts';
import { faultIn } from '../../support/verifier.ts';

const reference = referenceEngine();
const FOR_ANY_LAYOUT = [
  ['general', generalEngine],
  ['reference', reference],
];
const ENGINES = [['classic', classicEngine], ...FOR_ANY_LAYOUT];

const candidatesOf = (text) => startingCandidates(puzzleOf(text));
const textOf = (grid) => gridText(grid, '123456789');

function expectSoundAndDistinct(solutions, layout, candidates) {
  expect(solutions.map((grid) => faultIn(layout, grid, candidates)).filter(Boolean)).toEqual([]);
  expect(new Set(solutions.map(String)).size).toBe(solutions.length);
}

describe.each(ENGINES)('the %s engine', (_, engine) => {
  test.each([
    ['a proper puzzle', UNIQUE, 1],
    ['a full grid', SOLUTION, 1],
    ['an ambiguous puzzle', FOUR_SOLUTIONS, 4],
    ['an unsolvable puzzle', UNSOLVABLE, 0],
    ['clashing clues', CLASHING, 0],
    ['a full grid with a mistake', `8${SOLUTION.slice(1)}`, 0],
  ])('lists and counts the solutions of %s', (_, text, count) => {
    const candidates = candidatesOf(text);
    const solutions = listSolutions(engine, CLASSIC, candidates);
    expect(solutions).toHaveLength(count);
    expectSoundAndDistinct(solutions, CLASSIC, candidates);
    expect(countSolutions(engine, CLASSIC, candidates)).toBe(count);
    expect(candidates).toEqual(candidatesOf(text));
  });

  test('finds nothing if a cell has no candidate', () => {
    expect(countSolutions(engine, CLASSIC, candidatesOf(EMPTY).with(40, 0))).toBe(0);
  });

  test('stops at each target, and stays exhausted', () => {
    const search = engine(CLASSIC, candidatesOf(FOUR_SOLUTIONS));
    const steps = [1, 1, 3, 4, 5, 6].map((target) => `${reach(search, target)} ${search.found}`);
    search.close();
    expect(steps).toEqual(['reached 1', 'reached 1', 'reached 3', 'reached 4', 'exhausted 4', 'exhausted 4']);
  });

  test('gives the same solutions in the same order, however it is advanced', () => {
    const solutions = listSolutions(engine, CLASSIC, candidatesOf(EMPTY), 12);
    expectSoundAndDistinct(solutions, CLASSIC);
    const search = engine(CLASSIC, candidatesOf(EMPTY));
    for (const target of [7, 8, 12]) {
      reach(search, target);
      expect(search.solution()).toEqual(solutions[target - 1]);
    }
    search.close();
  });

  test('pauses in a search without end, and counts its work', () => {
    const search = engine(CLASSIC, candidatesOf(EMPTY));
    expect(search.advance(Number.POSITIVE_INFINITY)).toBe('paused');
    reach(search, 1);
    const { nodes, guesses } = search.stats();
    search.close();
    expect(guesses).toBeGreaterThan(0);
    expect(nodes).toBeGreaterThan(0);
  });

  test('keeps open searches apart, even after one is closed twice', () => {
    const closed = engine(CLASSIC, candidatesOf(EMPTY));
    closed.close();
    closed.close();
    const [first, second] = [UNIQUE, FOUR_SOLUTIONS].map((text) => engine(CLASSIC, candidatesOf(text)));
    reach(first, 1);
    reach(second, 9);
    expect([textOf(first.solution()), reach(first, 2), second.found]).toEqual([SOLUTION, 'exhausted', 4]);
    first.close();
    second.close();
  });
});

describe.each(FOR_ANY_LAYOUT)('the %s engine, beyond the classic layout', (_, engine) => {
  const small = boxedLayout(4);
  const caged = (sum, cells) => ({ ...small, cages: [{ sum, cells }] });

  test.each([
    ['boxes', small, 288],
    ['diagonals', { ...small, rules: ['diagonal'] }, 48],
    ['a window', { ...small, rules: ['windoku'] }, 168],
    ['the anti-knight rule', { ...small, rules: ['anti-knight'] }, 24],
    ['the anti-king rule', { ...small, rules: ['anti-king'] }, 0],
    [
      'rows for regions',
      { size: 4, regions: 'aaaabbbbccccdddd', rules: [], cages: [], constraints: [] },
      576,
    ],
    ['a cage', caged(3, [0, 1]), 48],
    ['a cage of one cell', caged(4, [5]), 72],
    ['a cage without a total', caged(0, [0, 6]), 144],
    ['a cage that could only repeat a digit', caged(2, [0, 6]), 0],
    ['a cage with more cells than digits', caged(0, [0, 1, 2, 3, 7]), 0],
    ['a cage whose total is 64 too high', caged(67, [0, 1]), 0],
  ])('lists every 4x4 grid with %s', (_, layout, count) => {
    const solutions = listSolutions(engine, layout, emptyGrid(layout));
    expect(solutions).toHaveLength(count);
    expectSoundAndDistinct(solutions, layout);
  });

  test('needs the diagonals to solve a diagonal puzzle', () => {
    const candidates = candidatesOf(
      '2.............62....1....7...6..8...3...9...7...6..4...4....8....52.............3',
    );
    expect(countSolutions(engine, boxedLayout(9, undefined, ['diagonal']), candidates, 2)).toBe(1);
    expect(countSolutions(engine, CLASSIC, candidates, 2)).toBe(2);
  });
});

describe('the fast engines agree with the reference', () => {
  const LIMIT = 12;
  const seeds = fc.nat().map((seed) => new Random(seed));

  function randomGrid(layout, random) {
    const [grid] = listSolutions(generalEngine, layout, emptyGrid(layout), 1 + random.below(50)).slice(-1);
    const labels = random.shuffle(Array.from({ length: layout.size }, (_, at) => at + 1));
    return grid?.map((digit) => labels[digit - 1]);
  }

  /** Now and then takes away a true candidate, which may leave no solution. */
  function damaged(candidates, grid, random) {
    const cell = random.below(grid.length);
    return random.below(3) > 0
      ? candidates
      : candidates.with(cell, candidates[cell] & ~(1 << (grid[cell] - 1)));
  }

  function expectAgreement(engine, layout, candidates) {
    const solutions = listSolutions(engine, layout, candidates, LIMIT);
    expectSoundAndDistinct(solutions, layout, candidates);
    expect(solutions).toHaveLength(countSolutions(reference, layout, candidates, LIMIT));
  }

  test('on classic puzzles', () => {
    const property = fc.property(seeds, (random) => {
      const grid = randomGrid(CLASSIC, random);
      const candidates = damaged(randomCandidates(9, grid, 46, random), grid, random);
      for (const engine of [classicEngine, generalEngine]) expectAgreement(engine, CLASSIC, candidates);
    });
    fc.assert(property, { numRuns: 15 });
  });

  test('on any mix of sizes, boxes, rules, regions and cages', () => {
    const boxes = fc.constantFrom([2, 2], [2, 3], [3, 2], [2, 4], [3, 3]);
    const property = fc.property(
      boxes,
      fc.subarray(RULE_NAMES.slice(0, 4)),
      seeds,
      ([rows, columns], wanted, random) => {
        const size = rows * columns;
        const rules = wanted.filter((rule) => rule !== 'windoku' || rows === columns);
        let layout = boxedLayout(size, { rows, columns }, rules);
        const grid = randomGrid(layout, random);
        fc.pre(grid !== undefined);
        if (random.below(2))
          layout = {
            size,
            rules,
            cages: [],
            constraints: [],
            regions: randomRegions(layout, grid, 3, random),
          };
        if (random.below(2))
          layout = { ...layout, cages: randomCages(size, grid, 5, random.below(200), random) };
        const candidates = randomCandidates(size, grid, 6 * size - 10, random);
        expectAgreement(generalEngine, layout, damaged(candidates, grid, random));
      },
    );
    fc.assert(property, { numRuns: 60 });
  });
});
