/** The steps that join constraints of any kinds, on random constraints and in positions with many solutions. */

import { describe, expect, test } from 'vitest';
import { Deadline } from '../../../../src/runtime/deadline.ts';
import { Random, seedFrom } from '../../../../src/runtime/random.ts';
import { range } from '../../../../src/runtime/range.ts';
import { constraintTypes } from '../../../../src/sudoku/constraints/registry.late.ts';
import { isRuleName } from '../../../../src/sudoku/constraints/rules.ts';
import { fastEngine } from '../../../../src/sudoku/engines/fast.ts';
import { readPuzzles } from '../../../../src/sudoku/input/reader.ts';
import { advance } from '../../../../src/sudoku/logic/player/grade.ts';
import { findSteps } from '../../../../src/sudoku/logic/player/ladder.ts';
import { Position } from '../../../../src/sudoku/logic/position.ts';
import { boxedLayout } from '../../../../src/sudoku/model/layout.ts';
import { findForcingNet } from '../../../../src/sudoku/tutor/forcing-net.ts';
import { concerns, groundsOf } from '../../../../src/sudoku/tutor/grounds.ts';
import { stepRecord } from '../../../../src/sudoku/tutor/words/step-text.ts';
import { corpusLines, hasCorpus } from '../../../support/corpus.ts';
import { countSolutions, emptyGrid, listSolutions } from '../../../support/searches.ts';
import { randomConstraint, withConstraint } from '../../constraints/support.ts';
import { checkedPath } from './support.ts';

const ROUNDS = Number(process.env.SOLVE_ROUNDS ?? 1);

const TECHNIQUES = [
  'constraint-clash',
  'common-conflict',
  'equal-cells',
  'combined-sum',
  'digit-count',
  'sum-bounds',
  'constraint-chain',
  'als-chain',
];

const bit = (digit) => 1 << (digit - 1);

/** Constraints of this type among others, with as many as leave a solution; and some clues and candidates round one. */
function randomPuzzle(type, random, cellsPerClue = 9) {
  const types = constraintTypes().filter((other) => !isRuleName(other));
  const others = [types[random.below(types.length)], 'arrow', 'cage', 'little-killer'];
  let layout = boxedLayout(6);
  let solution = new Uint8Array();
  for (const next of [...(isRuleName(type) ? [type] : [type, type, type]), ...others]) {
    for (let tries = 0; tries < 4; tries++) {
      const constraint = randomConstraint(next, layout, random);
      const wider = constraint && withConstraint(layout, constraint);
      const [grid] = wider ? listSolutions(fastEngine, wider, emptyGrid(wider), 1) : [];
      if (!grid) continue;
      [layout, solution] = [wider, grid];
      break;
    }
  }
  const clues = solution.map((digit) => (random.below(cellsPerClue) === 0 ? digit : 0));
  const candidates = Uint32Array.from(solution, (digit) => bit(digit) | random.below(64) | random.below(64));
  return { puzzle: { layout, clues, candidates, symbols: '123456' }, solution };
}

/** Whether the step follows from the digits on the board and the grounds that it names, whatever the other candidates are. */
function followsFromGrounds(move, position, { layout }) {
  const grounds = groundsOf({ move, position });
  const open = Uint32Array.from(position.grid, (entry, cell) => {
    const isGone = (digit) =>
      !position.has(cell, digit) && grounds.some((ground) => concerns(ground, { cell, digit }));
    return entry ? bit(entry) : range(6).reduce((all, at) => (isGone(at + 1) ? all : all | (1 << at)), 0);
  });
  const isImpossible = (cell, digits) =>
    (open[cell] & digits) === 0 ||
    countSolutions(fastEngine, layout, open.with(cell, open[cell] & digits), 1) === 0;
  return (
    move.eliminations.every(({ cell, digit }) => isImpossible(cell, bit(digit))) &&
    move.placements.every(({ cell, digit }) => isImpossible(cell, ~bit(digit)))
  );
}

test(
  'every step follows from its grounds, under random constraints of every kind',
  () => {
    const seen = new Set();
    for (const type of constraintTypes()) {
      const random = new Random(seedFrom(type));
      for (let round = 0; round < ROUNDS; round++) {
        const { puzzle, solution } = randomPuzzle(type, random);
        const context = { puzzle, deadline: Deadline.never };
        const position = Position.of(puzzle);
        for (let turn = 0; turn < 3; turn++) {
          advance(position, context, 'constraint');
          if (position.solved) break;
          const moves = [
            ...TECHNIQUES.flatMap((technique) => findSteps(technique, position, context).slice(0, 2)),
            findForcingNet(position, solution, Deadline.never) ?? [],
          ].flat();
          for (const move of moves) {
            const { text } = stepRecord({ move, position, style: 'player' }, puzzle);
            expect(text).not.toMatch(/undefined|NaN|Infinity| \.|\(\)|: $|at (most|least) no/m);
            expect(followsFromGrounds(move, position, puzzle), `${type}: ${text}`).toBe(true);
            expect(move.evidence.cases?.length ?? 0, text).toBeLessThanOrEqual(4);
            expect(move.evidence.ways?.digits.length ?? 0, text).toBeLessThanOrEqual(6);
            seen.add(move.technique);
          }
          for (const move of moves) position.apply({ ...move, placements: [] });
        }
      }
    }
    expect([...seen].sort()).toEqual([...TECHNIQUES, 'forcing-net'].sort());
  },
  20_000 * ROUNDS,
);

