import { expect, it } from 'vitest';
import { coloursFor } from '../../src/draw/colours.ts';
import { explainRegionBoard, explainSudoku, hintRegionBoard, hintSudoku } from '../../src/index.ts';
import { boxedLayout } from '../../src/sudoku/model/layout.ts';
import { numberedBoard } from '../../src/sudoku/output/numbered-board.late.ts';
import { puzzleOf } from '../support/puzzles.ts';
import { GUESSY } from '../support/samples.ts';

const REGIONS = 'AAAABA/CCABBA/AAAAAA/ADDAEA/DDFAEE/FFFAEE';

it.each([
  [9, {}],
  [12, {}],
  [6, { cages: [{ sum: 3, cells: [0, 1] }] }],
])('stands each name in line with its cells on a board of size %i', (size, fields) => {
  const puzzle = puzzleOf('.'.repeat(size * size), { ...boxedLayout(size), ...fields });
  const [heading, ...lines] = numberedBoard(puzzle, { colours: coloursFor(false) }).split('\n');
  const ends = (line, pattern) =>
    Array.from(line.matchAll(pattern), (match) => match.index + match[0].length);
  const rows = lines.filter((line) => line.includes('.'));
  expect(rows.map((line) => Number.parseInt(line, 10))).toEqual(heading.match(/\d+/g).map(Number));
  expect(rows).toHaveLength(size);
  for (const row of rows) expect(ends(row, /\./g)).toEqual(ends(heading, /\d+/g));
});

it('numbers the boards of explanations and hints, whose text fits 80 columns', () => {
  const texts = [
    explainSudoku(GUESSY, { boards: true, style: 'player' }),
    hintSudoku(GUESSY, { boards: true }),
    explainRegionBoard(REGIONS, { boards: true }),
    hintRegionBoard(REGIONS, { boards: true, reveal: 1 }),
  ].map(({ text }) => text);
  for (const text of texts) expect(text).toMatch(/^ +1 +2 +3 +4 +5 +6.*\n(.*\n)?1 {2}/m);
  expect(
    [texts[0], texts[2]]
      .join('\n')
      .split('\n')
      .filter(({ length }) => length > 80),
  ).toEqual([]);
  for (const { svg } of [hintSudoku(GUESSY, { svg: true }), hintRegionBoard(REGIONS, { svg: true })])
    expect(svg).toMatch(/<text x="-9" y="[\d.]+">6</);
});
