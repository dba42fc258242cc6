import { describe, expect, test } from 'vitest';
import { explainSudoku, hintSudoku, showSudoku, solveSudoku } from '../../../../src/index.ts';
import { cellNumber, VARIED, X_WING } from '../../../support/lessons.ts';

/** The coordinates of a picture lie above the board and on its left. */
const digitsInCells = (svg) => svg.match(/x="[\d.]+" y="[\d.]+">\d</g);

const EASY = '..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..';

const KILLER = {
  puzzle: '.'.repeat(16),
  cages: [
    { sum: 9, cells: ['r1c1', 'r1c2', 'r2c1'] },
    { sum: 8, cells: ['r1c3', 'r2c3', 'r3c3'] },
    { sum: 3, cells: ['r1c4', 'r2c4'] },
    { sum: 7, cells: ['r2c2', 'r3c2', 'r4c2'] },
    { sum: 4, cells: ['r3c1', 'r4c1'] },
    { sum: 9, cells: ['r3c4', 'r4c3', 'r4c4'] },
  ],
};

const pencilled = (puzzle) =>
  JSON.parse(showSudoku(puzzle, { after: ['eliminate'], format: 'json' })).candidates;
const marksLine = (cells) =>
  cells.map((marks) => '123456789'.replace(/./g, (digit) => (marks.includes(digit) ? digit : '.'))).join('');

describe('following the hints finishes the puzzle', () => {
  test.each(VARIED.slice(1))('for a player who writes only digits: %s', (puzzle) => {
    const grid = [...puzzle];
    for (let blanks = puzzle.split('.').length - 1; blanks > 0; blanks--) {
      const { steps, placements } = hintSudoku(puzzle, { progress: grid.join('') });
      expect(placements).toHaveLength(1);
      const [{ cell, digit }] = placements;

      // The steps that were told must be enough for the single at the end, though detours are left out.
      const marks = pencilled(grid.join(''));
      for (const gone of steps.flatMap(({ eliminations }) => eliminations)) {
        marks[cellNumber(gone.cell)] = marks[cellNumber(gone.cell)].replace(gone.digit, '');
      }
      if (steps.at(-1).technique.endsWith('single')) {
        const at = cellNumber(cell);
        const houses = [
          (c) => c % 9,
          (c) => Math.floor(c / 9),
          (c) => [Math.floor(c / 27), Math.floor(c / 3) % 3].join(),
        ];
        const isHidden = (houseOf) =>
          marks.every((own, other) => other === at || houseOf(other) !== houseOf(at) || !own.includes(digit));
        expect(marks[at] === String(digit) || houses.some(isHidden)).toBe(true);
      }
      grid[cellNumber(cell)] = digit;
    }
    expect(grid.join('')).toBe(solveSudoku(puzzle).solution);
    expect(hintSudoku(puzzle, { progress: grid.join('') }).hint).toBe('finished');
  });

  test('for a player with pencil marks, one step at a time', () => {
    const marks = pencilled(X_WING);
    const told = [];
    for (
      let hint = hintSudoku(marksLine(marks));
      hint.hint === 'steps';
      hint = hintSudoku(marksLine(marks))
    ) {
      expect(hint.steps).toHaveLength(1);
      expect(told).not.toContain(hint.text);
      told.push(hint.text);
      for (const { cell, digit } of hint.placements) marks[cellNumber(cell)] = String(digit);
      for (const { cell, digit } of hint.eliminations)
        marks[cellNumber(cell)] = marks[cellNumber(cell)].replace(digit, '');
    }
    expect(marks.join('')).toBe(solveSudoku(X_WING).solution);
    expect(told.join()).toMatch(/X-Wing/);
  });
});

