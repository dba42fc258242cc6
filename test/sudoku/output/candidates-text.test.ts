import { expect, it } from 'vitest';
import { explainSudoku, showSudoku } from '../../../src/index.ts';
import { boxedLayout } from '../../../src/sudoku/model/layout.ts';
import { candidatesText } from '../../../src/sudoku/output/candidates-text.ts';
import { UNIQUE } from '../../support/samples.ts';

const X_WING = '.4.....6...697.........6..5.75..1..9.8.....2.9..2..71.3..4.........694...1.....3.';

const widest = (text) => Math.max(...text.split('\n').map((line) => line.length));

it.each([
  ['boxes', boxedLayout(9), '123456789'],
  ['brackets', boxedLayout(9), '(123)4[56789]'],
  ['cages', { ...boxedLayout(9), cages: [{ cells: [0, 1], sum: 0 }] }, '(1)23[4]5678<9>'],
  ['sixteen digits', boxedLayout(16), '123456789ABCDEFG'],
])('folds a grid with %s into 80 columns, and loses no candidate', (_, layout, cell) => {
  const cells = new Array(layout.size ** 2).fill(cell);
  const text = candidatesText(cells, layout, { width: 80 });
  const marks = (grid) =>
    [/\w/g, /\(\w+\)/g, /\[\w+\]/g].map((kind) => grid.match(kind)?.join('').match(/\w/g).sort());
  expect(widest(text)).toBeLessThanOrEqual(80);
  expect(marks(text)).toEqual(marks(cells.join(' ')));
});

it('keeps the boards of an explanation within 80 columns', () => {
  const { text } = explainSudoku(X_WING, { boards: true });
  expect(text).toContain('-+-');
  expect(widest(text)).toBeLessThanOrEqual(80);
});

it('folds nothing that may be read back', () => {
  expect(
    showSudoku(UNIQUE, { after: ['expand'] })
      .trimEnd()
      .split('\n'),
  ).toHaveLength(11);
});
