import { describe, expect, test } from 'vitest';
import { showSudoku, solveSudoku } from '../../../src/index.ts';
import { constraintTypes } from '../../../src/sudoku/constraints/registry.late.ts';
import { isRuleName } from '../../../src/sudoku/constraints/rules.ts';
import { neighbourPairs } from '../../../src/sudoku/model/cells.ts';
import { cellName } from '../../../src/sudoku/model/puzzle.ts';
import { at, EXAMPLES, GRID } from './examples.ts';

const keeps = (constraints) => solveSudoku({ puzzle: GRID, constraints }).verdict === 'unique';
const EMPTY = '.'.repeat(16);

test.each(constraintTypes().filter((type) => !isRuleName(type)))('%s means what players mean', (type) => {
  const { kept, broken } = EXAMPLES[type];
  for (const fields of kept) expect(keeps([{ type, ...fields }]), JSON.stringify(fields)).toBe(true);
  for (const fields of broken) {
    const { verdict, message } = solveSudoku({ puzzle: GRID, constraints: [{ type, ...fields }] });
    expect(`${verdict}: ${message}`, JSON.stringify(fields)).toMatch(/^none|the clues clash/);
  }
});

test('a negative constraint leaves out just the neighbours with a mark of its family', () => {
  const marks = (type, fields, fits) =>
    neighbourPairs(9)
      .filter(([a, b]) => fits(Number(GRID[a]), Number(GRID[b])))
      .map((pair) => ({ type, cells: pair.map((cell) => cellName(cell, 9)), ...fields }));
  const black = marks('ratio', {}, (a, b) => a === 2 * b || b === 2 * a);
  const white = marks('difference', {}, (a, b) => Math.abs(a - b) === 1 && a + b > 3);
  const negatives = [{ type: 'negative-difference' }, { type: 'negative-ratio' }];
  expect(keeps([...black, ...white, ...negatives])).toBe(true);
  expect(keeps([...black, ...white.slice(1), ...negatives])).toBe(false);
  expect(keeps([...black.slice(1), ...white, ...negatives])).toBe(false);
  expect(keeps([...black, ...white, { type: 'non-consecutive' }])).toBe(false);

  const [vs, xs] = [5, 10].map((sum) => marks('xv', { sum }, (a, b) => a + b === sum));
  expect(keeps([...vs, ...xs, { type: 'negative-xv' }])).toBe(true);
  expect(keeps([...vs, { type: 'negative-xv' }])).toBe(false);
  expect(keeps([...vs, { type: 'negative-xv', sum: 5 }])).toBe(true);
});

test('without boxes, a grid of any size is a Latin square', () => {
  expect(solveSudoku(EMPTY, { rules: ['no-boxes'], count: true }).count).toBe(576);
  expect(solveSudoku(`12345${'.'.repeat(20)}`, { rules: ['no-boxes'], count: true }).count).toBe(1344);
});

describe('in JSON and text', () => {
  const all = Object.entries(EXAMPLES).flatMap(([type, { kept }]) =>
    kept.map((fields) => ({ type, ...fields })),
  );

  test.each(['json', 'grid', 'line', 'csv', 'dict'])('%s keeps every constraint', (format) => {
    const puzzle = { puzzle: `.${GRID.slice(1)}`, constraints: all };
    expect(solveSudoku(showSudoku(puzzle, { format }))).toMatchObject({ ...puzzle, solution: GRID });
  });

  test('a rule among the constraints is written back among the rules', () => {
    const result = solveSudoku({ puzzle: EMPTY, constraints: [{ type: 'anti-knight' }, 'Disjoint Groups'] });
    expect(result.rules).toEqual(['anti-knight', 'disjoint-groups']);
    expect(result).not.toHaveProperty('constraints');
  });

  test('cages may overlap among the constraints', () => {
    const cages = [
      { cells: at('11 12'), sum: 3 },
      { cells: at('12 13'), sum: 6 },
    ];
    const constraints = cages.map((cage) => ({ type: 'cage', ...cage }));
    expect(solveSudoku({ puzzle: EMPTY, constraints }).solution).toMatch(/^1243/);
    expect(solveSudoku({ puzzle: EMPTY, cages }).message).toBe('cages 1 and 2 overlap at r1c2');
  });

  const line = { type: 'thermo', cells: at('11 12') };
  test.each([
    [
      { ...line, type: 'thermos' },
      'constraint 2 has the type "thermos", which is not supported; did you mean "thermo"?',
    ],
    [{ type: 'constructor' }, 'the type "constructor", which is not supported'],
    [{ cells: at('11') }, 'constraint 2 must have a "type"'],
    [{ type: 'some rule of my own' }, 'the type "some rule of my own", which is not supported'],
    [
      { type: 'sum-line', cells: Array(200).fill('r1c1'), sum: 100, loop: true },
      'too long for so large a sum',
    ],
    [null, 'constraint 2 must have a "type"'],
    [{ type: 'thermo' }, 'constraint 2 (thermo): "cells" is missing'],
    [{ ...line, slow: true }, 'the field "slow" is not supported; it takes "cells"'],
    [{ type: 'diagonal', cells: at('11') }, 'the field "cells" is not supported; it takes no fields'],
    [{ ...line, cells: at('11') }, '"cells" has 1 cell, but needs at least 2'],
    [{ ...line, cells: at('11 15') }, '"cells" lists r1c5, which is off the 4x4 board'],
    [{ ...line, cells: [0, 1] }, '"cells" lists 0, which is not a cell like r1c4'],
    [{ ...line, cells: 'r1c1' }, '"cells" must be a list of cells'],
    [{ type: 'odd', cells: at('11 11') }, '"cells" lists r1c1 twice'],
    [{ ...line, type: 'xv', sum: '5' }, '"sum" must be a whole number from 2 to 50; got "5"'],
    [{ ...line, type: 'contains', digits: [5] }, 'a digit in "digits" must be a whole number from 1 to 4'],
    [{ type: 'sandwich', side: 'up', index: 1, sum: 0 }, '"side" must be "top", "bottom", "left" or "right"'],
    [{ type: 'little-killer', cell: 'r2c2', direction: 'up-left', sum: 3 }, 'does not enter the grid'],
    [{ type: 'clone', groups: [at('11'), at('12 13')] }, 'its groups must be equally long'],
    [{ ...line, type: 'arrow', bulb: at('11') }, '"cells" starts in the bulb'],
  ])('%j is invalid', (constraint, cause) => {
    const { verdict, message } = solveSudoku({ puzzle: EMPTY, constraints: [line, constraint] });
    expect(verdict).toBe('invalid');
    expect(message).toContain(cause);
  });
});
