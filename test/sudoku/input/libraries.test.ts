/** Puzzles as the formats' own libraries write them, with awkward keys and titles. */
import fc from 'fast-check';
import { dump } from 'js-yaml';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { HARD, SOLUTION, UNIQUE } from '../../support/samples.ts';
import { LINE_LAYOUTS } from './layouts.ts';
import { messageOf, puzzleIn, read } from './support.ts';

const json = JSON.stringify;
const PIECES = [
  'a',
  'Time',
  ' ',
  ', ',
  ';',
  '\t',
  '"',
  "'",
  '\n',
  '#',
  ': ',
  '- ',
  '(s)',
  '[',
  '{',
  '}',
  '<!--',
  '&',
  '，',
  'é',
  '\\',
  '%',
];
const awkward = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 5 });

const VARIANT = fc.record(
  {
    puzzle: fc.constantFrom(UNIQUE, HARD, '1.............2.'),
    rules: fc.constantFrom(['diagonal'], ['anti-knight', 'anti-king']),
    cages: fc.constant([{ sum: 3, cells: ['r1c2', 'r2c2'] }]),
    constraints: fc.constant([{ type: 'thermo', cells: ['r2c1', 'r3c1'] }]),
  },
  { requiredKeys: ['puzzle', 'rules'] },
);

/** Records with the same further keys, all in one random order. */
const RECORDS = fc
  .tuple(fc.array(VARIANT, { minLength: 1, maxLength: 3 }), fc.dictionary(awkward, awkward, { maxKeys: 3 }))
  .chain(([variants, others]) => {
    const keys = ['puzzle', 'rules', 'cages', 'constraints', ...Object.keys(others)];
    return fc.shuffledSubarray(keys, { minLength: keys.length }).map((order) => ({
      variants,
      order,
      records: variants.map((variant) =>
        Object.fromEntries(
          order
            .map((key) => [key, { ...others, ...variant }[key]])
            .filter(([, value]) => value !== undefined),
        ),
      ),
    }));
  });

const csv = (config) => (records, order) =>
  Papa.unparse(
    [
      order,
      ...records.map((record) =>
        order.map((key) => (typeof record[key] === 'object' ? json(record[key]) : record[key])),
      ),
    ],
    config,
  );

