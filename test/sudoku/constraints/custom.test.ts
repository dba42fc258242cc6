import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { explainSudoku, minimizeSudoku, showSudoku, solveSudoku } from '../../../src/index.ts';
import { Random } from '../../../src/runtime/random.ts';
import { range } from '../../../src/runtime/range.ts';
import { Expression } from '../../../src/sudoku/constraints/custom/expression.ts';
import { truthTableOf } from '../../../src/sudoku/constraints/custom/truth-table.ts';
import { marksOf, ruleCaptions } from '../../../src/sudoku/draw/legend.ts';
import { fpuzzlesJson } from '../../../src/sudoku/formats/fpuzzles/write.ts';
import { readWhole } from '../../../src/sudoku/input/reader.ts';
import { randomExpression } from './support.ts';

const custom = (cells, holds, fields = {}) => ({ type: 'custom', cells: cells.split(' '), holds, ...fields });
const emptyWith = (size, ...constraints) => ({ puzzle: '.'.repeat(size * size), constraints });
const layoutOf = (input) =>
  readWhole(typeof input === 'string' ? input : JSON.stringify(input), {}).puzzle.layout;

const PRIME = { name: 'prime line', text: 'Neighbours on a line add up to a prime.', window: 2 };
const PRODUCT = { name: 'product cage', text: 'Its digits multiply to the number in its corner.' };
const MIXED = emptyWith(
  6,
  custom('r1c1 r2c2 r2c3 r1c4', 'isPrime(a + b)', PRIME),
  custom('r6c1 r6c2 r5c3', 'b - a <= 2', {
    name: 'step.~line',
    text: 'Up by ≤ ２; "down" is # free.',
    window: 2,
  }),
  custom('r3c1 r3c2 r4c1', 'a * b * c == 24', PRODUCT),
  custom('r1c5 r1c6', 'a * b == 30', PRODUCT),
  custom('r3c5 r3c6 r4c6', 'a + b == c', { name: 'adder', text: 'Two add up to the third.' }),
  custom('r6c5 r6c6', '(a + b) % 3 == 0'),
);

const isPrime = (x) =>
  Number.isInteger(x) &&
  x > 1 &&
  !range(Math.min(Math.floor(Math.sqrt(x)), 1e4) + 1).some((d) => d > 1 && x % d === 0);
const isSquare = (x) => Number.isInteger(Math.sqrt(x));

describe('an expression', () => {
  test('has the value that JavaScript gives it, and its truth table agrees', () => {
    const random = new Random(1);
    const functions = { abs: Math.abs, min: Math.min, max: Math.max, isPrime, isSquare };
    for (const round of range(200)) {
      const [arity, size] = [1 + (round % 6), round % 6 < 4 ? 4 : 3];
      const source = randomExpression(random, arity, 4);
      const theirs = runInNewContext(`(a, b, c, d, e, f) => ${source}`, functions);
      const expression = new Expression(source, arity);
      const table = truthTableOf(expression, size, 1e9, 1e9);
      const disagrees = (digits) => {
        const end = expression.variables.reduce(
          (state, at) => state && table.next(state, digits[at]),
          table.start,
        );
        return expression.holds(digits) !== theirs(...digits) || table.accepts(end) !== theirs(...digits);
      };
      const fillings = range(size ** arity).map((k) =>
        range(arity).map((at) => (Math.floor(k / size ** at) % size) + 1),
      );
      expect(fillings.find(disagrees), source).toBeUndefined();
    }
  });

  test.each([
    ['7 / 2 * 2 == 7', true],
    ['a / 0 > 99', true],
    ['a % 0 == 0', false],
    ['9 ** 9 ** 9 > a', true],
    ['isPrime(9 ** 9 ** 9) || isSquare(9 ** 9 ** 9)', false],
    ['isPrime(2 ** 53 - 111)', true],
    // It passes the strong test to every base up to 19.
    ['isPrime(341550071728321)', false],
    ['isSquare(94906265 * 94906265)', true],
    ['isSquare(94906265 * 94906265 - 1)', false],
    [`${'!'.repeat(998)}a`, true],
  ])('%#: has a defined outcome', (source, value) => {
    expect(new Expression(source, 1).holds([1])).toBe(value);
  });

  test.each([
    ['a = 3', 'the operator "=", which is not supported; did you mean ==?'],
    ['a+b=5', 'did you mean ==?'],
    ['a and b', 'did you mean &&?'],
    ['a OR b', 'did you mean ||?'],
    ['a × b == 6', 'did you mean *?'],
    ['a ≤ b', 'did you mean <=?'],
    ['a => b', 'did you mean >=?'],
    ['a <> b', 'did you mean !=?'],
    ['a ^ b', 'the operator "^"'],
    ['c > 1', '"c", which is not supported; it speaks of 2 cells, called a and b'],
    ['1 < a < b', 'the chain "1 < a < b"'],
    ['process.exit(1)', 'the function "process.exit"'],
    ['constructor(a)', 'the function "constructor"'],
    ['a.length', '"a.length"'],
    ['a > 1.5', '"1.5"'],
    ['abs(a, b)', 'abs takes one number'],
    ['a // b', 'the comment "// b"'],
    ['a; b', 'cannot be read from "; b" on'],
    ['a +', 'is cut short'],
    [`${'('.repeat(400)}a${')'.repeat(400)}`, 'nests more than 50 brackets'],
    ['a+'.repeat(600), 'plain text of 1 to 1000 characters'],
  ])('%#: is invalid by name', (holds, words) => {
    expect(solveSudoku(emptyWith(4, custom('r1c1 r1c2', holds)))).toMatchObject({
      verdict: 'invalid',
      message: expect.stringContaining(words),
    });
  });

  test('is worked out once for each partial product, and not without end', () => {
    const product = new Expression('f * e * d * c * b * a == 5040', 6);
    expect(truthTableOf(product, 16, 1e9, 1e9).work).toBeLessThan(16 ** 6 / 10);
    expect(truthTableOf(product, 16, 1000, 1e9)).toBeUndefined();
  });
});

