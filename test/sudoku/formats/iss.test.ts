import { describe, expect, it } from 'vitest';
import { solveSudoku } from '../../../src/sudoku/commands/solve/api.ts';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { recordOf, summaryOf, THERMO_SOLUTION } from './support.ts';

describe('an ISS string', () => {
  it.each([
    ['.AntiKnight.Diagonal~1', 'anti-knight; rising-diagonal'],
    ['.Diagonal~-1.Diagonal~1.Windoku', 'diagonal; windoku'],
    ['.Whisper~r1c1~r1c2.Whisper~4~R2C1~R2C2', 'whisper r1c1 r1c2 5; whisper r2c1 r2c2 4'],
    ['.PillArrow~2~R1C2~R1C1~R2C1', 'arrow r1c1 r1c2 r2c1'],
    ['.GreaterThan~R2C1~R1C1~R2C2', 'greater-than r2c1 r1c1; greater-than r2c1 r2c2'],
    ['.Cage~3~R1C1~R1C2.Cage~0~R1C2~R1C3', 'cage 3 r1c1 r1c2; cage r1c2 r1c3 0'],
    ['.Cage~5~R1C1~R1C2~R1C2', 'sum r1c1 r1c2 r1c2 5; extra-region r1c1 r1c2'],
    ['.Sum~0_=_1_-10~R1C1~R1C2', 'sum r1c1 r1c2 0 1 -10'],
    ['.SumLine~10~R1C1~R1C2~R2C2~LOOP', 'sum-line r1c1 r1c2 r2c2 true 10'],
    ['.Quad~R2C3~1~1', 'quadruple r2c3 r2c4 r3c3 r3c4 1 1'],
    ['.Shape~12x12.XSum~R10~~7.Thermo~RaCc~RbCc', 'x-sum right 10 7; thermo r10c12 r11c12'],
    [
      '.LittleKiller~9~R1C1.LittleKiller~9~R1C9',
      'little-killer r1c1 down-right 9; little-killer r1c9 down-left 9',
    ],
    [
      '.LittleKiller~9~R3C9.LittleKiller~9~R9C3',
      'little-killer r3c9 up-left 9; little-killer r9c3 up-right 9',
    ],
    [
      '.Shape~4x4.Pair~CC~_a~R1C1~R1C2~~R2C1~R2C2',
      'pair-table r1c1 r1c2 1 2 2 4; pair-table r2c1 r2c2 1 2 2 4',
    ],
    ['.Indexing~R~R1C1.Indexing~C~R2C1', 'indexing r1c1 row; indexing r2c1 column'],
  ])('is read: %s', (text, summary) => {
    expect(summaryOf(text)).toBe(summary);
  });

  it('intersects the digits given for a cell', () => {
    const { puzzle, candidates } = recordOf('.Shape~4x4.~R1C1_1_2_3~R1C2_2_4.~R1C1_3_4');
    expect([puzzle[0], ...candidates.slice(0, 3)]).toEqual(['3', '3', '24', '1234']);
  });

  it('swaps the last two letters of the alphabet in the tables of legacy types', () => {
    const allowed = (type) => recordOf(`.Shape~4x4.${type}~-~_a~R1C1~R1C2`).constraints[0].allowed.join(' ');
    expect(allowed('Pair')).toBe('1,2 1,3 1,4 2,1 2,2');
    expect(allowed('Binary')).toBe('1,1 1,2 1,3 1,4 2,1 2,2');
  });

  it('takes disjoint sets from the default boxes, even on a jigsaw', () => {
    const { constraints } = recordOf('.Shape~4x4.NoBoxes.Jigsaw~0001011122332233.DisjointSets');
    expect(constraints).toHaveLength(4);
    expect(constraints[0]).toEqual({ type: 'extra-region', cells: ['r1c1', 'r1c3', 'r3c1', 'r3c3'] });
  });

  it('keeps the boxes beside a jigsaw, unless NoBoxes takes them away', () => {
    const jigsaw = '.Shape~4x4.Jigsaw~0001011122332233';
    expect(recordOf(jigsaw)).toMatchObject({
      box: '2x2',
      constraints: Array(4).fill({ type: 'extra-region' }),
    });
    expect(recordOf(`${jigsaw}.NoBoxes`).regions).toBe('aaababbbccddccdd');
  });

  it.each([
    ['.Or.Cage~3~R1C1.NFA~x.End', 'the ISS constraints "Or", "NFA" and "End" are not supported'],
    ['.Shape~9x9~0-8', 'the ISS constraint "Shape~9x9~0-8" is not supported'],
    ['.Foo.~R1C1_1', 'the ISS constraint "Foo" is not supported'],
    ['.AntiKing.constructor', 'the ISS constraint "constructor" is not supported'],
    ['.Thermo~R1C1~RaC1', 'in ".Thermo~R1C1~RaC1", r10c1 is off the 9x9 board'],
    ['.Thermo~R1C1', 'constraint 1 (thermo): "cells" has 1 cell, but needs at least 2'],
    ['.~R1C1_10', 'in ".~R1C1_10", r1c1 holds 10, but the digits are 1 to 9'],
    ['.X~R1C1~R2C2', 'in ".X~R1C1~R2C2", no two of the cells are neighbours'],
    ['.Cage~ten~R1C1', 'in ".Cage~ten~R1C1", expected a whole number, but found "ten"'],
    ['.Thermo~R1C1~A2', 'in ".Thermo~R1C1~A2", expected a cell like R1C4, but found "A2"'],
    ['.Diagonal~2', 'in ".Diagonal~2", expected 1 or -1, but found "2"'],
    ['.Indexing~B~R1C1', 'in ".Indexing~B~R1C1", expected R or C, but found "B"'],
    ['.Shape~6x6.Windoku', 'in ".Windoku", the boxes must be square'],
    ['.Shape~6x6.Shape~4x4', 'there are two Shapes'],
    ['.Shape~4x4.Jigsaw~0011', 'expected a Jigsaw of 16 cells, but found "0011"'],
    ['.Shape~4x4.Jigsaw~0001111122223333', 'expected Jigsaw pieces of 4 cells, but found "0001111122223333"'],
    ['.SameValues~2~R1C1', 'in ".SameValues~2~R1C1", expected a divisor of 1, but found "2"'],
    ['.XSum~R1~1~2~3', 'in ".XSum~R1~1~2~3", expected one or two clues, but found "1~2~3"'],
    ['.Shape~4x4.Pair~AAAA', 'in ".Pair~AAAA", expected a table for 4 digits, but found "AAAA"'],
  ])('is invalid, with the cause: %s', (text, message) => {
    expect(solveSudoku(text)).toMatchObject({ verdict: 'invalid', message });
  });
});

