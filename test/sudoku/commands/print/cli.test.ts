import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, solve } from '../../../support/command.ts';
import { pdfPages } from '../../../support/pdf.ts';
import { CLASHING, FOUR_SOLUTIONS, UNIQUE } from '../../../support/samples.ts';

const generate = (flags) => solve(['sudoku', 'generate', ...flags.split(' ')]);

function printed(input, flags = []) {
  const file = join(scratchFolder(), 'book.pdf');
  expect(solve(['sudoku', 'print', ...flags, '-o', file], { input })).toEqual({
    status: 0,
    stdout: '',
    stderr: '',
  });
  return pdfPages(readFileSync(file)).map((page) => page.map(({ text }) => text));
}

test('generate pipes into print', () => {
  const { stdout } = generate('-n 13 --difficulty hard --symmetry rotate180 --seed 7');
  const pages = printed(stdout, ['--per-page', '4', '--answers']);
  expect(pages).toHaveLength(4 + 2);
  expect(pages.flat().filter((text) => text === 'Hard')).toHaveLength(13);
});

test('a book says what its boards cannot show', () => {
  const [page] = printed(generate('--size 10 --rules anti-king --seed 1').stdout);
  expect(page.slice(-3)).toEqual(['Anti-king', 'Use 1–9 and A.', 'Cells that touch at a corner differ.']);
});

test('threads do not change the puzzles', () => {
  const [one, three] = [1, 3].map((threads) => generate(`-n 600 --seed 5 --threads ${threads}`).stdout);
  expect(one).toMatch(/^([.1-9]{81}\n){600}$/);
  expect(three).toBe(one);
});

test('--stats tells the seed', () => {
  const { stdout, stderr } = generate('--stats');
  expect(generate(`--seed ${/seed (\d+)/.exec(stderr)[1]}`).stdout).toBe(stdout);
});

test.each(['grid', 'line', 'json', 'csv', 'dict'])('--format %s carries the rules and the box', (format) => {
  const { stdout } = generate(`-n 2 --box 3x2 --rules diagonal --seed 2 --format ${format}`);
  const results = solve(['sudoku', '--format', 'json'], { input: stdout }).stdout.trim().split('\n');
  const expected = { verdict: 'unique', box: '3x2', rules: ['diagonal'] };
  expect(results.map((line) => JSON.parse(line))).toMatchObject([expected, expected]);
});

test('--format csv has the solution', () => {
  expect(generate('--size 4 --format csv').stdout).toMatch(
    /^puzzle,verdict,solution\n[.1-4]{16},unique,[1-4]{16}\n$/,
  );
});

test('--format svg gives one picture of all the puzzles', () => {
  const { stdout } = generate('-n 3 --format svg');
  expect([stdout.match(/<svg/g).length, stdout.match(/translate/g).length]).toEqual([1, 3]);
});

test.each([
  ['--rating 5-3', 2, 'a rising range'],
  ['--rating 3-4+', 2, 'a rising range'],
  ['--rating 9.5-9.5+ --timeout 0.1', 3, '0 of 1 puzzle made'],
  ['--technique xwing', 2, 'Did you mean x-wing?'],
  ['-n 5000 --format svg', 2, 'at most 1,000 boards'],
  ['--rating 9.5+ --timeout 0.1', 3, '0 of 1 puzzle made'],
])('generate %s fails', (flags, status, message) => {
  expect(generate(flags)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
});

test.each([
  [FOUR_SOLUTIONS, 1],
  [CLASHING, 2],
])('print refuses %s by number, and keeps the old file', (puzzle, expectedStatus) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'book.pdf'), 'old');
  const { status, stderr } = solve(['sudoku', 'print', '-o', 'book.pdf'], {
    input: `${UNIQUE}\n${puzzle}\n`,
    cwd,
  });
  expect(status).toBe(expectedStatus);
  expect(stderr).toContain('puzzle 2 (standard input, line 2)');
  expect(readdirSync(cwd)).toEqual(['book.pdf']);
  expect(readFileSync(join(cwd, 'book.pdf'), 'utf8')).toBe('old');
});

test('print takes the flags of a paperback, and warns of duplicates', () => {
  const cwd = scratchFolder();
  const flags = '--paper 6x9in --margin 12mm --gutter 0.5in --sections --answers-per-page 1 --first-number 7';
  expect(solve(['sudoku', 'print', UNIQUE, UNIQUE, ...flags.split(' '), '-o', 'book.pdf'], { cwd })).toEqual({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('warning: puzzles 7 and 8 (no. 1 and 2 of the input) are duplicates'),
  });
  expect(pdfPages(readFileSync(join(cwd, 'book.pdf')))).toHaveLength(4 + 1 + 2);
});
