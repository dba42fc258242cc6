import { expect, test } from 'vitest';
import { CELL } from '../../../src/draw/shapes.ts';
import { showSudoku } from '../../../src/index.ts';
import { Random } from '../../../src/runtime/random.ts';
import { range } from '../../../src/runtime/range.ts';
import { withConstraints } from '../../../src/sudoku/constraints/json.late.ts';
import { constraintTypes } from '../../../src/sudoku/constraints/registry.late.ts';
import { boardShapes } from '../../../src/sudoku/draw/board.ts';
import { ruleCaptions } from '../../../src/sudoku/draw/legend.ts';
import { marginOf } from '../../../src/sudoku/draw/outside.ts';
import { boxedLayout } from '../../../src/sudoku/model/layout.ts';
import { puzzleOf } from '../../support/puzzles.ts';
import { at, EXAMPLES } from '../constraints/examples.ts';
import { randomConstraint, withConstraint } from '../constraints/support.ts';

const shapesOf = (layout) => boardShapes(puzzleOf('.'.repeat(layout.size ** 2), layout));
const layoutWith = (...constraints) => withConstraints(boxedLayout(9), constraints);
const textsOn = (layout) => shapesOf(layout).flatMap(({ labels = [] }) => labels.map(({ text }) => text));

test.each(constraintTypes())('%s is drawn within the picture, or put into words', (type) => {
  const random = new Random(3);
  for (const plain of [4, 9, 16].map((size) => boxedLayout(size))) {
    const layout = range(3).reduce(
      (sofar) => withConstraint(sofar, randomConstraint(type, plain, random)),
      plain,
    );
    const shapes = shapesOf(layout);
    expect(JSON.stringify([shapes, ruleCaptions(layout)])).not.toMatch(/NaN|null|undefined/);
    expect(shapes.length + ruleCaptions(layout).length).toBeGreaterThan(shapesOf(plain).length);
    const reach = (plain.size * CELL) / 2 + marginOf(layout);
    const offsets = shapes.flatMap(({ labels = [] }) => labels.flatMap(({ x, y }) => [x, y]));
    expect(offsets.filter((offset) => Math.abs(offset - (plain.size * CELL) / 2) > reach)).toEqual([]);
  }
});

test('kinds that look alike in black and white get a key, on the board and in the rules', () => {
  const whisper = { type: 'whisper', cells: at('11 12') };
  const renban = { type: 'renban', cells: at('21 22') };
  expect(textsOn(layoutWith(whisper))).toEqual([]);
  expect(ruleCaptions(layoutWith(whisper, whisper))).toEqual([
    'Whisper line: neighbours on the line differ by at least 5.',
  ]);
  expect(textsOn(layoutWith(whisper, renban))).toEqual(['W', 'R']);
  expect(ruleCaptions(layoutWith(whisper, renban))[1]).toMatch(/^Renban line \(R\): /);
});

test('no two kinds share a key', () => {
  const all = Object.entries(EXAMPLES).map(([type, { kept }]) => ({ type, ...kept[0] }));
  for (const family of [/outside/, /line|Palindrome|arrow/]) {
    const keys = ruleCaptions(layoutWith(...all)).flatMap(
      (line) => (family.test(line) && /^[^:]*\((\w+)\):/.exec(line)?.[1]) || [],
    );
    expect(keys.length).toBeGreaterThan(4);
    expect(new Set(keys).size).toBe(keys.length);
  }
});

test('cages that overlap have their sums in cells of their own', () => {
  const layout = layoutWith(
    { type: 'cage', sum: 3, cells: at('11 12') },
    { type: 'cage', sum: 4, cells: at('11 21') },
  );
  const labels = shapesOf(layout).flatMap(({ labels = [] }) => labels);
  expect(labels.map(({ text, x, y }) => [text, Math.floor(y / CELL), Math.floor(x / CELL)])).toEqual([
    ['3', 0, 1],
    ['4', 1, 0],
  ]);
});

test('a picture makes room for outside clues', () => {
  const widthWith = (constraints) =>
    Number(/width="(\d+)"/.exec(showSudoku({ puzzle: '.'.repeat(16), constraints }, { format: 'svg' }))[1]);
  expect(widthWith([{ type: 'sandwich', side: 'left', index: 1, sum: 0 }])).toBe(widthWith([]) + 80);
});