test('set equivalence follows from its grounds', () => {
  const random = new Random(1);
  const found = range(20 * ROUNDS).flatMap(() => {
    const { puzzle } = randomPuzzle('odd', random, 3);
    const position = Position.of(puzzle);
    const moves = findSteps('set-equivalence', position, { puzzle, deadline: Deadline.never });
    return moves.map((move) => followsFromGrounds(move, position, puzzle));
  });
  expect(new Set(found)).toEqual(new Set([true]));
});

describe('on an empty grid', () => {
  const firstStep = (technique, constraints) => {
    const { puzzle } = readPuzzles(JSON.stringify({ puzzle: '.'.repeat(81), constraints }), {})[0];
    const context = { puzzle, deadline: Deadline.never };
    const position = Position.of(puzzle);
    advance(position, context, 'constraint');
    const [move] = findSteps(technique, position, context);
    return stepRecord({ move, position, style: 'player' }, puzzle).text;
  };

  test('two arrows in a box compete for its low digits', () => {
    const text = firstStep('sum-bounds', [
      { type: 'arrow', bulb: ['r1c4'], cells: ['r1c3', 'r1c2', 'r1c1'] },
      { type: 'arrow', bulb: ['r2c4'], cells: ['r2c3', 'r2c2'] },
    ]);
    expect(text).toContain('r1c1, r1c2, r1c3, r2c2 and r2c3 differ, and make at least 15');
    expect(text).toContain('r1c4 and r2c4 differ, and make at most 17');
  });

  test('a common conflict shows what each case leaves for an arrow', () => {
    const constraints = [{ type: 'arrow', bulb: ['r1c1'], cells: ['r1c2', 'r1c3'] }];
    const { puzzle } = readPuzzles(JSON.stringify({ puzzle: '.'.repeat(81), constraints }), {})[0];
    const position = Position.of(puzzle);
    position.apply({
      placements: [],
      eliminations: [1, 2, 5, 6, 7, 8, 9].map((digit) => ({ cell: 0, digit })),
    });
    const [move] = findSteps('common-conflict', position, { puzzle, deadline: Deadline.never });
    expect(stepRecord({ move, position, style: 'player' }, puzzle).text).toMatch(
      /if r1c1 is 3: r1c2 and r1c3 can only be 1\/2, in some order.*if r1c1 is 4: .* 1\/3, in/s,
    );
  });

  const cells = (names) => names.split(' ').map(([row, column]) => `r${row}c${column}`);

  test('two renbans of four leave 1, 5 or 9 for the last cell of their row, in one step', () => {
    const lines = ['11 12 13 14', '16 17 18 19'].map((names) => ({ type: 'renban', cells: cells(names) }));
    expect(firstStep('digit-count', lines)).toMatch(
      /The same goes for 4 and 7, .*\nRemove 2, 3, 4, 6, 7 and 8 from r1c5\.$/,
    );
  });

  test('a digit count lists what it leaves for a line', () => {
    const text = firstStep('digit-count', [
      { type: 'cage', sum: 13, cells: cells('11 12 13') },
      { type: 'renban', cells: cells('14 15 16') },
    ]);
    expect(text).toContain('hold at most two. Then r1c4, r1c5 and r1c6 can only be 2/3/4, 3/4/5, 4/5/6,');
  });

  test('one what-if refutes the candidates that fail alike, and names the rule that breaks', () => {
    const constraints = [
      { type: 'renban', cells: cells('13 24 25') },
      { type: 'cage', sum: 12, cells: cells('14 15 16') },
    ];
    const { puzzle } = readPuzzles(JSON.stringify({ puzzle: '.'.repeat(81), constraints }), {})[0];
    const position = Position.of(puzzle);
    position.eliminate(2, 1);
    const [solution] = listSolutions(fastEngine, puzzle.layout, emptyGrid(puzzle.layout), 1);
    const move = findForcingNet(position, solution, Deadline.never);
    expect(stepRecord({ move, position, style: 'player' }, puzzle).text.split('\n')).toEqual([
      'Suppose r2c4 or r2c5 is 1. Then:',
      '  r1c4, r1c5 and r1c6 are not 2 or 3 (the renban line at r1c3-r2c4-r2c5 must hold 2 and 3)',
      'That leaves no way to keep the cage (12) at r1c4-r1c5-r1c6, so the supposition is false.',
      'Remove 1 from r2c4 and r2c5.',
    ]);
  });

  test('a step on a piece of a long line names the cells of that piece', () => {
    const line = { type: 'whisper', cells: cells('11 12 13 24 35 46 57 68 79') };
    expect(firstStep('constraint-clash', [line])).toMatch(
      /^With 4 or 6 in r1c2, .* to keep the whisper line on r1c1, r1c2 and r1c3\./,
    );
  });

  test('four white dots in a row take all its even digits', () => {
    const dots = [1, 3, 5, 7].map((at) => ({ type: 'difference', cells: [`r1c${at}`, `r1c${at + 1}`] }));
    expect(firstStep('digit-count', dots)).toMatch(
      /^Row 1 needs the even digits.*Remove 2, 4, 6 and 8 from r1c9\.$/s,
    );
  });
});

describe.skipIf(!hasCorpus)('on outside data', () => {
  test.each(['fpuzzles', 'sudokupad'])(
    'every step is sound in a sample of %s',
    (name) => {
      const inputs = corpusLines('links', `${name}.jsonl`).map((line) => JSON.parse(line).input);
      for (const input of inputs.filter((_, at) => at % 100 === 30))
        checkedPath(readPuzzles(input, {})[0].puzzle);
    },
    60_000,
  );
});
