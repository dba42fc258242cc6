/** Hints and explanations say what a person would, and no more. */

import { describe, expect, test } from 'vitest';
import { explainSudoku, hintSudoku } from '../../../src/index.ts';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import {
  findConstraintCombination,
  findConstraintSteps,
  findUnusedBySearch,
} from '../../../src/sudoku/logic/player/constraint-steps.ts';
import { Position } from '../../../src/sudoku/logic/position.ts';
import { stepLines } from '../../../src/sudoku/tutor/words/step-text.ts';
import { solve } from '../../support/command.ts';
import { X_WING } from '../../support/lessons.ts';
import { SOLUTION, UNIQUE } from '../../support/samples.ts';
import { at } from '../constraints/examples.ts';

const THERMOS = {
  puzzle: '.........6..................1...................31................9.............5',
  constraints:
    '47 57 56 55 54, 86 95 94, 91 92 83 74, 52 53 63 73, 39 38 37 46 45, 18 19 29 28 27 17, 88 89 79 69, 14 25 36, 31 32 33 34 35, 71 61 51, 76 77 78 68 58, 15 16 26'
      .split(', ')
      .map((cells) => ({ type: 'thermo', cells: at(cells) })),
};

test('the eliminations that a single rests on are in its own sentence', () => {
  const { text, steps } = hintSudoku(THERMOS);
  expect(text).toBe(
    'Hidden single\n9 can only sit on the tip of a thermometer, so in box 3 it is r1c7.\nPlace 9 in r1c7.',
  );
  expect(steps[0].eliminations.map(({ digit }) => digit)).toEqual(Array(8).fill(9));
  expect(hintSudoku(THERMOS, { reveal: 2 }).text).toMatch(/^Look at box 3\.\n\D*thermometer\D*$/);
});

