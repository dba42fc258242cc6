import { describe, expect, test } from 'vitest';
import { generateSudokus, InputError, rateSudoku, TimeoutError } from '../../../../src/index.ts';
import { Deadline } from '../../../../src/runtime/deadline.ts';
import { solveEntry } from '../../../../src/sudoku/engines/solve.ts';
import { boxedLayout, parseBox } from '../../../../src/sudoku/model/layout.ts';
import { puzzleOf } from '../../../support/puzzles.ts';
import { faultIn } from '../../../support/verifier.ts';

async function generate(options) {
  const puzzles = [];
  for await (const puzzle of generateSudokus({ seed: 1, threads: 1, ...options })) puzzles.push(puzzle);
  return puzzles;
}

const layoutOf = ({ puzzle, box, rules }) =>
  boxedLayout(Math.sqrt(puzzle.length), box && parseBox(box), rules);

const solved = (text, layout) =>
  solveEntry({ kind: 'puzzle', line: 1, puzzle: puzzleOf(text, layout) }, { goal: 'prove' }, Deadline.never);

/** The squares that must share the fate of [r, c], on a board whose last index is `n`. */
const PARTNERS = {
  none: () => [],
  rotate180: (r, c, n) => [[n - r, n - c]],
  rotate90: (r, c, n) => [
    [c, n - r],
    [n - r, n - c],
    [n - c, r],
  ],
  mirror: (r, c, n) => [[r, n - c]],
  diagonal: (r, c) => [[c, r]],
};

function expectUniqueAndMinimal(record, symmetry = 'none') {
  const layout = layoutOf(record);
  const { size } = layout;
  const { clues: solution } = puzzleOf(record.solution, layout);
  expect(faultIn(layout, solution)).toBeUndefined();
  expect(solved(record.puzzle, layout)).toMatchObject({ verdict: 'unique', solution });
  expect(record.minimal).toBe(true);
  for (const { index: cell } of record.puzzle.matchAll(/[^.]/g)) {
    const partners = PARTNERS[symmetry](Math.floor(cell / size), cell % size, size - 1).map(
      ([r, c]) => r * size + c,
    );
    expect(partners.map((partner) => record.puzzle[partner])).not.toContain('.');
    const fewer = record.puzzle.replace(/./g, (clue, at) =>
      at === cell || partners.includes(at) ? '.' : clue,
    );
    expect(solved(fewer, layout).verdict).toBe('multiple');
  }
}

