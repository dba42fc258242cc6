import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { solveRegionBoard } from '../../../src/index.ts';
import { readRegionPicture } from '../../../src/pictures.ts';
import { readRegionPixels } from '../../../src/regions/picture/read.ts';
import { Fault } from '../../../src/runtime/errors.ts';
import { Random } from '../../../src/runtime/random.ts';
import { range } from '../../../src/runtime/range.ts';
import { corpusLines, corpusPath, hasCorpus } from '../../support/corpus.ts';
import { ENCODERS, Painting } from '../../support/pictures.ts';
import { EXPERT, ROWS, randomRegions, SOLUTION } from '../support.ts';
import { PLAIN_STYLE, randomStyle, screenshot } from './screenshots.ts';

/** The same for boards that differ only in their letters. */
const shapeOf = (rows) => [...rows.join('')].map((letter, _, all) => all.indexOf(letter)).join();

const read = (rows, style = {}) => readRegionPixels(screenshot(rows, { ...PLAIN_STYLE, ...style }));

it('reads screenshots in many styles, and misreads none without a doubt', async () => {
  const count = 18 * Number(process.env.SOLVE_ROUNDS ?? 1);
  const missed = [];
  for (const seed of range(count)) {
    const random = new Random(seed);
    const rows = randomRegions(4 + random.below(seed % 8 ? 9 : 17), random);
    const picture = screenshot(rows, randomStyle(rows.length, random), random);
    const file = await Object.values(ENCODERS)[seed % 3](picture, { quality: 70 + random.below(25) });
    const seen = await readRegionPicture(file).catch(() => undefined);
    if (seen && shapeOf(seen.regions) === shapeOf(rows)) continue;
    missed.push(seed);
    if (seen) expect(seen.picture.doubtful, `seed ${seed}`).not.toEqual([]);
  }
  expect(missed.length, `seeds ${missed}`).toBeLessThanOrEqual(count / 100);
});

it('gives a board that the library takes, with a note of the marks', async () => {
  const picture = screenshot(ROWS, { ...PLAIN_STYLE, marks: 1 }, new Random(1));
  const board = await readRegionPicture(await ENCODERS.PNG(picture));
  expect(board).toEqual({
    regions: ROWS,
    notes: [expect.stringContaining('25 squares')],
    picture: { doubtful: [], repaired: [] },
  });
  const { solution, unread } = solveRegionBoard(board);
  expect([solution, unread]).toEqual([SOLUTION, undefined]);
});

it.each([
  ['few', ROWS.map((row) => row.replaceAll('E', 'D')), []],
  ['many', ROWS.with(4, 'FDDEE'), [20]],
])('reads a board with too %s colours as it is, and names the odd squares', (_, rows, doubtful) => {
  expect(read(rows)).toEqual({ regions: rows, doubtful, notes: [] });
});

it.each([
  ['a square far from its region', [0, 0, 1, 1], [0]],
  ['most of a square beside its region', [2.25, 4, 0.75, 1], [22]],
])("names what a pop-up in one region's colour covers: %s", (_, [x, y, width, height], doubtful) => {
  const { pitch, colours } = PLAIN_STYLE;
  const picture = screenshot(ROWS, { ...PLAIN_STYLE, lines: 'thin' });
  picture.fill(17 + x * pitch, 17 + y * pitch, width * pitch, height * pitch, colours[4]);
  expect(readRegionPixels(picture).doubtful).toEqual(doubtful);
});

it('says that a board in black and white lacks colours', () => {
  expect(read(ROWS, { colours: ROWS.map(() => PLAIN_STYLE.page) }).message).toContain('lacks colours');
});

it('names the squares of a colour that may be a shade of another', () => {
  const colours = PLAIN_STYLE.colours.with(
    4,
    PLAIN_STYLE.colours[3].map((value) => value - 6),
  );
  expect(read(ROWS, { colours })).toMatchObject({ regions: ROWS, doubtful: [18, 23, 24] });
});

it('sees the colour between the stripes that show a mistake', () => {
  const rows = EXPERT.split('/');
  expect(read(rows, { striped: range(7).map((at) => 14 + at) }).regions).toEqual(rows);
});

it('says so if there is a second board', () => {
  const one = screenshot(ROWS, PLAIN_STYLE);
  const two = {
    width: one.width,
    height: 2 * one.height,
    data: Buffer.concat([one.data, one.data].map((data) => Buffer.from(data))),
  };
  expect(readRegionPixels(two)).toMatchObject({
    regions: ROWS,
    notes: [expect.stringContaining('several boards')],
  });
});

it.each([
  ['an empty picture', new Painting(200, 200)],
  ['one pixel', new Painting(1, 1)],
  [
    'a chessboard',
    screenshot(
      range(8).map((row) => 'ABABABABA'.slice(row % 2, 8 + (row % 2))),
      PLAIN_STYLE,
    ),
  ],
])('finds no board in %s', (_, picture) => {
  expect(readRegionPixels(picture)).toBeInstanceOf(Fault);
});

describe.skipIf(!hasCorpus)('outside data', () => {
  it('reads every screenshot, without a doubt', async () => {
    const labels = corpusLines('pictures/labels.jsonl').map((line) => JSON.parse(line));
    for (const { file, regions } of labels.filter(({ regions }) => regions)) {
      const seen = await readRegionPicture(readFileSync(corpusPath('pictures', file)));
      expect([shapeOf(seen.regions), seen.picture.doubtful], file).toEqual([shapeOf(regions), []]);
    }
  });
});
