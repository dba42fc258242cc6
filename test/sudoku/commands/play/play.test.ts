/** The game without a terminal. `test/interactive/play.test.ts` has it in one. */

import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { coloursFor } from '../../../../src/draw/colours.ts';
import { learnSudoku } from '../../../../src/index.ts';
import { readItem } from '../../../../src/pipeline/api.ts';
import { hintSudoku } from '../../../../src/sudoku/commands/hint/api.ts';
import { optionsLike, savedGameText } from '../../../../src/sudoku/commands/play/action.ts';
import { paletteOf } from '../../../../src/sudoku/commands/play/canvas.ts';
import { commandFor } from '../../../../src/sudoku/commands/play/keys.ts';
import { messageOf, screenLines } from '../../../../src/sudoku/commands/play/screen.ts';
import { isSolved, startState } from '../../../../src/sudoku/commands/play/state.ts';
import { update } from '../../../../src/sudoku/commands/play/update.ts';
import { showSudoku } from '../../../../src/sudoku/commands/show/api.ts';
import { sudoku } from '../../../../src/sudoku/game.ts';
import { marksText } from '../../../../src/sudoku/model/puzzle.ts';
import { solve } from '../../../support/command.ts';
import { EMPTY, GUESSY, UNIQUE, UNSOLVABLE } from '../../../support/samples.ts';
import { drawn, open, press, text } from './support.ts';

const marksAt = ({ progress, puzzle }, cell, kind = 'marks') =>
  marksText(progress[kind][cell], puzzle.symbols);

const KILLER = {
  puzzle: '...4.4.22..3.32.',
  cages: [{ sum: 3, cells: ['r1c1', 'r1c2'] }],
  constraints: [{ type: 'thermo', cells: ['r2c3', 'r2c1'] }],
};

