/** A picture or a link shows the whole puzzle, and what its rules name is there to see. */
import { describe, expect, it } from 'vitest';
import { showSudoku } from '../../../src/index.ts';
import { Fault, orFault } from '../../../src/runtime/errors.ts';
import { Random, seedFrom } from '../../../src/runtime/random.ts';
import { forPlayers } from '../../../src/sudoku/constraints/index.ts';
import { constraintTypes } from '../../../src/sudoku/constraints/registry.late.ts';
import { isRuleName } from '../../../src/sudoku/constraints/rules.ts';
import { sudokuFigure } from '../../../src/sudoku/draw/figure.late.ts';
import { HUES } from '../../../src/sudoku/draw/palette.ts';
import { exportPuzzle } from '../../../src/sudoku/formats/write.late.ts';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { boxedLayout } from '../../../src/sudoku/model/layout.ts';
import { puzzleOf } from '../../support/puzzles.ts';
import { at, EXAMPLES } from '../constraints/examples.ts';
import { randomConstraint, withConstraint } from '../constraints/support.ts';
import { fpuzzles, jsonOfLink } from './support.ts';

const puzzleWith = (constraints) =>
  puzzleOf('.'.repeat(36), constraints.reduce(withConstraint, boxedLayout(6)));
const json = (...constraints) => ({ puzzle: '.'.repeat(81), constraints });
const linkOf = (input) => jsonOfLink(showSudoku(input, { format: 'sudokupad' }));

/** The keys that SudokuPad's importer draws. */
const DRAWN =
  /^(?:diagonal.|thermometer|palindrome|betweenline|arrow|killercage|extraregion|difference|ratio|xv|odd|even|minimum|maximum|clone|quadruple|littlekillersum|sandwichsum|line|circle|rectangle|text|cage)$/;

const drawingOf = (link) =>
  JSON.stringify([
    Object.entries(link).filter(([key]) => DRAWN.test(key)),
    link.grid.flat().map((cell) => cell.centerPencilMarks),
  ]);

describe.each(constraintTypes().filter((type) => type !== 'no-boxes'))('%s', (type) => {
  const random = new Random(seedFrom([type]));
  const samples = Array.from({ length: 6 }, () => randomConstraint(type, boxedLayout(6), random)).filter(
    Boolean,
  );
  const links = samples.flatMap((constraint) => {
    const link = orFault(() => exportPuzzle(puzzleWith([constraint]), 'sudokupad'));
    return link instanceof Fault ? [] : [{ constraint, link }];
  });

  it('is refused by a link, or stated, drawn with its labels, and read back without a note', () => {
    const blank = drawingOf(jsonOfLink(exportPuzzle(puzzleWith([]), 'sudokupad')));
    for (const { constraint, link } of links) {
      const written = jsonOfLink(link);
      const { layout } = puzzleWith([constraint]);
      const marks = forPlayers(constraint).marks(constraint, layout);
      expect(written.ruleset.split('\n').length).toBeGreaterThan(1);
      if (marks.length > 0) expect(drawingOf(written)).not.toBe(blank);
      const isCageNow = type === 'extra-region' && written.killercage;
      const labels = type === 'one-of' || isCageNow ? [] : marks.filter(({ shape }) => shape === 'label');
      for (const { text } of labels)
        expect(
          [written.cage, written.text]
            .flat()
            .map((each) => each?.value)
            .join(),
        ).toContain(text);
      expect(readPuzzles(link)[0].annotations).toBeUndefined();
    }
  });

  it.runIf(!isRuleName(type))('is drawn once in a picture, however often it is stated', () => {
    for (const constraint of samples) {
      const [once, twice] = [1, 2].map((count) => sudokuFigure(puzzleWith(Array(count).fill(constraint))));
      expect(twice).toEqual(once);
    }
  });
});

it('names each rule of a link by a colour or a key that no other has', () => {
  const lines = Object.entries(EXAMPLES)
    .map(([type, { kept }]) => ({ type, ...kept[0] }))
    .concat([2, 3, 4].map((difference) => ({ type: 'whisper', cells: at('11 12'), difference })))
    .filter((each) => orFault(() => linkOf(json(each))).line);
  const { ruleset, text } = linkOf(json(...lines));
  const names = [...ruleset.matchAll(/^[^:\n]*\(([a-z]+)(?:, (\w+))?\):/gm)];
  expect(names.length).toBeGreaterThan(11);
  expect(new Set(names.map(([, hue, key]) => `${hue} ${key}`)).size).toBe(names.length);
  const keys = names.flatMap(([, , key]) => key ?? []);
  expect(text.map(({ value }) => value)).toEqual(expect.arrayContaining(keys));
});

