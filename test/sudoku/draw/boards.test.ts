import { stripVTControlCharacters } from 'node:util';
import { Chalk } from 'chalk';
import fc from 'fast-check';
import sax from 'sax';
import { describe, expect, test } from 'vitest';
import { outlines, partition } from '../../../src/draw/partition.ts';
import { CELL } from '../../../src/draw/shapes.ts';
import { figuresSvg } from '../../../src/draw/sheet.ts';
import { sudokuFigure } from '../../../src/sudoku/draw/figure.late.ts';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { boxedLayout } from '../../../src/sudoku/model/layout.ts';
import { boardText } from '../../../src/sudoku/output/board-text.ts';
import { layoutHeader } from '../../../src/sudoku/output/layout-header.ts';
import { puzzleOf } from '../../support/puzzles.ts';
import { SOLUTION, UNIQUE } from '../../support/samples.ts';

const boardSvg = (puzzle, options = {}) => figuresSvg([sudokuFigure(puzzle, options)]);

const classic = puzzleOf(UNIQUE);
const solution = puzzleOf(SOLUTION).clues;
const tall = puzzleOf('1.3..6'.padEnd(36, '.'), boxedLayout(6, { rows: 3, columns: 2 }, ['diagonal']));
const hex = { ...puzzleOf('1G'.padEnd(256, '.')), symbols: '0123456789ABCDEF' };
const jigsaw = puzzleOf('..43...1.2......', {
  size: 4,
  regions: 'aaababbbccddccdd',
  rules: [],
  cages: [],
  constraints: [],
});
const killer = puzzleOf('.'.repeat(16), {
  ...boxedLayout(4),
  cages: [
    { sum: 3, cells: [3, 7] },
    { sum: 10, cells: [4, 8, 9, 12] },
  ],
});

const scattered = puzzleOf('.'.repeat(16), {
  size: 4,
  regions: 'aabbccccbbaadddd',
  rules: [],
  cages: [{ sum: 5, cells: [4, 13] }],
  constraints: [],
});

describe('as text', () => {
  test("a classic board is the textbook's", () => {
    expect(boardText(classic, { solution }).split('\n').slice(2, 5)).toEqual([
      '2 5 1 |8 7 6 |4 9 3',
      '------+------+------',
      '5 4 8 |1 3 2 |9 7 6',
    ]);
    expect(boardText(tall).split('\n', 4)).toEqual([
      '1 . |3 . |. 6',
      '. . |. . |. .',
      '. . |. . |. .',
      '----+----+----',
    ]);
  });

  test('colours tell clues, filled digits and marked cells apart, and change nothing else', () => {
    const colours = new Chalk({ level: 1 });
    const text = boardText(classic, { solution, colours, marked: [1] });
    expect(text).toContain(`${colours.cyan('4')} ${colours.red.bold.inverse('8')} ${colours.bold('3')}`);
    expect(stripVTControlCharacters(text)).toBe(boardText(classic, { solution }));
  });

  test('regions and cages have walls', () => {
    expect(boardText(jigsaw).split('\n', 5)).toEqual([
      '┏━━━━━━━━━━━┳━━━┓',
      '┃ .   .   4 ┃ 3 ┃',
      '┃   ┏━━━━━━━┛   ┃',
      '┃ . ┃ .   .   1 ┃',
      '┣━━━┻━━━┳━━━━━━━┫',
    ]);
    expect(boardText(killer).split('\n', 5)).toEqual([
      '┏━━━━━━━┳━━━┯3━━┓',
      '┃ .   . ┃ . │ . ┃',
      '┠10─┐   ┃   │   ┃',
      '┃ . │ . ┃ . │ . ┃',
      '┣╍╍╍┷━━━╋━━━┷━━━┫',
    ]);
  });

  test('the pieces of a cage or region share a tag', () => {
    expect(boardText(scattered).match(/\w+/g)).toEqual(['R1', 'R2', '5a', 'R2', 'R1', 'a']);
  });

  test('any run of boards reads back in with its rules', () => {
    const boards = fc.array(fc.constantFrom(classic, tall, hex, jigsaw, killer, scattered), {
      minLength: 1,
      maxLength: 5,
    });
    fc.assert(
      fc.property(boards, (puzzles) => {
        const text = puzzles.map(
          (puzzle, at) => `${layoutHeader(puzzle, puzzles[at - 1])}${boardText(puzzle)}\n`,
        );
        expect(readPuzzles(text.join('\n'), {}).map((entry) => entry.puzzle ?? entry)).toEqual(puzzles);
      }),
    );
  });

  test('a header says only what changed', () => {
    expect(layoutHeader(classic)).toBe('');
    expect(layoutHeader(tall)).toBe('# rules: diagonal\n# box: 3x2\n');
    expect(layoutHeader(tall, tall)).toBe('');
    expect(layoutHeader(hex, tall)).toBe('# rules: none\n# box: default\n# symbols: 0-F\n');
  });
});

