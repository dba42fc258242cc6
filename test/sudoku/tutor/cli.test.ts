import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { explainSudoku } from '../../../src/index.ts';
import { scratchFolder, solve } from '../../support/command.ts';
import { X_WING } from '../../support/lessons.ts';

test('explain prints what the library returns', () => {
  const { text } = explainSudoku(X_WING, { boards: true, style: 'player' });
  expect(solve(['sudoku', 'explain', X_WING, '--boards'])).toEqual({
    status: 0,
    stdout: `${text}\n`,
    stderr: '',
  });
});

test('with colour, boards are marked by colour alone', () => {
  const { stdout } = solve(['sudoku', 'explain', X_WING, '--boards'], { env: { FORCE_COLOR: '1' } });
  expect(stdout).toContain('\x1b[31m\x1b[7m');
  expect(stdout).not.toMatch(/\[\d\]|\(\d\)/);
});

test('explain gives each puzzle of a batch its record, and the status of the worst', () => {
  const { status, stdout } = solve(['sudoku', 'explain', '-f', 'json'], {
    input: `${X_WING}\n${X_WING.slice(1)}\n`,
  });
  const records = stdout.trimEnd().split('\n').map(JSON.parse);
  expect(records).toMatchObject([{ rating: 3.2 }, { verdict: 'invalid' }]);
  expect(Object.keys(records[0].steps[0])).toEqual([
    'technique',
    'rating',
    'text',
    'placements',
    'eliminations',
    'title',
    'cells',
    'candidates',
    'houses',
    'links',
  ]);
  expect(status).toBe(2);
});

test('hint takes its progress from an argument, a file or standard input', () => {
  const progress = `33${X_WING.slice(2)}`;
  const file = join(scratchFolder(), 'mine.txt');
  writeFileSync(file, progress);
  for (const argument of [progress, file, '-']) {
    const { status, stdout } = solve(['sudoku', 'hint', X_WING, '--progress', argument], { input: progress });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/The 3 in r1c2 is wrong/)]);
  }
});

test.each([
  [['hint', '--progress', '-'], /both the puzzle and --progress/],
  [['hint', X_WING, '--progress', 'missing.txt'], /not a grid, and no such file/],
  [['hint', X_WING, '--boards', '-f', 'json'], /--boards/],
])('%j is refused', (args, message) => {
  expect(solve(['sudoku', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
