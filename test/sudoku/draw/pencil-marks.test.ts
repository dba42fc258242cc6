import { expect, test } from 'vitest';
import { pencilMarks } from '../../../src/sudoku/draw/pencil-marks.ts';
import { puzzleOf } from '../../support/puzzles.ts';
import { EMPTY } from '../../support/samples.ts';

const puzzle = puzzleOf(EMPTY);
const [FROM, TO] = [
  { cell: 0, digit: 5 },
  { cell: 4, digit: 5 },
];

const shapesOf = (highlights) => pencilMarks(puzzle, puzzle.clues, undefined, highlights, false);
const curvesOf = (links) => shapesOf({ links }).filter(({ path }) => path?.includes('Q'));
const numbersIn = ({ path }) => path.match(/-?[\d.]+/g).map(Number);

test('a strong link is a solid arrow, and a weak one is dashed', () => {
  const curves = curvesOf([true, false].map((strong) => ({ from: FROM, to: TO, strong })));
  expect(curves.map(({ stroke }) => stroke.dash)).toEqual([undefined, 3]);
});

test('an arrow bows away from the marks between its ends, and stops short of both', () => {
  const [from, to] = shapesOf({ pattern: [FROM, TO] }).find(({ labels }) => labels).labels;
  const [startX, startY, , controlY, endX] = numbersIn(curvesOf([{ from: FROM, to: TO, strong: true }])[0]);
  expect(from.x).toBeLessThan(startX);
  expect(startX).toBeLessThan(endX);
  expect(endX).toBeLessThan(to.x);
  expect(Math.abs(controlY - startY)).toBeGreaterThan(5);
});

test('a link within one cell has no arrow', () => {
  expect(curvesOf([{ from: FROM, to: { cell: 0, digit: 6 }, strong: true }])).toEqual([]);
});

test('a group that two links share is banded once', () => {
  const group = { ...TO, group: [4, 5] };
  const [band] = shapesOf({
    links: [
      { from: FROM, to: group, strong: true },
      { from: group, to: { cell: 13, digit: 5 }, strong: false },
    ],
  });
  expect(numbersIn(band)).toHaveLength(4);
});

test('each part of a pattern has its own colour', () => {
  const discs = shapesOf({ parts: [[FROM], [TO]] }).filter(({ path, fill }) => path && fill);
  expect(new Set(discs.map(({ fill }) => fill)).size).toBe(2);
});
