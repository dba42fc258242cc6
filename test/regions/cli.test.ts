import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder, solve } from '../support/command.ts';

const regions = (args, options = {}) => solve(['queens', 'regions', ...args], options);

const UNIQUE = 'ABCCC/ABBCC/BBBCC/DDDEC/DDDEE';
const SEVERAL = 'AABB/AABB/CCDD/CCDD';
const NONE = 'ABCC/CCCC/CCCC/DDDD';

it('gives each board one line, and the worst verdict its status', () => {
  const { status, stdout, stderr } = regions(['--format', 'line'], {
    input: [UNIQUE, SEVERAL, NONE, 'AAB/ABB'].join('\n'),
  });
  expect(stdout).toMatch(/^\[0, 2, 4, 1, 3\]\n\[.*\] multiple\nnone\ninvalid\n$/);
  expect(stderr).toContain(
    'line 3: the board has no solution: regions A and B need 2 queens, but have room only in row 1',
  );
  expect(status).toBe(2);
});

it('counts and lists', () => {
  expect(regions(['--count', SEVERAL, NONE])).toMatchObject({ status: 0, stdout: '2\n0\n' });
  const { status, stdout } = regions(['--all', '--format', 'line', SEVERAL, NONE]);
  expect(stdout.split('\n').sort()).toEqual(['', '', '[1, 3, 0, 2]', '[2, 0, 3, 1]', 'none']);
  expect(status).toBe(1);
});

it('reads back a board that it drew in colour', () => {
  const { stdout } = regions([UNIQUE], { env: { FORCE_COLOR: '1' } });
  expect(stdout).toContain('\x1b[48;5;');
  expect(regions(['hint'], { input: stdout }).stdout).toContain('finished');
});

it('explains in one web page, with a slide for each step and for a board that is too small', () => {
  const { steps } = JSON.parse(regions(['explain', UNIQUE, '--format', 'json']).stdout);
  const { stdout } = regions(['explain', UNIQUE, 'AAB/ABB/CCC', '--format', 'html']);
  expect(stdout).toMatch(/^<!doctype html>.*<h1>Queens.*from 4x4 to 25x25.*<\/html>\n$/s);
  expect(stdout.match(/<section class="step/g)).toHaveLength(steps.length + 3);
});

it('prints what it generates', () => {
  const book = join(scratchFolder(), 'book.pdf');
  const { stdout: input } = regions(['generate', '-n', '2', '--size', '6', '--seed', '1', '--threads', '1']);
  expect(regions(['print', '--answers', '-o', book], { input })).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(book, 'latin1')).toMatch(/^%PDF/);
});
