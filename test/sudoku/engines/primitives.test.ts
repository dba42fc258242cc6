/** Each primitive of the model against its plain meaning, by count, on searches long enough to learn clauses. */

import { expect, test } from 'vitest';
import { GeneralKernel } from '../../../src/kernels/general.ts';
import { TooLargeError } from '../../../src/runtime/errors.ts';
import { Random } from '../../../src/runtime/random.ts';
import { range } from '../../../src/runtime/range.ts';
import { allPairs } from '../../../src/sudoku/constraints/meanings.ts';
import { generalEngine } from '../../../src/sudoku/engines/general/engine.late.ts';
import { modelOf } from '../../../src/sudoku/engines/general/model.ts';
import { boxedLayout } from '../../../src/sudoku/model/layout.ts';
import { emptyGrid, listSolutions } from '../../support/searches.ts';

const SIZE = 6;
const LAYOUT = boxedLayout(SIZE);
const START = emptyGrid(LAYOUT).map((digits, cell) => (cell < SIZE ? 1 << cell : digits));
const GRIDS = listSolutions(generalEngine, LAYOUT, START);
const kernel = new GeneralKernel();

function search(encode) {
  kernel.load(modelOf(LAYOUT, (_, model) => encode(model)));
  kernel.grid.set(START);
  kernel.exports.start(0);
  while (kernel.exports.advance(Number.POSITIVE_INFINITY) !== 1);
  return { found: kernel.exports.found.value, conflicts: kernel.exports.conflicts.value };
}

const totalOf = (grid, cells, weights?) =>
  cells.reduce((sum, cell, at) => sum + grid[cell] * (weights?.[at] ?? 1), 0);
const maskOf = (grid, cells) => cells.reduce((mask, cell) => mask | (1 << (grid[cell] - 1)), 0);
const sorted = (grid, cells) => String(cells.map((cell) => grid[cell]).sort());

