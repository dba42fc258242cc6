import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder, solve } from '../support/command.ts';
import { UNIQUE } from '../support/samples.ts';

it.each([
  ['sudoko', 'sudoku'],
  [`sudoku hnit ${UNIQUE}`, `sudoku hint ${UNIQUE}`],
  [`sudoku ${UNIQUE} hint --reveal 1`, `sudoku hint ${UNIQUE} --reveal 1`],
  [`sudoku ${UNIQUE} --format json Explian`, `sudoku explain ${UNIQUE} --format json`],
  [`sudoku show ${UNIQUE} rate`, `sudoku rate ${UNIQUE}`],
  ['8 --count', 'queens 8 --count'],
  ['8 queens', 'queens 8'],
  [UNIQUE, `sudoku ${UNIQUE}`],
  ['puzzles.txt', 'sudoku puzzles.txt'],
  [`hint ${UNIQUE}`, `sudoku hint ${UNIQUE}`],
  [`hint sudoku ${UNIQUE}`, `sudoku hint ${UNIQUE}`],
  ['generate', 'sudoku generate'],
  ['[1,3,0,2]', "queens check '[1,3,0,2]'"],
  ['queens [1,3,0,2] chek', "queens check '[1,3,0,2]'"],
  ['hint AABB/AABB/CCDD/CCDD', 'queens regions hint AABB/AABB/CCDD/CCDD'],
  ['queens hint AABB/AABB/CCDD/CCDD', 'queens regions hint AABB/AABB/CCDD/CCDD'],
])('answers "solve %s" with the command that was meant, and nothing else', (typed, meant) => {
  expect(solve(typed.split(' '))).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(`Did you mean "solve ${meant}"?`),
  });
});

it('solves nothing after an unknown first word', () => {
  expect(solve(['sudoku', 'nudge', UNIQUE])).toMatchObject({ status: 2, stdout: '' });
});

it('reads a file that is named like a command', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'hints'), UNIQUE);
  expect(solve(['sudoku', 'hints'], { cwd }).status).toBe(0);
});

it.each([
  [['sudoku', UNIQUE], 'board', 'grid'],
  [['queens', '4'], 'grid', 'board'],
])('takes either word for a drawing in %j', (args, word, usual) => {
  expect(solve([...args, '-f', word])).toEqual(solve([...args, '-f', usual]));
});

it.each([
  ['8', true],
  ['20', true],
  ['8 --one', false],
  ['4 --place 0,1', false],
  ['4 --fundamental', false],
])('notes whether the picture of queens %s is one of several', (args, isNoted) => {
  const { status, stderr } = solve(['queens', ...args.split(' '), '-f', 'svg']);
  expect([status, stderr.includes('one of several')]).toEqual([0, isNoted]);
});
