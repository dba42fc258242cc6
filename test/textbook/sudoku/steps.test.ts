import { describe, expect, test } from 'vitest';
import {
  display,
  eliminate,
  expand,
  gridValues,
  nakedTwins,
  onlyChoice,
  search,
} from '../../../src/reference.ts';
import { InputError, TimeoutError } from '../../../src/runtime/errors.ts';

const PUZZLE = '..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..';
const SOLUTION = '483921657967345821251876493548132976729564138136798245372689514814253769695417382';
const EMPTY = expand(gridValues('.'.repeat(81)));

const line = (values) => Object.values(values).join('');
const squeezed = (text) => text.split('\n').map((row) => row.trim().replace(/ +/g, ' '));

describe('encoding', () => {
  test('gridValues keeps blanks, and expand fills them', () => {
    const values = gridValues(PUZZLE);
    expect(Object.keys(values)).toHaveLength(81);
    expect(values).toMatchObject({ A1: '.', A3: '3', B1: '9', I9: '.' });
    expect(expand(values)).toMatchObject({ A1: '123456789', A3: '3' });
  });

  test('a displayed board reads back', () => {
    const board = display(gridValues(PUZZLE));
    expect(board.split('\n').slice(2, 4)).toEqual(['. . 1 |8 . 6 |4 . .', '------+------+------']);
    expect(line(gridValues(board))).toBe(PUZZLE);
  });

  test.each([
    [() => gridValues('..3.2.6..9..3.5..1..18.64….81.29..7.8..67.82.26.95..8..2.3..9..5.1.3..'), /72 cells/],
    [() => gridValues(`${PUZZLE.slice(1)}z`), /I9 holds "z"/],
    [() => eliminate(PUZZLE), /gridValues/],
    [() => eliminate({ ...EMPTY, B2: 5 }), /B2 holds 5/],
    [() => search(EMPTY, { rules: ['thermo'] }), /thermo/],
    [() => search(EMPTY, { timeout: -1 }), /timeout/],
  ])('bad arguments are named (%#)', (call, message) => {
    expect(call).toThrow(InputError);
    expect(call).toThrow(message);
  });
});

describe('strategies', () => {
  test('eliminate makes one pass from the state in which it began', () => {
    expect(squeezed(display(eliminate(gridValues(PUZZLE))))).toEqual([
      '45 4578 3 | 49 2 147 | 6 5789 57',
      '9 24678 47 | 3 47 5 | 78 278 1',
      '25 257 1 | 8 79 6 | 4 23579 2357',
      '---------------------+---------------------+---------------------',
      '345 345 8 | 1 3456 2 | 9 34567 34567',
      '7 123459 49 | 459 34569 4 | 1 13456 8',
      '1345 13459 6 | 7 3459 8 | 2 1345 345',
      '---------------------+---------------------+---------------------',
      '134 1347 2 | 6 478 9 | 5 1478 47',
      '8 1467 47 | 2 457 3 | 17 1467 9',
      '46 4679 5 | 4 1 47 | 3 24678 2467',
    ]);
  });

  test('only choice settles a digit with one place, and leaves its argument alone', () => {
    const before = Object.freeze(eliminate(gridValues(PUZZLE)));
    expect([before.A6, onlyChoice(before).A6]).toEqual(['147', '1']);
  });

  test('naked twins clear the peers of both, and no others', () => {
    const after = nakedTwins({ ...EMPTY, A1: '23', E1: '23' });
    expect(after).toMatchObject({ A1: '23', E1: '23', B1: '1456789', I1: '1456789', A2: '123456789' });
  });

  test('rules add peers', () => {
    const corner = { ...EMPTY, A1: '5' };
    expect([eliminate(corner).I9, eliminate(corner, { rules: ['diagonal'] }).I9]).toEqual([
      '123456789',
      '12346789',
    ]);
  });
});

describe('search', () => {
  test('solves, or finds that it cannot', () => {
    expect(line(search(gridValues(PUZZLE)))).toBe(SOLUTION);
    expect(search(gridValues(`5${PUZZLE.slice(1)}`))).toBeUndefined();
  });

  test('solves a diagonal Sudoku', () => {
    const values = gridValues(
      '2.............62....1....7...6..8...3...9...7...6..4...4....8....52.............3',
    );
    expect(line(search(values, { rules: ['diagonal'] }))).toBe(
      '267945381853716249491823576576438192384192657129657438642379815935281764718564923',
    );
  });

  test('gives up at the timeout', () => {
    expect(() => search(gridValues('.'.repeat(625)), { timeout: 0.001 })).toThrow(TimeoutError);
  });
});