/** Each makes a random constraint, as its encoding and its meaning. Cells may repeat. Most hold in the grid `kept`. */
const PRIMITIVES = {
  clause({ cells, random }) {
    const literals = cells(3).map((cell) => ({ cell, digits: random.below(64) & random.below(64) }));
    return [
      (model) => model.clause(literals),
      (grid) => literals.some(({ cell, digits }) => maskOf(grid, [cell]) & digits),
    ];
  },
  pair({ cells, random }) {
    const [first, second] = cells(2);
    const table = range(SIZE ** 2).map(() => random.below(3) > 0);
    const allows = (a, b) => table[(a - 1) * SIZE + b - 1];
    return [(model) => model.pair(first, second, allows), (grid) => allows(grid[first], grid[second])];
  },
  everyPair({ cells, random }) {
    const line = cells(3);
    const table = range(SIZE ** 2).map((at) => at % (SIZE + 1) > 0 && random.below(4) > 0);
    const allows = (a, b) => table[(a - 1) * SIZE + b - 1];
    const holds = (grid) => allPairs(line).every(([first, second]) => allows(grid[first], grid[second]));
    return [(model) => model.everyPair(line, allows), holds];
  },
  tally({ cells, random, kept }) {
    const group = [...new Set(cells(4 + random.below(16)))];
    const countIn = (grid, digit) => group.filter((cell) => grid[cell] === digit).length;
    const allows = (digit, count) => (count - countIn(kept, digit)) % 2 === 0;
    const holds = (grid) => range(SIZE).every((at) => allows(at + 1, countIn(grid, at + 1)));
    return [(model) => model.tally(group, allows), holds];
  },
  derive({ cells, kept }) {
    const [first, second, third] = cells(3);
    const resultOf = (a, b) => ((a * b) % 31) + 2;
    const totalIn = (grid) => Math.max(resultOf(grid[first], grid[second]), grid[third]) + grid[first];
    const encode = (model) => {
      const result = model.derive([model.derive([first, second], resultOf), third], Math.max);
      model.sum([result, first], totalIn(kept));
    };
    return [encode, (grid) => totalIn(grid) === totalIn(kept)];
  },
  oneOfSets({ cells, random }) {
    const group = cells(3);
    const sets = range(64).filter(
      (set) => set.toString(2).replaceAll('0', '').length === 3 && random.below(2),
    );
    return [(model) => model.oneOfSets(group, sets), (grid) => sets.includes(maskOf(grid, group))];
  },
  sum({ cells, random, kept }) {
    const terms = cells(2 + random.below(7));
    const weights = terms.map(() => (random.below(3) > 0 ? 1 : -1));
    const total = totalOf(kept, terms, weights);
    return [(model) => model.sum(terms, total, weights), (grid) => totalOf(grid, terms, weights) === total];
  },
  'long or weighted sum'({ cells, random, kept }) {
    const terms = cells(random.below(2) ? 40 : 4);
    const weights = terms.map(() => (terms.length > 4 ? 1 : [64, -64, 10, -3, 2 ** 33][random.below(5)]));
    const total = totalOf(kept, terms, weights);
    return [(model) => model.sum(terms, total, weights), (grid) => totalOf(grid, terms, weights) === total];
  },
  equalSums({ cells, random }) {
    const groups = range(2 + random.below(2)).map(() => cells(2 + random.below(2)));
    const holds = (grid) => groups.every((group) => totalOf(grid, group) === totalOf(grid, groups[0]));
    return [(model) => model.equalSums(groups), holds];
  },
  sameDigits({ cells, random }) {
    const length = 2 + random.below(2);
    const [first, second] = [cells(length), cells(length)];
    return [
      (model) => model.sameDigits(first, second),
      (grid) => sorted(grid, first) === sorted(grid, second),
    ];
  },
  count({ cells, random }) {
    const [group, digits, parity] = [cells(4 + random.below(12)), 1 + random.below(62), random.below(2)];
    const allows = (count) => count % 2 === parity;
    const holds = (grid) => allows(group.filter((cell) => maskOf(grid, [cell]) & digits).length);
    return [(model) => model.count(group, digits, allows), holds];
  },
  automaton({ cells, random }) {
    const line = cells(3 + random.below(12));
    const table = range(4 * SIZE).map(() => (random.below(16) > 0 ? random.below(4) : undefined));
    const next = (state, digit) => table[state * SIZE + digit - 1];
    const accepts = (state) => state < 2;
    const holds = (grid) => accepts(line.reduce((state, cell) => next(state, grid[cell]), 0));
    return [(model) => model.automaton(line, { start: 0, next, accepts }), holds];
  },
};

test.each(Object.keys(PRIMITIVES))('%s keeps just the grids that it should', (name) => {
  const random = new Random(name.length);
  const cells = (count) => range(count).map(() => SIZE + random.below(SIZE * (SIZE - 1)));
  const totals = { found: 0, conflicts: 0 };
  for (const round of range(4)) {
    const kept = GRIDS[random.below(GRIDS.length)];
    const constraints = range(1 + (round % 3)).map(() => PRIMITIVES[name]({ cells, random, kept }));
    const { found, conflicts } = search((model) => constraints.map(([encode]) => encode(model)));
    expect(found).toBe(GRIDS.filter((grid) => constraints.every(([, holds]) => holds(grid))).length);
    totals.found += found;
    totals.conflicts += conflicts;
  }
  expect(totals.found).toBeGreaterThan(0);
  expect(totals.conflicts).toBeGreaterThan(0);
});

test('refuses an automaton with too many states', () => {
  const everyPrefix = { start: 0, next: (state, digit) => state * SIZE + digit, accepts: () => true };
  expect(() => modelOf(LAYOUT, (_, model) => model.automaton(range(20), everyPrefix))).toThrow(TooLargeError);
});

test.each([
  ['a clause without literals', (model) => model.clause([])],
  ['lists of different lengths with the same digits', (model) => model.sameDigits([6, 7], [14])],
  [
    'an automaton on no cells whose start is not accepted',
    (model) => model.automaton([], { start: 0, accepts: () => false }),
  ],
])('%s leaves no solution', (_, encode) => {
  expect(search(encode).found).toBe(0);
});
