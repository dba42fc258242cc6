import { expect, test } from 'vitest';
import { showSudoku } from '../../../../src/index.ts';
import { solve } from '../../../support/command.ts';

const PUZZLE = '..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..';
const DIAGONAL = '2.............62....1....7...6..8...3...9...7...6..4...4....8....52.............3';

const show = (...args) => solve(['sudoku', 'show', ...args]);

test('the command prints what the library returns', () => {
  const { status, stdout, stderr } = show(PUZZLE, '--after', 'eliminate,only-choice');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toBe(`${showSudoku(PUZZLE, { after: ['eliminate', 'only-choice'] })}\n`);
  expect(stdout.split('\n')[0]).toBe('  45   4578   3   |  49    2     1   |  6    5789   57');
});

test('a dictionary has every cell, with its candidates after a step', () => {
  expect(showSudoku(PUZZLE, { format: 'dict' })).toMatch(/^\{'A1':'\.','A2':'\.','A3':'3',.*'I9':'\.'\}$/);
  expect(showSudoku(PUZZLE, { format: 'dict', after: ['expand'] })).toMatch(/^\{'A1':'123456789',/);
});

test.each(['grid', 'line', 'json', 'csv', 'dict'])(
  '%s reads back in with its rules and candidates',
  (format) => {
    const asJson = (text, options = {}) => JSON.parse(showSudoku(text, { format: 'json', ...options }));
    const rules = ['diagonal'];
    expect(asJson(showSudoku(DIAGONAL, { format, rules }))).toMatchObject({ puzzle: DIAGONAL, rules });
    const after = ['eliminate'];
    expect(asJson(showSudoku(PUZZLE, { format, after })).candidates).toEqual(
      asJson(PUZZLE, { after }).candidates,
    );
  },
);

test('clashing clues are shown, and reported', () => {
  const { status, stdout, stderr } = show(`3${PUZZLE.slice(1)}`);
  expect(status).toBe(2);
  expect(stdout).toMatch(/^3 \. 3 \|/);
  expect(stderr).toMatch(/r1c1 and r1c3/);
});

test('an unknown step is refused', () => {
  expect(show(PUZZLE, '--after', 'elimnate')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/mean eliminate/),
  });
  expect(() => showSudoku(PUZZLE, { after: ['guess'] })).toThrow(/expand, eliminate/);
});
