import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { describeCheck } from '../../../src/queens/commands/check/action.ts';
import { checkQueens, checkQueensText } from '../../../src/queens/commands/check/api.ts';
import { readQueensBoard } from '../../../src/queens/commands/solve/api.ts';
import { constructPlacement } from '../../../src/queens/engines/find-one.ts';
import { ArrangementReader } from '../../../src/queens/input/arrangements.ts';
import { Fault, orFault } from '../../../src/runtime/errors.ts';
import { corpusPath, hasCorpus } from '../../support/corpus.ts';

const rowsOf = (columns, queen, empty) =>
  columns.map((column) => columns.map((_, at) => (at === column ? queen : empty)));
const drawn = (columns, queen, empty, row) => rowsOf(columns, queen, empty).map(row).join('\n');
const pairsOf = (columns, pair) => columns.map((column, row) => pair(row, column));
const squaresOf = (columns) => pairsOf(columns, (row, column) => 'abcde'[row] + (column + 1));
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
  'another letter': (c) => drawn(c, 'D', '.', (row) => row.join(' ')),
  'X among dashes': (c) => drawn(c, 'X', '-', (row) => row.join(' ')),
  'X among O': (c) => drawn(c, 'X', 'O', (row) => row.join('')),
  'X among zeros': (c) => drawn(c, 'X', 0, (row) => row.join(' ')),
  stars: (c) => drawn(c, '*', '.', (row) => row.join(' ')),
  hashes: (c) => drawn(c, '#', '.', (row) => row.join(' ')),
  'queens among hashes': (c) => drawn(c, 'Q', '#', (row) => row.join(' ')),
  emoji: (c) => drawn(c, '🔴', '⬜', (row) => row.join('')),
  'another letter in lists': (c) => JSON.stringify(rowsOf(c, 'R', '-').map((row) => row.join(''))),
  'another letter in a frame': (c) => drawn(c, 'K', ' ', (row) => `| ${row.join(' | ')} |`),
  'chess squares': (c) => squaresOf(c).join(' '),
  'chess squares in capitals': (c) => `Solution 1: ${squaresOf(c).join(', ').toUpperCase()}.`,
  'chess squares with the piece': (c) => `1. Q${squaresOf(c).join(' Q')}`,
  'chess squares in a list': (c) => JSON.stringify(squaresOf(c)),
  'one chess square a line': (c) => squaresOf(c).join('\n'),
  'rows and columns in words': (c) =>
    pairsOf(c, (row, column) => `Queen ${row + 1}: row ${row}, col ${column}`).join('\n'),
  'a bullet': (c) => `- ${c.join(' ')}`,
  'a bullet and code': (c) => `* \`[${c}]\``,
  'a number with a dot': (c) => `12. ${c.join(' ')}`,
  'a number in brackets': (c) => `(3) [${c}]`,
  'a number before a list': (c) => `3 [${c}]`,
  'a number after a hash': (c) => `#3 ${c.join(' ')}`,
  'a number and a tab': (c) => `1\t${c.join(' ')}`,
  'a row of a Markdown table': (c) => `| 1 | ${c.join(', ')} |`,
  'a column of Markdown for each row': (c) => `| ${c.join(' | ')} |`,
  'a fence': (c) => `\`\`\`\n${c.join(' ')}\n\`\`\``,
  dashes: (c) => c.join('-'),
  arrows: (c) => c.join(' -> '),
  'words after a list': (c) => `[${c.join(', ')}], conflicts = 0`,
  'an amount after a list': (c) => `[${c.join(', ')}] (0 conflicts, 12 steps)`,
  'words after numbers': (c) => `${c.join(' ')} is my answer`,
  'a score after numbers': (c) => `${c.join(' ')}  fitness: 10`,
  'steps after numbers': (c) => `${c.join(' ')} 12 steps`,
  'steps before their count': (c) => `${c.join(' ')} steps 12`,
  'a remark that starts with one letter': (c) => `${c.join(' ')} a solution`,
  'a sentence after numbers': (c) => `${c.join(' ')}. I think so`,
  'a time after numbers': (c) => `${c.join(' ')}  0.003s`,
  'a time without a unit': (c) => `${c.join(' ')}  0.003`,
  'amounts after commas': (c) => `${c},3 backtracks,12ms`,
  'an object': (c) => JSON.stringify({ n: 5, solutions: [c], count: 1, times: [0.5] }),
  'an indented object': (c) => JSON.stringify({ board: rowsOf(c, 1, 0), n: 5 }, null, 2),
  'an indented list of objects': (c) => JSON.stringify([{ placement: c.join(' '), ms: 3 }], null, 2),
  'a dictionary of Python': (c) => `{'solution': (${c}), 'valid': True}`,
  'objects for pairs': (c) => JSON.stringify(pairsOf(c, (row, col) => ({ col, row }))),
  'indented objects for pairs': (c) =>
    JSON.stringify(
      pairsOf(c, (row, col) => ({ row, col })),
      null,
      1,
    ),
  'an indented dictionary': (c) => JSON.stringify({ ...c }, null, 1),
  'a data frame of pairs': (c) => `,row,col\n${pairsOf(c, (row, col) => [row, row, col]).join('\n')}`,
  'a data frame of a matrix': (c) => `,0,1,2,3,4\n${drawn(c, 1, 0, (row, at) => `${at},${row}`)}`,
  'a count after each': (c) => `${c.join(' ')}\n10`,
  'the size and a time': (c) => `5\nN = 5, 10 solutions\n${c.join(' ')}\n0.002`,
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

  it.each([' ', ',', '\t', ' | '])('reads a table that is numbered with %j', (sign) => {
    const table = (lists, first) => lists.map((list, at) => [first + at, ...list].join(sign)).join('\n');
    const lists = [
      [1, 3, 0, 2],
      [2, 2, 3, 1],
      [2, 0, 3, 1],
    ];
    for (const first of [0, 1, 2001]) {
      expect(checkQueensText(`No. columns\n${table(lists, first)}\n3`)).toEqual(
        lists.map((list, at) => ({ ...checkQueens(list), name: String(first + at) })),
      );
    }
  });

  it.each([
    'id,placement,ms\n7,1 3 0 2,12\n8,2 0 3 1,13',
    'id;n;placement;ms\n7;4;[1, 3, 0, 2];0.5\n8;4;"2,0,3,1";0.25',
    'id\tsolution\tsteps\n7\t1302\t1200\n8\tb1 a3 d2 c4\t9',
    '| id | placement | ms |\n|---|---|---|\n| 7 | 1 3 0 2 | 12 |\n| 8 | 2 0 3 1 | 13 |',
    'id  placement  ms\n 7  1 3 0 2    12\n 8  2 0 3 1    13',
    'id,q1,q2,q3,q4,ms\n7,1,3,0,2,12\n8,2,0,3,1,13',
    ',0,1,2,3\n7,1,3,0,2\n8,2,0,3,1',
    '   0  1  2  3\n7  1  3  0  2\n8  2  0  3  1',
    '7 0 4 7 5 2 6 1 3\n8 0 5 7 2 6 3 1 4',
    '[{"id": 7, "queens": [1, 3, 0, 2]},\n{"id": 8, "queens": [2, 0, 3, 1]}]',
    '{"7": [1, 3, 0, 2], "8": [2, 0, 3, 1]}',
  ])('finds the placements, and their numbers, in %j', (text) => {
    expect(checkQueensText(text)).toMatchObject([
      { name: '7', valid: true },
      { name: '8', valid: true },
    ]);
  });

  it('judges every list of a record', () => {
    for (const text of ['start,end\n0 0 0 0,1 3 0 2', '{"start": [0, 0, 0, 0], "end": [1, 3, 0, 2]}'])
      expect(checkQueensText(text).map(({ valid }) => valid)).toEqual([false, true]);
  });

  it.each([
    ['group A,"[1, 3, 0, 2]"', 'group A'],
    ['Zoë O’Neil: 1 3 0 2', 'Zoë O’Neil'],
    ['Ann,1,3,0,2,on time', 'Ann'],
    ['| Ann | a2 b4 c1 d3 |', 'Ann'],
    ['s1234567;1;3;0;2', 's1234567'],
    ['20231234: [1, 3, 0, 2]', '20231234'],
    ['- **Ann**: 1302', 'Ann'],
    ['Ann:\n.Q..\n...Q\nQ...\n..Q.', 'Ann'],
    ['Ann: [\n[1, 3, 0, 2]\n]', 'Ann'],
    ['Solution 1: [1, 3, 0, 2]', undefined],
  ])('keeps the name in %j for that placement alone', (text, name) => {
    const checks = checkQueensText(`${text}\n\n[2, 0, 3, 1]`);
    expect(checks.map((check) => [check.name, check.valid])).toEqual([
      [name, true],
      [undefined, true],
    ]);
  });

  it.each([
    '1 1 3 0 2',
    '0 1 3 0 2\n1 4 4 4 0',
    '2 1 3 0 2\n3 2 0 3 1',
    '1: 1 1 3 0 2\n2: 2 2 0 3 1',
    '4 4 4 4 4\n0 1 3 0 2\n1 2 0 3 1',
    '1 3 0 2 2 works',
    '1 3 0 2 a',
    'Ann,0,1,2,3',
    'n,placement\n8,1 3 0 2',
    'id,placement\n1,1 3 0 2 and 4',
    ',0,1,2,3,4\n0,1,3,0,2,',
    '{"placement": [1, 3, 0, 2], "n": 5}',
    '{"placement": [1, 3, 0, 2, null]}',
    '{"placement": "oops 1 3 0 2"}',
    '{"placement": [1, 3, 0, 2]',
    '1 3 0 2 x',
    'O 1 3 0 2',
    '1 3 0 2 ...',
    'Ann: 1 3 0 2 and 4',
    'Ann: 1, 3, 0, 2, None',
    'Ann: 1 3 0 2 -1',
    'Ann: 0.5 1 3 0 2',
    'Ann,1,3,0,2,,4',
    'Ann: 4 4 then 1 3 0 2',
    '[1, 3, 0, 2] and [0, 0, 0, 0]',
    '[[1, 3, 0, 2], oops]',
    '(0, 1) (1, 3) (2, 0) (3, 2) and (4, 4)',
    '(0, 1) (1, 3) (2, 0) (3, 2) (4',
    '{"n": 8, "queens": [[0, 1], [1, 3], [2, 0], [3, 2]]}',
    'a2 b4 c1 d3 and e5',
    'a2 b4 c1 d3 5e',
    'a1 a2 a3 a4',
    'X . X X\nX X X .\n. X X X\nX X . X',
    'Q X Q Q\nQ Q Q X\nX Q Q Q\nQ Q X Q',
    'X',
  ])('passes no part of %j', (text) => {
    const checks = orFault(() => checkQueensText(text));
    expect(checks instanceof Fault || (checks.length > 0 && checks.every(({ valid }) => !valid))).toBe(true);
  });

  const row = (line, header = 'id,placement,ms') => `${header}\n1,1 3 0 2,5\n${line}\n3,2 0 3 1,5`;
  const between = (line) => `[1, 3, 0, 2]\n${line}\n[2, 0, 3, 1]`;

  it.each([
    [row('2,failed,3'), '2', 'failed'],
    [row('2,,3'), '2', ''],
    [row('2,-1,3'), '2', '-1'],
    [row('Bob,failed'), 'Bob', 'failed'],
    [row('2,failed,badly,3'), '2', 'failed'],
    [row('2,1 3 oops 2,3'), '2', '1 3 oops 2'],
    [row('2,N/A,3', 'id,found,ms'), '2', 'N/A'],
    [row('2,timeout,3').replaceAll(',', '\t'), '2', 'timeout'],
    ['id,q0,q1,q2,q3\n1,1,3,0,2\n2,failed,,,\n3,2,0,3,1', '2', 'failed'],
    [between('[1, oops]'), undefined, '[1, oops]'],
    [between('[oops, 1]'), undefined, '[oops, 1]'],
    [between('[1, 3, oops, 2]'), undefined, '[1, 3, oops, 2]'],
    [between('Bob: (1, oops) in 3 steps'), 'Bob', '(1, oops)'],
    [between('Bob: [failed]'), 'Bob', '[failed]'],
    [between('{"id": 2, "placement": "failed"}'), '2', 'failed'],
    [between('{"id": 2, "queens": null}'), '2', 'null'],
    [between('{"id": 2, "solution": []}'), '2', '[]'],
    [between('{"id": 2, "solution": [1, "oops"]}'), '2', '[1,"oops"]'],
  ])('keeps the place of the damaged answer in %j', (text, name, unreadable) => {
    const checks = checkQueensText(text);
    expect(checks.map(({ valid }) => valid)).toEqual([true, false, true]);
    expect([checks[1].name, checks[1].unreadable]).toEqual([name, unreadable]);
  });

  it.each(['[1, oops]', 'id,placement,ms\n2,failed,3', 'id,result\n2,failed'])('fails %j alone', (text) =>
    expect(checkQueensText(text)).toMatchObject([{ valid: false }]),
  );

  it.each([
    ...[
      '[INFO] searching',
      '[Solution 2]',
      '(8 queens)',
      'Done (1,024 tried, 2 kept)',
      '{"solutions": 2}',
    ].map(between),
    `${row('id,placement,ms')}\nDone, at last`,
    row('total,,10'),
  ])('sees no damage in %j', (text) =>
    expect(checkQueensText(text).map(({ valid }) => valid)).toEqual([true, true]),
  );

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
    ['. D . .\n. . . D\nD . K .\n. . D .', 'found "D"'],
    ['. Q . .\n. . . Q\nQ . * .\n. . Q .', 'found "*"'],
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

