import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { decodePicture } from '../../../src/picture/decode.ts';
import { Fault } from '../../../src/runtime/errors.ts';
import { Random } from '../../../src/runtime/random.ts';
import { readSudokuPixels } from '../../../src/sudoku/picture/read.ts';
import { corpusLines, corpusPath, hasCorpus } from '../../support/corpus.ts';
import { board, DARK, digitsOf, LIGHT, picture } from './scenes.ts';

const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const CLEAR = { puzzle: PUZZLE, doubtful: [], repaired: [], notes: [] };
const GREY = [190, 190, 190];
const PASTELS = [
  [255, 220, 220],
  [220, 220, 255],
  [220, 255, 220],
  [255, 255, 200],
];
const stripes = (x) => PASTELS[Math.floor(x) % 4];

const read = (scene, camera) => readSudokuPixels(picture(scene, camera));

describe('a screenshot', () => {
  it.each([
    ['light', LIGHT, 'DejaVuSerif'],
    ['dark', DARK, 'DejaVuSansMono-Bold'],
  ])('is read in a %s theme, past pencil marks and highlights', (_, theme, font) => {
    const marks = (cell) =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => new Random(cell, digit).below(3) === 0);
    const under = (x, y) => (Math.floor(x) === 4 || Math.floor(y) === 2 ? theme.highlight : undefined);
    expect(read(board(PUZZLE, { theme, glyphs: digitsOf(font), marks, under }))).toEqual(CLEAR);
  });

  it('is read without the keypad beneath it', () => {
    const [grid, keys] = [board(PUZZLE), board('123456789'.padEnd(81, '.'), { regionOf: () => 0 })];
    const app = (x, y) => (y > 9.1 && y < 10.2 ? keys(x, y - 9.15) : grid(x, y));
    expect(read(app, { zoom: 0.75 })).toEqual(CLEAR);
  });

  it('is read when the grid fills it', () => {
    expect(read(board(PUZZLE), { zoom: 1, side: 270 })).toEqual(CLEAR);
  });

  it('is read by its boxes when no lines part the cells', () => {
    expect(read(board(PUZZLE, { theme: { ...LIGHT, thin: LIGHT.paper } }))).toEqual(CLEAR);
  });
});

it.each([8, 90, 135, 180, 250])('reads a photo of a curled page, turned by %i degrees', (degrees) => {
  const camera = { degrees, side: 480, zoom: 0.62, tilt: 0.25, bend: 0.15, shadow: 0.5, noise: 5 };
  expect(read(board(PUZZLE), camera)).toEqual(CLEAR);
});

