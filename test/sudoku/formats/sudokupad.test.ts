import { describe, expect, it } from 'vitest';
import { showSudoku } from '../../../src/sudoku/commands/show/api.ts';
import { listSudokuSolutions, solveSudoku } from '../../../src/sudoku/commands/solve/api.ts';
import { boxCells } from '../../../src/sudoku/formats/draft.ts';
import { expandAbbreviated } from '../../../src/sudoku/formats/sudokupad/abbreviated.ts';
import { solve } from '../../support/command.ts';
import { packed, recordOf, rowsOfCells, summaryOf, THERMO, THERMO_SOLUTION } from './support.ts';

const [GREY, GREEN, PURPLE, WHITE, BLACK] = ['#CFCFCF', '#A3E048', '#F067F0', '#FFFFFF', '#000000'];

/** The middle of a cell that is written as its row and column, from 1. */
const middle = ([row, column]) => [row - 0.5, column - 0.5];
const line = (cells, color = GREY) => ({ wayPoints: cells.split(' ').map(middle), color, thickness: 10 });
const circle = (center, side, backgroundColor, more) => ({
  center,
  width: side,
  height: side,
  rounded: true,
  backgroundColor,
  borderColor: BLACK,
  ...more,
});
const disc = (cell) => circle(middle(cell), 0.8, GREY);
const ring = (cell) => circle(middle(cell), 0.8, WHITE);
const square = (cell, side, more) => circle(middle(cell), side, GREY, { rounded: false, ...more });
const places = (cells) => cells.split(' ').map(([row, column]) => [row - 1, column - 1]);
const label = (center, text) => ({ center, width: 0.3, height: 0.3, text });

function drawing(rules, marks, puzzle = '.'.repeat(81)) {
  const size = Math.sqrt(puzzle.length);
  const regions = boxCells(size).map((cells) => cells.map((cell) => [Math.floor(cell / size), cell % size]));
  return { cells: rowsOfCells(puzzle, (value) => ({ value })), regions, metadata: { rules }, ...marks };
}

const RISING = 'Digits along a thermometer increase from the bulb.';
const thermo = (rules, puzzle = THERMO.puzzle) =>
  drawing(rules, { lines: [line('21 22 12 11')], underlays: [disc('11')] }, puzzle);

