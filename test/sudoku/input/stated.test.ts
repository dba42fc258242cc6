import { describe, expect, it } from 'vitest';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { gridText } from '../../../src/sudoku/model/puzzle.ts';
import { HARD, SOLUTION, UNIQUE } from '../../support/samples.ts';
import { messageOf, puzzleIn, read, readBytes } from './support.ts';

const json = JSON.stringify;
const above = (...headers) => [...headers, UNIQUE].join('\n');
const unreadIn = (text) =>
  readPuzzles(text).map(({ annotations, message }) => message ?? annotations?.unread);

describe('a header that states a constraint', () => {
  it.each([
    '# thermo: r1c2 r1c1',
    '#Thermometer = R1C2, R1C1',
    '// thermo 1: r1c2+r1c1',
    '% thermo r1c2 r1c1',
    '# - thermo: r1c2 r1c1',
    '# thermo: cells=r1c2+r1c1',
    '# constraints: [{"type": "thermo", "cells": ["r1c2", "r1c1"]}]',
    '# variant: Thermo Sudoku\n# thermo: r1c2 r1c1\n# arrows: none',
  ])('is honoured: %s', (header) =>
    expect(puzzleIn(above(header)).layout.constraints).toEqual([{ type: 'thermo', cells: [1, 0] }]),
  );

  it.each([
    '# anti-knight: yes',
    '# antiKnight = true',
    '# variant: Anti-Knight Sudoku',
    '# Rule: anti knight',
    '# constraints: anti knight',
    '# constraints: anti-knight',
    '# rules: Normal sudoku rules apply. Anti-knight.',
  ])('holds until it is reset: %s', (header) => {
    const entries = readPuzzles(above(header, HARD, UNIQUE, '# rules: none'));
    expect(entries.map(({ puzzle }) => puzzle.layout.rules)).toEqual([['anti-knight'], ['anti-knight'], []]);
  });

  it.each([
    ['# thermo: r1c1-r1c3', '"thermo"'],
    ['# thermos: r1c1+r1c2 r2c1+r2c2', '"thermos"'],
    ['# arrow: r1c1 r1c2 r1c3', '(arrow): "bulb" is missing'],
    ['# Little killer: 12 r1c1', '"Little killer"'],
    ['# sandwich: 0 12 5', '"sandwich"'],
    ['# kropki: A1 A2', '"kropki"'],
    ['# cage: 3=r1c1+r1c2', '"cage"'],
    ['# type: killer', '"killer"'],
    ['# odd: r1c10', 'off the 9x9 board'],
  ])('or refused by name: %s', (header, cause) => expect(messageOf(above(header))).toMatch(cause));

  it.each([
    '# Windoku',
    '# snake: r1c1 r1c2',
    '# X-Wing: r1c2 r1c5 r4c2 r4c5',
    '# Skyscraper: 1 in r1c2,r5c2',
    '# Hidden quadruple: r1c1 r1c2 r1c3 r1c4',
    'url: https://sudokupad.app/abc123',
    'Sudoku X, easy',
    '# killer: see the book',
    '# rules: no two neighbours add up to ten',
    'Rules: anti-king',
    'thermo: r1c1 r1c2',
    'thermo r1c1 r1c2',
    '; thermo: r1c1 r1c2',
    '# Thermometer from r1c2 to r1c1',
    '# rules diagonal',
    'rules = ["diagonal"]',
    'diagonal = true',
    'Sudoku X',
    'Anti-knight Sudoku #4',
  ])('earns a warning where it is unclear: %s', (line) =>
    expect(unreadIn(`${above(line)}\n${HARD}`)).toEqual([[expect.stringMatching(/^the line "/)], undefined]),
  );

  it.each([
    '# source: a book',
    '# type: daily',
    '# Rules: standard rules apply',
    'Level: 3',
    'url: https://example.org/daily/12',
    'A narrow path',
    '# - Other moves: see below',
    '# 100 lines, even harder',
    'With diagonal symmetry',
  ])('is not %s', (line) => expect(unreadIn(above(line))).toEqual([undefined]));

  it.each(['# thermo: r1c2 r1c1', '# rules: diagonal', 'Rules: anti-king', 'thermo r1c2 r1c1'])(
    'is named on the last puzzle if it stands below it: %s',
    (line) => {
      const named = [expect.stringContaining(line.replace('# ', ''))];
      for (const cells of [UNIQUE, UNIQUE.replace(/.{9}(?!$)/g, '$&\n')])
        for (const end of ['', '\n', '\n\n']) expect(unreadIn(`${cells}\n${line}${end}`)).toEqual([named]);
      const bytes = Buffer.from(`${`${UNIQUE}\n`.repeat(40)}${line}`);
      expect(readBytes(bytes, 1000).map(({ annotations }) => annotations?.unread)).toEqual([
        ...Array(39),
        named,
      ]);
    },
  );

  it('is named on the puzzle whose paragraph it ends', () =>
    expect(unreadIn(`${UNIQUE}\nSudoku X\n\n${HARD}\n\nWindoku\n\n${HARD}`)).toEqual([
      ['the line "Sudoku X"'],
      undefined,
      ['the line "Windoku"'],
    ]));

  it('is invalid with no puzzle at all', () => expect(read('# thermo: r1c2 r1c1')).toEqual(['invalid']));

  it.each(['# cages: 3=r1c1+r1c2', '# odd: r1c1'])('may be too many: %s', (header) =>
    expect(read(`${above(...Array(6000).fill(header))}\n${HARD}`)).toEqual(['invalid', HARD]),
  );
});

describe('a remark beside a puzzle', () => {
  it.each([0, 40])('holds for it alone, after %i plain lines', (count) => {
    const plain = Array.from({ length: count }, (_, at) => `${HARD} # ${'a'.repeat(1 + (at % 3))}`);
    const lines = [...plain, `${UNIQUE} # thermo: r1c2 r1c1`, `${UNIQUE} // rules: diagonal`, `${HARD} # a`];
    const layouts = readPuzzles(lines.join('\n')).map(({ puzzle }) => puzzle.layout);
    expect(layouts.slice(count).map(({ rules, constraints }) => [...rules, ...constraints])).toEqual([
      [{ type: 'thermo', cells: [1, 0] }],
      ['diagonal'],
      [],
    ]);
  });

  it.each([',diagonal', ' | Sudoku X', ' # snake: r1c1 r1c2'])('earns a warning if unclear: %s', (remark) =>
    expect(unreadIn(`${UNIQUE}${remark}\n${HARD}`)).toEqual([
      [expect.stringMatching(/^the line "/)],
      undefined,
    ]),
  );

  it.each([
    [':411 812', '411 812'],
    [' -c=killer:9;r8c1r8c2', 'killer'],
    [' r1c1<>4', 'r1c1'],
    [',anti-knight', 'anti-knight'],
    [` ${'abc'.repeat(27)}`, 'abcabc'],
  ])('is quoted, even among many plain lines: %s', (remark, words) => {
    for (const usual of [
      (at) => ` ${at}`,
      () => remark.replace(/\w/g, 'z'),
      (at) => `,${['easy', 'medium'][at % 2]}`,
    ]) {
      const lines = Array.from({ length: 60 }, (_, at) => UNIQUE + (at === 40 ? remark : usual(at)));
      const named = unreadIn(`${lines.join('\n')}\n`)[40];
      expect(named).toEqual([expect.stringContaining(words)]);
    }
  });

  it('may be a map of regions below the grid', () => {
    const rows = (cells) => cells.replace(/.{4}/g, '$&\n');
    expect(unreadIn(`${rows('..43...1.2......')}\n${rows('1112122233443344')}`)).toEqual([
      [expect.stringContaining('map of regions')],
    ]);
  });

  it.each(['1...............', UNIQUE.replace(/.{9}(?!$)/g, '$&\n')])('may follow the cells %j', (cells) => {
    const entries = readPuzzles(`${cells}\n${cells} # rules: diagonal\n${cells}`);
    expect(entries.map(({ puzzle }) => puzzle.layout.rules)).toEqual([[], ['diagonal'], []]);
  });

  it('may be the address of a link without its scheme', () =>
    expect(puzzleIn(`example.org/sudoku-x/${UNIQUE}`).layout.rules).toEqual(['diagonal']));
});

describe('a field', () => {
  it.each([
    { doubleline: [[0, 1, 2]] },
    { shaded: [4, 5] },
    { marked: ['A1', 'B2'] },
    { snake: 'A1-A2' },
    { backdoor: 'r1c1 r2c2' },
    { doubleline: '0,1,2' },
    { peak: 'r1c1' },
    { joins: [{ from: 0, to: 1 }] },
    { circles: [{ row: 1, col: 2 }] },
    { extra: { antiKing: true } },
    { antiBishop: true },
    { instructions: 'Neighbours may not add up to ten.' },
  ])('that may be a constraint is named: %j', (fields) => {
    const record = json({ puzzle: UNIQUE, index: 1, line: 1, ...fields });
    const [first, second] = readPuzzles(`${record}\n${record}`).map(({ annotations }) => annotations);
    const field = `the field "${Object.keys(fields)[0]}"`;
    expect(first).toEqual({ unread: [field], notes: [`${field} may state a constraint, but was not read`] });
    expect(second).toEqual({ unread: [field] });
  });

  it('is looked for among options', () =>
    expect(unreadIn(json({ puzzle: UNIQUE, options: { taxicab: true } }))).toEqual([
      ['the field "taxicab"'],
    ]));

  it('that lists cells is refused, unless it is one of our results', () => {
    expect(messageOf(json({ puzzle: UNIQUE, index: 1, line: 1, maximum: ['r1c1'] }))).toMatch('"maximum"');
    expect(
      unreadIn(json({ puzzle: UNIQUE, index: 1, line: 1, cells: ['r1c1'], isValid: true, tags: ['a'] })),
    ).toEqual([undefined]);
  });

  it.each(['variant,Sudoku X', 'type,diagonal', 'Diagonal,yes'])(
    'may name a rule in a column: %s',
    (column) => {
      const [name, value] = column.split(',');
      expect(puzzleIn(`puzzle,${name}\n${UNIQUE},${value}`).layout.rules).toEqual(['diagonal']);
    },
  );

  it.each([
    `<puzzle rules="diagonal">${UNIQUE}</puzzle>`,
    `<sudoku><rules>diagonal</rules><p>${UNIQUE}</p></sudoku>`,
    `<sudoku>\n<p>${UNIQUE}</p>\n<rules><rule>diagonal</rule></rules>\n</sudoku>`,
  ])('of XML is honoured: %s', (text) => expect(puzzleIn(text).layout.rules).toEqual(['diagonal']));

  it('of XML that is only words is named', () =>
    expect(unreadIn(`<sudoku><rules>Have fun</rules><p>${UNIQUE}</p></sudoku>`)).toEqual([
      ['the field "rules"'],
    ]));

  it('of XML between two puzzles may be meant for either', () =>
    expect(read(`<puzzles><p>${UNIQUE}</p><rules>diagonal</rules><p>${HARD}</p></puzzles>`)).toEqual([
      'invalid',
      'invalid',
    ]));

  it('is judged the same as a column', () => {
    expect(unreadIn(`puzzle,doubleline\n${UNIQUE},"[[0,1,2]]"`)).toEqual([['the field "doubleline"']]);
    expect(unreadIn(`puzzle,backdoor\n${UNIQUE},r1c1 r2c2`)).toEqual([
      ['"r1c1 r2c2" in the field "backdoor"'],
    ]);
    expect(messageOf(`puzzle,thermo\n${UNIQUE},r1c1 r1c2`)).toMatch('"thermo"');
    const { layout } = puzzleIn(`puzzle,constraints\n${UNIQUE},"[{""type"":""odd"",""cells"":[""r1c2""]}]"`);
    expect(layout.constraints).toEqual([{ type: 'odd', cells: [1] }]);
  });

  it.each([
    ['Normal sudoku rules apply.', []],
    ['Standard Sudoku rules', []],
    ['Place the digits 1-9 once each in every row, column and 3x3 box.', []],
    ['Normal 9x9 sudoku rules apply: digits may not repeat in a row, column, or box', []],
    ['Classic rules apply.\nAnti-king and diagonal rules also apply.', ['diagonal', 'anti-king']],
    ['Killer sudoku with anti-knight', ['anti-knight']],
  ])('tells the rules in words: %s', (rules, names) =>
    expect(
      puzzleIn(json({ puzzle: UNIQUE, rules, cages: [{ sum: 4, cells: ['r1c1'] }] })).layout.rules,
    ).toEqual(names),
  );

  it.each([
    'Normal sudoku rules do not apply.',
    'Normal sudoku rules apply. Digits rise along the lines.',
    'Place 1-9 once in each row and column.',
    'Digits may repeat in a box.',
  ])('does not pass for the classic rules: %s', (rules) =>
    expect(read(json({ puzzle: UNIQUE, rules }))).toEqual(['invalid']),
  );
});

describe('records that are kept', () => {
  const recordsIn = (text) =>
    readPuzzles(text, { keepRecords: true }).map(({ record }) => ({
      ...record,
      solution: record.solution?.digits
        ? gridText(record.solution.digits, '123456789')
        : record.solution?.problem,
    }));

  it('from a table', () => {
    const header = 'ID;Note，;quizzes;solutions';
    const lines = [`#1;"a;\n""b""";${UNIQUE};${SOLUTION}`, `2;;${HARD};${SOLUTION.slice(1)}`, '3;;12..;'];
    const records = recordsIn([header, ...lines].join('\r\n'));
    expect(records[0]).toMatchObject({
      format: 'csv',
      header,
      text: lines[0],
      fields: [
        ['ID', '#1'],
        ['Note，', 'a;\n"b"'],
        ['solutions', SOLUTION],
      ],
      solution: SOLUTION,
    });
    expect(records.map(({ text }) => text)).toEqual(lines);
    expect(records[1].solution).toMatch('found 80 cells');
  });

  it('from JSON', () => {
    const line = `{"id": 12345678901234567891,  "grid": "${UNIQUE}", "by": {"a": "，"}, "answer": "${SOLUTION}"}`;
    const fields = [
      ['id', '12345678901234567891'],
      ['by', { a: '，' }],
      ['answer', SOLUTION],
    ];
    expect(recordsIn(line)).toEqual([{ format: 'json', text: line, fields, solution: SOLUTION }]);
    expect(recordsIn(json([{ id: 1, puzzle: HARD }, [UNIQUE, SOLUTION]], null, 1))).toEqual([
      { format: 'json', text: json({ id: 1, puzzle: HARD }), fields: [['id', 1]] },
      { format: 'json', text: json([UNIQUE, SOLUTION]), fields: [], solution: SOLUTION },
    ]);
  });

  it('from lines, however many', () => {
    const lines = [
      ...Array(40).fill(`a ${UNIQUE},${SOLUTION}`),
      `${[...UNIQUE, ...SOLUTION]}`,
      `:0000:x:${UNIQUE}:::\t${SOLUTION}`,
    ];
    expect(recordsIn(`${lines.join('\n')}\nb ${SOLUTION}`)).toEqual([
      ...lines.map((text) => ({ format: 'line', text, fields: [], solution: SOLUTION })),
      { format: 'line', text: `b ${SOLUTION}`, fields: [] },
    ]);
  });

  it('only when asked for', () =>
    expect(readPuzzles(json({ id: 1, puzzle: UNIQUE, rules: ['diagonal'] }))[0]).not.toHaveProperty(
      'record',
    ));
});

describe('an encoded puzzle in a record', () => {
  const ISS = '.AntiKnight.~R1C2_3';
  const LINK = `https://sigh.github.io/Interactive-Sudoku-Solver/?q=${ISS}`;

  it.each([ISS, LINK])('has no rule of its own named as unread: %s', (puzzle) =>
    expect(unreadIn(json({ puzzle }))).toEqual([undefined]),
  );

  it('has the words beside it named', () =>
    expect(unreadIn(json({ puzzle: `${LINK} with a thermo` }))).toEqual([
      [expect.stringContaining('thermo')],
    ]));
});