describe('pencil marks as players keep them', () => {
  // The next step is 9 pointing from box 8 along column 6, which removes it from r4c6 and r6c6.
  const stuck = '3.1.6.......748135..43912.6426.1....91.4.6.2...5...461...13...21..8...9..4.6..81.';
  const rows = (cells) => cells.map((cell, at) => cell + (at % 9 === 8 ? '\n' : ' ')).join('');
  const hintAt = (cells, reveal = 3) => hintSudoku(X_WING, { progress: rows(cells), reveal });

  test('a few among the blanks are read, and checked', () => {
    expect(hintAt([...stuck].with(1, '59')).mistakes).toEqual([
      { cell: 'r1c2', kind: 'candidate', digit: 7 },
    ]);
  });

  test('a hint goes on until it changes a cell that has marks, or places a digit', () => {
    expect(hintAt([...stuck].with(32, '3579'))).toMatchObject({ steps: [{ technique: 'pointing' }] });
    expect(hintAt([...stuck].with(32, '357')).placements).toEqual([{ cell: 'r6c4', digit: 9 }]);
  });

  test('a blank that sees no digit, as in a killer, is not taken for a cell with marks', () => {
    const progress = '. . . 12\n. . . 12\n. . . .\n. . . .';
    expect(hintSudoku(KILLER, { progress }).placements).toHaveLength(1);
  });

  test('a picture leaves the blanks blank, and tells of marks that hide the pattern', () => {
    const { svg } = hintSudoku(stuck, {
      progress: rows([...stuck].with(32, '3579').with(76, '2579')),
      reveal: 2,
      svg: true,
    });
    expect(digitsInCells(svg)).toHaveLength(stuck.match(/\d/g).length + 8);
    expect(svg).toContain('First erase');
  });

  test('those that hide the pattern, though a placed digit rules them out, are named', () => {
    const marks = pencilled(stuck).with(1, '35789');
    expect(hintAt(marks).text).toMatch(/^Pointing/);
    expect(hintAt(marks.with(76, '2579')).text).toMatch(/^First erase .*: 9 from r9c5\.\n\nPointing/);
    expect(hintAt(marks.with(76, '2579'), 1).text).toMatch(/^First erase \D* Look at box 8\.$/);
  });
});

test('steps that the next digit does not need are left out', () => {
  const [puzzle] = VARIED;
  const { steps } = explainSudoku(puzzle);
  const first = steps.findIndex(({ eliminations }) => eliminations.length > 0);
  const next = steps.findIndex(({ placements }, at) => at > first && placements.length > 0);
  const grid = [...puzzle];
  for (const { placements } of steps.slice(0, first))
    grid[cellNumber(placements[0].cell)] = placements[0].digit;
  const hint = hintSudoku(puzzle, { progress: grid.join('') });
  expect(hint.placements).toEqual(steps[next].placements);
  expect(hint.steps.length).toBeLessThan(next - first + 1);
});

describe('mistakes come first', () => {
  test('wrong entries and changed clues', () => {
    const { mistakes, text } = hintSudoku(EASY, { progress: `597${EASY.slice(3)}` });
    expect(mistakes).toEqual([
      { cell: 'r1c1', kind: 'entry', digit: 5 },
      { cell: 'r1c2', kind: 'entry', digit: 9 },
      { cell: 'r1c3', kind: 'clue', digit: 7 },
    ]);
    expect(text).toMatch(/9 in r1c2 is wrong: box 1 also has 9 in r2c1/);
  });

  test.each([
    ['...4............', 'its cage would add up to more than 3'],
    ['...1...3........', 'its cage adds up to 4, not 3'],
    ['...2............', 'the puzzle cannot be finished with it'],
  ])('in a killer, %s is wrong because %s', (progress, reason) => {
    expect(hintSudoku(KILLER, { progress }).text).toContain(`is wrong: ${reason}. Erase it.`);
  });

  test('one wrong entry is not given as the reason for another', () => {
    expect(hintSudoku(EASY, { progress: `55${EASY.slice(2)}` }).text).not.toContain('also has');
  });

  test('a picture shows the digit that replaced a clue', () => {
    const sevens = (progress) =>
      hintSudoku(EASY, { progress, svg: true, reveal: 1 }).svg.match(/>7</g).length;
    expect(sevens(`..7${EASY.slice(3)}`)).toBe(sevens(EASY) + 1);
  });

  test('erased candidates, in the progress or in a pencil-mark grid alone', () => {
    const marks = marksLine(pencilled(EASY).with(1, '457'));
    const mistakes = [{ cell: 'r1c2', kind: 'candidate', digit: 8 }];
    expect(hintSudoku(EASY, { progress: marks }).mistakes).toEqual(mistakes);
    expect(hintSudoku(marks).mistakes).toEqual(mistakes);
  });
});