describe('the rules of a drawing', () => {
  const twoLines = { lines: [line('11 13', GREEN), line('21 32', PURPLE)] };
  const dots = { overlays: [circle([0.5, 1], 0.3, WHITE), circle([1, 2.5], 0.3, BLACK)] };
  const cage = {
    cages: [
      {
        cells: [
          [0, 0],
          [0, 1],
        ],
        value: 6,
      },
    ],
  };

  it.each([
    [
      RISING,
      { lines: [line('11 13'), line('12 22')], underlays: [disc('11')] },
      'thermo r1c1 r1c2 r1c3; thermo r1c2 r2c2',
    ],
    [
      'On thermos, digits increase or stay the same.',
      { lines: [line('11 12')], underlays: [disc('11')] },
      'slow-thermo r1c1 r1c2',
    ],
    [
      'On thermometers, digits decrease from the bulb.',
      { lines: [line('11 12')], underlays: [disc('11')] },
      '',
    ],
    [
      'Grey lines are palindromes. A grey circle is odd.',
      { lines: [line('11 33')], underlays: [disc('11')] },
      'palindrome r1c1 r2c2 r3c3; odd r1c1',
    ],
    ['', twoLines, 'whisper r1c1 r1c2 r1c3; renban r2c1 r3c2'],
    [
      'Green lines are renbans. Neighbours on a pink line differ by four or more.',
      twoLines,
      'renban r1c1 r1c2 r1c3; whisper r2c1 r3c2 4',
    ],
    [
      'Green lines are palindromes and purple lines are zippers.',
      twoLines,
      'palindrome r1c1 r1c2 r1c3; zipper r2c1 r3c2',
    ],
    [
      'Box borders divide a green line into parts; these have the same sum.',
      twoLines,
      'region-sum r1c1 r1c2 r1c3',
    ],
    [
      'Digits on a line lie between those in its circles.',
      { lines: [line('11 13')], overlays: [ring('11'), ring('13')] },
      'between r1c1 r1c2 r1c3',
    ],
    [
      '',
      { arrows: [line('11 13'), line('12 22')], overlays: [ring('11')] },
      'arrow r1c1 r1c2 r1c3; arrow r1c1 r1c2 r2c2',
    ],
    [
      '',
      { arrows: [line('12 23')], overlays: [circle([0.5, 1], 0.8, WHITE, { width: 1.8 })] },
      'arrow r1c1 r1c2 r2c3',
    ],
    ['An arrow points at a larger digit.', { arrows: [line('11 13')], overlays: [ring('11')] }, ''],
    [
      '',
      {
        arrows: [
          {
            wayPoints: [
              [-0.3, 3.3],
              [-0.1, 3.1],
            ],
          },
        ],
        overlays: [label([-0.5, 3.5], 12)],
      },
      'little-killer r1c3 down-left 12',
    ],
    ['Clues outside are sandwich sums.', { overlays: [label([1.5, -0.5], 0)] }, 'sandwich left 2 0'],
    ['', { overlays: [label([1.5, -0.5], 0)] }, ''],
    ['', dots, 'difference r1c1 r1c2; ratio r1c3 r2c3'],
    ['White dots join consecutive digits. Not all dots are given.', dots, 'difference r1c1 r1c2'],
    [
      'White dots join consecutive digits, black dots a 1:2 ratio. All black dots are given.',
      dots,
      'difference r1c1 r1c2; ratio r1c3 r2c3; negative-ratio',
    ],
    [
      "An X sums to 10. All X's are given.",
      { overlays: [label([0.5, 1], 'X')] },
      'xv r1c1 r1c2 10; negative-xv 10',
    ],
    [
      'An inequality sign points to the smaller digit.',
      { overlays: [label([0.5, 1], '<')] },
      'greater-than r1c2 r1c1',
    ],
    [
      '',
      { overlays: [circle([1, 1], 0.7, WHITE), label([0.9, 1], '1 2'), label([1.1, 1], 2)] },
      'quadruple r1c1 r1c2 r2c1 r2c2 1 2 2',
    ],
    ['Cages show their sums.', cage, 'cage 6 r1c1 r1c2'],
    ['Cages show their sums. Digits may repeat in a cage.', cage, 'sum r1c1 r1c2 6'],
    ['Digits do not repeat in a cage. Its clue is the largest digit in it.', cage, ''],
    [
      '',
      {
        lines: [
          {
            wayPoints: [
              [0, 9],
              [9, 0],
            ],
          },
        ],
      },
      'rising-diagonal',
    ],
    ["Cells a knight's move apart cannot hold the same digit.", {}, 'anti-knight'],
    ["Cells a king's move apart may hold the same digit.", {}, ''],
    ['Orthogonally adjacent cells cannot hold consecutive digits.', {}, 'non-consecutive'],
    ['', { global: ['antiknight', 'antiking'] }, 'anti-knight; anti-king'],
    ['Grey squares are even.', { underlays: [square('11', 0.8), square('12', 1)] }, 'even r1c1'],
    [
      'A digit in a circle tells how many circles hold it.',
      { overlays: [ring('11'), ring('25')] },
      'counting-circles r1c1 r2c5',
    ],
    [
      'Lockout lines apply.',
      {
        lines: [line('11 13'), line('13 33')],
        overlays: ['11', '13'].map((cell) => square(cell, 0.5, { angle: 45 })),
      },
      'lockout r1c1 r1c2 r1c3',
    ],
    ['The lines are zippers.', { lines: [line('11 13', GREEN)] }, 'zipper r1c1 r1c2 r1c3'],
    ['There are renbans. There are German whispers.', twoLines, 'whisper r1c1 r1c2 r1c3; renban r2c1 r3c2'],
    ['Green lines are Dutch whispers.', twoLines, 'whisper r1c1 r1c2 r1c3 4'],
    ['Green lines are parity lines.', twoLines, 'modular r1c1 r1c2 r1c3 2'],
    ['Green lines split into groups that sum to 10.', twoLines, 'sum-line r1c1 r1c2 r1c3 10'],
    [
      'Green lines are whispers. Neighbours on a green line differ by at least 6.',
      twoLines,
      'whisper r1c1 r1c2 r1c3 6',
    ],
    [
      'White dots join consecutive digits. All white dots are given.',
      { overlays: [dots.overlays[0]] },
      'difference r1c1 r1c2; negative-difference',
    ],
    [
      '',
      {
        lines: [line('11 13', GREEN)],
        overlays: [circle([1, 2.5], 0.3, '#00000000', { borderColor: '#0000' })],
      },
      'whisper r1c1 r1c2 r1c3',
    ],
  ])('are read from its marks and its prose: %s %#', (rules, marks, summary) => {
    expect(summaryOf(drawing(rules, marks))).toBe(summary);
  });

  const small = (rules, marks) => drawing(rules, marks, '.'.repeat(16));

  it.each([
    ['11 14 41 44', 'extra-region r1c1 r1c4 r4c1 r4c4'],
    ['11 12 13 23 31 41 42 43', 'extra-region r1c1 r1c2 r1c3 r2c3; extra-region r3c1 r4c1 r4c2 r4c3'],
    ['11 12 13', ''],
  ])('takes shaded cells for extra regions, whole or by connected parts: %s', (cells, summary) => {
    const underlays = cells.split(' ').map((cell) => square(cell, 1));
    expect(summaryOf(small('Shading marks extra regions.', { underlays }))).toBe(summary);
  });

  it.each([
    ['11 12 13 14', ''],
    ['12 22 32 42', ''],
    ['11 22 33 44', 'falling-diagonal'],
    ['14 23 32 41', 'rising-diagonal'],
    ['22 23 32 33', 'extra-region r2c2 r2c3 r3c2 r3c3'],
  ])('takes a hidden cage for a house: %s', (cells, summary) => {
    expect(summaryOf(small('', { cages: [{ cells: places(cells), hidden: true, unique: true }] }))).toBe(
      summary,
    );
  });

  it.each([
    ['11 12 21', 'no-boxes; extra-region r1c1 r1c2 r2c1'],
    ['11 12 13 14 21 22 23 24 31 32 33 34 41 42 43 44', 'no-boxes'],
    ['11 12 13 14 21', 'the region at r1c1 has 5 cells, but there are 4 digits'],
  ])('has no boxes if its only region is %s', (cells, summary) => {
    expect(summaryOf(small('', { regions: [places(cells)] }))).toBe(summary);
  });

  it('finds the grid on a larger canvas', () => {
    const { regions } = drawing('', {}, THERMO.puzzle);
    const canvas = drawing(
      'Numbers outside count the skyscrapers seen.',
      { overlays: [label([0.5, 1.5], 2)] },
      `${'.'.repeat(8)}3${'.'.repeat(27)}`,
    );
    canvas.regions = regions.map((cells) => cells.map(([row, column]) => [row + 1, column + 1]));
    expect(recordOf(canvas)).toMatchObject({
      puzzle: '.3..............',
      constraints: [{ side: 'top', index: 1, count: 2 }],
    });
  });
});

