/** One level for a puzzle in every command, and an effort that rises with it. The benchmark has larger samples. */

import { describe, expect, test } from 'vitest';
import {
  explainSudoku,
  filterSudokus,
  generateSudokus,
  hintSudoku,
  InputError,
  minimizeSudoku,
  rateSudoku,
} from '../../../src/index.ts';
import { KIND_NAMES } from '../../../src/sudoku/commands/generate/kinds.ts';
import { solve } from '../../support/command.ts';
import { X_WING } from '../../support/lessons.ts';
import { HARD, SOLUTION, UNIQUE } from '../../support/samples.ts';

async function collect(results) {
  const all = [];
  for await (const result of results) all.push(result);
  return all;
}

const generate = (options) => collect(generateSudokus({ seed: 1, threads: 1, ...options }));

const stepsOf = (puzzles) => puzzles.flatMap((puzzle) => explainSudoku(puzzle, { style: 'player' }).steps);

const effortOf = (puzzles) =>
  stepsOf(puzzles).filter(({ placements }) => placements.length === 0).length / puzzles.length;

test.each(KIND_NAMES)('an easy %s opens quickly, and is far less work than a hard one', async (kind) => {
  const [hard, ...easy] = [
    ...(await generate({ kind, difficulty: 'hard' })),
    ...(await generate({ kind, difficulty: 'easy', count: 2 })),
  ];
  for (const puzzle of easy) expect(hintSudoku(puzzle).steps.length).toBeLessThanOrEqual(3);
  expect(effortOf(easy)).toBeLessThanOrEqual(Math.min(20, 0.6 * effortOf([hard])));
  const { level, technique } = hard;
  for (const result of [rateSudoku(hard), explainSudoku(hard)]) {
    expect(result).toMatchObject({ verdict: 'unique', level, technique });
    expect(result).not.toHaveProperty('rating');
  }
});

test('a medium killer uses the rule of 45', async () => {
  for (const puzzle of await generate({ kind: 'killer', difficulty: 'medium', count: 3 }))
    expect(explainSudoku(puzzle).steps.map(({ technique }) => technique)).toContain('rule-of-45');
});

test('a classic medium with many clues needs more than hidden singles', async () => {
  for (const { puzzle } of await generate({ difficulty: 'medium', clues: [30, 34], count: 30 })) {
    expect(rateSudoku(puzzle)).toMatchObject({ verdict: 'unique', level: 'medium' });
    expect(rateSudoku(puzzle).rating).toBeGreaterThan(1.5);
    expect(Math.abs(puzzle.replaceAll('.', '').length - 32)).toBeLessThanOrEqual(2);
  }
});

test('a variant that needs trial and error is beyond', () => {
  const caged = { puzzle: HARD, cages: [{ sum: 0, cells: ['r1c1', 'r1c2'] }] };
  expect(solve(['sudoku', 'rate', JSON.stringify(caged)]).stdout).toBe(`${HARD} beyond diabolical\n`);
});

describe('filter', () => {
  const SMALL = { puzzle: '.2.....1.4.....4' };
  const kept = async (options) =>
    (
      await collect(filterSudokus([{ puzzle: UNIQUE }, { puzzle: X_WING }, SMALL, { puzzle: HARD }], options))
    ).map(({ index }) => index);

  test.each([
    [{ difficulty: 'easy' }, [1, 3]],
    [{ difficulty: ['medium', 'hard'] }, [2]],
    [{ difficulty: ['easy', 'diabolical'] }, [1, 3, 4]],
    [{ technique: 'x-wing' }, [2]],
    [{ technique: 'hidden-single' }, [1, 3]],
  ])('%j keeps %j', async (options, indices) => {
    expect(await kept({ ...options, threads: 1 })).toEqual(indices);
  });

  test('takes the techniques of the player as generate does', async () => {
    const made = await generate({ technique: 'w-wing' });
    const passed = await collect(filterSudokus([X_WING, made[0].puzzle], { technique: 'w-wing' }));
    expect(passed.map(({ index }) => index)).toEqual([2]);
  });

  test('counts what it drops, and refuses tests that cannot agree', () => {
    const { stdout, stderr } = solve(['sudoku', 'filter', UNIQUE, X_WING, '--difficulty', 'hard']);
    expect([stdout, stderr]).toEqual([`${X_WING}\n`, expect.stringContaining('dropped 1 by --difficulty')]);
    expect(() => filterSudokus([], { difficulty: 'easy', verdict: 'none' })).toThrow(InputError);
  });
});

describe('minimize', () => {
  test.each([1, 2, 3, 4])('keeps a classic puzzle at its level, with the seed %i', (seed) => {
    const { puzzle } = minimizeSudoku(SOLUTION, { difficulty: 'easy', seed });
    expect(rateSudoku(puzzle).level).toBe('easy');
    expect(puzzle.replaceAll('.', '').length).toBeLessThan(32);
  });

  test('keeps a variant at its level, also as its constraints go', async () => {
    const [made] = await generate({ kind: 'kropki', size: 6, difficulty: 'easy' });
    const fewer = minimizeSudoku(made, { difficulty: 'easy', constraints: true, seed: 1 });
    expect(fewer.constraints.length).toBeLessThan(made.constraints.length);
    expect(rateSudoku(fewer).level).toBe('easy');
  });

  test('leaves a puzzle that is too hard as it is, and says so', () => {
    expect(minimizeSudoku(X_WING, { difficulty: 'easy' })).toMatchObject({ puzzle: X_WING, tooHard: true });
    expect(solve(['sudoku', 'minimize', X_WING, '--difficulty', 'easy']).stderr).toContain(
      'harder than easy',
    );
  });
});