test.each([
  [custom('r1c1 r1c2', 'a < b', { window: 3 }), '"window" is 3, but "cells" has only 2'],
  [custom('r1c1 r1c2 r1c3 r1c4 r2c1 r2c2 r2c3', 'a < b'), 'takes at most 6'],
  [custom('r1c1 r1c1', 'a < b'), 'no cell may be listed twice'],
  [custom('r1c1', 'a', { name: '\x1b[2J' }), '"name" must be plain text'],
])('%#: its fields are checked', (constraint, words) => {
  expect(solveSudoku(emptyWith(4, constraint)).message).toContain(words);
});

test('a product cage of six cells is solved on 16x16', () => {
  const cage = custom('r1c1 r1c2 r1c3 r1c4 r1c5 r1c6', 'a * b * c * d * e * f == 720');
  expect([...solveSudoku(emptyWith(16, cage)).solution.slice(0, 6)].sort().join('')).toBe('123456');
});

test('each rule has its own key and sentence', () => {
  expect(ruleCaptions(layoutOf(MIXED))).toEqual([
    'Prime line (F): Neighbours on a line add up to a prime.',
    'Step.~line (G): Up by ≤ ２; "down" is # free (read from its first cell, the diamond).',
    'Product cage: Its digits multiply to the number in its corner.',
    'Adder (A): Two add up to the third (its cells are a, b, c, in order).',
    'Custom rule (B): (a + b) % 3 == 0, for its digits a, b.',
  ]);
  const twins = ['a + b > 3', 'a + b < 7'].map((holds, at) =>
    custom(`r${at + 1}c1 r${at + 1}c2`, holds, PRIME),
  );
  expect(ruleCaptions(layoutOf(emptyWith(4, ...twins)))).toEqual([
    expect.stringContaining('(a + b > 3, for'),
    expect.stringContaining('(a + b < 7, for'),
  ]);
});

test.each(['line', 'grid', 'json', 'fpuzzles', 'sudokupad'])('it reads back whole from %s', (format) => {
  expect(layoutOf(showSudoku(MIXED, { format })).constraints).toEqual(layoutOf(MIXED).constraints);
});

test("an explanation is in the setter's words", () => {
  const { solution } = solveSudoku(MIXED);
  const { puzzle } = minimizeSudoku({ ...MIXED, puzzle: solution }, { seed: 1 });
  const words = JSON.stringify(explainSudoku({ ...MIXED, puzzle }));
  expect(words).toContain('product cage (30×) at r1c5-r1c6');
  expect(words).toContain(
    'prime line at r1c1-r2c2-r2c3-r1c4 says \\"Neighbours on a line add up to a prime\\"',
  );
});

