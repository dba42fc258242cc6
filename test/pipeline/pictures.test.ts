/** A picture as an input like any other. Region boards stand for both games, as they are quick to paint. */

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { solveRegionBoards } from '../../src/index.ts';
import { PLAIN_STYLE, screenshot } from '../regions/picture/screenshots.ts';
import { all, BOARD, EXPERT, ROWS, SOLUTION } from '../regions/support.ts';
import { scratchFolder, solve } from '../support/command.ts';
import { corpusLines, corpusPath, hasCorpus } from '../support/corpus.ts';
import { ENCODERS } from '../support/pictures.ts';

const PNG = await ENCODERS.PNG(screenshot(ROWS, PLAIN_STYLE));
const JPEG = await ENCODERS.JPEG(screenshot(EXPERT.split('/'), PLAIN_STYLE));
const NO_DOUBTS = { doubtful: [], repaired: [] };

function runOn(files, ...args) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return solve(['queens', 'regions', ...args, ...Object.keys(files)], { cwd });
}

it('shows the board as it was read, from standard input too', () => {
  expect(solve(['queens', 'regions', '--format', 'line'], { input: PNG })).toEqual({
    status: 0,
    stdout: `[${SOLUTION.join(', ')}]\n`,
    stderr: `${['solve: standard input: read as', ...ROWS.map((row) => [...row].join(' '))].join('\n  ')}\n`,
  });
});

it.each(['1', '3'])('keeps pictures, texts and bad files in order on %s threads', (threads) => {
  const files = { a: BOARD, 'b.txt': JPEG, c: BOARD, d: PNG.subarray(0, 99), e: gzipSync(PNG), f: JPEG };
  const { status, stdout, stderr } = runOn(files, '--format', 'json', '--threads', threads);
  const records = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(
    records.map(({ index, regions, verdict, picture }) => [index, regions?.length, verdict, picture]),
  ).toEqual([
    [1, 5, 'unique', undefined],
    [2, 7, 'unique', NO_DOUBTS],
    [3, 5, 'unique', undefined],
    [4, undefined, 'invalid', NO_DOUBTS],
    [5, 5, 'unique', NO_DOUBTS],
    [6, 7, 'unique', NO_DOUBTS],
  ]);
  expect(stderr).toContain(
    `solve: b.txt: read as ${EXPERT}\nsolve: d: the PNG file is damaged or cut short\n`,
  );
  expect(status).toBe(2);
});

it('goes on after a source that cannot be read', () => {
  const files = { a: PNG, b: gzipSync(JPEG).subarray(0, 900), c: PNG };
  const { stdout, stderr } = runOn(files, '--count');
  expect([stdout, stderr]).toEqual(['1\n1\n', expect.stringContaining('b: the gzip data is damaged')]);
});

it('tells what went into a book', () => {
  expect(runOn({ a: PNG }, 'print', '-o', 'book.pdf').stderr).toBe(`solve: a: read as ${ROWS.join('/')}\n`);
});

it('is a source for the library, in pieces of any size', async () => {
  const pieces = [PNG.subarray(0, 1), PNG.subarray(1, 3), PNG.subarray(3)];
  expect(await all(solveRegionBoards(Readable.from(pieces)))).toMatchObject([
    { regions: ROWS, solution: SOLUTION, picture: NO_DOUBTS },
  ]);
});

it('refuses a picture that shows no Sudoku, as a puzzle and as progress', () => {
  const { status, stdout } = solve(['sudoku', '--format', 'json'], { input: PNG });
  expect([status, JSON.parse(stdout)]).toMatchObject([2, { verdict: 'invalid', picture: NO_DOUBTS }]);
  const { stderr } = solve(['sudoku', 'hint', '.'.repeat(81), '--progress', '-'], { input: PNG });
  expect(stderr).toMatch(/^solve: standard input: .*grid.* picture/);
});

describe.skipIf(!hasCorpus)('outside data', () => {
  it('finds the wrong entry in a screenshot of a game', () => {
    const file = 'screens/app-5.png';
    const { puzzle } = JSON.parse(corpusLines('pictures/labels.jsonl').find((line) => line.includes(file)));
    const { stdout } = solve(['sudoku', corpusPath('pictures', file), '--format', 'json']);
    expect(JSON.parse(stdout)).toMatchObject({
      puzzle,
      verdict: 'none',
      diagnosis: {},
      picture: { repaired: [] },
    });
  });
});
