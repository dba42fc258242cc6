import { expect, test } from 'vitest';
import { solve } from '../../../support/command.ts';

const generate = (flags) => solve(['sudoku', 'generate', ...flags.split(' ')]);
const records = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('variants come through a pipe whole, and are the same on any number of threads', () => {
  const flags = '--kind jigsaw,killer,kropki --size 6 --difficulty easy,medium -n 2 --seed 7';
  const made = records(generate(`${flags} --threads 3 --format json`).stdout);
  expect(made.map(({ level }) => level)).toEqual(['easy', 'easy', 'medium', 'medium']);
  const read = solve(['sudoku', '--format', 'json'], { input: generate(`${flags} --threads 1`).stdout });
  const whole = ({ verdict, solution, regions, cages, constraints }) => [
    verdict,
    solution,
    regions,
    cages,
    constraints.map((each) => JSON.stringify(each)).sort(),
  ];
  expect(records(read.stdout).map(whole)).toEqual(made.map(whole));
});

test.each([
  ['--kind killer,termo', 2, 'Did you mean thermo?'],
  ['--clues 17 --timeout 0.1', 3, 'gave up at the timeout'],
])('generate %s fails', (flags, status, message) => {
  expect(generate(flags)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
});
