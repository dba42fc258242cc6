import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src/runtime/errors.ts';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { findClashes } from '../../../src/sudoku/model/clashes.ts';
import { ENCODINGS, GRID_LAYOUTS, LINE_LAYOUTS, randomPuzzle, SEPARATORS } from './layouts.ts';
import { read, readBytes, summary } from './support.ts';

const RUNS = Number(process.env.SOLVE_PROPERTY_RUNS ?? 8);

const nameIn = (table) => fc.constantFrom(...Object.keys(table));
const seeds = (minLength) => fc.uniqueArray(fc.nat(), { minLength, maxLength: 4 });
const sizes = fc.constantFrom(9, 9, 9, 9, 4, 6, 8, 12, 16, 25);

function write(layout, seedList, size = 9) {
  const puzzles = seedList.map((seed) => randomPuzzle(seed, size));
  const texts = puzzles.map(({ cells, solution }, at) => layout(cells, { solution, number: at + 1 }));
  return { cells: puzzles.map(({ cells }) => cells), texts };
}

const fileOf = (texts, separator) => texts.map((text, at) => SEPARATORS[separator](at + 1) + text).join('\n');

describe('any puzzles read back the same, in any encoding and any chunks', () => {
  it.each(Object.entries({ ...LINE_LAYOUTS, ...GRID_LAYOUTS }))('%s', (name, layout) => {
    const files = [seeds(1), sizes, nameIn(SEPARATORS), nameIn(ENCODINGS), fc.integer({ min: 1, max: 400 })];
    const readsBack = (seedList, size, separator, encoding, chunkLength) => {
      // Eight rows of nine fields may as well be a 9x9 grid that has lost a row.
      fc.pre(size !== 8 || name !== 'fields that end in semicolons');
      const { cells, texts } = write(layout, seedList, size);
      // An empty first row in the place of a header may as well be an empty header.
      fc.pre(name !== 'a Markdown table without a header' || texts.every((text) => /^.*\w/.test(text)));
      const bytes = ENCODINGS[encoding](fileOf(texts, separator));
      const entries = readBytes(bytes);
      expect(entries.map(summary)).toEqual(cells);
      expect(readBytes(bytes, chunkLength)).toEqual(entries);
    };
    fc.assert(fc.property(...files, readsBack), { numRuns: RUNS, endOnFailure: true });
  });
});