/** The texts of a document that must be well-formed XML, each with the attributes of its group. */
function textsIn(svg) {
  const parser = sax.parser(true);
  const texts = [];
  let attributes = {};
  parser.onerror = (error) => expect.unreachable(error.message);
  parser.onopentag = (tag) => {
    attributes = tag.name === 'g' ? tag.attributes : { ...attributes, ...tag.attributes };
  };
  parser.ontext = (text) => text.trim() && texts.push({ text, ...attributes });
  parser.write(svg).close();
  return texts;
}

describe('as SVG', () => {
  test('each digit stands in its cell, and only clues are bold', () => {
    const texts = textsIn(boardSvg(classic, { solution }));
    expect(texts).toHaveLength(81);
    for (const { text, x, y, 'font-weight': weight } of texts) {
      const cell = Math.floor(y / CELL) * 9 + (x / CELL - 0.5);
      expect([text, weight === 'bold']).toEqual([SOLUTION[cell], UNIQUE[cell] !== '.']);
    }
  });

  test('sums, pencil marks and rules that cannot be drawn are written', () => {
    const puzzle = { ...killer, layout: { ...killer.layout, rules: ['anti-knight'] } };
    const candidates = new Uint32Array(16).fill(0b1010, 0, 1);
    const svg = boardSvg(puzzle, { candidates, highlights: { eliminated: [{ cell: 1, digit: 1 }] } });
    expect(
      textsIn(svg)
        .map(({ text }) => text)
        .join(' '),
    ).toBe('3 10 2 4 1 Cells a knight’s move apart differ.');
  });

  test('the pieces of a cage or region share a tag, which a caption explains', () => {
    const words = textsIn(boardSvg(scattered)).map(({ text }) => text);
    expect(words.join(' ')).toMatch(/^5a a R1 R1 R2 R2 Outlines .* one cage. Areas .* one region.$/);
  });

  test('a sheet is one document, in which a note stays text', () => {
    const svg = figuresSvg([sudokuFigure(jigsaw), { note: '<script>&\x1b' }, sudokuFigure(hex)]);
    expect(svg.match(/<svg/g)).toHaveLength(1);
    expect(textsIn(svg).map(({ text }) => text)).toEqual(['4', '3', '1', '2', '<script>&\ufffd', '0', 'F']);
  });

  test('outlines enclose exactly their cells, holes and pinches included', () => {
    const areaOf = (loop) =>
      loop.reduce(
        (sum, [x, y], at) =>
          sum + (x * loop[(at + 1) % loop.length][1] - y * loop[(at + 1) % loop.length][0]) / 2,
        0,
      );
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(24), { minLength: 1, maxLength: 25, size: 'max' }), (cells) => {
        const loops = outlines(partition(5, [{ cells }]), 5, 0)
          .match(/[^MZ]+/g)
          .map((loop) => loop.split('L').map((point) => point.split(' ').map(Number)));
        expect(loops.reduce((sum, loop) => sum + areaOf(loop), 0)).toBe(cells.length * CELL ** 2);
      }),
    );
  });
});
