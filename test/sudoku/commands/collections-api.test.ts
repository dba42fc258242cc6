import { describe, expect, it } from 'vitest';
import {
  filterSudokus,
  InputError,
  minimizeSudoku,
  rateSudoku,
  shuffleSudoku,
  solveSudoku,
  solveSudokus,
} from '../../../src/index.ts';
import {
  CLASHING,
  FOUR_SOLUTIONS,
  GUESSY,
  HARD,
  SOLUTION,
  UNIQUE,
  UNSOLVABLE,
} from '../../support/samples.ts';

async function all(results) {
  const found = [];
  for await (const result of results) found.push(result);
  return found;
}

describe('minimize', () => {
  it.each([UNIQUE, SOLUTION])('leaves only clues that are needed (%#)', (original) => {
    const { puzzle, solution, minimal } = minimizeSudoku(original, { seed: 1 });
    expect([solution, minimal]).toEqual([SOLUTION, true]);
    expect(solveSudoku(puzzle)).toMatchObject({ verdict: 'unique', solution });
    for (const { 0: digit, index } of puzzle.matchAll(/\d/g)) {
      expect(original[index]).toBe(digit);
      expect(solveSudoku(`${puzzle.slice(0, index)}.${puzzle.slice(index + 1)}`).verdict).toBe('multiple');
    }
    expect(minimizeSudoku(original, { seed: 1 }).puzzle).toBe(puzzle);
    expect(minimizeSudoku(original, { seed: 2 }).puzzle).not.toBe(puzzle);
  });

  const grid = '1234341221434321';
  const dots = ['r1c1 r1c2', 'r1c2 r1c3', 'r1c3 r1c4', 'r2c1 r2c2', 'r2c3 r2c4', 'r3c1 r3c2', 'r3c3 r3c4']
    .concat('r4c1 r4c2', 'r4c2 r4c3', 'r4c3 r4c4', 'r2c1 r3c1', 'r2c4 r3c4')
    .map((pair) => ({ type: 'difference', cells: pair.split(' ') }));

  it.each([[dots], [[...dots, { type: 'negative-difference' }]]])(
    'drops constraints only when asked (%#)',
    (constraints) => {
      const draft = { puzzle: grid, constraints };
      expect(minimizeSudoku(draft, { seed: 1 }).constraints).toHaveLength(constraints.length);
      const left = minimizeSudoku(draft, { seed: 1, constraints: true });
      const solves = (list) => {
        const { verdict, solution } = solveSudoku({ puzzle: left.puzzle, constraints: list });
        return verdict === 'unique' && solution === grid;
      };
      expect(solves(left.constraints)).toBe(true);
      for (const each of left.constraints)
        expect(solves(left.constraints.filter((other) => other !== each))).toBe(false);
    },
  );

  it('gives any other puzzle its verdict', () => {
    expect(minimizeSudoku(FOUR_SOLUTIONS)).toMatchObject({ puzzle: FOUR_SOLUTIONS, verdict: 'multiple' });
  });
});

describe('filter', () => {
  const twin = shuffleSudoku(UNIQUE, { seed: 1 }).puzzle;
  const puzzles = [UNIQUE, twin, GUESSY, HARD, FOUR_SOLUTIONS, UNSOLVABLE, CLASHING, '123'];

  it.each([
    [{ clues: [17, 21] }, 'clues clues - - clues clues clues invalid'],
    [{ distinct: true }, '- distinct - - - - invalid invalid'],
    [{ verdict: ['none', 'invalid'] }, 'verdict verdict verdict verdict verdict - - -'],
    [{ minimal: true }, 'minimal minimal - - minimal minimal invalid invalid'],
    [{ rating: 1.2 }, '- - rating rating rating rating invalid invalid'],
    [{ rating: [9.5, Number.POSITIVE_INFINITY] }, 'rating rating rating - rating rating invalid invalid'],
    [
      { distinct: true, verdict: 'unique', minimal: true, rating: [0, 5] },
      'minimal distinct - rating verdict verdict verdict verdict',
    ],
  ])('drops each puzzle by the first test that it fails: %j', async (options, expected) => {
    const fates = [];
    const onDrop = (reason, { index }) => (fates[index - 1] = reason);
    for await (const { index } of filterSudokus(puzzles, { ...options, onDrop, threads: 1 }))
      fates[index - 1] = '-';
    expect(fates.join(' ')).toBe(expected);
  });

  it('refuses tests that no puzzle can pass', () => {
    expect(() => filterSudokus([], { verdict: 'none', minimal: true })).toThrow(InputError);
  });
});

describe('keep', () => {
  it('loses no field to a name of ours, whatever the verdict', () => {
    const fields = { id: 7, rating: 'mine', input_rating: 'older', tags: ['a'] };
    const kept = { id: 7, input_input_rating: 'mine', input_rating: 'older', tags: ['a'] };
    expect(rateSudoku({ puzzle: UNIQUE, ...fields }, { keep: true })).toMatchObject({ rating: 1.2, ...kept });
    const broken = rateSudoku({ puzzle: UNSOLVABLE, ...fields }, { keep: true });
    expect(broken).toMatchObject(kept);
    expect(broken).not.toHaveProperty('rating');
  });

  it('keeps every digit of a long id', () => {
    expect(solveSudoku(`{"id": 12345678901234567891, "puzzle": "${UNIQUE}"}`, { keep: true }).id).toBe(
      '12345678901234567891',
    );
  });
});

it('checks a solution by the rules, and not against the one that we find first', async () => {
  const swapped = SOLUTION.replace(/[12]/g, (digit) => 3 - digit);
  const rows = [
    [UNIQUE, SOLUTION, 'right'],
    [UNIQUE, swapped, 'wrong'],
    [UNIQUE, `8${SOLUTION.slice(1)}`, 'wrong'],
    [UNIQUE, SOLUTION.slice(1), 'wrong'],
    [UNIQUE, UNIQUE, 'wrong'],
    [UNIQUE, '', 'missing'],
    [UNSOLVABLE, `5${SOLUTION.slice(1)}`, 'wrong'],
    ['.'.repeat(81), swapped, 'right'],
    ['.'.repeat(81), `8${SOLUTION.slice(1)}`, 'wrong'],
  ];
  const table = `puzzle,solution\n${rows.map(([puzzle, solution]) => `${puzzle},${solution}\n`).join('')}`;
  const results = await all(solveSudokus(table, { check: true, threads: 1 }));
  expect(results.map(({ check }) => check)).toEqual(rows.map(([, , check]) => check));
});

it('gives each puzzle of a batch the counts that it has alone', async () => {
  const puzzles = Array.from({ length: 40 }, (_, at) => [UNIQUE, HARD][at % 2]);
  const results = await all(solveSudokus(puzzles.join('\n'), { stats: true, threads: 1 }));
  expect(results.map(({ stats }) => stats)).toEqual(
    puzzles.map((puzzle) => solveSudoku(puzzle, { stats: true }).stats),
  );
  expect(results[1].stats.guesses).toBeGreaterThan(results[0].stats.guesses);
});
