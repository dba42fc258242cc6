import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { parseLiteral } from '../../../src/text/documents/literal.late.ts';
import { HARD, SOLUTION, UNIQUE } from '../../support/samples.ts';
import { GRID_LAYOUTS, LINE_LAYOUTS } from './layouts.ts';
import { messageOf, puzzleIn, read } from './support.ts';

const json = JSON.stringify;
const arrays = (cells) => JSON.parse(LINE_LAYOUTS['as nested arrays'](cells));
const SMALL = '.'.repeat(16);

describe('CSV', () => {
  it.each([
    `ID;Solution;QUIZZES;\n1;${SOLUTION};${UNIQUE};\n2;;${HARD};`,
    `puzzle,grid\n1,${UNIQUE}\n2,${HARD}`,
    `My puzzles,,\n,,\nname,puzzle,note\n"Smith, J",${UNIQUE},"two\nlines"\n,,\nb,${HARD},\nTotal,,`,
    `id,board\n1,"${json(arrays(UNIQUE))}"\n2,"${GRID_LAYOUTS['the textbook board'](HARD)}"`,
    `puzzle,progress\n${UNIQUE},${HARD}\n${HARD},${UNIQUE}`,
    `sep=,\npuzzle,level\n="${UNIQUE}",1\n'${HARD},2`,
    `Sudoku, hard\n${UNIQUE}\n${HARD}`,
    `puzzle,solution\n${UNIQUE},${SOLUTION}\nsolutions,quizzes\n${SOLUTION},${HARD}`,
    `puzzle,note\n${UNIQUE},"never closed\n${HARD},fine`,
  ])('%s', (text) => expect(read(text)).toEqual([UNIQUE, HARD]));

  it('gives a damaged record its own entry', () => {
    const records = [
      `..3,${SOLUTION}`,
      `${UNIQUE},`,
      `,${SOLUTION}`,
      '3.0206E+78,4.83922E+80',
      `oops,${SOLUTION}`,
      HARD,
    ];
    expect(read(`puzzle,solution\n${records.join('\n')}`)).toEqual([
      'invalid',
      UNIQUE,
      'invalid',
      'invalid',
      'invalid',
      HARD,
    ]);
  });

  it('names what a spreadsheet has rounded, without a header too', () => {
    const text = '3.0206E+78,4.83922E+80\n8E+80,8.12754E+80';
    expect(read(text)).toEqual(['invalid', 'invalid']);
    expect(messageOf(text)).toMatch('save its column as text');
    expect(read(`There are 6.67E+21 grids\n${UNIQUE}`)).toEqual([UNIQUE]);
  });

  it('refuses a column of constraints, but not one of statistics', () => {
    expect(read(`puzzle,arrows,ratio\n${UNIQUE},,0.4\n${UNIQUE},r1c1+r1c2,0.5`)).toEqual([UNIQUE, 'invalid']);
  });

  it('honours a column of rules', () => {
    const entries = readPuzzles(`puzzle,rules\n${`${UNIQUE},standard\n`.repeat(30)}${UNIQUE},diagonal\n`);
    expect(entries.map(({ puzzle }) => puzzle.layout.rules)).toEqual([...Array(30).fill([]), ['diagonal']]);
  });

  it.each(['a，b', '＂a', 'a；b，', '#1', '%x', '# one', '// a', '[draft] a', '{1} a', '<puzzle> a', '#N/A'])(
    'keeps the rules of a record whose title is %s',
    (title) => {
      const entries = readPuzzles(`title,puzzle,rules\n${`${title},${UNIQUE},diagonal\n`.repeat(2)}`);
      expect(entries.map(({ puzzle }) => puzzle.layout.rules)).toEqual([['diagonal'], ['diagonal']]);
    },
  );

  it.each(['#,puzzle,rules', '# id,puzzle,rules', '%,puzzle,rules', 'id，puzzle，rules'])(
    'knows the header %s',
    (header) => {
      const record = ['1', UNIQUE, 'diagonal'].join(header.at(-6));
      expect(puzzleIn(`${header}\n${record}`).layout.rules).toEqual(['diagonal']);
    },
  );

  it('tells a comment from a record that starts like one', () => {
    const lines = [
      '# easy, then hard',
      `#${HARD},${SOLUTION}`,
      `${UNIQUE},`,
      '#N/A,#N/A',
      `#REF!,${SOLUTION}`,
    ];
    expect(read(`puzzle,solution\n${lines.join('\n')}`)).toEqual([UNIQUE, 'invalid', 'invalid']);
    expect(read(`id,puzzle\n#1,${UNIQUE}\n#2,\n# more, later\n%3,${HARD}`)).toEqual([
      UNIQUE,
      'invalid',
      HARD,
    ]);
    expect(read(`#a,${UNIQUE}\n%,${HARD}\n#${HARD},1\n# a,${HARD}`)).toEqual([UNIQUE, HARD]);
  });

  it('does not solve a record without the rules that a stray comma has shifted', () =>
    expect(messageOf(`title,puzzle,rules\na, b,${UNIQUE},diagonal`)).toMatch(
      'has 4 fields, but the header has 3',
    ));

  it.each([0, 1, 9, 80])('blames the error that a spreadsheet left in cell %i', (cell) => {
    const cells = [...UNIQUE].map((it) => it.replace('.', '')).with(cell, '#N/A');
    const rows = Array.from({ length: 9 }, (_, row) => cells.slice(9 * row, 9 * row + 9).join());
    expect(messageOf(rows.join('\n'))).toMatch(`r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1} holds "#N/A"`);
  });

  it('keeps the place of a first record that has lost its puzzle', () => {
    expect(read(`id,puzzle,level\n1,,easy\n2,${UNIQUE},hard`)).toEqual(['invalid', UNIQUE]);
    expect(read(`Sudoku, easy\nJanuary 5, 2024\n${UNIQUE}`)).toEqual([UNIQUE]);
  });
});

