/** Rarer patterns, each set up by hand on an empty grid: what they remove, and how they are explained. */

import { describe, expect, test } from 'vitest';
import { Deadline } from '../../../src/runtime/deadline.ts';
import { FINDERS } from '../../../src/sudoku/logic/player/ladder.ts';
import { Position } from '../../../src/sudoku/logic/position.ts';
import { findAlignedExclusion } from '../../../src/sudoku/logic/techniques/aligned-exclusion.ts';
import { areaOf } from '../../../src/sudoku/tutor/grounds.ts';
import { stepRecord } from '../../../src/sudoku/tutor/words/step-text.ts';
import { cellNumber } from '../../support/lessons.ts';
import { puzzleOf } from '../../support/puzzles.ts';
import { EMPTY } from '../../support/samples.ts';

const puzzle = puzzleOf(EMPTY);
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const CELLS = DIGITS.flatMap((row) => DIGITS.map((column) => `r${row}c${column}`));

/** `marks` are the candidates of some cells. `places` leave a digit only some cells of each house that a pattern matches. */
function positionWith({ entries = {}, marks = {}, places = [] }) {
  const position = Position.of(puzzle);
  const remove = (name, digit) => {
    const cell = cellNumber(name);
    if (position.has(cell, digit)) position.apply({ placements: [], eliminations: [{ cell, digit }] });
  };
  for (const [name, digit] of Object.entries(entries)) position.place(cellNumber(name), digit);
  for (const [name, kept] of Object.entries(marks))
    for (const digit of DIGITS) if (!kept.includes(digit)) remove(name, digit);
  for (const [digit, houses, kept] of places)
    for (const name of CELLS) if (houses.test(name) && !kept.includes(name)) remove(name, digit);
  return position;
}

function momentsOf(technique, setUp) {
  const position = positionWith(setUp);
  const moves = FINDERS[technique](position, { puzzle, deadline: Deadline.never });
  return moves.map((move) => ({ move, position, style: 'player' }));
}

const stepsOf = (technique, setUp) => momentsOf(technique, setUp).map((moment) => stepRecord(moment, puzzle));

const removed = ({ eliminations }) => eliminations.map(({ cell, digit }) => `${cell}-${digit}`).sort();

describe('rectangles', () => {
  const CORNERS = ['r1c1', 'r1c2', 'r4c1', 'r4c2'];

  test('one extra digit is type 2 side by side, and type 5 in opposite corners', () => {
    const [two] = stepsOf('unique-rectangle', {
      marks: { r1c1: '12', r1c2: '12', r4c1: '123', r4c2: '123' },
    });
    expect(two.title).toBe('Unique rectangle type 2');
    expect(removed(two)).toHaveLength(13);
    const [five] = stepsOf('unique-rectangle', {
      marks: { r1c1: '12', r1c2: '123', r4c1: '123', r4c2: '12' },
    });
    expect(five.title).toBe('Unique rectangle type 5');
    expect(removed(five)).toEqual(['r2c1-3', 'r3c1-3', 'r5c2-3', 'r6c2-3']);
  });

  test('type 6 takes the digit of an X-Wing from the corners with extras', () => {
    const [step] = stepsOf('unique-rectangle', {
      marks: { r1c1: '12', r4c2: '12' },
      places: [[1, /r[14]/, CORNERS]],
    });
    expect(step.title).toBe('Unique rectangle type 6');
    expect(removed(step)).toEqual(['r1c2-1', 'r4c1-1']);
    expect(step.text).toContain('In rows 1 and 4, the 1 can only go in these cells.');
    expect(step.text).toContain('were 1, both would be, and r1c1 (1/2) and r4c2 (1/2) would be 2');
  });

  test('a hidden rectangle takes the other digit from the corner opposite the pair', () => {
    const [step] = stepsOf('hidden-rectangle', { marks: { r1c1: '12' }, places: [[2, /r4|c2/, CORNERS]] });
    expect(step.title).toBe('Hidden rectangle');
    expect(removed(step)).toEqual(['r4c2-1']);
    expect(step.text).toContain('if r4c2 were 1, then r1c2 and r4c1 would be 2, and r1c1 (1/2) would be 1');
    expect(step.cells.toSorted()).toEqual(CORNERS);
  });

  test('with three corners entered, the fourth cannot complete the swap', () => {
    const [step] = stepsOf('avoidable-rectangle', {
      entries: { r1c1: 1, r1c2: 2, r4c1: 2 },
      marks: { r4c2: '13' },
    });
    expect(step.title).toBe('Avoidable rectangle type 1');
    expect(removed(step)).toEqual(['r4c2-1']);
    expect(step.text).toContain('r1c1, r1c2 and r4c1 are filled, since they are not clues');
  });

  test('with two corners entered, one of the others takes their common extra', () => {
    const [step] = stepsOf('avoidable-rectangle', {
      entries: { r1c1: 1, r1c2: 2 },
      marks: { r4c1: '23', r4c2: '13' },
    });
    expect(step.title).toBe('Avoidable rectangle type 2');
    const seeingBoth = CELLS.filter((name) => /r4c[3-9]|r[56]c[1-3]/.test(name));
    expect(removed(step)).toEqual(seeingBoth.map((name) => `${name}-3`));
  });
});

test('a colour with two cells in one house is false', () => {
  const chain = ['r1c1', 'r1c5', 'r5c5', 'r5c2', 'r2c2'];
  const [moment] = momentsOf('simple-colouring', { places: [[7, /r[15]|c[25]/, chain]] });
  const step = stepRecord(moment, puzzle);
  expect(step.title).toBe('Simple colouring (wrap)');
  expect(removed(step)).toEqual(['r1c1-7', 'r2c2-7', 'r5c5-7']);
  expect(step.text).toContain('It cannot be blue, since r1c1 sees r2c2.');
  expect(new Set(areaOf(moment).cells)).toEqual(new Set(chain.map(cellNumber)));
});

test('aligned pair exclusion lists the ways that fail', () => {
  const position = positionWith({ marks: { r1c1: '15', r1c2: '134', r1c5: '13', r2c3: '14' } });
  const steps = findAlignedExclusion(position, 2, Deadline.never).map((move) =>
    stepRecord({ move, position, style: 'rating' }, puzzle),
  );
  const step = steps.find(({ text }) => text.includes('r1c1 (1/5) and r1c2 (1/3/4)'));
  expect(step.text.split('\n').slice(1)).toEqual([
    '  r1c1=1, r1c2=1 repeats a digit in cells that see each other',
    '  r1c1=1, r1c2=3 leaves nothing for r1c5 (1/3)',
    '  r1c1=1, r1c2=4 leaves nothing for r2c3 (1/4)',
    'A candidate that appears only in ways that fail must be false.',
    'Remove 1 from r1c1.',
  ]);
  expect(step.cells.toSorted()).toEqual(['r1c1', 'r1c2', 'r1c5', 'r2c3']);
});