describe('a writer that waits for each answer', () => {
  function converse(lines, isTyped = false) {
    const [sizes, doubts] = [[], []];
    const reader = new ArrangementReader(
      ({ n }) => sizes.at(-1).push(n),
      0,
      (doubt) => doubts.push(doubt),
    );
    for (const line of lines) {
      sizes.push([]);
      reader.readLine(sizes.length, line);
      reader.stopWaiting(isTyped);
    }
    return { sizes, doubts };
  }

  it('gets one for every line', () => {
    const lines = ['1 1 3 0 2', '0 1 2 3', '0 1 0 0', '0 0 0 1', '[0, 1]', '9 9 9 9 9', '0 1 0'];
    expect(converse(lines).sizes).toEqual([[5], [4], [4], [4], [2], [5], [3]]);
  });

  it('is told how to number a line, and is understood from the second', () => {
    const { sizes, doubts } = converse(['1 1 3 0 2', '2 2 0 3 1']);
    expect(sizes).toEqual([[5], [4]]);
    expect(doubts).toEqual([expect.stringMatching(/without its first number.*brackets/)]);
    expect(checkQueensText('7 [1, 3, 0, 2] 12')).toMatchObject([{ valid: true, n: 4 }]);
  });

  it('may type a matrix, or print pairs in words, at any pace', () => {
    expect(converse(['0 1 0 0', '0 0 0 1', '1 0 0 0', '0 0 1 0'], true).sizes.flat()).toEqual([4]);
    const pairs = [1, 3, 0, 2].map((column, row) => `row ${row}, column ${column}`);
    expect(converse([...pairs, '']).sizes.flat()).toEqual([4]);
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

it.skipIf(!hasCorpus)('passes the right answers among the outside faults', () => {
  const read = (name) => readFileSync(corpusPath('faults', name), 'utf8');
  const cases = read('cases.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const ours = cases.filter(({ run }) => run === 'queens check');
  expect(ours.length).toBeGreaterThan(5);
  for (const { file, expect: verdicts } of ours)
    expect(
      checkQueensText(read(file)).map((check) => describeCheck(check)),
      file,
    ).toEqual(verdicts);
});

describe('a line that is too long to be held whole', () => {
  it('is read in pieces if it is a list', () => {
    const placement = constructPlacement(400_000);
    for (const sign of [', ', ' '])
      expect(checkQueensText(`[${placement.join(sign)}]`)).toMatchObject([{ valid: true, n: 400_000 }]);
  });

  it('is refused otherwise', () => {
    expect(() => checkQueensText('word '.repeat(3_000_000))).toThrow('line 1: did not expect "word"');
  });
});
