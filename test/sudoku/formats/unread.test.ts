import { expect, it } from 'vitest';
import { printSudokus } from '../../../src/sudoku/commands/print/api.ts';
import { showSudoku } from '../../../src/sudoku/commands/show/api.ts';
import { solveSudoku } from '../../../src/sudoku/commands/solve/api.ts';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { fpuzzles, THERMO } from './support.ts';

const withProse = (ruleset) =>
  fpuzzles({ ruleset, thermometer: [{ lines: [['R1C1', 'R1C2', 'R2C2', 'R2C1']] }] }, THERMO.puzzle);

const NOTE = "the verdict is for the puzzle's data alone; not read: the rules in prose: Corners are odd.";

it.each(['grid', 'line', 'dict', 'csv', 'json'])('what was not read comes through %s, twice', (format) => {
  const once = showSudoku(withProse('Corners are odd.'), { format });
  expect(solveSudoku(showSudoku(once, { format }))).toMatchObject({
    verdict: 'unique',
    unread: ['the rules in prose: Corners are odd.'],
    notes: [NOTE],
  });
});

it('keeps the prose on one line of text, and with its own puzzle', () => {
  const text = showSudoku(withProse('Odd.\n# rules: diagonal\r\u001b[2J'), { format: 'line' });
  expect(text).not.toContain('\u001b');
  const [first, second] = readPuzzles(`${text}\n${THERMO.puzzle}\n`);
  expect(first.puzzle.layout.rules).toEqual([]);
  expect([first.annotations.notes, second.annotations]).toEqual([
    [expect.stringContaining('Odd. / # rules')],
    undefined,
  ]);
});

it('warns the editor of a book', async () => {
  const warnings = [];
  const onWarning = (text) => warnings.push(text);
  await printSudokus([withProse('Corners are odd.')], { onWarning, threads: 1 });
  expect(warnings).toEqual([expect.stringContaining(NOTE)]);
});
