import { expect, it } from 'vitest';
import { showSudoku } from '../../../../src/sudoku/commands/show/api.ts';
import { solve } from '../../../support/command.ts';

const PUZZLE = '.2.....1.4.....4';
const PROGRESS = '1..3............';

it('names each cell of a picture once, row by row', () => {
  const svg = showSudoku(PUZZLE, { format: 'svg' });
  const cells = [...svg.matchAll(/data-cell="(\w+)" x="(\d+)" y="(\d+)"/g)].map((match) => match.slice(1));
  expect(new Set(cells.map(([name]) => name)).size).toBe(16);
  expect(cells).toHaveLength(16);
  expect(cells[6]).toEqual(['r2c3', '96', '48']);
});

it("draws the player's digits apart from the clues, even where they clash", () => {
  const svg = showSudoku(PUZZLE, { format: 'svg', progress: '2..3............' });
  const digitsIn = (pattern) => pattern.exec(svg)[0].replace(/<.*?>/g, '');
  expect(digitsIn(/<g [^>]*bold.*?<\/g>/)).toBe('2144');
  expect(digitsIn(/<g [^>]*#154a9c.*?<\/g>/)).toBe('23');
});

it('writes the position in the other formats', () => {
  expect(showSudoku(PUZZLE, { format: 'line', progress: PROGRESS })).toBe('12.3...1.4.....4');
  expect(solve(['sudoku', 'show', PUZZLE, '--progress', PROGRESS, '-f', 'line']).stdout).toBe(
    '12.3...1.4.....4\n',
  );
});

it('shows nothing for progress that it cannot use', () => {
  expect(showSudoku(PUZZLE, { progress: '1'.padEnd(81, '.') })).toMatch(/invalid/);
  expect(() => showSudoku(PUZZLE, { format: 'fpuzzles', progress: PROGRESS })).toThrow('clues');
});
