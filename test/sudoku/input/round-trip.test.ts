import { Chalk } from 'chalk';
import { describe, expect, it } from 'vitest';
import { itemsOf } from '../../../src/sudoku/batch.ts';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { startingCandidates } from '../../../src/sudoku/model/puzzle.ts';
import { renderResult, resultHeader } from '../../../src/sudoku/output/result.ts';
import { renderUnsolved } from '../../../src/sudoku/output/unsolved.ts';
import { SOLUTION, UNIQUE } from '../../support/samples.ts';
import { randomPuzzle } from './layouts.ts';
import { puzzleIn, read } from './support.ts';

const cages = [
  { sum: 12, cells: ['r1c1', 'r1c2', 'r2c1'] },
  { sum: 0, cells: ['r3c3', 'r4c3'] },
  { sum: 4, cells: ['r4c4'] },
];
const cellsOf = (size) => randomPuzzle(size, size).cells;
const shiftedDown = (cells) =>
  cells.replace(/\w/g, (it) => (Number.parseInt(it, 36) - 1).toString(36).toUpperCase());

const dominoes = (size, sum) =>
  Array.from({ length: size ** 2 / 2 }, (_, at) => {
    const [row, column] = [2 * Math.floor(at / size) + 1, (at % size) + 1];
    return { sum, cells: [`r${row}c${column}`, `r${row + 1}c${column}`] };
  });

const RECORDS = {
  ...Object.fromEntries(
    [4, 6, 8, 9, 12, 16, 25].map((size) => [`${size}x${size}`, { puzzle: cellsOf(size) }]),
  ),
  'tall boxes': { puzzle: '1..2'.padEnd(36, '.'), box: '3x2' },
  rules: { puzzle: UNIQUE, rules: ['diagonal', 'anti-king'] },
  hexadecimal: { puzzle: shiftedDown(cellsOf(16)) },
  letters: { puzzle: 'ab.p'.padEnd(256, '.') },
  jigsaw: { puzzle: '..23......5.......4....1.', regions: 'aaaabacbbbdccbeddcceddeee' },
  'small jigsaw': { puzzle: '21433421123443..', regions: 'aaababbbccddccdd' },
  'small killer': { puzzle: '.'.repeat(16), cages },
  killer: { puzzle: UNIQUE, cages },
  'large killer': { puzzle: cellsOf(16), cages },
  'large killer, all in cages': { puzzle: '.'.repeat(256), cages: dominoes(16, 17) },
};

function withMarks(puzzle) {
  const candidates = startingCandidates(puzzle).map((mask, cell) =>
    puzzle.clues[cell] ? mask : mask & ~(1 << (cell % 4)),
  );
  return { ...puzzle, candidates };
}

function shown(puzzles, format, level = 0) {
  const entries = puzzles.map((puzzle) => ({ kind: 'puzzle', line: 1, puzzle }));
  const style = { format, colours: new Chalk({ level }) };
  return (
    resultHeader(style) +
    [...itemsOf({ entries, index: 1 })].map((item) => renderUnsolved(item, style)).join('')
  );
}

const puzzlesIn = (text) => readPuzzles(text).map(({ puzzle, message }) => puzzle ?? message);

describe.each(['grid', 'line', 'json', 'csv', 'dict'])('what we print as %s reads back', (format) => {
  it.each(Object.entries(RECORDS))('%s', (_, record) => {
    const puzzle = puzzleIn(JSON.stringify(record));
    const puzzles = [puzzle, withMarks(puzzle), puzzle];
    expect(puzzlesIn(shown(puzzles, format))).toEqual(puzzles);
    expect(puzzlesIn(shown(puzzles, format, 1))).toEqual(puzzles);
  });

  it('pencil marks that start with 0', () => {
    const candidates = ['02', ...'123', ...'2301', ...'1032', ...'321', '03'];
    const puzzle = puzzleIn(JSON.stringify({ puzzle: '.'.repeat(16), symbols: '0-3', candidates }));
    expect(puzzlesIn(shown([puzzle], format))).toEqual([puzzle]);
  });

  it('mixed sizes', () => {
    const emptyJigsaw = { ...RECORDS.jigsaw, puzzle: '.'.repeat(25) };
    const records = ['9x9', '4x4', '9x9', '6x6', '9x9', 'tall boxes'].map((name) => RECORDS[name]);
    const puzzles = [...records, emptyJigsaw, RECORDS['4x4']].map((it) => puzzleIn(JSON.stringify(it)));
    expect(puzzlesIn(shown(puzzles, format))).toEqual(puzzles);
  });

  it('a cell without candidates', () => {
    const puzzle = withMarks(puzzleIn(UNIQUE));
    puzzle.candidates[0] = 0;
    expect(puzzlesIn(shown([puzzle], format))).toEqual([puzzle]);
  });

  it('results, each in its place', () => {
    const style = { format, goal: 'prove', colours: new Chalk({ level: 0 }) };
    const solution = puzzleIn(SOLUTION).clues;
    const answers = [
      { verdict: 'multiple', solution },
      { verdict: 'none' },
      { verdict: 'timeout' },
      { verdict: 'invalid', cause: 'bad' },
      { verdict: 'unique', solution },
    ];
    const items = [
      ...itemsOf({
        entries: readPuzzles([UNIQUE, UNIQUE, UNIQUE, '1...............', UNIQUE].join('\n')),
        index: 1,
      }),
    ];
    const text =
      resultHeader(style) + items.map((item, at) => renderResult(item, answers[at], style)).join('');
    const carriesPuzzle = format === 'json' || format === 'csv';
    expect(read(text)).toEqual(
      carriesPuzzle
        ? [UNIQUE, UNIQUE, UNIQUE, 'invalid', UNIQUE]
        : [SOLUTION, 'invalid', 'invalid', 'invalid', SOLUTION],
    );
  });
});

it('reads the boxes of a solved killer from its walls', () => {
  const digits = '123456345612561234214365436521652143';
  const puzzle = puzzleIn(JSON.stringify({ puzzle: digits, box: '3x2', cages: dominoes(6, 0) }));
  const item = { index: 1, entry: { kind: 'puzzle', line: 1, puzzle } };
  const style = { format: 'grid', goal: 'prove', colours: new Chalk({ level: 0 }) };
  expect(puzzlesIn(renderResult(item, { verdict: 'unique', solution: puzzle.clues }, style))).toEqual([
    puzzle,
  ]);
});

it('has no doubt about what `generate` says of a puzzle', () => {
  const record = {
    index: 1,
    puzzle: UNIQUE,
    cages,
    level: 'easy',
    technique: 'cage-digit',
    minimal: true,
    seed: 1,
  };
  expect(readPuzzles(JSON.stringify(record))[0]).not.toHaveProperty('annotations');
});