describe('playing', () => {
  const game = open(UNIQUE);

  it('writes digits, but not over clues', () => {
    const state = press(game, '4>8>9');
    expect([...state.progress.entries.slice(0, 3)]).toEqual([4, 8, 0]);
    expect(messageOf(state)).toBe('r1c3 is a clue, and cannot be changed.');
    expect(press(game, '<^').cursor).toBe(80);
  });

  it('keeps pencil marks in step with the digits, and keeps eliminations when it fills them', () => {
    expect(marksAt(press(game, 'p4575'), 0)).toBe('47');
    expect(marksAt(press(game, 'f'), 1)).toBe('4578');
    expect(marksAt(press(game, 'f4'), 1)).toBe('578');
    expect(marksAt(press(game, 'f>p7f'), 1)).toBe('458');
    expect([marksAt(press(game, 'f40'), 0), marksAt(press(game, 'f400'), 0)]).toEqual(['45', '']);
  });

  it('names a clash, and marks both digits without colour', () => {
    const state = press(game, '3v');
    expect(messageOf(state)).toBe('Clash: 3 is twice in row 1 and in box 1, at r1c1 and r1c3.');
    expect(text(state).match(/3!/g)).toHaveLength(2);
    expect(drawn(state).join()).toContain('[31m');
    expect(drawn(press(state, 'hhh'), 80, 24, false).join()).not.toMatch(/\[[34]\dm/);
  });

  it('says when there is nothing to undo or redo', () => {
    expect(messageOf(press(game, 'u'))).toBe('There is nothing to undo.');
    expect(messageOf(press(game, '4u5r'))).toBe('There is nothing to redo.');
  });

  it('closes the help at any key, which does nothing else', () => {
    expect(press(game, '?4')).toMatchObject({ showsHelp: false, progress: game.progress });
  });

  it("lists a variant's rules in the help", () => {
    expect(text(press(open(KILLER), '?'))).toMatch(/^Rules\n\nThe thermometer at r2c3-r2c1: /);
  });

  it('takes a key with Ctrl for a command of the terminal, or ignores it', () => {
    const kinds = ['c', 'z', 'u'].map((name) => commandFor({ name, ctrl: true }, '123456789')?.kind);
    expect(kinds).toEqual(['interrupt', 'suspend', undefined]);
  });

  it('puts a hint away at Esc', () => {
    expect(update(press(game, 'hh'), commandFor({ name: 'escape' }, '123456789')).hint).toBeUndefined();
  });

  it('reveals a hint in three presses, and only then applies it', () => {
    const [where, how, step] = ['h', 'hh', 'hhh'].map((keys) => messageOf(press(game, keys)));
    expect(where).toMatch(/^Look at [^.]*\.$/);
    expect(how).toMatch(/^Look at .*\n.*single: /);
    expect(step).toMatch(/^.*single.*Place \d in r\dc\d\.\n/);
    expect(press(game, 'hh\n').progress).toBe(game.progress);
    expect(press(game, 'hhh\n').progress.entries.filter(Boolean)).toHaveLength(1);
  });

  it.each([
    ['digits alone', ''],
    ['pencil marks', 'f'],
    ['a lone mark', 'p1'],
    ['corner marks', '>c16>2'],
    ['a wrong entry and wrong marks', 'f9>p7'],
  ])('is led to the solution by hints, from %s', (_, keys) => {
    let state = press(open(GUESSY), keys);
    for (let hints = 0; hints < 150 && !isSolved(state); hints++) state = press(state, 'hhh\n');
    expect(messageOf(state)).toMatch(/^Solved!/);
  });

  it('undoes and redoes any keys, and reads back any position', () => {
    const keys = fc.string({ unit: fc.constantFrom(...'<>^v123490pfcx'), maxLength: 30, size: 'max' });
    const property = fc.property(fc.constantFrom(game, open(KILLER)), keys, (start, keys) => {
      const state = press(start, keys.replace(start === game ? /$/ : /9/g, ''));
      const { length } = state.history;
      expect(press(state, 'u'.repeat(length)).progress).toEqual(start.progress);
      expect(press(state, 'u'.repeat(length) + 'r'.repeat(length)).progress).toEqual(state.progress);
      const { puzzle, progress = start.progress } = readItem(
        sudoku,
        savedGameText(state.puzzle, state.progress),
        {},
      ).entry;
      expect({ puzzle, progress }).toEqual({ puzzle: state.puzzle, progress: state.progress });
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it("tells of a variant's rules, and of digits that break them", () => {
    const variant = open(KILLER);
    expect(messageOf(press(variant, 'v'))).toBe('The thermometer at r2c3-r2c1: digits rise from the bulb.');
    expect(messageOf(press(variant, '3'))).toMatch(/^These digits break the .*cage \(3\) at r1c1-r1c2/);
  });

  it("takes a grid's pencil marks for the player's", () => {
    const opened = open(showSudoku(GUESSY, { after: ['eliminate'] }));
    expect([opened.puzzle.candidates, marksAt(opened, 1)]).toEqual([undefined, '1679']);
  });
});

describe('corner marks', () => {
  const game = open(UNIQUE);

  it('claim nothing, so the hint is the same with them', () => {
    expect(messageOf(press(game, 'c4>4hhh'))).toBe(messageOf(press(game, 'hhh')));
  });

  it('are offered in place of faulty pencil marks, before a hint says which those are', () => {
    const asked = press(game, 'p4>4h');
    expect(messageOf(asked)).toMatch(/press x to make them corner marks/);
    expect(messageOf(asked)).not.toMatch(/\d/);
    expect(drawn(asked).slice(0, 20).join()).not.toContain('[43m');
    expect(messageOf(press(asked, 'h'))).toMatch(/Look at r1c2\.$/);
    expect(press(asked, 'x')).toMatchObject({ mode: 'corners', progress: press(game, 'c4>4').progress });
  });

  it('go when a digit rules them out, and are erased apart from pencil marks', () => {
    expect(marksAt(press(game, '>c48c<4'), 1, 'corners')).toBe('8');
    const both = (keys) => ['marks', 'corners'].map((kind) => marksAt(press(game, keys), 0, kind));
    expect(['p45c40', 'c4p450', 'c4p4500'].map(both)).toEqual([
      ['45', ''],
      ['', '4'],
      ['', ''],
    ]);
  });

  it('are saved', () => {
    const { puzzle, progress } = press(game, 'c45>4');
    expect(JSON.parse(savedGameText(puzzle, progress)).progress).toEqual({
      entries: '.'.repeat(81),
      corners: `45,4${','.repeat(79)}`,
    });
  });
});

it('asks for a new puzzle of the kinds that the last one had', () => {
  expect(optionsLike(open(KILLER).puzzle.layout)).toMatchObject({ size: 4, kind: ['thermo', 'killer'] });
  expect(optionsLike(open(UNIQUE).puzzle.layout)).toMatchObject({ kind: [], difficulty: 'easy' });
});

describe('typing a puzzle in', () => {
  const blank = open(EMPTY);

  it('checks it at each key, and starts the game once it has one solution', () => {
    expect(messageOf(press(blank, '1 1'))).toMatch(/^Clash: 1 is twice/);
    expect(messageOf(press(blank, '1 1\b2'))).toMatch(/^More than one solution/);
    const typed = press(blank, UNIQUE);
    expect(messageOf(typed)).toMatch(/^Exactly one solution/);
    expect(press(typed, '\n')).toMatchObject({
      puzzle: open(UNIQUE).puzzle,
      solution: open(UNIQUE).solution,
    });
    expect(press(typed, '\nu').solution).toBeUndefined();
  });

  it('deletes a clue without moving on', () => {
    const state = update(press(blank, '12<<'), { kind: 'erase' });
    expect([state.cursor, ...state.puzzle.clues.slice(0, 2)]).toEqual([0, 0, 2]);
  });

  it('warns of clues that have no solution, and does not start without any', () => {
    expect(messageOf(press(blank, UNSOLVABLE))).toMatch(/^No solution: a clue is wrong/);
    expect(press(blank, '\n').solution).toBeUndefined();
  });

  it('names the clue that may be wrong', () => {
    const state = press(blank, `${UNSOLVABLE}\n`);
    expect(state.solution).toBeUndefined();
    expect(messageOf(state)).toMatch(/^No solution\..*r1c1/s);
  });
});

describe('the screen', () => {
  const states = [
    press(open(GUESSY), 'fhhh'),
    press(open(UNIQUE), '3'),
    press(open(UNIQUE), '?'),
    press(open(KILLER), 'fv'),
    startState(readItem(sudoku, '.'.repeat(256), {}).entry.puzzle),
  ];

  it('stays within a terminal of any size', () => {
    const sizes = [fc.integer({ min: 1, max: 140 }), fc.integer({ min: 1, max: 50 })];
    const property = fc.property(fc.constantFrom(...states), ...sizes, (state, columns, rows) => {
      const lines = text(state, columns, rows).split('\n');
      expect(lines.length).toBeLessThanOrEqual(rows);
      expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(columns);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('has room for seven marks in a cell, and for a 16x16 board, in 80x24', () => {
    expect(text(states[0])).toContain('│1256789┃');
    expect(text(states[0], 60, 24)).toContain('│125-9┃');
    expect(text(states[4])).toMatch(/^16 ┃/m);
    expect(text(states[4], 60, 24)).toMatch(/needs 68\scolumns and 24 rows/);
  });

  it('keeps the board still, whatever is written on it', () => {
    const sizes = [fc.integer({ min: 40, max: 140 }), fc.integer({ min: 18, max: 50 })];
    const [lesson, plain] = [open(learnSudoku('x-wing')), open(UNIQUE)];
    const games = [
      [lesson, press(lesson, 'hhh\n')],
      [plain, press(plain, 'p124578')],
    ];
    const property = fc.property(fc.constantFrom(...games), ...sizes, (game, columns, rows) => {
      const [before, after] = game.map((state) => text(state, columns, rows).split('\n'));
      const bottom = (lines) => [
        lines.findIndex((line) => line.includes('┛')),
        /┗.*┛/.exec(lines.join('\n'))[0],
      ];
      expect(bottom(after)).toEqual(bottom(before));
    });
    fc.assert(property, { seed: 1, numRuns: 40, examples: games.map((game) => [game, 80, 24]) });
  });

  it.each(['x-wing', 'finned-swordfish', 'als-chain'])(
    'has what %s does, and Enter, on the first page',
    (name) => {
      expect(text(press(open(learnSudoku(name)), 'hhh'))).toMatch(/Remove \d from.*Enter apply/s);
    },
  );

  it('speaks of the lines of a fish that it points at', () => {
    const hints = ['x-wing', 'sashimi-x-wing'].flatMap((name) =>
      [1, 2, 3, 4, 5, 6].map((seed) => messageOf(press(open(learnSudoku(name, { seed })), 'hh'))),
    );
    const kinds = hints.map((hint) => /^Look at (\w+) .*in those two \1,/s.exec(hint)?.[1]);
    expect(new Set(kinds)).toEqual(new Set(['rows', 'columns']));
  });

  it('pages a text that is too long', () => {
    expect(text(states[2], 80, 12)).not.toContain('quit');
    expect(text(press(states[2], 'm'), 80, 12)).toContain('quit');
  });
});

describe('a saved position', () => {
  const save = (keys) => {
    const { puzzle, progress } = press(open(UNIQUE), keys);
    return savedGameText(puzzle, progress);
  };

  it('tells hint the clues from the entries, and an entry from a lone mark', () => {
    expect(hintSudoku(save('5')).mistakes).toEqual([{ cell: 'r1c1', kind: 'entry', digit: 5 }]);
    expect(hintSudoku(save('p5')).mistakes).toEqual([{ cell: 'r1c1', kind: 'candidate', digit: 4 }]);
  });

  it.each([
    ['"entries":"4.', '"entries":"4', 'the saved entries cover 80 cells, but the puzzle has 81'],
    ['"entries":"4', '"entries":"x', 'the saved entries have "x" in r1c1, whose digits are 123456789'],
    ['"entries":"4..', '"entries":"4.1', 'the saved entries have "1" in r1c3, which holds a clue'],
    ['"entries"', '"corners":"4,4","entries"', 'the saved corners cover 2 cells, but the puzzle has 81'],
  ])('is refused with %s changed to %s', (from, to, message) => {
    expect(hintSudoku(save('4').replace(from, to))).toMatchObject({ verdict: 'invalid', message });
  });
});

it('opens the games that the release saved, and saves them as they were', () => {
  const file = new URL('../../../release/fixtures/22fb3d2/games.jsonl', import.meta.url);
  for (const line of readFileSync(file, 'utf8').trim().split('\n')) {
    const { saved } = JSON.parse(line);
    const { puzzle, progress } = open(saved);
    expect(savedGameText(puzzle, progress)).toBe(saved);
  }
});

it('needs a terminal', () => {
  const stderr = expect.stringContaining('play needs a terminal');
  expect(solve(['sudoku', 'play', UNIQUE])).toEqual({ status: 2, stdout: '', stderr });
});

it('sets in the further lines of each link of a chain, so that links can be told apart', () => {
  const puzzle = '36..75..4...3.8..6..8.6.7..74.....9.8.5...4.7.9.....53..2.3.5..5..7.4...9..25..71';
  const state = press(open(puzzle), `${'hhh\n'.repeat(16)}hhh`);
  const pages = [state, press(state, 'm'), press(state, 'mm')];
  const beside = pages.flatMap((page) =>
    screenLines(page, { columns: 98, rows: 24 }, paletteOf(coloursFor(false))),
  );
  expect(beside.map((line) => stripVTControlCharacters(line).slice(77)).join('\n')).toMatch(
    /^r\dc\d is .*\n {2}\w/m,
  );
});
