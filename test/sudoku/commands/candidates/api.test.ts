import { expect, test } from 'vitest';
import {
  findSudokuCandidates,
  findSudokusCandidates,
  inspectSudoku,
  listSudokuSolutions,
} from '../../../../src/index.ts';
import { solve } from '../../../support/command.ts';

const constraints = [
  { type: 'thermo', cells: ['r1c1', 'r1c2', 'r2c2'] },
  { type: 'arrow', bulb: ['r4c1'], cells: ['r4c2', 'r3c3'] },
];
const DRAFT = { puzzle: '.'.repeat(16), constraints };
const BROKEN = { ...DRAFT, puzzle: '4'.padEnd(16, '.') };

test.each([
  ['few solutions', DRAFT],
  ['one solution', { puzzle: '1..4341.2.4..3.1' }],
  ['hundreds', { puzzle: '123456.5....2.....'.padEnd(36, '.'), constraints }],
  [
    'digits that nothing tells apart',
    { puzzle: '12.........1'.padEnd(25, '.'), rules: ['no-boxes', 'diagonal'] },
  ],
  [
    'no clues',
    {
      puzzle: '.'.repeat(16),
      constraints: [{ type: 'palindrome', cells: ['r1c1', 'r2c3'] }],
      rules: ['no-boxes'],
    },
  ],
])('with %s, the candidates are the digits of all solutions', (_, puzzle) => {
  const solutions = [...listSudokuSolutions(puzzle)].map((result) => result.solution ?? result);
  const expected = [...puzzle.puzzle].map((_, cell) =>
    [...new Set(solutions.map((grid) => grid[cell]))].sort().join(''),
  );
  expect(findSudokuCandidates(puzzle).possible).toEqual(expected);
});

test('a grid with more solutions than can be listed has them too', () => {
  const thermo = { type: 'thermo', cells: ['r1c1', 'r1c2', 'r1c3', 'r1c4', 'r1c5', 'r1c6', 'r1c7'] };
  const { verdict, possible } = findSudokuCandidates({ puzzle: '.'.repeat(81), constraints: [thermo] });
  expect(verdict).toBe('multiple');
  expect(possible.slice(0, 9)).toEqual([
    ...'123 234 345 456 567 678 789'.split(' '),
    '123456789',
    '123456789',
  ]);
  expect(possible[9]).toBe('123456789');
});

test('a batch has a result for each puzzle', async () => {
  const results = [];
  for await (const result of findSudokusCandidates([DRAFT, BROKEN, 'nonsense'], { threads: 1 }))
    results.push(result);
  expect(results.map(({ verdict, possible }) => [verdict, possible?.length])).toEqual([
    ['multiple', 16],
    ['none', undefined],
    ['invalid', undefined],
  ]);
});

test('the command prints a grid that reads back in, or says what is at fault', () => {
  const { stdout, status } = solve(['sudoku', 'candidates', JSON.stringify(DRAFT)]);
  expect(status).toBe(0);
  expect(findSudokuCandidates(stdout)).toMatchObject({
    constraints,
    candidates: findSudokuCandidates(DRAFT).possible,
  });
  expect(solve(['sudoku', 'candidates', '-f', 'line', JSON.stringify(BROKEN)])).toMatchObject({
    status: 1,
    stdout: 'none\n',
    stderr: expect.stringContaining('remove the thermometer at r1c1-r1c2-r2c2 or r1c1=4'),
  });
});

test('a position shows a broken constraint before it is full', () => {
  expect(inspectSudoku(DRAFT, { progress: '2....3'.padEnd(16, '.') }).broken).toEqual([
    { constraint: constraints[0], cells: ['r1c1', 'r2c2'] },
  ]);
  expect(inspectSudoku(DRAFT, { progress: '4321214334121234' })).toMatchObject({
    clashes: [],
    solved: false,
  });
});
