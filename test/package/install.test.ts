import { readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { HARD, SOLUTION, UNIQUE } from '../support/samples.ts';
import { emptyProject, install, NODES, projectWithTarball, ROOT, run, typeCheck } from './support.ts';

const PROGRAM = `
  import { countQueens, rateSudoku, solveQueens, solveSudoku, solveSudokus } from 'solve-puzzles';
  import { hintSudoku, type SudokuPuzzle } from 'solve-puzzles/core';
  import { solveNQueens } from 'solve-puzzles/reference';

  solveSudoku({ puzzle: '..43...1.2......', regions: 'aaababbbccddccdd', title: 'A jigsaw' });
  const killer = {
    title: 'A killer',
    puzzle: '.2.....1.4.....4',
    cages: [{ sum: 4, cells: ['r1c1', 'r2c2'] }],
    constraints: [{ type: 'thermo', cells: ['r1c1', 'r1c2'] }],
  } satisfies SudokuPuzzle;
  // @ts-expect-error: there is no such rule.
  ({ ...killer, rules: ['diagonl'] }) satisfies SudokuPuzzle;
  const advice = hintSudoku(killer);
  if (advice.hint === 'steps') advice.steps.at(0);
  else throw new Error(advice.message);
  const rated = rateSudoku('${UNIQUE}');
  if (rated.verdict === 'unique') rated.solution.repeat(rated.rating);
  const solved = solveSudoku('${UNIQUE}');
  if (solved.verdict === 'unique') solved.solution.trim();
  // @ts-expect-error: any other verdict may come without a solution.
  else solved.solution.trim();
  const total: bigint = await countQueens(14, { threads: 2 });
  let unique = 0;
  for await (const { verdict } of solveSudokus('${HARD}\\n'.repeat(5000), { threads: 2 })) {
    if (verdict === 'unique') unique++;
  }
  console.log(JSON.stringify([solveSudoku('${UNIQUE}').solution, unique, String(total), [...solveQueens(4)], solveNQueens(4)]));
`;

function expectToWork(project, node) {
  const solve = (args, input) => run(node, ['node_modules/.bin/solve', ...args], project, input);
  expect(solve(['queens', '4'])).toBe('[[1, 3, 0, 2], [2, 0, 3, 1]]\n');
  expect(solve(['queens', '15', '--count', '--threads', '2'])).toBe('2279184\n');
  expect(solve(['sudoku', '--format', 'line'], `id,puzzle\n1,"${UNIQUE}"\n`)).toBe(`${SOLUTION}\n`);
  solve(['sudoku', 'print', '--title', 'Судоку', '-o', 'book.pdf'], solve(['sudoku', 'generate', '-n', '2']));
  expect(readFileSync(join(project, 'book.pdf'), 'latin1')).toMatch(/^%PDF/);
}

describe('the tarball', () => {
  let project: string;
  let packed: { files: { path: string }[]; unpackedSize: number };

  beforeAll(() => {
    ({ project, packed } = projectWithTarball());
    writeFileSync(join(project, 'program.ts'), PROGRAM);
    typeCheck(project, '--module', 'nodenext', '--target', 'es2022', 'program.ts');
  });

  it('holds only what users need', () => {
    const files = packed.files.map(({ path }) => path);
    expect(packed.unpackedSize).toBeLessThan(10_000_000);
    expect(files.filter((file) => !/^(bin|dist|docs|examples)\//.test(file)).sort()).toEqual([
      'LICENSE',
      'README.md',
      'package.json',
    ]);
  });

  it('holds all that the README and the manual link to, but for the source', () => {
    const files = packed.files.map(({ path }) => path);
    const targetsOf = (page) =>
      Array.from(
        readFileSync(join(project, 'node_modules/solve-puzzles', page), 'utf8').matchAll(
          /\]\((?!https?:)([^)#]+)/g,
        ),
        ([, path]) => posix.join(posix.dirname(page), path),
      );
    const isMissing = (target) => !files.some((file) => file === target || file.startsWith(`${target}/`));

    expect(targetsOf('README.md')).toEqual(expect.arrayContaining(['docs/README.md', 'docs/hint.svg']));
    expect(targetsOf('README.md').filter(isMissing)).toEqual([]);
    const fromManual = files.filter((file) => /^docs\/.*\.md$/.test(file)).flatMap(targetsOf);
    expect(fromManual.filter((target) => isMissing(target) && !/^(src|scripts)\//.test(target))).toEqual([]);
  });

  it('has the licence notice of each package that it depends on', () => {
    const read = (file) => readFileSync(join(project, 'node_modules/solve-puzzles', file), 'utf8');
    const notices = read('dist/THIRD-PARTY-LICENSES.txt').split(/\n-{80}\n\n/);
    for (const name of Object.keys(JSON.parse(read('package.json')).dependencies))
      expect(
        notices.find((notice) => notice.startsWith(`${name} `)),
        name,
      ).toMatch(/copyright/i);
  });

  it.each(NODES)('has a command that works on %s', (node) => expectToWork(project, node));

  it.each(NODES)('has a typed library that works on %s', (node) => {
    const placements = [
      [1, 3, 0, 2],
      [2, 0, 3, 1],
    ];
    expect(JSON.parse(run(node, ['program.js'], project))).toEqual([
      SOLUTION,
      5000,
      '365596',
      placements,
      placements,
    ]);
  });
});

it('installs from a git URL', () => {
  const project = emptyProject();
  install(project, `git+${pathToFileURL(ROOT)}`);
  expectToWork(project, process.execPath);
});