describe('JSON', () => {
  it('is parsed over several lines as `JSON.parse` does', () => {
    const agrees = (value) => {
      const text = json([value], null, 1);
      expect(json(parseLiteral(text).value)).toBe(json(JSON.parse(text)));
    };
    const hasNoLongNumber = (value) => !/\d{16}/.test(json(value));
    fc.assert(fc.property(fc.jsonValue({ stringUnit: 'binary' }).filter(hasNoLongNumber), agrees), {
      seed: 5,
      numRuns: 200,
    });
  });

  it.each([
    ['{"a": 1\n"puzzle": 2}', 'line 2: unexpected token at ""puzzle": 2}"'],
    ['{"a": 1,\n /* b\n */ "puzzle": two}', 'line 3: unexpected token at "two}"'],
    ['{"a": 1,\n "puzzle": "12\n}', 'line 2: unterminated string'],
  ])('names the place of an error in %j', (text, cause) => expect(messageOf(text)).toMatch(cause));

  it.each([
    { sums: [{ cells: [0, 1], total: 3 }] },
    { marked: ['r1c1', 'r1c2'], index: 1 },
    { magicSquare: true },
  ])('names the constraint in %j', (fields) =>
    expect(messageOf(json({ puzzle: UNIQUE, ...fields }))).toMatch(
      `"${Object.keys(fields)[0]}" is not supported`,
    ),
  );

  it.each([
    json([UNIQUE, HARD]),
    json([arrays(UNIQUE), arrays(HARD).flat()]),
    json({ name: 'Two', puzzles: [{ grid: UNIQUE, solved: SOLUTION }, { grid: HARD }] }, null, 1),
    json({ 1: arrays(UNIQUE), 2: arrays(HARD) }),
    `${json(UNIQUE)}\n${json(HARD)}`,
    `[('${UNIQUE}', '${SOLUTION}'), ('${HARD}', '${SOLUTION}')]`,
    json([arrays(UNIQUE), { puzzle: arrays(HARD), rating: null }], null, 1).replaceAll('null', 'NaN'),
    `{"puzzles": [\n{"puzzle": "${UNIQUE}"},\n{"puzzle": "${HARD}"}\n]}`,
    `{"puzzle": "${UNIQUE}"},\n{“puzzle”: “${HARD}”}`,
    `puzzles = [  # it's two\n  '${UNIQUE}',\n  {puzzle: '${HARD}', done: False},\n]`,
  ])('%s', (text) => expect(read(text)).toEqual([UNIQUE, HARD]));

  it('gives each element its line, and damage its own entry', () => {
    const entries = readPuzzles(`\n${json([UNIQUE, '..3', { puzzle: HARD }, 7, UNIQUE], null, 1)}`);
    expect(entries.map(({ line, kind }) => `${line} ${kind}`)).toEqual([
      '3 puzzle',
      '4 invalid',
      '5 puzzle',
      '8 invalid',
      '9 puzzle',
    ]);
  });

  it.each([undefined, 1, 4])('gives an array with unknown words one entry, when indented by %s', (indent) => {
    for (const word of ['blank', 'false']) {
      const text = json(arrays(UNIQUE), null, indent).replaceAll('null', word);
      expect(read(`${text}\n${HARD}`)).toEqual(['invalid', HARD]);
    }
  });

  it('keeps an assignment that is cut short from swallowing the next', () => {
    const text = `grid = ${json(arrays(UNIQUE)).replaceAll('],', '],\n')}`;
    expect(read(`${text.slice(0, 100)}\n${text}`)).toEqual(['invalid', UNIQUE]);
  });

  it('keeps a record that is cut short from swallowing the next', () => {
    const whole = json({ puzzle: UNIQUE, rules: ['diagonal'], cages: [{ sum: 3, cells: ['r1c1'] }] });
    for (const text of [whole, json(arrays(UNIQUE))]) {
      for (let length = 2; length < text.length - 2; length++) {
        expect(read(`${text}\n${text.slice(0, length)}\n${text}\n${text}`), text.slice(0, length)).toEqual([
          UNIQUE,
          'invalid',
          UNIQUE,
          UNIQUE,
        ]);
      }
    }
  });

  it.each([
    [{ puzzle: UNIQUE, thermometers: [['r1c1', 'r1c2']] }, '"thermometers"'],
    [{ puzzle: UNIQUE, arrows: [[0, 1, 2]] }, '"arrows"'],
    [{ puzzle: UNIQUE, snakes: [{ cells: ['r1c1'] }] }, '"snakes"'],
    [{ puzzle: UNIQUE, constraints: [{ type: 'kropki' }] }, '"kropki"'],
    [{ puzzle: UNIQUE, rules: ['diagonal', 'sandwich'] }, '"sandwich"'],
    [{ puzzle: UNIQUE, variant: 'killer' }, '"killer"'],
    [{ puzzle: UNIQUE, type: 'Argyle Sudoku' }, '"argyle sudoku"'],
    [{ puzzle: UNIQUE, argyle: true }, '"argyle" is not supported'],
    [{ puzzle: UNIQUE, antiDiagonal: true }, '"antiDiagonal" is not supported'],
    [{ puzzle: UNIQUE, antiKnight: 'sometimes' }, 'must be true or false'],
    [{ puzzle: UNIQUE, snakes: ['r1c1-r1c2'] }, '"snakes"'],
    [{ puzzle: UNIQUE, options: { antiQueen: true } }, '"antiQueen"'],
    [{ puzzle: UNIQUE, toroidal: 1 }, '"toroidal"'],
    [{ puzzle: UNIQUE, cages: [{ label: '12', cells: ['r1c1', 'r1c2'] }] }, 'but no "sum"'],
    [{ puzzle: SMALL, boxWidth: 3, boxHeight: 2 }, '2x3 boxes do not fit'],
    [{ puzzle: SMALL, areas: 'aaababbbccddccdd' }, '"areas" must be written "regions"'],
    [{ puzzle: SMALL, regions: 'aaaaabbbccddccdd' }, 'region "a" has 5 cells'],
    [{ puzzle: SMALL, regions: 'aaab' }, 'cover 4 cells'],
    [{ puzzle: SMALL, box: '2x3' }, '2x3 boxes do not fit'],
    [{ puzzle: SMALL, cages: [{ sum: 3, cells: ['r1c1', 'r1c5'] }] }, 'r1c5, which is off'],
    [
      {
        puzzle: SMALL,
        cages: [
          { sum: 1, cells: ['r1c1'] },
          { sum: 2, cells: ['R1C1'] },
        ],
      },
      'cages 1 and 2 overlap at r1c1',
    ],
    [{ puzzle: SMALL, cages: [{ sum: -3, cells: ['r1c1'] }] }, 'sum of cage 1'],
    [{ puzzle: SMALL, cages: [{ product: 6, cells: ['r1c1'] }] }, '"product"'],
    [{ puzzle: '.'.repeat(25) }, 'needs regions'],
    [{ puzzle: '.'.repeat(121) }, 'an 11x11 grid'],
    [{ easy: UNIQUE, hard: HARD }, '"easy", "hard"'],
    [{ solution: SOLUTION }, 'no "puzzle" field'],
    [arrays(UNIQUE).with(2, [1, 2]), 'row 3 has 2 cells'],
    [arrays(UNIQUE).slice(1), 'has 8 rows'],
    [arrays(UNIQUE).flat().with(0, 12), 'r1c1 holds "12"'],
    [arrays(UNIQUE).flat().with(0, 1.5), 'r1c1 holds "1.5"'],
  ])('refuses %j', (value, cause) => {
    expect(read(json(value))).toEqual(['invalid']);
    expect(messageOf(json(value))).toMatch(cause);
  });

  it.each([undefined, 1])('takes no lookalike in a string for syntax, when indented by %s', (indent) => {
    const text = json({ title: '＂，＼［｛＃', puzzle: UNIQUE, rules: ['diagonal'] }, null, indent);
    expect(puzzleIn(text.replaceAll(' ', '\u00a0')).layout.rules).toEqual(['diagonal']);
  });

  it('passes over descriptive fields', () => {
    const fields = {
      title: 'Thermo-nuclear',
      author: { name: 'A' },
      tags: ['arrow'],
      type: 'classic',
      arrows: [],
      rating: 7.2,
      region: 'Northern Ireland',
      symmetry: { type: 'diagonal' },
      meta: { type: 'daily', x: 1 },
    };
    expect(puzzleIn(json({ ...fields, puzzle: UNIQUE }))).toEqual({
      ...puzzleIn(UNIQUE),
      description: { title: fields.title },
      unread: [expect.stringContaining('tags')],
    });
  });

  it.each([
    { type: 'Diagonal Sudoku' },
    { variant: 'X' },
    { isDiagonal: true },
    { options: { diagonal: true } },
    { meta: { rules: ['diagonal'] } },
    { rules: ['killer', 'diagonal'], cages: [{ sum: 4, cells: ['r1c1'] }] },
  ])('finds the rule in %j', (fields) => {
    expect(puzzleIn(json({ ...fields, puzzle: UNIQUE })).layout.rules).toEqual(['diagonal']);
  });

  it('adds the rules of a flag to those of a record', () => {
    const { layout } = puzzleIn(json({ puzzle: UNIQUE, antiKnight: true }), { rules: ['diagonal'] });
    expect(layout.rules).toEqual(['diagonal', 'anti-knight']);
  });
});