describe('damage makes one invalid entry and leaves the others alone', () => {
  const LINE_DAMAGE = {
    'a lost cell': (cells, at) => cells.slice(0, at) + cells.slice(at + 1),
    'an extra cell': (cells, at) => `${cells.slice(0, at)}5${cells.slice(at)}`,
    'a letter': (cells, at) => `${cells.slice(0, at)}Z${cells.slice(at + 1)}`,
    'a control code': (cells, at) => `${cells.slice(0, at)}\x07${cells.slice(at + 1)}`,
    'a lost end': (cells, at) => cells.slice(0, Math.max(at, 12)),
  };
  const lineLayouts = Object.entries(LINE_LAYOUTS).filter(([, layout]) =>
    layout('.'.repeat(81), { solution: '' }).includes('.'.repeat(81)),
  );

  it.each([...lineLayouts, ['with 0', LINE_LAYOUTS['with 0']]])('on a line %s', (_, layout) => {
    const staysPut = (seedList, victim, damage, at) => {
      const { cells, texts } = write(layout, seedList);
      const index = victim % cells.length;
      const { solution } = randomPuzzle(seedList[index]);
      texts[index] = layout(LINE_DAMAGE[damage](cells[index], at), { solution, number: 1 });
      expect(read(texts.join('\n'))).toEqual(cells.with(index, 'invalid'));
    };
    fc.assert(fc.property(seeds(2), fc.nat(), nameIn(LINE_DAMAGE), fc.nat(80), staysPut), {
      numRuns: 2 * RUNS,
      endOnFailure: true,
    });
  });

  const ROW_DAMAGE = {
    'a lost row': () => [],
    'a doubled row': (row) => [row, row],
    'a letter': (row) => [row.replace(/[1-9](?=[^1-9]*$)/, 'Z')],
    'an extra cell': (row) => [
      row.replace(/[1-9](?=[^1-9]*$)/, (digit) => `${digit}${/[\t;,|]|$/.exec(row)[0] || ' '}${digit}`),
    ],
  };
  const gridLayouts = [
    'bare rows',
    'rows of zeros',
    'spaced numbers',
    'spaced bands',
    'the textbook board',
    'a frame',
    'spaces between bars',
    'a spreadsheet',
  ];

  it.each(gridLayouts)('in %s', (name) => {
    const staysPut = (seedList, separator, victim, damage, at) => {
      const { cells, texts } = write(GRID_LAYOUTS[name], seedList);
      const index = victim % cells.length;
      const lines = texts[index].split('\n');
      const rows = [...lines.keys()].filter((line) => /[1-9]/.test(lines[line]));
      const row = rows[at % rows.length];
      texts[index] = lines.toSpliced(row, 1, ...ROW_DAMAGE[damage](lines[row])).join('\n');
      const clashes = ({ puzzle }) => puzzle && findClashes(puzzle.layout, puzzle.clues).length > 0;
      const found = readPuzzles(fileOf(texts, separator)).map((entry, k) =>
        k === index && clashes(entry) ? 'invalid' : summary(entry),
      );
      // Where nothing marks the end of a grid, a lost row may leave its neighbours in doubt, but never misread.
      const isUnmarked = separator === 'nothing' || name === 'spaced bands';
      const expected = cells.map((it, k) =>
        k === index || (isUnmarked && found[k] === 'invalid') ? 'invalid' : it,
      );
      expect(found).toEqual(expected);
    };
    fc.assert(fc.property(seeds(2), nameIn(SEPARATORS), fc.nat(), nameIn(ROW_DAMAGE), fc.nat(), staysPut), {
      numRuns: 2 * RUNS,
      endOnFailure: true,
    });
  });
});

describe('any bytes give entries in order, or a refusal', () => {
  const samples = Object.values({ ...LINE_LAYOUTS, ...GRID_LAYOUTS }).map(
    (layout) => write(layout, [1]).texts[0],
  );
  const scraps = fc.oneof(
    fc
      .tuple(fc.constantFrom(...samples), fc.nat(200), fc.nat(400))
      .map(([text, from, length]) => text.substr(from % 3 ? 0 : from, length)),
    fc.constantFrom(
      ...'\n\n\n\r\t,;"\'[]{}|#:',
      'puzzle,solution\n',
      '<?xml?><a>',
      '</a>',
      '# cages: 3=r1c1\n',
      '# box: 3x2\n',
      '3x3::k:',
      '{"puzzle":',
      '"rules":',
      '"cages":[',
      'null',
    ),
    fc.string({ unit: 'binary', maxLength: 6 }),
  );
  const inputs = fc.oneof(
    fc.uint8Array({ maxLength: 300, size: 'max' }),
    fc.array(scraps, { maxLength: 20, size: 'max' }).map((parts) => Buffer.from(parts.join(''))),
    fc
      .jsonValue()
      .chain((value) =>
        fc
          .constantFrom('puzzle', 'box', 'rules', 'regions', 'cages', 'candidates', 'data')
          .map((key) => Buffer.from(JSON.stringify({ puzzle: '.'.repeat(16), [key]: value }))),
      ),
  );

  function linesOrRefusal(bytes, chunkLength) {
    try {
      return readBytes(bytes, chunkLength).map((entry) => [entry.line, summary(entry)]);
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  }

  it('whatever the chunks', () => {
    const isSteady = (bytes, chunkLength) => {
      const whole = linesOrRefusal(bytes, bytes.length);
      expect(whole).toEqual(whole.toSorted(([a], [b]) => a - b));
      expect(linesOrRefusal(bytes, chunkLength)).toEqual(whole);
    };
    fc.assert(fc.property(inputs, fc.integer({ min: 1, max: 90 }), isSteady), { numRuns: 30 * RUNS });
  });
});