describe('the verdict on a drawing', () => {
  it('is unique, with the rules that were read and what was not', () => {
    const result = solveSudoku(
      `https://sudokupad.app/scl${packed(thermo(`${RISING} Two of the corners are friends.`))}`,
    );
    expect(result).toMatchObject({
      verdict: 'unique',
      solution: THERMO_SOLUTION,
      read: ['sudoku', 'thermo'],
      unread: ['"Two of the corners are friends"'],
    });
  });

  it('is compared with the solution that came with it', () => {
    const withSolution = (solution) =>
      solveSudoku({ ...thermo(RISING), metadata: { rules: RISING, solution } });
    expect(withSolution(THERMO_SOLUTION)).not.toHaveProperty('warning');
    expect(JSON.stringify(withSolution(`4${THERMO_SOLUTION.slice(1)}`))).toContain('r1c1 is 4 there');
  });

  it('is otherwise invalid, whatever is asked, unless the reading is accepted', () => {
    const open = thermo(RISING, '.'.repeat(16));
    open.overlays = [label([2.5, 2.5], '?')];
    const message = expect.stringMatching(
      /more than one solution.*as sudoku and thermo; not understood: 1 text label; --as-read/,
    );
    for (const result of [{}, { one: true }, { count: true }]
      .map((options) => solveSudoku(open, options))
      .concat([...listSudokuSolutions(open)])) {
      expect(result).toMatchObject({ verdict: 'invalid', message });
      expect(result).not.toHaveProperty('solution');
    }
    expect(solveSudoku(open, { asRead: true, count: true })).toMatchObject({
      verdict: 'multiple',
      count: 12,
    });
    expect(solve(['sudoku', JSON.stringify(open), '--count', '--as-read'])).toMatchObject({
      status: 0,
      stdout: '12\n',
    });
    expect(solveSudoku(thermo(RISING, `4${'.'.repeat(15)}`)).message).toMatch(/as read, it has no solution/);
  });

  it('is invalid even for one solution, if other words may change what the marks mean', () => {
    const doubtful = thermo(`${RISING} One cell in each row is a doubler.`);
    expect(solveSudoku(doubtful).message).toMatch(/"One cell in each row is a doubler" may change/);
    expect(solveSudoku(doubtful, { asRead: true }).verdict).toBe('unique');
  });

  it.each([
    'Digits on a thermometer increase from the tip to the bulb',
    'Digits in a cage sum to one more than the clue',
    'The clue in a cage is the sum of its odd digits',
    'Cages show the last digit of their sum',
    'Digits on an arrow sum to twice the digit in the circle',
    'Digits two cells apart on a green line differ by at least 5',
    'Each purple line is either a renban or a German whisper',
    'Grey lines are anti-palindromes',
    'Digits joined by an X do not sum to 10',
    'Digits joined by a black dot have a ratio of three',
    'Sandwich clues add up the digits between the 2 and the 8',
    'The inequality sign points to the larger digit',
    'Horizontally adjacent cells cannot be consecutive',
    'Digits may repeat in boxes',
    'The digits in each cage add up to the clue plus one',
    'Grey circles are even and grey squares are odd',
  ])('is invalid if a known rule has a twist: %s', (clause) => {
    expect(solveSudoku(thermo(`${RISING} ${clause}.`)).message).toMatch(`"${clause}" may change`);
  });

  it.each([
    'Digits in a cage do not repeat, and sum to its clue',
    'Digits may not repeat along either diagonal',
    'A digit in a circle appears in at least one of the four cells around it',
    'An X sums to 10, but not all are given',
    'Digits on an arrow sum to its circle, and can repeat if no other rule forbids it',
    'Cages show their sums, and no digit appears twice in one',
  ])('is not put off by the usual asides: %s', (clause) => {
    expect(solveSudoku(thermo(`${RISING} ${clause}.`)).verdict).toBe('unique');
  });

  it('holds for show, which gives no other reading to a pipe', () => {
    const open = thermo(RISING, '.'.repeat(16));
    expect(showSudoku(open, { format: 'line' })).toBe('invalid');
    expect(() => showSudoku(open, { format: 'iss' })).toThrow(/may be misread/);
    expect(showSudoku(open, { format: 'line', asRead: true })).toMatch(/^# constraint: thermo/m);
    expect(showSudoku(thermo(RISING), { format: 'line' })).toMatch(/^# constraint: thermo/m);
  });
});

it('expands the abbreviated form', () => {
  const text = String.raw`{ce:[[,{v:3},]],l:[{c:112233,th:.5,r:t}],o:[{c1:#0,te:'it\'s "x",\n'}],solution:1234432134122143}`;
  expect(JSON.parse(expandAbbreviated(text))).toEqual({
    cells: [[{}, { value: 3 }, {}]],
    lines: [{ color: '#112233', thickness: 0.5, rounded: true }],
    overlays: [{ borderColor: BLACK, text: 'it\'s "x",\n' }],
    solution: THERMO_SOLUTION,
  });
});

it('reads the abbreviated form, as SudokuPad serves it for a short link', () => {
  const text = "{ce:[[,,{v:3},],[,,,],[,,{v:1},{v:2}],[,,,]],metadata:{rules:'Normal sudoku rules apply'}}";
  expect(recordOf(text)).toMatchObject({ puzzle: THERMO.puzzle, box: '2x2' });
});
