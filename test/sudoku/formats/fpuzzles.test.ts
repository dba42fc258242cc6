import { describe, expect, it } from 'vitest';
import { solveSudoku } from '../../../src/sudoku/commands/solve/api.ts';
import { UNIQUE } from '../../support/samples.ts';
import { fpuzzles, recordOf, rowsOfCells, summaryOf, THERMO, THERMO_SOLUTION } from './support.ts';

const cells = (names) => names.split(' ').map(([row, column]) => `R${row}C${column}`);

describe('f-puzzles JSON', () => {
  it.each([
    [{ 'diagonal+': true, antiking: false }, 'rising-diagonal'],
    [
      { killercage: [{ cells: cells('11 12'), value: '3' }, { cells: cells('21 22') }] },
      'cage 3 r1c1 r1c2; cage 0 r2c1 r2c2',
    ],
    [
      { arrow: [{ cells: cells('11 12'), lines: [cells('12 22'), cells('11 21 31')] }] },
      'arrow r1c1 r1c2 r2c2; arrow r1c1 r1c2 r2c1 r3c1',
    ],
    [{ whispers: [{ lines: [cells('11 12 22 11')], value: '4' }] }, 'whisper r1c2 r2c2 r1c1 true 4'],
    [{ minimum: [{ cell: 'R1C1' }, { cell: 'R1C2' }] }, 'minimum r1c1 r1c2'],
    [
      {
        sandwichsum: [
          { cell: 'R0C2', value: '0' },
          { cell: 'R3C0', value: '' },
        ],
      },
      'sandwich top 2 0',
    ],
    [
      { littlekillersum: [{ cell: 'R10C2', direction: 'UR', value: '20' }] },
      'little-killer r9c3 up-right 20',
    ],
    [
      {
        xv: [{ cells: cells('11 12'), value: 'v' }, { cells: cells('21 22') }],
        negative: ['xv', 'foglight'],
      },
      'xv r1c1 r1c2 5; negative-xv',
    ],
    [{ nonconsecutive: true }, 'non-consecutive'],
    [
      { nonconsecutive: true, ratio: [{ cells: cells('11 12'), value: '3' }], negative: ['ratio'] },
      'ratio r1c1 r1c2 3; negative-ratio 3; negative-difference',
    ],
    [{ wobbly: [{ cells: cells('11') }] }, 'the f-puzzles constraint "wobbly" is not supported'],
    [{ negative: ['arrow'] }, 'the f-puzzles constraint "negative arrow" is not supported'],
    [{ odd: [{ cell: 'R10C1' }] }, 'in "odd", r10c1 is off the 9x9 board'],
    [{ renban: [{ cells: cells('11 12') }] }, expect.stringContaining('in "renban", expected "lines"')],
    [{ difficulty: 'hard' }, ''],
    [
      { killercage: [{ cells: cells('11'), unique: false }] },
      'in "killercage", the field "unique" is not supported',
    ],
    [{ size: 8 }, 'in "grid", the grid is not 8 rows of 8 cells'],
    [{ prime: [{ cell: 'R1C1' }] }, 'one-of r1c1 2 3 5 7'],
    [{ killercage: [{ cells: cells('11'), value: 'title: Mine' }] }, ''],
    [
      { sandwichsum: [{ cell: 'R0C0', value: '5' }] },
      'in "sandwichsum", r0c0 is not beside a row or a column',
    ],
  ])('is read or refused: %j', (fields, summary) => {
    expect(summaryOf(fpuzzles(fields))).toEqual(summary);
  });

  it('takes only given digits and given pencil marks', () => {
    const json = fpuzzles({}, '1...............');
    json.grid[3] = [
      { value: 2 },
      { givenPencilMarks: [1, 3] },
      { centerPencilMarks: [4] },
      { givenPencilMarks: [] },
    ];
    const { puzzle, candidates } = recordOf(json);
    expect([puzzle, ...candidates.slice(12)]).toEqual(['1...............', '1234', '13', '1234', '1234']);
  });

  it('moves single cells to other regions, or out of all', () => {
    const json = fpuzzles({}, '.'.repeat(16));
    [json.grid[0][2], json.grid[1][1]] = [{ region: 0 }, { region: 1 }];
    expect(recordOf(json).regions).toBe('aaababbbccddccdd');
    expect(summaryOf({ ...json, grid: rowsOfCells('1'.repeat(16), () => ({ region: null })) })).toBe(
      'no-boxes',
    );
  });

  it('lists prose and plain drawings as unread, but not the copies that userscripts draw', () => {
    const line = { lines: [cells('11 12')] };
    const result = solveSudoku(
      fpuzzles(
        {
          ruleset: 'Lines lie.',
          palindrome: [{ lines: [cells('21 33')] }],
          line: [
            line,
            { ...line, fromConstraint: 'Renban' },
            { lines: [cells('21 33')], fromConstraint: 'Palindrome' },
          ],
        },
        THERMO.puzzle,
      ),
    );
    expect(result).toMatchObject({
      verdict: 'unique',
      unread: ['the rules in prose: Lines lie.', '2 drawn lines'],
      notes: [
        "the verdict is for the puzzle's data alone; not read: 2 drawn lines, and the rules in prose: Lines lie.",
      ],
    });
    expect(solveSudoku(fpuzzles({}, THERMO.puzzle))).not.toHaveProperty('notes');
  });

  it('lists colours, a background and a bulb without an arrow as unread', () => {
    const json = fpuzzles(
      { arrow: [{ cells: cells('11'), lines: [] }], metadata: { bgimage: 'sky.png' } },
      THERMO.puzzle,
    );
    json.grid[0][0] = { c: '#FFA0A0' };
    expect(solveSudoku(json).unread).toEqual([
      '1 coloured cell',
      '1 bulb without an arrow',
      '1 background image',
    ]);
  });

  it('only compares a solution that comes with it', () => {
    const thermometer = [{ lines: [cells('11 12 22 21')] }];
    const withSolution = (solution, more) => solveSudoku(fpuzzles({ solution, ...more }, THERMO.puzzle));
    expect(withSolution(THERMO_SOLUTION).verdict).toBe('multiple');
    expect(withSolution([1, 2, ...Array(14).fill('.')], { thermometer })).not.toHaveProperty('warning');
    expect(
      withSolution(undefined, { thermometer, cage: [{ value: `solution: 4${THERMO_SOLUTION.slice(1)}` }] }),
    ).toMatchObject({
      solution: THERMO_SOLUTION,
      warning:
        'the solution that came with the puzzle disagrees with ours in 1 cell: r1c1 is 4 there and 1 here',
    });
    expect(withSolution(THERMO_SOLUTION, { thermometer, even: [{ cell: 'R1C1' }] }).warning).toMatch(
      /we find none/,
    );
  });

  it("is not confused with another program's grid of values", () => {
    const grid = rowsOfCells(UNIQUE.replace(/\./g, '0'), (value) => ({ value }));
    expect(solveSudoku({ size: 9, grid }).verdict).toBe('unique');
  });
});
