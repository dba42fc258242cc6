import { describe, expect, it } from 'vitest';
import { solveSudoku } from '../../../src/sudoku/commands/solve/api.ts';
import { recordOf, summaryOf, THERMO, THERMO_SOLUTION } from './support.ts';

describe('SudokuMaker JSON', () => {
  const BOXES = { type: 1, regions: [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3] };
  const maker = (constraints, fields) => ({
    formatVersion: '1.5.0',
    puzzle: { cells: Array(16).fill({}), constraints: [{ type: 0 }, BOXES, ...constraints], ...fields },
  });

  it.each([
    [{ type: 10 }, 'falling-diagonal'],
    [{ type: 13, disabled: true }, ''],
    [{ type: 16, groups: [2, 12, 16] }, 'global-entropy'],
    [
      {
        type: 202,
        clues: [
          { edge: 1, value: 5 },
          { edge: 5, value: 5 },
        ],
        negative: [5],
      },
      'xv r1c1 r1c2 5; xv r1c2 r2c2 5; negative-xv 5',
    ],
    [{ type: 300, slow: true, thermometers: [[0, 5]] }, 'slow-thermo r1c1 r2c2'],
    [{ type: 303, clues: [{ corner: 7, digits: [3] }] }, 'quadruple r1c2 r1c3 r2c2 r2c3 3'],
    [{ type: 404, lines: [[0, 2, 5]], singleRegionTotals: true }, 'equal-sums r1c1 r2c2 r1c3'],
    [{ type: 406, lines: [[0, 1]], groups: [10, 20] }, 'modular r1c1 r1c2 2'],
    [{ type: 408, bulbsWithArrows: [{ bulbCells: [0], arrows: [[0, 1, 2]] }] }, 'arrow r1c1 r1c2 r1c3'],
    [{ type: 500, clues: [{ outerCell: 18, diagonal: 1, value: 4 }] }, 'little-killer r2c1 up-right 4'],
    [{ type: 502, clues: [{ outerCell: 32, value: 4 }] }, 'x-sum bottom 2 4'],
    [
      { type: 1000, definition: { name: 'Snake' } },
      'the SudokuMaker constraint "Snake (custom)" is not supported',
    ],
    [{ type: 777 }, 'the SudokuMaker constraint "type 777" is not supported'],
    [{ type: 100, cells: [16] }, 'in even, r5c1 is off the 4x4 board'],
    [
      { type: 301, cages: [{ cells: [0, 1], value: 3 }, { cells: [4, 5] }] },
      'cage 3 r1c1 r1c2; cage 0 r2c1 r2c2',
    ],
    [{ type: 302, groups: [[0, 10, 13], [1, 11], [5]] }, 'clone r1c1 r3c3 r4c2; clone r1c2 r3c4'],
    [
      {
        type: 303,
        clues: [
          { corner: 2, digits: [3] },
          { corner: 24, digits: [1] },
        ],
      },
      'quadruple r1c2 r1c3 3; contains r4c4 1',
    ],
    [
      { type: 303, clues: [{ corner: 25, digits: [3] }] },
      'in quadruple, expected a corner of a cell, but found 25',
    ],
    [
      { type: 304, cages: [{ cells: [0, 1, 6], value: '2103' }] },
      'contains r1c1 r1c2 r2c3 1 1 true; one-of r1c1 r1c2 r2c3 1 2 4',
    ],
    [
      { type: 304, cages: [{ cells: [0, 1], value: '1121' }] },
      'in look-and-say cages, expected a count and a digit, for different digits, but found "1121"',
    ],
    [{ type: 306, cells: [0, 7] }, 'counting-circles r1c1 r2c4'],
    [
      {
        type: 400,
        lines: [
          [0, 1, 2],
          [14, 15],
          [1, 5],
        ],
      },
      'renban r1c1 r1c2 r1c3 r1c2 r2c2; renban r4c3 r4c4',
    ],
    [{ type: 401, lines: [[0, 1], [7]] }, 'whisper r1c1 r1c2 5'],
    [{ type: 403, lines: [[0, 1]] }, ''],
    [{ type: 409, lines: [[0, 1]] }, ''],
    [
      {
        type: 405,
        lines: [
          [0, 1, 2],
          [8, 9],
        ],
      },
      'sum r1c1 r1c2 r1c3 0 1 -2 1',
    ],
    [{ type: 406, lines: [[0, 1]], groups: [2, 24] }, 'pair-table r1c1 r1c2 1 3 1 4 3 1 4 1 true'],
    [{ type: 408, bulbsWithArrows: [{ bulbCells: [0], arrows: [[0]] }] }, ''],
    [{ type: 503, clues: [{ outerCell: 1, diagonal: -1, value: 2 }] }, 'skyscraper top 1 2'],
    [{ type: 4000, cells: [3] }, ''],
    [{ type: 4001, patterns: [0] }, ''],
    [{ type: 400, lines: [[0, 1]] }, 'renban r1c1 r1c2'],
    [{ type: 401, lines: [[0, 1]], minDifference: 3 }, 'whisper r1c1 r1c2 3'],
    [{ type: 404, lines: [[0, 1, 2]] }, 'region-sum r1c1 r1c2 r1c3'],
    [{ type: 406, lines: [[0, 1, 2]], groups: [2, 12, 16] }, 'entropic r1c1 r1c2 r1c3'],
    [
      { type: 408, bulbsWithArrows: [{ bulbCells: [1, 0], arrows: [[1, 5, 6]] }] },
      'arrow r1c1 r1c2 r2c2 r2c3',
    ],
    [
      { type: 502, clues: [{ outerCell: 0, diagonal: -1, value: 4 }] },
      'in X-sum, a clue along a diagonal is not supported',
    ],
  ])('is read or refused: %j', (constraint, summary) => {
    expect(summaryOf(maker([constraint]))).toBe(summary);
  });

  it('cuts a branching region sum line at the borders of regions, or with single totals only by region', () => {
    const lines = [
      [0, 1, 2, 6, 5],
      [6, 10],
    ];
    const groupsOf = (fields) =>
      recordOf(maker([{ type: 404, lines, ...fields }])).constraints[0].groups.map(String);
    expect(groupsOf({})).toEqual(['r1c1,r1c2', 'r1c3,r2c3', 'r2c2', 'r3c3']);
    expect(groupsOf({ singleRegionTotals: true })).toEqual(['r1c1,r1c2,r2c2', 'r1c3,r2c3', 'r3c3']);
  });

  it('joins no lines of two constraints', () => {
    expect(
      summaryOf(
        maker([
          { type: 400, lines: [[0, 1]] },
          { type: 400, lines: [[1, 2]] },
        ]),
      ),
    ).toBe('renban r1c1 r1c2; renban r1c2 r1c3');
  });

  describe('a negative on an edge with a clue', () => {
    const white = (value, fields) => ({ type: 200, clues: [{ edge: 1, value }], ...fields });
    const black = (value, fields) => ({ type: 201, clues: [{ edge: 1, value }], ...fields });
    /** The pairs of digits that r1c1 and r1c2 may hold, the lower first. */
    function pairsOf(constraints) {
      const { rules = [], constraints: read } = recordOf(maker(constraints));
      return [12, 13, 14, 23, 24, 34].filter((pair) => {
        const [a, b] = [...String(pair)].map(Number);
        const holds = ({ type, difference = 1, ratio = 2, sum, allowed }) =>
          ({
            difference: b - a === difference,
            ratio: b === a * ratio,
            xv: a + b === sum,
            'pair-table': allowed?.join(' ').includes(`${a},${b}`),
          })[type] ?? true;
        return read.every(holds) && !(rules.includes('non-consecutive') && b - a === 1);
      });
    }

    it.each([
      [
        [{ type: 15 }, white(1)],
        [12, 23, 34],
      ],
      [
        [{ type: 15 }, black(2)],
        [12, 24],
      ],
      [[{ type: 15 }, black(2, { overrideNegativeDifferences: false })], [24]],
      [[white(2, { negative: [2] })], [13, 24]],
      [[white(2), { type: 200, negative: [2] }], []],
      [
        [white(1), { type: 200, negative: [1] }],
        [12, 23, 34],
      ],
      [
        [white(1), { type: 201, negative: [2] }],
        [12, 23, 34],
      ],
      [
        [white(1, { overrideNegativeRatios: false }), { type: 201, negative: [2] }],
        [23, 34],
      ],
      [[black(2), { type: 201, negative: [2] }], []],
      [
        [
          { type: 202, clues: [{ edge: 1, value: 5 }] },
          { type: 202, negative: [5] },
        ],
        [],
      ],
    ])('%j allows %j', (constraints, pairs) => {
      expect(pairsOf(constraints)).toEqual(pairs);
    });
  });

  it('takes 0 for no value in format 1.0.0', () => {
    const json = maker([{ type: 503, clues: [{ outerCell: 1, value: 0 }] }], {
      cells: Array(16).fill({ given: true, value: 0 }),
    });
    expect(summaryOf({ ...json, formatVersion: '1.0.0' })).toBe('');
    expect(summaryOf(json)).toMatch(/holds 0/);
  });

  it("notes a rule that SudokuMaker's solver is set to ignore", () => {
    expect(solveSudoku(maker([{ type: 10, solverIgnored: true }]))).toMatchObject({
      rules: ['falling-diagonal'],
      notes: [expect.stringContaining('"diagonal"')],
    });
  });

  it('takes values that are not given for the solution, and notes its drawings', () => {
    const cells = [...THERMO_SOLUTION].map((value, at) => ({
      value: at ? Number(value) : 4,
      given: THERMO.puzzle[at] !== '.',
    }));
    const json = maker(
      [
        { type: 300, thermometers: [[0, 1, 5, 4]] },
        { type: 2002, symbols: [[1, 1]] },
      ],
      { cells },
    );
    expect(solveSudoku(json)).toMatchObject({
      ...THERMO,
      solution: THERMO_SOLUTION,
      unread: ['1 drawn symbol'],
      warning: expect.stringContaining('r1c1 is 4 there'),
    });
  });

  it('takes only a square grid under the Sudoku rules', () => {
    expect(summaryOf(maker([], { width: 8, height: 2 }))).toMatch(/not square/);
    expect(summaryOf(maker([], { type: 'custom', maxDigit: 4 }))).toMatch(/without the Sudoku rules/);
    expect(summaryOf(maker([{ type: 2003 }], { type: 'custom', maxDigit: 4 }))).toBe('');
    expect(summaryOf(maker([{ type: 2003 }], { type: 'custom' }))).toMatch(/digits 1 to 9/);
  });

  it('refuses other digits', () => {
    expect(summaryOf(maker([], { minDigit: 0, maxDigit: 3 }))).toBe(
      'the digits 0 to 3 are not supported on a 4x4 grid',
    );
  });
});