it('gives two kinds of one hue different colours', () => {
  const { line, ruleset } = linkOf(
    json({ type: 'whisper', cells: at('11 12'), difference: 2 }, { type: 'entropic', cells: at('31 32 33') }),
  );
  expect(line[0].outlineC).not.toBe(line[1].outlineC);
  expect(ruleset.match(/orange/g)).toHaveLength(1);
});

it('keys a palindrome beside a thermometer', () => {
  const both = json({ type: 'thermo', cells: at('11 12') }, { type: 'palindrome', cells: at('12 23 34') });
  expect(showSudoku(both, { format: 'svg' })).toMatch(/>P<.*Palindrome \(P\)/s);
  expect(linkOf(both)).toMatchObject({
    text: [{ value: 'P' }],
    ruleset: expect.stringContaining('(grey, P)'),
  });
});

it('keeps the colours that the prose names, or says that it has not', () => {
  const [first, second] = [[['R1C1', 'R1C2']], [['R3C1', 'R3C2']]];
  const source = fpuzzles({
    ruleset: 'Green lines are renbans. Red lines are whispers.',
    renban: [{ lines: first }],
    whispers: [{ lines: second }],
    line: [
      { lines: first, outlineC: '#00FF00' },
      { lines: second, outlineC: '#FF0000' },
    ],
  });
  expect(linkOf(source)).toMatchObject({ ruleset: source.ruleset, line: source.line });
  const picture = showSudoku(source, { format: 'svg' });
  expect([HUES.red, HUES.purple].map(({ light }) => picture.includes(light))).toEqual([true, false]);
  expect(linkOf(showSudoku(source, { format: 'json' })).ruleset).toMatch(
    /may differ.*Renban line \(purple\)/s,
  );
});

it('spells out what marks would hide or misstate', () => {
  const leap = json({ type: 'thermo', cells: at('11 13') });
  expect(showSudoku(leap, { format: 'svg' })).toContain('r1c1-r1c3');
  expect(linkOf(leap).ruleset).toContain('r1c1-r1c3');
  const clues = ['sandwich', 'x-sum'].map((type) => ({ type, side: 'top', index: 1, sum: 12 }));
  expect(linkOf(json(...clues)).ruleset.match(/\(12\) above column 1/g)).toHaveLength(2);
});

it('keeps a label clear of the sum of a cage', () => {
  const link = linkOf(
    json({ type: 'clone', groups: [at('11'), at('55')] }, { type: 'cage', cells: at('11 12'), sum: 3 }),
  );
  expect(link).toMatchObject({
    text: [{ value: 'a1', cells: ['R1C1', 'R1C1', 'R2C1'] }],
    cage: [{ cells: ['R5C5'] }],
  });
});

it('writes an extra region of a few cells as a cage without a sum', () => {
  const link = linkOf(json({ type: 'extra-region', cells: at('11 23') }));
  expect([link.extraregion, link.killercage]).toEqual([undefined, [{ cells: ['R1C1', 'R2C3'] }]]);
  expect(link.ruleset).toContain('r1c1-r2c3');
});

it.each([
  ['renban', 'renban', '12 13 23', 'R1C2,R1C3,R2C3'],
  ['region-sum', 'regionsumline', '13 14 24 23', 'R2C3,R1C3,R1C4,R2C4'],
])('writes a %s loop open for solvers, and closed for players', (type, key, cells, path) => {
  const loop = json({ type, cells: at(cells), loop: true });
  const link = linkOf(loop);
  expect(String(link[key][0].lines)).toBe(path);
  expect(link.line[0].lines[0].at(-1)).toBe(link.line[0].lines[0][0]);
  expect(JSON.parse(showSudoku(link, { format: 'json' })).constraints).toEqual(loop.constraints);
});

it('gives ISS no weight that it refuses', () => {
  const sum = (cells) =>
    json({ type: 'sum', cells: at(cells), weights: at(cells).map(() => 200), sum: 1200 });
  expect(showSudoku(sum('11 12'), { format: 'iss' })).toMatch(/^\.Shape~9x9\.Pair~/);
  expect(() => showSudoku(sum('11 12 13'), { format: 'iss' })).toThrow(/cannot hold/);
});
