import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { describeCheck } from '../../../src/queens/commands/check/action.ts';
import { checkQueens, checkQueensText } from '../../../src/queens/commands/check/api.ts';
import { readQueensBoard } from '../../../src/queens/commands/solve/api.ts';
import { Checker } from '../../../src/queens/engines/check.ts';
import { constructPlacement } from '../../../src/queens/engines/find-one.ts';
import { ArrangementReader } from '../../../src/queens/input/arrangements.ts';
import { corpusPath, hasCorpus } from '../../support/corpus.ts';

const rowsOf = (columns, queen, empty) =>
  columns.map((column) => columns.map((_, at) => (at === column ? queen : empty)));
const drawn = (columns, queen, empty, row) => rowsOf(columns, queen, empty).map(row).join('\n');
const pairsOf = (columns, pair) => columns.map((column, row) => pair(row, column));
const framed = (rule, row) => (columns) =>
  `${rule}\n${drawn(columns, 'Q', ' ', (squares, at) => `${row(squares, at)}\n${rule}`)}`;

const SPELLINGS = {
  semicolons: (c) => c.join(';'),
  tabs: (c) => c.join('\t'),
  braces: (c) => `{${c}};`,
  'quoted fields': (c) => c.map((column) => `"${column}"`).join(','),
  'a quoted list': (c) => `"[${c}]"`,
  'a quoted row of numbers': (c) => `"${c}"`,
  decimals: (c) => c.map((column) => column.toFixed(1)).join(', '),
  exponents: (c) => c.map((column) => column.toExponential(3)).join(' '),
  'a NumPy array': (c) => `array([${c.join('., ')}.])`,
  'NumPy numbers': (c) => `[${c.map((column) => `np.int64(${column})`).join(', ')}]`,
  digits: (c) => c.join(''),
  'one column a line': (c) => `${c.join('\n')}\n`,
  'labelled digits': (c) => `Solution: ${c.join('')}\nSolutions: 2680`,
  'comments in a list': (c) => `[ // one\n${drawn(c, 'Q', '.', (row) => `"${row.join('')}", // a row`)}\n]`,
  'pairs without a break': (c) => pairsOf(c, (...pair) => pair).join('\n'),
  'squares in brackets': (c) => drawn(c, '[Q]', '[ ]', (row) => row.join('')),
  'bits in brackets': (c) => drawn(c, '[1]', '[0]', (row) => row.join(' ')),
  'a label': (c) => `Solution 12: ${c.join(' ')}`,
  'a variable': (c) => `board = [${c}]`,
  'a header': (c) => `q0,q1,q2,q3,q4\n${c}`,
  pairs: (c) => JSON.stringify(pairsOf(c, (...pair) => pair)),
  'a list of lists of pairs': (c) => JSON.stringify([pairsOf(c, (...pair) => pair)], null, 1),
  tuples: (c) => pairsOf(c, (row, column) => `(${row}, ${column})`).join(' '),
  'a set of tuples': (c) => `{${pairsOf(c, (row, column) => `(${row}, ${column})`)}}`,
  'one pair a line': (c) => `row,column\n${pairsOf(c, (...pair) => pair).join('\n')}`,
  'pairs in words': (c) => `${pairsOf(c, (...pair) => `Queen at (${pair})`).join('\n')}\n`,
  'pairs with semicolons': (c) => pairsOf(c, (...pair) => pair).join('; '),
  'a dictionary': (c) => JSON.stringify({ ...c }),
  'a matrix': (c) => drawn(c, 1, 0, (row) => row.join(' ')),
  'a matrix without spaces': (c) => drawn(c, 1, 0, (row) => row.join('')),
  'a matrix with semicolons': (c) => drawn(c, 1, 0, (row) => row.join(';')),
  'a matrix of lists': (c) => drawn(c, 1, 0, (row) => `[${row}]`),
  'a matrix in JSON': (c) => JSON.stringify([rowsOf(c, true, false)]),
  'a matrix from NumPy': (c) => `[${drawn(c, '1.', '0.', (row) => `[${row.join(' ')}]`)}]`,
  'a matrix from MATLAB': (c) => `[${rowsOf(c, 1, 0).join('; ').replaceAll(',', ' ')}]`,
  LeetCode: (c) => `Output: ${JSON.stringify([rowsOf(c, 'Q', '.').map((row) => row.join(''))])}`,
  'LeetCode in Java': (c) => `[[${rowsOf(c, 'Q', '.').map((row) => row.join(''))}]]`,
  'lists of squares': (c) => drawn(c, "'Q'", "' '", (row) => `[${row.join(', ')}]`),
  'queens among zeros': (c) => drawn(c, 'Q', 0, (row) => row.join(' ')),
  'a spreadsheet': (c) => drawn(c, 'Q', '', (row) => row.join(',')),
  captions: (c) => `N = 5\n1,024 tried\n-----\n${drawn(c, 'Q', '.', (row) => row.join(''))}\nTotal: 1`,
  'a frame': framed('+---+---+---+---+---+', (row) => `| ${row.join(' | ')} |`),
  'a frame of dashes': framed('-----------', (row) => `|${row.join('|')}|`),
  'a frame of lines': framed('├─┼─┼─┼─┼─┤', (row) => `│${row.join('│')}│`),
  'an outer frame': (c) => `+-----+\n${drawn(c, 'Q', '.', (row) => `|${row.join('')}|`)}\n+-----+`,
  'numbered lines': (c) => `  0 1 2 3 4\n${drawn(c, 'Q', '.', (row, at) => `${at} ${row.join(' ')}`)}`,
  'a chessboard': (c) => `${drawn(c, '♛', '·', (row, at) => `${5 - at} ${row.join(' ')}`)}\n  a b c d e`,
};