describe('XML', () => {
  const file = (games) => `<?xml version="1.0"?>\n<opensudoku>\n<name>A & B</name>\n${games}\n</opensudoku>`;

  it('reads games, and none from a comment', () => {
    const games = `<game data="${UNIQUE}"/><!-- <game data="${UNIQUE}"/> -->\n<game data="12"/>\n<game\n data='${HARD}'/>`;
    expect(read(file(games))).toEqual([UNIQUE, 'invalid', HARD]);
    expect(readPuzzles(file(games)).map(({ line }) => line)).toEqual([4, 5, 6]);
  });

  it.each([
    `<a><!-- ${HARD} -->\n<b>${UNIQUE}</b></a>`,
    `<a><!--\n<game data="${HARD}"/>\n${HARD}\n--><b>${UNIQUE}</b></a>`,
    `<!DOCTYPE p [<!ENTITY a "b">]>\n<p title='a > "b"'><![CDATA[${UNIQUE}]]></p>`,
    file(`<p grid="${UNIQUE.match(/.{9}/g).join('&#10;')}"/>`),
    `${UNIQUE} <!-- ${HARD} --> <!--\n${HARD}-->`,
    file(`<game note="＂＞＜" data = "${UNIQUE}"/><Rätsel größe="9">＜game data=＂1＂/＞</Rätsel>`),
    file(`<!--\n${`<game data="${HARD}"/>\n`.repeat(2000)}--><game data="${UNIQUE}"/>`),
  ])('finds the one puzzle among markup %#', (text) => expect(read(text)).toEqual([UNIQUE]));

  it('reads on after an error', () => {
    expect(read(file(`<a></b>\n<game data="${UNIQUE}"/><game data="${HARD}"/>`))).toEqual([
      UNIQUE,
      HARD,
      'invalid',
    ]);
    expect(read(`${UNIQUE}\n<!--\n${HARD}`)).toEqual([UNIQUE, 'invalid']);
  });

  it('reads the text of elements, and reports a file that is cut short', () => {
    expect(read(`<puzzles><p><given>${UNIQUE}</given><solution>${SOLUTION}</solution></p><p>..3`)).toEqual([
      UNIQUE,
      'invalid',
    ]);
  });

  it('keeps the place of a puzzle that is too damaged to look like one', () => {
    const rows = UNIQUE.match(/.{9}/g).slice(1).join('\n');
    const games = `<puzzle>${UNIQUE.slice(0, 20)}</puzzle><p grid="${rows}"/><puzzle>12</puzzle><puzzle>${HARD}</puzzle>`;
    expect(read(file(games))).toEqual(['invalid', 'invalid', HARD]);
  });

  it('takes only the clues of a game that OpenSudoku saved', () => {
    const cells = [...UNIQUE].map((cell, at) => (cell === '.' ? `${SOLUTION[at]}|-|1|` : `${cell}|-|0|`));
    expect(read(`<opensudoku version="2"><game data="version: 1\n${cells.join('')}"/></opensudoku>`)).toEqual(
      [UNIQUE],
    );
  });
});