describe('trust', () => {
  it('reads a broken puzzle as it is', () => {
    const puzzle = `535${PUZZLE.slice(3)}`;
    expect(read(board(puzzle))).toEqual({ ...CLEAR, puzzle });
  });

  it('names a cell whose digit is blotted out', () => {
    const under = (x, y) => (Math.hypot((x - 4.5) / 0.24, (y - 0.5) / 0.3) < 1 ? LIGHT.ink : undefined);
    expect(read(board(PUZZLE, { under })).doubtful).toEqual([4]);
  });

  it('names the cells that the edge of the picture cuts', () => {
    const grid = board(PUZZLE);
    const { doubtful } = read((x, y) => grid(x, y - 0.85));
    expect(doubtful).toEqual([72, 73, 74, 75, 76, 77, 78, 79, 80]);
  });

  it('names the cells under a pop-up, and makes up no digits for them', () => {
    const grid = board(PUZZLE);
    const seen = read((x, y) => (x > 2.8 && x < 5.2 && y > 3.8 && y < 5.2 ? LIGHT.paper : grid(x, y)));
    expect(seen.doubtful).toEqual(expect.arrayContaining([39, 40]));
    expect(seen).toMatchObject({ puzzle: PUZZLE.replace('4..8.3', '4....3'), repaired: [] });
  });

  it('refuses a broken puzzle with many doubtful cells', () => {
    const grid = board(`535${PUZZLE.slice(3)}`);
    expect(read((x, y) => grid(x, y - 0.85)).message).toContain('too unclear');
  });

  it('points a board of colours to the other game', () => {
    expect(read(board('.'.repeat(81), { under: stripes })).message).toContain('queens regions');
  });

  it.each([
    ['several solutions', PUZZLE.slice(0, 63).padEnd(81, '.')],
    ['few clues and no solution', `535${PUZZLE.slice(3, 27)}`.padEnd(81, '.')],
  ])('says that something may be unread in a puzzle with %s', (_, puzzle) => {
    expect(read(board(puzzle))).toEqual({ ...CLEAR, puzzle, notes: [expect.stringContaining('unread')] });
  });

  const isInDisc = (x, y) => y < 1 && x > 5 && Math.hypot((x % 1) - 0.5, y - 0.5) < 0.36;
  const isOnCage = (x, y) => y < 3 && Math.abs(Math.abs((y % 1) - 0.5) - 0.4) < 0.015 && (x * 7) % 1 < 0.5;
  const isOnCageEnd = (x, y) => y < 3 && Math.abs(Math.abs((x % 3) - 1.5) - 1.4) < 0.015 && (y * 7) % 1 < 0.5;
  const isOnSmallCage = (x, y) =>
    Math.abs(Math.max(Math.abs(x - 7) - 0.5, Math.abs(y - 0.5)) - 0.4) < 0.015 && ((x + y) * 7) % 1 < 0.5;
  it.each([
    ['cages', { under: (x, y) => (isOnCage(x, y) || isOnCageEnd(x, y) ? LIGHT.ink : undefined) }],
    ['lines', { under: (x, y) => (Math.abs(y - 2.5) < 0.12 && x > 2.5 && x < 7.5 ? GREY : undefined) }],
    [
      'irregular regions',
      { regionOf: (row, column) => 3 * Math.floor(row / 3) + Math.floor(((column + row) % 9) / 3) },
    ],
    ['cages', { under: (x, y) => (isOnSmallCage(x, y) ? LIGHT.ink : undefined) }],
    ['circles', { under: (x, y) => (isInDisc(x, y) ? GREY : undefined) }],
    ['many colours', { under: stripes }],
    ['shaded windows', { under: (x, y) => (x % 4 > 1 && y % 4 > 1 ? GREY : undefined) }],
  ])('notes %s', (sign, options) => {
    expect(read(board(PUZZLE, options)).notes).toEqual([expect.stringContaining(sign)]);
  });

  it.each([
    [4, 2, 2],
    [6, 2, 3],
    [12, 3, 4],
    [16, 4, 4],
  ])('refuses a grid of side %i by name', (size, rows, columns) => {
    const regionOf = (row, column) => size * Math.floor(row / rows) + Math.floor(column / columns);
    const scene = board('1..3.2.'.repeat(40).slice(0, size * size), { regionOf });
    expect(read(scene, { size }).message).toContain(`be ${size}x${size}`);
  });

  it('refuses a picture without a grid, or without digits', () => {
    const blank = () => GREY;
    for (const camera of [{ side: 1 }, { side: 50 }, { noise: 60 }]) {
      expect(read(blank, camera)).toEqual(new Fault('no whole Sudoku grid was found in the picture'));
    }
    expect(read(board('.'.repeat(81))).message).toContain('no digits');
  });
});

describe.skipIf(!hasCorpus)('the outside pictures', () => {
  it.each([
    ['photos/', 0.98],
    ['screens/', 0.9],
    ['handwritten/', 0],
  ])('in %s are read exactly or with each wrong cell named', { timeout: 120_000 }, (folder, share) => {
    const labels = corpusLines('pictures/labels.jsonl')
      .map((line) => JSON.parse(line))
      .filter(({ file }) => file.startsWith(folder));
    let exact = 0;
    for (const { file, puzzle } of labels) {
      const result = readSudokuPixels(decodePicture(readFileSync(corpusPath('pictures', file))));
      if (result instanceof Fault) continue;
      const wrong = [...puzzle].flatMap((symbol, cell) => (symbol === result.puzzle[cell] ? [] : [cell]));
      expect(result.doubtful, file).toEqual(expect.arrayContaining(wrong));
      if (wrong.length === 0 && result.notes.length === 0) exact++;
    }
    expect(exact / labels.length).toBeGreaterThanOrEqual(share);
  });
});
