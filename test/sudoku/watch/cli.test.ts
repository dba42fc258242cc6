import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { drawQueensTree } from '../../../src/queens/watch/api.ts';
import { solveSudoku } from '../../../src/sudoku/commands/solve/api.ts';
import { compareStrategies, drawSudokuTree } from '../../../src/sudoku/watch/api.ts';
import { gridValues, search } from '../../../src/sudoku/watch/reference-api.ts';
import { scratchFolder, solve } from '../../support/command.ts';
import { CLASHING, GUESSY, SOLUTION, UNIQUE } from '../../support/samples.ts';

describe('strategies', () => {
  const ALL = ['eliminate', 'only-choice', 'naked-twins'];
  const subsets = Array.from({ length: 8 }, (_, bits) => [ALL.filter((_, at) => bits & (1 << at))]);

  it.each(subsets)('%j find the same solutions', (strategies) => {
    const count = (rules) => solveSudoku(`12${'.'.repeat(14)}`, { count: true, strategies, rules }).count;
    expect([count([]), count(['anti-knight']), count(['anti-king'])]).toEqual([24, 2, 0]);
    const nearlyDone = UNIQUE.slice(0, 27) + SOLUTION.slice(27);
    expect(Object.values(search(gridValues(nearlyDone), { strategies })).join('')).toBe(SOLUTION);
  });

  it('are each credited with the nodes that they save', () => {
    const { stderr } = solve(['sudoku', GUESSY, '--strategies', ALL.join(), '--stats']);
    expect(stderr).toMatch(/, 11 nodes, /);
    expect(stderr).toMatch(/^eliminate +521 +over 2,000 +over 1,989$/m);
    expect(stderr).toMatch(/^naked-twins +97 +101 +90$/m);
    expect(drawSudokuTree(GUESSY, { strategies: ['eliminate', 'only-choice'] }).nodes).toBe(101);
    expect(compareStrategies('1...........3.2.', { strategies: ['eliminate'] })).toMatchObject([
      { strategy: 'eliminate', capped: false },
    ]);
  });

  it('are checked by name', () => {
    expect(() => search(gridValues(UNIQUE), { strategies: ['twins'] })).toThrow('strategies must be');
    expect(() => solveSudoku(UNIQUE, { strategies: [], engine: 'fast' })).toThrow('reference engine');
  });
});

it('writes the trees that the library draws, beside the usual results', () => {
  const cwd = scratchFolder();
  const queens = solve(['queens', '4', '--tree', 'a.svg', '--trace', '--depth', '1'], { cwd });
  expect(queens.stdout).toBe('[[1, 3, 0, 2], [2, 0, 3, 1]]\n');
  expect(queens.stderr.split('\n').slice(3, 6)).toEqual([
    '├─ try (0, 1): placed',
    '│  ├─ folded: 12 nodes, 1 solution',
    '│  └─ popped (0, 1)',
  ]);
  expect(readFileSync(join(cwd, 'a.svg'), 'utf8')).toBe(drawQueensTree(4, { depth: 1 }).text);

  solve(['queens', '5', '--one', '--tree', 'a.HTML'], { cwd });
  expect(readFileSync(join(cwd, 'a.HTML'), 'utf8')).toBe(
    drawQueensTree(5, { one: true, format: 'html' }).text,
  );

  const sudoku = solve(['sudoku', GUESSY, '--tree', 'b.dot', '--trace', '--depth', '0'], { cwd });
  expect(sudoku.stderr).toMatch(/no change\nfolded: 10 nodes, 1 solution\n$/);
  expect(readFileSync(join(cwd, 'b.dot'), 'utf8')).toBe(
    drawSudokuTree(GUESSY, { format: 'dot', depth: 0 }).text,
  );
});

it.each([
  [['queens', '4', '--tree', 'a.png'], 'ends in .html, .svg or .dot'],
  [['queens', '4', '--depth', '2'], '--depth needs --tree or --trace'],
  [['sudoku', UNIQUE, '--strategies', 'naked-twin'], 'Did you mean naked-twins?'],
  [['sudoku', UNIQUE, GUESSY, '--tree', 'a.svg'], 'one puzzle'],
  [['sudoku', CLASHING, '--tree', 'a.svg'], 'no tree is drawn'],
])('refuses %j', (args, message) => {
  const cwd = scratchFolder();
  expect(solve(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(existsSync(join(cwd, 'a.svg'))).toBe(false);
});