test.each([
  [
    '5',
    { type: 'arrow', bulb: at('11'), cells: at('12 13') },
    'The circle r1c1 is 5, so the arrow is 1+4 or 2+3.',
  ],
  [
    '..4',
    { type: 'thermo', cells: at('11 12 13 14') },
    'Digits rise along a thermometer: r1c1 is at least 1, so r1c2 is at least 2; r1c3 is 4, so r1c4 is at least 5; r1c3 is 4, so r1c2 is at most 3, then r1c1 is at most 2.',
  ],
  [
    '3',
    { type: 'whisper', cells: at('11 12 13') },
    'Neighbours on a whisper line differ by at least 5: r1c1 is 3, so r1c2 is 8 or 9, then r1c3 (not 3) is 1, 2 or 4.',
  ],
  [
    '9',
    { type: 'renban', cells: at('11 12 13') },
    'With r1c1=9, the renban line from r1c1 can only hold 7-9: 7 and 8 must be on it, and not in a cell that sees all their places there.',
  ],
  [
    '',
    { type: 'sandwich', side: 'left', index: 1, sum: 35 },
    'The 35 between the 1 and the 9 of row 1 can only be 2+3+4+5+6+7+8: the 1 and the 9 are in r1c1 and r1c9.',
  ],
  [
    '',
    { type: 'x-sum', side: 'left', index: 1, sum: 8 },
    'The X-sum (8) from r1c1 adds up as many digits as r1c1 says: it is 2+6 or 3+1+4, and the other digits come after those.',
  ],
  [
    '',
    { type: 'quadruple', cells: at('11 12 21 22'), digits: [1, 4, 6, 8] },
    expect.stringMatching(
      /holds 1, 4, 6 and 8: its 1, 4, 6 and 8 can only be in r1c1, r1c2, r2c1 and r2c2; a cell/,
    ),
  ],
  [
    '',
    { type: 'difference', cells: at('11 12'), difference: 8 },
    expect.stringMatching(/no partner across the white dot at r1c1-r1c2, whose digits differ by 8\.$/),
  ],
  [
    '',
    { type: 'arrow', bulb: at('11'), cells: at('12 13 14') },
    expect.stringMatching(
      /6; for each of r1c2, r1c3 and r1c4 the others make at least 3, so it is at most 6\.$/,
    ),
  ],
  [
    '7...1',
    { type: 'arrow', bulb: at('11'), cells: at('12 13') },
    expect.stringMatching(/so with r1c2 \(not 1 or 7\) and r1c3 \(.*\), the arrow is 2\+5 or 3\+4\.$/),
  ],
  [
    '....1',
    { type: 'indexing', cells: at('11'), by: 'column' },
    expect.stringMatching(/^The indexing cell r1c1 says which column of its row holds the 1: .*r1c1 is 5/),
  ],
  [
    '....9',
    { type: 'little-killer', cell: 'r1c5', direction: 'down-left', sum: 20 },
    expect.stringMatching(
      /adds up to 20: with r1c5=9, for each of .* the others make at least \d+, so it is at most \d/,
    ),
  ],
  [
    '',
    { type: 'skyscraper', side: 'left', index: 1, count: 3 },
    expect.stringMatching(/sees 3 rising digits: r1c1 is at most 7, to leave 2 taller.*r1c2 is at most 8/),
  ],
  [
    '7',
    { type: 'palindrome', cells: at('11 23 34') },
    'A palindrome reads the same from both ends: r1c1 is 7, so r3c4 is 7.',
  ],
  [
    '.........4',
    { type: 'clone', groups: [at('11 12'), at('45 46'), at('78 79')] },
    expect.stringMatching(/places: r1c1 = r4c5 = r7c8, so none is 4; r1c2 = r4c6 = r7c9, so none is 4\.$/),
  ],
  [
    '4',
    { type: 'arrow', bulb: at('33'), cells: at('44') },
    'An arrow of one cell repeats its circle: r3c3 = r4c4, so neither is 4.',
  ],
  [
    '...1',
    { type: 'whisper', cells: at('12 23') },
    expect.stringMatching(/5 has no partner; r1c2 is not 1, so r2c3 is not 6\.$/),
  ],
])('after the digits %j, one step says all that %j gives', (start, constraint, reason) => {
  const [{ puzzle }] = readPuzzles(
    JSON.stringify({ puzzle: start.padEnd(81, '.'), constraints: [constraint] }),
    {},
  );
  const position = Position.of(puzzle);
  const [move, ...others] = findConstraintSteps(position);
  expect(stepLines({ move, position, style: 'player' }, puzzle)[0]).toEqual(reason);
  position.apply(move);
  expect([...others, ...findConstraintSteps(position)]).toEqual([]);
});

test('a constraint without words of its own lists its few fillings', () => {
  const puzzle = {
    puzzle: '.'.repeat(16),
    constraints: [{ type: 'skyscraper', side: 'left', index: 1, count: 4 }],
  };
  const [entry] = readPuzzles(JSON.stringify(puzzle), {});
  const position = Position.of(entry.puzzle);
  const [move] = findConstraintCombination(position);
  expect(stepLines({ move, position, style: 'player' }, entry.puzzle)[0]).toMatch(
    /r1c4 are, in order, 1-2-3-4\.$/,
  );
});

test('what only a search shows is a what-if, which says all that the search gives', () => {
  const constraints = [{ type: 'skyscraper', side: 'left', index: 1, count: 3 }];
  const [{ puzzle }] = readPuzzles(JSON.stringify({ puzzle: '.'.repeat(36), constraints }), {});
  const position = Position.of(puzzle);
  expect(findConstraintCombination(position)).toEqual([]);
  const move = findUnusedBySearch(position);
  expect(move.technique).toBe('forcing-net');
  expect(stepLines({ move, position, style: 'player' }, puzzle)[0]).toContain(
    'The cases are too many to list',
  );
  position.apply(move);
  expect(findUnusedBySearch(position)).toBeUndefined();
});

test('one step takes the least and the greatest digit off a whole between line', () => {
  const constraints = [{ type: 'between', cells: at('11 12 13 14 15') }];
  const [{ puzzle }] = readPuzzles(JSON.stringify({ puzzle: '.'.repeat(81), constraints }), {});
  const position = Position.of(puzzle);
  const [move] = findConstraintCombination(position);
  expect(stepLines({ move, position, style: 'player' }, puzzle)).toEqual([
    expect.stringMatching(/: 1 or 9 in r1c2, r1c3 or r1c4 would leave no digits for r1c1 and r1c5\.$/),
    'Remove 1 and 9 from r1c2, r1c3 and r1c4.',
  ]);
});