describe('a picture holds the whole rule', () => {
  const shown = (...constraints) => {
    const layout = layoutOf(emptyWith(6, ...constraints));
    return { marks: marksOf(layout).map(({ text, key }) => text ?? key), rules: ruleCaptions(layout) };
  };
  const pair = (holds, fields = PRODUCT) => custom('r1c1 r1c2', holds, fields);
  const triple = (holds, fields = PRODUCT) => custom('r3c1 r3c2 r4c1', holds, fields);
  const RULE = 'Product cage: Its digits multiply to the number in its corner.';

  test.each([
    ['24 == a*b*c', '24×'],
    ['((c*(b*a)) === 24)', '24×'],
    ['a*b*c == 4*6', '24×'],
    ['a*b*c <= 24', '≤24×'],
    ['24 > a*b*c', '<24×'],
  ])('%s has %s in its corner, and shares its sentence', (holds, clue) => {
    expect(shown(pair('a*b==6'), triple(holds))).toEqual({ marks: ['6×', clue], rules: [RULE] });
  });

  test('cages of any size share a rule with further clauses', () => {
    expect(shown(pair('a!=b && a*b==6'), triple('a*b*c==24 && a!=b && c!=b && a!=c'))).toEqual({
      marks: ['6×', '24×'],
      rules: [RULE],
    });
  });

  test.each(['a*b*c==24 || a*b*c==30', 'a*b*c>9 && a*b*c<30', 'a*b*c % 24 == 0', 'a*b*c==24 && a+b+c==9'])(
    '%s is printed, since no corner can show it',
    (holds) => expect(shown(triple(holds)).rules[0]).toContain(holds),
  );

  test('different rules with the same words have different marks', () => {
    expect(shown(pair('a*b==6'), triple('a*b*c==24 && a!=b && a!=c && b!=c')).marks).toEqual([
      'A 6×',
      'B 24×',
    ]);
    const gap = (window) => ({ name: 'gap line', text: 'Mind the gap.', window });
    expect(shown(pair('abs(a-b)>=2', gap(2)), triple('abs(a-c)>=2', gap(3))).marks).toEqual(['F', 'G']);
  });

  test('a path that is called a line is drawn as one, with its number', () => {
    const line = custom('r1c1 r2c2 r3c3', 'a*b*c==24', { name: 'product line', text: 'Multiply.' });
    expect(marksOf(layoutOf(emptyWith(6, line)))).toMatchObject([
      { shape: 'line' },
      { shape: 'label', text: '24×' },
    ]);
  });

  test('a line has the colour that its words name, and no other rule takes that', () => {
    const line = (row, text) => custom(`r${row}c1 r${row}c2`, 'isPrime(a+b)', { text, window: 2 });
    const layout = layoutOf(
      emptyWith(6, line(1, 'Prime.'), line(2, 'On a Red line.'), line(3, 'Turquoise.')),
    );
    expect(marksOf(layout).map(({ hue }) => hue)).toEqual(['orange', 'red', 'teal']);
  });

  test.each([
    [{ type: 'extra-region', cells: ['r1c1', 'r2c3'] }, 'The cage at r1c1-r2c3: its digits do not repeat.'],
    [custom('r1c1 r2c2', 'a+b==5', { text: 'Add.' }), 'The custom rule (=5) at r1c1-r2c2 (A): Add.'],
    [
      custom('r1c1 r1c2', 'isPrime(a+b)', { text: 'A green line.', window: 2 }),
      'Custom rule (green): A green line.',
    ],
  ])('%#: a link states it once', (constraint, sentence) => {
    const { puzzle } = readWhole(JSON.stringify(emptyWith(4, constraint)), {});
    expect(fpuzzlesJson(puzzle, 'sudokupad').ruleset).toBe(`Normal Sudoku rules apply.\n${sentence}`);
  });
});

test('a constraint in place of a puzzle is told where to go', () => {
  expect(solveSudoku('[{"type":"thermo","cells":["r1c1","r1c2"]}]', { size: 4 }).message).toContain(
    'list it as in {"constraints": [',
  );
});
