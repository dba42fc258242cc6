/** What the board shows: highlights, marks and a variant's drawing. */

import { describe, expect, it } from 'vitest';
import { coloursFor } from '../../../../src/draw/colours.ts';
import { learnSudoku } from '../../../../src/index.ts';
import { readItem } from '../../../../src/pipeline/api.ts';
import { BoardPlan, boardLines } from '../../../../src/sudoku/commands/play/board.ts';
import { paletteOf } from '../../../../src/sudoku/commands/play/canvas.ts';
import { hintHighlights } from '../../../../src/sudoku/commands/play/hints.ts';
import { startState } from '../../../../src/sudoku/commands/play/state.ts';
import { sudoku } from '../../../../src/sudoku/game.ts';
import { UNIQUE } from '../../../support/samples.ts';
import { EXAMPLES, GRID } from '../../constraints/examples.ts';
import { drawn, open, press, text } from './support.ts';

/** The text that is set in a style, which starts with one escape code and ends with another. */
const styled = (lines, on, off) =>
  [...lines.join('').matchAll(new RegExp(`\\[${on}m(.*?).\\[${off}m`, 'g'))].map(([, run]) =>
    run.replace(/.\[\d+m/g, '').trim(),
  );

describe('highlights', () => {
  it('show the digit under the cursor wherever else it is, in marks too, also without colour', () => {
    const state = press(open(UNIQUE), 'p3>c3>');
    const others = UNIQUE.match(/3/g).length - 1;
    expect(styled(drawn(state), 44, 49).sort()).toEqual([...'3'.repeat(others + 1), '³']);
    expect(styled(drawn(state, 80, 24, false), 4, 24)).toEqual(styled(drawn(state), 44, 49));
    expect(styled(drawn(press(state, '<')), 44, 49)).toEqual([]);
  });

  it("narrow an X-Wing's two lines to its four cells, and then to its candidates", () => {
    const lesson = learnSudoku('x-wing');
    const game = open(lesson);
    const [{ candidates, eliminations }] = lesson.steps;
    const digit = String(candidates[0].digit);
    expect(['h', 'hh'].map((keys) => hintHighlights(press(game, keys).hint).cells.size)).toEqual([18, 4]);
    expect(styled(drawn(press(game, 'hh')), 44, 49)).toEqual([]);
    // Narrow cells must leave out other marks than these.
    for (const columns of [80, 42]) {
      const board = drawn(press(game, 'hhh'), columns);
      expect(styled(board, 44, 49)).toEqual(new Array(4).fill(digit));
      expect(styled(board, 41, 49)).toEqual(eliminations.map(() => digit));
    }
  });
});

it('raises corner marks, beside any pencil marks', () => {
  const state = press(open(UNIQUE), 'p45c4>78');
  expect(text(state)).toContain('┃45    ⁴│     ⁷⁸│');
  expect(text(state, 120, 45)).toContain('┃ 4⁴5   │');
});

describe('a variant', () => {
  const SHAPES = [
    { cellWidth: 7, cellHeight: 3 },
    { cellWidth: 3, cellHeight: 1 },
    { cellWidth: 3, cellHeight: 1, isCompact: true },
  ];
  const SOLUTION = '1234341221434321';
  const game = (constraints, clues = '.'.repeat(16)) => {
    const { puzzle } = readItem(sudoku, { puzzle: clues, constraints }, {}).entry;
    return { ...startState(puzzle, undefined, Uint8Array.from(SOLUTION)), cursor: 15 };
  };
  const grid = (state) =>
    text(state, 30, 24)
      .split('\n')
      .slice(1, 10)
      .map((line) => line.slice(3).trimEnd());

  it('keeps its lines under digits', () => {
    const lines = [
      { type: 'thermo', cells: ['r1c1', 'r1c2', 'r2c1', 'r2c2'] },
      { type: 'renban', cells: ['r1c3', 'r1c4', 'r2c4'] },
      { type: 'arrow', bulb: ['r3c3'], cells: ['r4c2', 'r3c2'] },
    ];
    expect(grid(game(lines, '1234341221434...'))).toMatchInlineSnapshot(`
      [
        "┏━━━━━━━━━━━┳━━━━━━━━━━━┓",
        "┃( 1 )►╱ 2  ┃  3 ═══ 4  ┃",
        "┃     ◣     ┃        ║  ┃",
        "┃  3 ═►═ 4  ┃  1     2  ┃",
        "┣━━━━━━━━━━━╋━━━━━━━━━━━┫",
        "┃  2     1  ┃( 4 )   3  ┃",
        "┃        ↑  ↙           ┃",
        "┃  4     · ╱┃  ·    [·] ┃",
        "┗━━━━━━━━━━━┻━━━━━━━━━━━┛",
      ]
    `);
  });

  it('keeps its lines and brackets beside pencil marks, and says when those are cut short', () => {
    const constraints = [{ type: 'thermo', cells: ['r1c1', 'r1c2', 'r2c1'] }];
    const { puzzle } = readItem(sudoku, { puzzle: '.'.repeat(81), constraints }, {}).entry;
    const start = startState(puzzle, undefined, Uint8Array.from(GRID));
    const crowded = press(start, 'p>1245689<124578');
    expect(text(crowded)).toContain('┃(1245…)►╱12456…');
    expect(text(crowded)).toMatch(/Not all marks fit.*SudokuPad link/);
    expect(text(press(start, 'p12457'))).toContain('┃(12457)►');
    for (const screen of [text(press(start, 'p12457')), text(crowded, 80, 42)])
      expect(screen).not.toContain('SudokuPad');
  });

  it('has its dots, signs, brackets and outside clues', () => {
    const signs = [
      { type: 'difference', cells: ['r1c1', 'r1c2'] },
      { type: 'ratio', cells: ['r1c2', 'r2c2'] },
      { type: 'xv', sum: 5, cells: ['r1c2', 'r1c3'] },
      { type: 'greater-than', cells: ['r1c4', 'r2c4'] },
      { type: 'odd', cells: ['r3c2'] },
      { type: 'even', cells: ['r3c3'] },
      { type: 'quadruple', cells: ['r3c1', 'r3c2', 'r4c1', 'r4c2'], digits: [1, 4] },
      { type: 'sandwich', side: 'left', index: 1, sum: 5 },
    ];
    expect(
      text(game(signs), 32, 24)
        .split('\n')
        .slice(0, 10)
        .map((line) => line.trimEnd()),
    ).toMatchInlineSnapshot(`
      [
        "       c1    c2    c3    c4",
        "     ┏━━━━━━━━━━━┳━━━━━━━━━━━┓",
        "r1 5 ┃     ○     V     │     ┃",
        "     ┃─────┼──●──┃─────┼──∨──┃",
        "r2   ┃     │     ┃     │     ┃",
        "     ┣━━━━━━━━━━━╋━━━━━━━━━━━┫",
        "r3   ┃     │(   )┃[   ]│     ┃",
        "     ┃───(14)────┃─────┼─────┃",
        "r4   ┃     │     ┃     │ [ ] ┃",
        "     ┗━━━━━━━━━━━┻━━━━━━━━━━━┛",
      ]
    `);
    expect(text(game(signs), 200, 24)).not.toContain('cannot show');
  });

  it('has each drawn rule once in the help', () => {
    const dots = [
      ['r1c1', 'r1c2'],
      ['r2c1', 'r2c2'],
    ].map((cells) => ({ type: 'difference', cells }));
    expect(text(press(game(dots), '?'))).toMatch(/^Rules\n\nWhite dot: [^\n]*\n\nKeys/);
  });

  it('of any kind keeps the board a rectangle, in every shape', () => {
    for (const [type, { kept }] of Object.entries(EXAMPLES)) {
      const constraints = kept.map((fields) => ({ type, ...fields }));
      const { puzzle } = readItem(sudoku, { puzzle: '.'.repeat(81), constraints }, {}).entry;
      const state = press(startState(puzzle, undefined, Uint8Array.from(GRID)), 'fc12>3');
      for (const shape of SHAPES) {
        const plan = new BoardPlan(puzzle, shape);
        const widths = boardLines(state, plan, paletteOf(coloursFor(false), false)).map(
          ({ length }) => length,
        );
        expect(widths, type).toEqual(new Array(plan.rows).fill(plan.columns));
      }
    }
  });

  it.each([
    ['a line that jumps', [{ type: 'thermo', cells: ['r1c1', 'r1c3'] }], 'thermometer'],
    [
      'two marks in one place',
      ['difference', 'ratio'].map((type) => ({ type, cells: ['r1c1', 'r1c2'] })),
      'black dot',
    ],
  ])('says that it cannot show %s, and offers a link', (_, constraints, name) => {
    expect(text(game(constraints), 200, 24)).toMatch(new RegExp(`cannot show the ${name}.*SudokuPad link`));
  });
});