it.each([
  ['.Thermo~R1C1~R1C2'.repeat(5001), 'over 5,000 constraints'],
  [`.Shape~16x16.Pair~${'_'.repeat(42)}${'~R1C1~R1C2~'.repeat(1000)}`, 'over 250,000 pairs'],
])('refuses an ISS string that stands for too much: %#', (text, cause) => {
  expect(solveSudoku(text).message).toContain(cause);
});

describe('the lines of ISS strings', () => {
  const ONE = '.Shape~4x4.Thermo~R1C1~R1C2~R2C2~R2C1.~R1C3_3~R3C3_1~R3C4_2';
  const firstLines = (text) => readPuzzles(text).map(({ kind, line }) => (kind === 'puzzle' ? line : kind));

  it.each([ONE.replace(/(?<=.)\./g, '\n.'), ONE.replace(/\./g, '\n  .'), ONE.replace(/.{16}/g, '$&\r\n')])(
    'make one puzzle: %j',
    (text) => {
      expect(firstLines(text)).toHaveLength(1);
      expect(solveSudoku(text).solution).toBe(THERMO_SOLUTION);
    },
  );

  it('make a list where each is a whole puzzle', () => {
    const miracle = '.AntiKnight.AntiKing.AntiConsecutive.~R5C3_1';
    expect(firstLines([ONE, ONE, '', miracle, `${miracle}~R1C1_2`, '1...............'].join('\n'))).toEqual([
      1, 2, 4, 5, 6,
    ]);
  });
});

it('keeps to ISS where its lines differ from ours', () => {
  expect(summaryOf('.Shape~4x4.Lockout~0~R1C1~R2C2~R3C3')).toBe('lockout r1c1 r2c2 r3c3 1');
  expect(summaryOf('.Shape~4x4.Renban~R1C1~R2C2~R1C1')).toMatch(/R1C1 is listed twice/);
});