describe('every puzzle is unique and minimal', () => {
  test.each(Object.keys(PARTNERS))('with symmetry %s', async (symmetry) => {
    const puzzles = await generate({ count: 10, symmetry });
    expect(puzzles.map(({ index }) => index)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    for (const puzzle of puzzles) expectUniqueAndMinimal(puzzle, symmetry);
  });

  test.each([
    { size: 4 },
    { box: '3x2' },
    { size: 8, symmetry: 'rotate90' },
    { size: 12 },
    { rules: ['diagonal'] },
    { rules: ['windoku'], symmetry: 'mirror' },
    { rules: ['anti-knight'] },
    { rules: ['anti-knight', 'anti-king'] },
  ])('with %j', async (options) => {
    const [puzzle] = await generate(options);
    expect(puzzle.rules).toEqual(options.rules);
    if (options.box) expect(puzzle.box).toBe(options.box);
    expectUniqueAndMinimal(puzzle, options.symmetry);
  });
});

test('grids are new, and favour no digit in any cell', async () => {
  const solutions = (await generate({ count: 900 })).map(({ solution }) => solution);
  const relabelled = solutions.map((grid) => grid.replace(/./g, (digit) => grid.indexOf(digit)));
  expect(new Set(relabelled).size).toBe(900);
  for (let cell = 0; cell < 81; cell++) {
    const ones = solutions.filter((grid) => grid[cell] === '1').length;
    expect(Math.abs(ones - 100)).toBeLessThan(45);
  }
});

test('a seed repeats its puzzles, whatever the count; with none, runs differ and tell theirs', async () => {
  const [first, second] = [
    await generate({ seed: undefined, count: 30 }),
    await generate({ seed: undefined }),
  ];
  expect(second[0].puzzle).not.toBe(first[0].puzzle);
  expect(await generate({ seed: first[0].seed, count: 3 })).toEqual(first.slice(0, 3));
});

test('4x4 puzzles never repeat, and running out of them is an error', async () => {
  const puzzles = await generate({ size: 4, symmetry: 'rotate90', count: 200 });
  expect(new Set(puzzles.map(({ puzzle }) => puzzle)).size).toBe(200);
  await expect(generate({ size: 4, symmetry: 'rotate90', rules: ['diagonal'], count: 1e6 })).rejects.toThrow(
    /found only \d+ different puzzles/,
  );
});

describe('what is asked of the rating holds', () => {
  test.each(['easy', 'medium', 'hard', 'diabolical'])('%s', async (difficulty) => {
    for (const puzzle of await generate({ difficulty, count: 4, symmetry: 'rotate180' })) {
      expect(rateSudoku(puzzle.puzzle).level).toBe(difficulty);
      expectUniqueAndMinimal(puzzle, 'rotate180');
    }
  });

  test.each([
    [2.3, 2.3],
    [3, 4],
    [7, Infinity],
  ])('%d to %d', async (lowest, highest) => {
    for (const { puzzle } of await generate({ rating: [lowest, highest], count: 2 })) {
      expect(rateSudoku(puzzle).rating).toBeGreaterThanOrEqual(lowest);
      expect(rateSudoku(puzzle).rating).toBeLessThanOrEqual(highest);
    }
  });

  test.each(['x-wing', 'xy-wing', 'jellyfish'])('%s', async (technique) => {
    const [puzzle] = await generate({ technique });
    expect(rateSudoku(puzzle.puzzle).technique).toBe(technique);
    expectUniqueAndMinimal(puzzle);
  });

  test('1.0, with the extra clues that it needs', async () => {
    const [{ puzzle, minimal }] = await generate({ rating: 1 });
    expect(rateSudoku(puzzle)).toMatchObject({ rating: 1, technique: 'full-house' });
    expect(minimal).toBe(false);
  });
});

test.each([
  [{ rating: [1.3, 1.4] }, 'no puzzle rates 1.3 to 1.4, since no technique does; try 1.2 or 1.5'],
  [{ rating: 1.9 }, 'try 1.7 or 2.0'],
  [{ rating: 6.5 }, 'try 6.4 or 6.6'],
  [{ rating: 1.3, technique: 'hidden-single' }, 'hidden-single rates 1.2 or 1.5'],
  [{ rating: 2.35 }, 'no puzzle rates 2.35'],
  [{ rating: 0 }, 'try 1.0'],
  [{ rating: [11, 12] }, 'the scale ends at 9.5+'],
  [{ rating: [5, 4] }, 'rating must be'],
  [{ rating: 7.2, difficulty: 'easy' }, 'no puzzle rates 7.2 and is easy'],
  [{ technique: 'x-wing', difficulty: 'diabolical' }, 'x-wing rates 3.2'],
  [{ technique: 'cage-combination' }, 'needs cages'],
  [{ difficulty: 'hard', size: 16 }, 'only puzzles up to 9x9'],
  [{ rating: 3, rules: ['diagonal'] }, 'only classic 9x9'],
  [{ size: 7 }, '7x7'],
  [{ size: 9, box: '2x3' }, 'do not fit'],
  [{ size: 6, rules: ['windoku'] }, 'windoku cannot apply'],
  [{ count: 0 }, 'count must be'],
])('%j is refused before any work', (options, message) => {
  expect(() => generateSudokus(options)).toThrow(InputError);
  expect(() => generateSudokus(options)).toThrow(message);
});

test('rules that no grid keeps are refused', async () => {
  await expect(generate({ size: 4, rules: ['anti-king'] })).rejects.toThrow(
    'no 4x4 grid keeps the anti-king rule',
  );
});

test('a long hunt ends at its timeout or signal', async () => {
  await expect(generate({ rating: 9.5, timeout: 0.05 })).rejects.toThrow(TimeoutError);
  await expect(generate({ rating: 9.5, signal: AbortSignal.timeout(50) })).rejects.toThrow('aborted');
});

test('one seed gives unrelated puzzles to different requests', async () => {
  const requests = [{}, { difficulty: 'easy' }, { difficulty: 'medium' }, { symmetry: 'rotate180' }];
  const batches = await Promise.all(requests.map((request) => generate({ ...request, count: 5, seed: 7 })));
  expect(new Set(batches.flat().map(({ solution }) => solution.slice(0, 9))).size).toBe(20);
});

test.each(['easy', 'hard', 'diabolical'])(
  'a puzzle made %s carries what rating it gives',
  async (difficulty) => {
    const [made] = await generate({ difficulty });
    const { rating, level, technique } = rateSudoku(made.puzzle);
    expect(made).toMatchObject({ rating, level, technique });
    expect(level).toBe(difficulty);
  },
);