test('on a grid of letters, a reason in numbers says what the letters count as', () => {
  const constraints = [{ type: 'palindrome', cells: at('11 23 34') }];
  const input = JSON.stringify({ puzzle: 'G'.padEnd(81, '.'), symbols: 'A-I', constraints });
  const [{ puzzle }] = readPuzzles(input, {});
  const position = Position.of(puzzle);
  const [move] = findConstraintSteps(position);
  expect(stepLines({ move, position, style: 'player' }, puzzle).slice(0, 2)).toEqual([
    expect.stringMatching(/r1c1 is 7, so r3c4 is 7\.$/),
    'Here A counts as 1, and so on up to I as 9.',
  ]);
});

test('a chain that proves its own start places the digit', () => {
  const puzzle = '9..1..87..65....1..2......3.1.......7....2.5......86..3...59..2.8...41..2..6.....';
  const texts = explainSudoku(puzzle, { style: 'player' }).steps.map(({ text }) => text);
  expect(texts.join('\n')).toMatch(/what we supposed, so r7c2 is 7\.\nEureka: .*\nPlace 7 in r7c2\./);
});

describe('a hint fits a screen', () => {
  const linesOf = (...args) =>
    solve(['sudoku', 'hint', ...args])
      .stdout.trimEnd()
      .split('\n');

  test('where the next digit is far, by giving the key step and counting the rest', () => {
    const far = '..6821..77..3....1.1..75..8.2.4573.....2.3..4...1.6.2.35.........95.8.4....7.2...';
    const { steps, text } = hintSudoku(far, { style: 'player' });
    expect(steps.length).toBeGreaterThan(5);
    expect(text).toMatch(/key one.*\. The other \w+: /);
    expect(text).toContain(steps.at(-1).text);
    expect(linesOf(far).length).toBeLessThanOrEqual(40);
    const [where, how] = [1, 2].map((reveal) => hintSudoku(far, { style: 'player', reveal }).text);
    expect(where).toMatch(/^Look at .* step \d+ of \d+\.$/);
    expect(how).toContain(`\n${where.match(/step (\d+)/)[1]}. Look at`);
    expect(
      linesOf(far, '-f', 'svg', '--style', 'player')
        .join()
        .match(/>\d+\. [A-Z]/g),
    ).toHaveLength(2);
  });

  test('where there are many mistakes', () => {
    const progress = SOLUTION.replace(/\d/g, (digit, cell) =>
      UNIQUE[cell] === '.' ? (digit % 9) + 1 : digit,
    );
    const lines = linesOf(UNIQUE, '--progress', progress);
    expect(lines[0]).toBe('There are 49 mistakes to mend first:');
    expect(lines.length).toBeLessThanOrEqual(40);
    expect(linesOf(UNIQUE, '--progress', progress, '--reveal', '1')).toHaveLength(1);
  });
});

test('with boards, each step comes with its position', () => {
  const { steps } = JSON.parse(solve(['sudoku', 'explain', X_WING, '--boards', '-f', 'json']).stdout);
  expect(steps).toEqual(explainSudoku(X_WING, { boards: true }).steps);
  const cellOf = ({ cell }) => (cell[1] - 1) * 9 + (cell[3] - 1);
  for (const [at, { before, placements, eliminations }] of steps.slice(0, -1).entries()) {
    const after = steps[at + 1].before;
    for (const gone of eliminations) expect(after[cellOf(gone)]).not.toContain(`${gone.digit}`);
    for (const mark of [...placements, ...eliminations])
      expect(before[cellOf(mark)]).toContain(`${mark.digit}`);
    for (const placed of placements) expect(after[cellOf(placed)]).toBe(`${placed.digit}`);
  }
  expect(explainSudoku(X_WING).steps[0]).not.toHaveProperty('before');
});
