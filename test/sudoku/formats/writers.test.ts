import { describe, expect, it } from 'vitest';
import { Fault, InputError, orFault } from '../../../src/runtime/errors.ts';
import { showSudoku } from '../../../src/sudoku/commands/show/api.ts';
import { constraintTypes } from '../../../src/sudoku/constraints/registry.late.ts';
import { exportPuzzle } from '../../../src/sudoku/formats/write.late.ts';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { boxedLayout, layoutWithRules } from '../../../src/sudoku/model/layout.ts';
import { startingCandidates } from '../../../src/sudoku/model/puzzle.ts';
import { solve } from '../../support/command.ts';
import { UNIQUE } from '../../support/samples.ts';
import { judgeOf } from '../constraints/support.ts';
import { fpuzzles, jsonOfLink, recordOf, summaryOf, THERMO } from './support.ts';
import { constrained, openPuzzle } from './written.ts';

describe.each([
  ['iss', 50],
  ['fpuzzles', 35],
])('a puzzle written as %s', (format, leastKinds) => {
  const samples = [boxedLayout(9), layoutWithRules({ size: 4, regions: 'aaababbbccddccdd' }, [])].map(
    (layout) => openPuzzle(layout, 25),
  );

  it('reads back in with the same solutions, or is refused', () => {
    const written = new Set();
    for (const type of constraintTypes().filter((each) => each !== 'no-boxes')) {
      for (const sample of samples) {
        const { puzzle, kept } = constrained(sample, [type], format) ?? {};
        const text = puzzle && orFault(() => exportPuzzle(puzzle, format));
        if (!text || text instanceof Fault) continue;
        // Without its seal, a link has only what other programs read.
        const data = format === 'iss' ? text : JSON.stringify({ ...jsonOfLink(text), metadata: undefined });
        const [{ puzzle: back }] = readPuzzles(data);
        const masks = startingCandidates(back);
        const fitting = sample.grids.filter((grid) =>
          grid.every((digit, cell) => (masks[cell] >> (digit - 1)) & 1),
        );
        expect(fitting.filter(judgeOf(back.layout)).join(' '), text).toBe(kept.join(' '));
        written.add(type);
      }
    }
    expect(written.size).toBeGreaterThanOrEqual(leastKinds);
  });

  it.each([
    '.Shape~4x4.WhiteDot~R1C1~R1C2.BlackDot~R2C1~R2C2.V~R3C1~R4C1.StrictKropki.StrictXV',
    '.Shape~5x5.NoBoxes.GreaterThan~R1C2~R1C1.Quad~R1C1~1~2',
    '.Shape~6x6.NoBoxes.Jigsaw~001122001122001122334455334455334455.~R1C1_1_2',
  ])('keeps dots, negatives, boxes and pencil marks: %s', (text) => {
    const [before, after] = [text, showSudoku(text, { format })].map((input) => {
      const { box, candidates } = recordOf(input);
      return [
        box,
        candidates,
        summaryOf(input).replace('negative-ratio 2', 'negative-ratio').split('; ').sort(),
      ];
    });
    expect(after).toEqual(before);
  });
});

it('writes the usual forms', () => {
  expect(showSudoku(THERMO, { format: 'iss' })).toBe(
    '.Shape~4x4.Thermo~R1C1~R1C2~R2C2~R2C1.~R1C3_3~R3C3_1~R3C4_2',
  );
  expect(showSudoku(UNIQUE, { format: 'hodoku' })).toBe(`:0000:x:${UNIQUE}:::`);
  expect(showSudoku(`:0000:x:${UNIQUE}:412 812::`, { format: 'hodoku' })).toBe(`:0000:x:${UNIQUE}:412 812::`);
  const link = showSudoku(THERMO, { format: 'sudokupad' });
  expect(link).toMatch(/^https:\/\/sudokupad\.app\/fpuzzlesN4/);
  expect(jsonOfLink(link)).toMatchObject(
    fpuzzles({ thermometer: [{ lines: [['R1C1', 'R1C2', 'R2C2', 'R2C1']] }] }, THERMO.puzzle),
  );
});

it.each([
  [{ type: 'arrow', bulb: ['r1c1', 'r1c2'], cells: ['r2c1', 'r3c1'] }, '.PillArrow~2~R1C1~R1C2~R2C1~R3C1'],
  // ISS reads a pill from left to right, whatever the order of its cells.
  [
    { type: 'arrow', bulb: ['r1c2', 'r1c1'], cells: ['r2c1', 'r3c1'] },
    '.Sum~0_=_-10_-1_1_1~R1C2~R1C1~R2C1~R3C1',
  ],
  [
    {
      type: 'clone',
      groups: [
        ['r1c1', 'r1c2'],
        ['r5c5', 'r5c6'],
      ],
    },
    '.SameValues~2~R1C1~R5C5.SameValues~2~R1C2~R5C6',
  ],
  [{ type: 'indexing', cells: ['r1c1'], by: 'column' }, '.Indexing~C~R1C1'],
])('writes %j for ISS', (constraint, text) => {
  const puzzle = { puzzle: '.'.repeat(81), constraints: [constraint] };
  expect(showSudoku(puzzle, { format: 'iss' })).toBe(`.Shape~9x9${text}`);
});

it('draws the lines that f-puzzles does not know, and names their colour in the rules', () => {
  const { whispers, line, ruleset } = jsonOfLink(showSudoku('.Whisper~R1C1~R1C2', { format: 'fpuzzles' }));
  expect(line).toMatchObject([{ lines: whispers[0].lines, fromConstraint: expect.any(String) }]);
  expect(ruleset).toMatch(/green.*at least 5/);
});

it("keeps a link's title, author and rules as they are", () => {
  const texts = { title: '<b>"Ünï"</b> 🎲', author: "O'Brien", ruleset: 'One.\nTwo & three.' };
  expect(jsonOfLink(showSudoku(fpuzzles(texts), { format: 'sudokupad' }))).toMatchObject(texts);
});

it('refuses what a format cannot hold, by name', () => {
  const circles = { puzzle: THERMO.puzzle, constraints: [{ type: 'counting-circles', cells: ['r1c1'] }] };
  expect(() => showSudoku(circles, { format: 'fpuzzles' })).toThrow(
    /an f-puzzles link cannot hold .*counting-circles/,
  );
  expect(() => showSudoku('.'.repeat(625), { format: 'iss' })).toThrow(InputError);
  expect(() => showSudoku(THERMO.puzzle, { format: 'hodoku' })).toThrow(/only a 9x9 grid/);
  const touching = ['r1c1', 'r1c2'].map((cell) => ({ type: 'minimum', cells: [cell] }));
  expect(() => showSudoku({ ...circles, constraints: touching }, { format: 'fpuzzles' })).toThrow(
    /cannot hold .*minimum/,
  );
  const { status, stdout, stderr } = solve([
    'sudoku',
    'show',
    JSON.stringify(THERMO),
    UNIQUE,
    '-f',
    'hodoku',
  ]);
  expect([status, stdout]).toEqual([2, `invalid\n:0000:x:${UNIQUE}:::\n`]);
  expect(stderr).toContain('a HoDoKu line cannot hold the thermometer at r1c1');
});