describe.each([1, 2])('reveal %i', (reveal) => {
  const digitsIn = (text) =>
    text.replace(/r\dc\d|(row|column|box)(e?s)? [\d, and]+|^\d+\. /gm, '').match(/\d/g);

  test('names no digit, in words or as data', () => {
    const erased = marksLine(pencilled(EASY).with(1, '457'));
    for (const progress of [undefined, `5${EASY.slice(1)}`, erased]) {
      const { text, puzzle, ...record } = hintSudoku(EASY, { progress, reveal });
      expect(digitsIn(text)).toBeNull();
      expect(JSON.stringify(record)).not.toMatch(/digit|solution|steps":/);
    }
  });

  test('draws no digit but the clues', () => {
    const { svg } = hintSudoku(EASY, { reveal, svg: true });
    expect(digitsInCells(svg)).toHaveLength(EASY.match(/\d/g).length);
  });

  test('names the technique only from 2', () => {
    expect(/Hidden single/.test(hintSudoku(EASY, { reveal }).text)).toBe(reveal === 2);
  });
});

test('a region to look at is named by a cell of it', () => {
  const jigsaw = { puzzle: '..43...1.2......', regions: 'aaababbbccddccdd' };
  expect(hintSudoku(jigsaw, { reveal: 1 }).text).toMatch(/^Look at the region of r\dc\d\.$/);
});

test('a caption keeps its indents', () => {
  const { svg } = hintSudoku(EASY, { progress: `5${EASY.slice(1)}`, svg: true });
  expect(svg).toMatch(/x="0"[^>]*>There is a mistake.*x="16"[^>]*>The 5 in r1c1/);
});

test('progress may leave out the clues', () => {
  expect(hintSudoku(EASY, { progress: '.'.repeat(81) })).toEqual(hintSudoku(EASY));
});

test('unreadable progress is a verdict, and a bad option throws', () => {
  expect(hintSudoku(EASY, { progress: EASY.slice(1) })).toMatchObject({
    verdict: 'invalid',
    message: expect.stringMatching(/progress.*80/),
  });
  expect(() => hintSudoku(EASY, { reveal: 4 })).toThrow(/1, 2 or 3/);
});

test('progress may be rows of numbers, like the puzzle', () => {
  const rows = `5${EASY.slice(1)}`.match(/.{9}/g).map((row) => [...row].map((entry) => Number(entry) || 0));
  expect(hintSudoku(EASY, { progress: rows }).mistakes).toEqual([{ cell: 'r1c1', kind: 'entry', digit: 5 }]);
  expect(() => hintSudoku(EASY, { progress: 5 })).toThrow(/progress/);
});

test('a progress text with two grids is refused', () => {
  const record = hintSudoku(EASY, { progress: `${EASY}\n${EASY}` });
  expect(record.verdict).toBe('invalid');
  expect(JSON.stringify(record)).toContain('cannot read the progress grid: found 2 grids');
});

test('the picture of a finished grid says so', () => {
  const { hint, text, svg } = hintSudoku(EASY, { progress: solveSudoku(EASY).solution, svg: true });
  expect(hint).toBe('finished');
  expect(svg).toContain(text.split(' ').slice(0, 3).join(' '));
});
