import { expect, it } from 'vitest';
import { range } from '../../../src/runtime/range.ts';
import { decodeTable } from '../../../src/sudoku/formats/tables/grid.late.ts';
import { gridsInHtml } from '../../../src/sudoku/formats/tables/html.late.ts';

const html = (rows) => `<table>${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`;

const ROWS = ['..3.', '....', '..12', '....'].map((row) => [...row]);
const TEXT = ROWS.map((row) => row.join('\t')).join('\n');

it.each([
  ['1234', 'ABCD'],
  ['abcd', '0123'],
])('drops the labels %s above a grid and %s beside it', (top, side) => {
  expect(gridsInHtml(html([['', ...top], ...ROWS.map((row, at) => [side[at], ...row])]))).toEqual([TEXT]);
});

it('keeps a first row and column that do not count up', () => {
  const rows = [['', ...'1243'], ...ROWS.map((row, at) => [at + 1, ...row])];
  expect(gridsInHtml(html(rows))[0].split('\n')).toHaveLength(5);
});

it('reads digits that are written as character references', () => {
  expect(gridsInHtml(html(ROWS).replace('3', '&#51;'))).toEqual([TEXT]);
});

it('reads numbers of two digits, up to the size of the grid', () => {
  const table = (first) =>
    range(12)
      .map((row) =>
        range(12)
          .map((column) => (row + column === 0 ? first : '.'))
          .join('\t'),
      )
      .join('\n');
  expect(decodeTable(table('12')).record.puzzle).toBe('C'.padEnd(144, '.'));
  expect(() => decodeTable(table('13'))).toThrow('r1c1 holds "13", but the values are 1 to 12');
});
