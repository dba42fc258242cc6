import { expect, test } from 'vitest';
import { rateSudoku } from '../../../../src/index.ts';
import { solve } from '../../../support/command.ts';
import { X_WING } from '../../../support/lessons.ts';
import { FOUR_SOLUTIONS, HARD, SOLUTION, UNIQUE, UNSOLVABLE } from '../../../support/samples.ts';
import { EXAMPLES } from '../../logic/techniques/support.ts';

const rate = (args, puzzles) => solve(['sudoku', 'rate', ...args], { input: `${puzzles.join('\n')}\n` });

test('each puzzle gets a line with its rating and level, or its verdict', () => {
  const { status, stdout } = rate([], [X_WING, HARD, SOLUTION, FOUR_SOLUTIONS, UNSOLVABLE, UNIQUE.slice(1)]);
  expect(stdout.split('\n')).toEqual([
    `${X_WING} 3.2 hard`,
    `${HARD} 9.5+ diabolical`,
    `${SOLUTION} 0.0 easy`,
    `${FOUR_SOLUTIONS} multiple`,
    `${UNSOLVABLE} none`,
    'invalid',
    '',
  ]);
  expect(status).toBe(2);
});

test('its lines read back in as puzzles', () => {
  const lines = [`${X_WING} 3.2 hard`, `${UNIQUE} 9.5+ diabolical`];
  expect(rate([], lines).stdout).toBe(`${X_WING} 3.2 hard\n${UNIQUE} 1.2 easy\n`);
});

test('JSON is what the library returns, and CSV adds to the usual columns', () => {
  expect(JSON.parse(rate(['--format', 'json'], [X_WING]).stdout)).toEqual(rateSudoku(X_WING));
  expect(rate(['--format', 'csv'], [UNIQUE, UNSOLVABLE]).stdout.split('\n')).toEqual([
    'puzzle,verdict,solution,rating,level,technique',
    `${UNIQUE},unique,${SOLUTION},1.2,easy,hidden-single`,
    `${UNSOLVABLE},none,,,,`,
    '',
  ]);
});

test('threads keep the order', () => {
  const examples = EXAMPLES.filter(({ rating }) => rating < 85);
  const { stdout } = rate(
    ['--threads', '3'],
    examples.map(({ text }) => text),
  );
  const ratings = stdout
    .trimEnd()
    .split('\n')
    .map((line) => Math.round(line.split(' ')[1] * 10));
  expect(ratings).toEqual(examples.map(({ rating }) => rating));
});

test('--full is mentioned once, and only if it would tell more', () => {
  expect(rate([], [HARD, X_WING, HARD]).stderr.match(/--full/g)).toHaveLength(1);
  expect(rate([], [X_WING, UNIQUE]).stderr).not.toContain('--full');
});

test('--full goes past 9.5+, adds the pearl and the diamond, and its lines read back in', () => {
  const line = `${HARD} 10.7 diabolical 10.7/10.7/9.7`;
  const { stdout, stderr } = rate(['--full'], [line, UNSOLVABLE]);
  expect(stdout).toBe(`${line}\n${UNSOLVABLE} none\n`);
  expect(stderr).not.toContain('--full');
  expect(rate(['--full', '--format', 'csv'], [UNIQUE, UNSOLVABLE]).stdout.split('\n')).toEqual([
    'puzzle,verdict,solution,rating,level,technique,pearl,diamond',
    `${UNIQUE},unique,${SOLUTION},1.2,easy,hidden-single,1.2,1.2`,
    `${UNSOLVABLE},none,,,,,,`,
    '',
  ]);
});