describe('reading placements', () => {
  it.each(Object.entries(SPELLINGS))('reads %s', (_, spell) => {
    const placements = [
      [1, 4, 2, 0, 3],
      [0, 2, 4, 3, 1],
      [0, 2, 4, 1, 3],
    ];
    expect(checkQueensText(placements.map(spell).join('\n'))).toEqual(placements.map(checkQueens));
  });

  it('keeps lists that only look like parts of a board as placements', () => {
    const sizes = (text) => checkQueensText(text).map(({ n }) => n);
    expect(sizes('0 1 2 3\n0 0 0 0\n0 0 0 1\n0 0 0 2\n0 1 2 3')).toEqual([4, 4, 4, 4, 4]);
    expect(sizes('[0, 1]\n[1, 0]\n0\n0\n0\n0')).toEqual([2, 2, 1, 1, 1, 1]);
  });

  it.each(['*', 'O'])('takes %s for an empty square', (square) =>
    expect(checkQueensText('. Q . .\n. . . Q\nQ . . .\n. . Q .'.replaceAll('.', square))).toMatchObject([
      { valid: true, n: 4 },
    ]),
  );

  it('streams a long line of boards', () => {
    const boards = new Array(5000).fill(['.Q..', '...Q', 'Q...', '..Q.']);
    expect(checkQueensText(JSON.stringify(boards)).filter(({ valid }) => valid)).toHaveLength(5000);
  });

  it.each([
    ['0 1 0 0\n0 0 0 1\n1 0 0 0', 'ends after 3 rows'],
    ['[[".Q..", "...Q", "Q..."], ["..Q."]]', 'ends after 3 rows'],
    ['. Q . .\nand then\n. . . Q', 'line 2: the board ends after 1 row'],
    ['[0]\n1 3 zero 2', 'line 2: did not expect "zero"'],
    ['[0]\nthe best is 1 3 0 2', 'line 2'],
    ['. * . .\n. . . *\n* . . .\n. . * .', 'found "*"'],
    ['no luck', 'no placement'],
    ['"1","3', 'closing quote'],
  ])('refuses %j', (text, message) => expect(() => checkQueensText(text)).toThrow(message));

  it('reads a problem in a frame, or with dashes for its empty rows', () => {
    const board = { n: 3, queens: [[1, 0]], blocked: [[2, 2]] };
    expect(readQueensBoard('-------\n| | | |\n|Q| | |\n| | |x|\n-------')).toEqual(board);
    expect(readQueensBoard('---\nQ--\n--x')).toEqual(board);
    expect(readQueensBoard('--\n--')).toEqual({ n: 2, queens: [], blocked: [] });
  });
});

describe('counting from 1', () => {
  it('applies to numbers, and leaves boards alone', () => {
    const text = '2 4 1 3\n[(1, 2), (2, 4), (3, 1), (4, 3)]\n0100\n0001\n1000\n0010\nQ';
    expect(checkQueensText(text, { base: 1 }).map(({ valid }) => valid)).toEqual([true, true, true, true]);
  });

  it('names squares as they were given', () => {
    expect(describeCheck(checkQueens([1, 3, 1], { base: 1 }), 1)).toContain('(1, 1) and (3, 1)');
    expect(describeCheck(checkQueens([1, 9], { base: 1 }), 1)).toMatch(/\(2, 9\) .* from 1 to 2$/);
  });

  it('is suggested where it would put every queen on the board', () => {
    expect(describeCheck(checkQueens([2, 4, 1, 3]))).toMatch(/^invalid: .*use --base 1$/);
    expect(checkQueens([1, 3, 0, 2], { base: 1 }).likelyBase).toBe(0);
    expect(checkQueens([2, 4, 0, 3]).likelyBase).toBeUndefined();
    expect(() => checkQueens([0], { base: 2 })).toThrow('0 or 1');
  });
});

it.skipIf(!hasCorpus)('reads the outside files that were once misread', () => {
  const names = readdirSync(corpusPath('misread')).filter((name) => /^queens-.*(?<!\.expected)$/.test(name));
  expect(names.length).toBeGreaterThan(5);
  for (const name of names) {
    const read = (suffix) => readFileSync(corpusPath('misread', name + suffix), 'utf8');
    const checks = checkQueensText(read(''), { base: name.includes('one-based') ? 1 : 0 });
    expect(checks.map((check) => `${describeCheck(check)}\n`).join(''), name).toBe(read('.expected'));
  }
});

describe('a line that is too long to be held whole', () => {
  it('is read in pieces if it is a list', () => {
    const checks = [];
    const checker = new Checker(0);
    const reader = new ArrangementReader((arrangement) => checks.push(checker.check(arrangement)));
    const bytes = new TextEncoder().encode(`[${constructPlacement(50_000).join(', ')}]`);
    for (let at = 0; at < bytes.length; at += 70_001) reader.readLongLine(1, bytes.subarray(at, at + 70_001));
    reader.end();
    expect(checks).toMatchObject([{ valid: true, n: 50_000 }]);
  });

  it('is refused otherwise', () => {
    const reader = new ArrangementReader(() => {});
    expect(() => reader.readLine(1, 'word '.repeat(30_000), '\n')).toThrow(
      'line 1: this is neither a placement nor a row',
    );
  });
});
