import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder, solve } from '../support/command.ts';
import { EMPTY, UNIQUE } from '../support/samples.ts';

it.each([
  ['queens 6 --tree t.svg --engine fast', '--tree shows the reference engine'],
  ['queens 6 --tree t.svg -o t.svg', '--tree and -o name the same file'],
  [`sudoku ${UNIQUE} --strategies eliminate --engine fast`, '--strategies is for the reference engine'],
  [`sudoku ${UNIQUE} --keep`, '--keep needs --format csv or json'],
  [`sudoku ${UNIQUE} --box 2x3 --size 9`, '--box 2x3 does not fit --size 9'],
  [`sudoku print ${UNIQUE} -o b.pdf --paper huge`, "'huge' is invalid"],
  ['sudoku -o missing/out.txt', 'cannot write missing/out.txt'],
])('refuses %s', (args, message) => {
  const { status, stdout, stderr } = solve(args.split(' '), { cwd: scratchFolder() });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(message);
});

it('keeps the tree of a search that timed out', () => {
  const cwd = scratchFolder();
  const { status } = solve(['queens', '30', '--count', '--tree', 't.svg', '--timeout', '0.2'], { cwd });
  expect(status).toBe(solve(['sudoku', EMPTY, '--count', '--limit', '0', '--timeout', '0.01']).status);
  expect(existsSync(join(cwd, 't.svg'))).toBe(true);
});