const escaped = (text) => String(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function xml(name, value) {
  const tag = /^[a-z]+$/.test(name) ? name : 'extra';
  const members = Array.isArray(value)
    ? value.map((item) => ['item', item])
    : typeof value === 'object' && Object.entries(value);
  return `<${tag}>${members ? `\n${members.map((member) => xml(...member)).join('')}` : escaped(value)}</${tag}>\n`;
}

const WRITERS = {
  'JSON Lines': (records) => records.map((record) => json(record)).join('\n'),
  JSON: (records) => json({ puzzles: records }, null, 2),
  'a YAML list': (records) => dump(records),
  'YAML documents': (records) =>
    records.map((record) => dump(record, { lineWidth: 20, quoteStyle: 'double' })).join('---\n'),
  'YAML with brackets': (records) => dump({ 'my data': records }, { flowLevel: 3 }),
  CSV: csv({}),
  'CSV with semicolons': csv({ delimiter: ';', newline: '\n' }),
  'CSV with tabs and quotes': csv({ delimiter: '\t', quotes: true }),
  XML: (records) => `<?xml version="1.0"?>\n${xml('puzzles', records)}`,
};

const numRuns = 60 * Number(process.env.SOLVE_ROUNDS ?? 1);

describe.each(Object.entries(WRITERS))('a variant in %s', (_, write) => {
  const whole = (variants) => variants.map((variant) => puzzleIn(json(variant)));

  it('is read back whole', () =>
    fc.assert(
      fc.property(RECORDS, ({ variants, records, order }) => {
        const text = write(records, order);
        expect(
          readPuzzles(text).map(({ puzzle, message }) => puzzle ?? message),
          text,
        ).toEqual(whole(variants));
      }),
      { seed: 22, numRuns },
    ));

  it('is never solved as another puzzle without a word, if a quote or a bracket is lost', () =>
    fc.assert(
      fc.property(RECORDS, fc.nat(), ({ variants, records, order }, choice) => {
        const sound = write(records, order);
        const marks = [...sound.matchAll(/["'[\]{}<>]/g)];
        const at = marks[choice % marks.length]?.index ?? sound.length;
        const text = sound.slice(0, at) + sound.slice(at + 1);
        for (const { puzzle, annotations } of readPuzzles(text))
          if (puzzle && !annotations?.unread) expect(whole(variants), text).toContainEqual(puzzle);
      }),
      { seed: 22, numRuns },
    ));
});

describe('YAML', () => {
  const rulesIn = (text) => readPuzzles(text).map(({ puzzle, message }) => message ?? puzzle.layout.rules);

  it.each([
    `base: &b\n  rules: [diagonal]\n<<: *b\npuzzle: ${UNIQUE}`,
    `puzzle: ${UNIQUE}\nrules: !!python/tuple\n- diagonal`,
    `Puzzle: '${UNIQUE}'\nRules:\n- diagonal`,
    `puzzle: ${UNIQUE}\n# type: daily\n\ntime (s): 3\nrules: [diagonal]`,
  ])('keeps the rules of %j', (text) => expect(rulesIn(text)).toEqual([['diagonal']]));

  it.each([
    [`puzzle: ${UNIQUE}\ntitle: a: b\nrules: [diagonal]`, 'broken on line 2'],
    [`puzzle: ${UNIQUE}\nrules: !ruby/set\n  diagonal: null`, 'broken on line 2'],
    [`puzzle: ${UNIQUE}\nrules: *lost`, 'broken on line 2'],
    [`puzzle: ${UNIQUE}\na: ${'['.repeat(2000)}`, 'nested more than 64'],
    [Array.from({ length: 2000 }, (_, at) => `${' '.repeat(at)}a:`).join('\n'), 'nested more than 64'],
    [`puzzle: ${UNIQUE}\na: &a [*a]`, 'aliases'],
    [`board: ${UNIQUE}\nother: ${HARD}\nrules: [diagonal]`, '--field'],
  ])('refuses as a whole the record %#', (text, cause) =>
    expect(rulesIn(text)).toEqual([expect.stringContaining(cause)]),
  );

  it('leaves captions above a grid alone', () =>
    expect(
      read(
        `title: Monday: part 2\nurl: https://example.org/a/b\n${UNIQUE}\nLevel: "3" of 5\nPuzzle: ${HARD}`,
      ),
    ).toEqual([UNIQUE, HARD]));
});

describe('--field', () => {
  const rows = LINE_LAYOUTS['as nested arrays'](UNIQUE);

  it.each([
    ['b', json({ a: HARD, b: UNIQUE })],
    ['b', json([{ puzzle: HARD, b: UNIQUE }])],
    ['b.c', json({ 'b.c': UNIQUE, b: { c: HARD } })],
    [
      'messages.1.content',
      json({ messages: [{ content: HARD }, { content: `Solve this:\n${rows}\nThanks.` }] }),
    ],
    ['messages.-1', json({ messages: [HARD, `Solve this:\n${UNIQUE}\nThanks.`] })],
    ['Second', `first,second\n${HARD},${UNIQUE}`],
    ['data.b', `id,data\n1,"{""a"":""${HARD}"",""b"":""${UNIQUE}""}"`],
    ['b', `a: ${HARD}\nb: ${UNIQUE}`],
    ['p.b', `<puzzles><p a="${HARD}" b="${UNIQUE}"/></puzzles>`],
  ])('%s picks the puzzle of %s', (field, text) => expect(read(text, { field })).toEqual([UNIQUE]));

  it('keeps the rules of every object on the way', () =>
    expect(
      puzzleIn(json({ rules: ['diagonal'], a: { antiKing: true, b: UNIQUE } }), { field: 'a.b' }).layout
        .rules,
    ).toEqual(['diagonal', 'anti-king']));

  it.each([json({ a: UNIQUE, b: HARD }), `a,b\n${UNIQUE},${HARD}`, `a,b,rules\n${UNIQUE},${HARD},diagonal`])(
    'is named where %s leaves it unclear, and must lead somewhere',
    (text) => {
      expect(messageOf(text)).toMatch('--field');
      expect(messageOf(text, { field: 'c' })).toMatch('there is no "c", only "a", "b"');
    },
  );
});

describe('other shapes', () => {
  const rows = UNIQUE.replaceAll('.', '0').match(/.{9}/g);
  const clues = [...UNIQUE].flatMap((cell, at) =>
    cell === '.' ? [] : [['ABCDEFGHI'[Math.floor(at / 9)] + ((at % 9) + 1), Number(cell)]],
  );
  const html = (cell) =>
    `<table>${rows.map((row) => `<tr>${[...row].map((digit) => `<td>${cell(digit.replace('0', ''))}`).join('')}`).join('\n')}</table>`;

  it.each([
    json(Object.fromEntries(rows.map((row, at) => [`row${at + 1}`, [...row].map(Number)]).reverse())),
    json(Object.fromEntries(clues)),
    `<grid>${rows.map((row) => `<row>${row}</row>`).join('\n')}</grid>`,
    `<board>${rows.map((row, at) => `<row n="${at}">${[...row].map((cell) => `<c>${cell}</c>`).join('')}</row>`).join('\n')}</board>`,
    html((digit) => digit && `&#x3${digit};`),
    html((digit) => `<input type=hidden value=7><input value="${digit}">`),
    html((digit) => `<span style="display: none">7</span><b title="a > b">${digit || '&nbsp;'}</b>`),
    `{'puzzle': '${UNIQUE}', 'solution': ('${SOLUTION}',), 'done': False}  # it's easy`,
  ])('%#', (text) => expect(read(text)).toEqual([UNIQUE]));

  it('counts the pairs of a cage from 0 or from 1 only where that is sure', () => {
    const caged = (cells) => json({ puzzle: UNIQUE, cages: [{ sum: 9, cells }] });
    expect(
      puzzleIn(
        caged([
          [0, 1],
          [1, 1],
        ]),
      ).layout.cages,
    ).toEqual([{ sum: 9, cells: [1, 10] }]);
    expect(
      messageOf(
        caged([
          [1, 2],
          [2, 2],
        ]),
      ),
    ).toMatch('from 0 or from 1');
  });

  it.each(['[[1, 1]]', '[[1, 1], [1, 2], [2, 1], [2, 2]]'])('takes no cage %s for a whole grid', (cells) =>
    expect(messageOf(`{"puzzle": "${UNIQUE}", "cages": [{"cells": ${cells}}]}`)).toMatch('from 0 or from 1'),
  );

  it('takes no list of clues for a smaller grid', () => {
    const cells = Array.from({ length: 16 }, (_, at) => ({ row: at >> 1, col: at % 2, value: 1 + (at % 4) }));
    expect(read(json({ puzzle: cells }))).toEqual(['invalid']);
  });
});

describe('what cannot be read keeps its place, and is named', () => {
  const isInGrid = (row, column) =>
    Math.min(Math.abs(row - 10), Math.abs(column - 10)) > 1 ||
    Math.max(Math.abs(row - 10), Math.abs(column - 10)) < 5;
  const samurai = (gap) =>
    Array.from({ length: 21 }, (_, row) =>
      Array.from({ length: 21 }, (_, column) =>
        isInGrid(row, column) ? UNIQUE[9 * (row % 9) + (column % 9)] : gap,
      ).join(''),
    );

  it.each([
    [
      'https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRNb9pAEL37V0R7noPXX9h7o2noJaUfoYoiy4oW6gQUYFODm2oR/z1vxkSOlEpV1KrKoTI7ep6d3Xk7b5nN99Y2NWl',
      'Penpa',
    ],
    ['https://puzz.link/p?sudoku/4/4/1h2j3i4g', 'puzz.link'],
    ['- [Monday](https://sudoku.coach/en/s/3fAb)', 'sudoku.coach'],
    ['<https://bit.ly/3abc>', 'short link'],
    ['Puzzle 2: https://sudokupad.app/abc123', 'short link'],
    ['www.example.org/daily?id=12', '"www.example.org"'],
    [samurai(' ').join('\n'), 'Samurai'],
    [samurai('.').join('\n'), 'Samurai'],
    [samurai('.').join(''), 'Samurai'],
    [samurai('').join(''), 'Samurai'],
  ])('%#', (text, name) => {
    expect(read(`${UNIQUE}\n${text}\n${HARD}`)).toEqual([UNIQUE, 'invalid', HARD]);
    expect(messageOf(text)).toMatch(name);
  });
});

describe('other ways to write a rule', () => {
  it.each([
    `id,text,variant\n1,${UNIQUE},X`,
    `Nr,Aufgabe,diagonal\n1,${UNIQUE},true`,
    `| id | puzzle | diagonal |\n| --- | --- | --- |\n| 1 | ${UNIQUE} | yes |`,
    `puzzle;rules;time, min, mean, max\n${UNIQUE};diagonal;1, 2, 3, 4`,
    `INFO 12:00 {"puzzle":"${UNIQUE}","variant":"X"}`,
    `data = {'id': inf,\n 'puzzle': '${UNIQUE}',\n 'rules': ('diagonal',)}`,
    `export default {\n  puzzle: \`${UNIQUE}\`,\n  rules: ['diagonal'],\n}`,
    `{puzzle: '${UNIQUE}', rules: [diagonal]}`,
    `puzzle: ${UNIQUE}\nrules: !!set {diagonal: null}\nlogo: !!binary aGk=`,
  ])('are honoured: %s', (text) => expect(puzzleIn(text).layout.rules).toEqual(['diagonal']));

  it.each([
    `puzzle,tags\n${UNIQUE},killer`,
    json({ puzzle: UNIQUE, r1c1: 2 }),
    `${UNIQUE}\nA1 < A2`,
    `${UNIQUE} 12 15 9 22 7 13 8 30 17`,
    `# Arrow r1c1 -> r2c2\n${UNIQUE}`,
    `<table><caption>Killer Sudoku</caption>${'<tr><td><td><td><td>'.repeat(4)}</table>`,
  ])('or named: %s', (text) =>
    expect(readPuzzles(text).map(({ annotations }) => annotations?.unread?.length)).toEqual([1]),
  );

  it.each([
    'Source: [Daily](https://example.org)',
    'See [this](https://example.org/a) for more',
    '[url=http://example.org]x[/url]',
  ])('are not %s', (remark) => expect(read(`${remark}\n${UNIQUE}`)).toEqual([UNIQUE]));
});
