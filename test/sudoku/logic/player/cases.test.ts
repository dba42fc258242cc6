import { describe, expect, test } from 'vitest';
import { Deadline } from '../../../../src/runtime/deadline.ts';
import { FINDERS } from '../../../../src/sudoku/logic/player/ladder.ts';
import { Position } from '../../../../src/sudoku/logic/position.ts';
import { stepTitle } from '../../../../src/sudoku/tutor/words/titles.ts';
import { corpusLines, hasCorpus } from '../../../support/corpus.ts';
import { puzzleOf } from '../../../support/puzzles.ts';
import { answerTo } from '../techniques/support.ts';

/** By HoDoKu's codes: the technique that must meet each case, and the title that its steps must have. */
const CODES = [
  [/^03101?$/, 'finned-x-wing', /^Finned X-Wing/],
  [/^03111?$/, 'finned-swordfish', /swordfish/],
  [/^03121?$/, 'finned-jellyfish', /jellyfish/],
  [/^03201?$/, 'sashimi-x-wing', /^Sashimi X-Wing/],
  [/^03211?$/, 'sashimi-swordfish', /swordfish/],
  [/^03221?$/, 'sashimi-jellyfish', /jellyfish/],
  [/^0500/, 'simple-colouring', /trap/],
  [/^0501/, 'simple-colouring', /wrap/],
  [/^050[23]/, 'multi-colouring', /Multi/],
  [/^0600/, 'unique-rectangle', /type 1/],
  [/^0601/, 'unique-rectangle', /type 2/],
  [/^0602/, 'unique-rectangle', /type 3/],
  [/^0603/, 'unique-rectangle', /type 4/],
  [/^0604/, 'unique-rectangle', /type 5/],
  [/^0605/, 'unique-rectangle', /type 6/],
  [/^0606/, 'hidden-rectangle', /Hidden/],
  [/^0607/, 'avoidable-rectangle', /type 1/],
  [/^0608/, 'avoidable-rectangle', /type 2/],
  [/^0610/, 'bug', /BUG\+1/],
  [/^0701/, 'x-chain', /X-Chain/],
  [/^0702/, 'xy-chain', /XY-Chain/],
  [/^0703/, 'remote-pair', /Remote/],
  [/^070[678]/, 'alternating-chain', /chain/i],
  [/^(0709-1|071[01]-[12])/, 'grouped-chain', /chain/i],
  [/^(0709-2|071[01]-[34]|0903)/, 'als-chain', /chain|ALS/i],
  [/^0803/, 'w-wing', /W-Wing/],
  [/^0901/, 'als-xz', /ALS-XZ/],
  [/^0902/, 'als-xy-wing', /ALS-X/],
  [/^1101/, 'sue-de-coq', /Sue de Coq/],
];

/** Candidates are written as a digit, a row and a column. */
const candidatesIn = (text = '') =>
  (text.match(/\d{3}/g) ?? []).map(([digit, row, column]) => ({
    cell: (row - 1) * 9 + (column - 1),
    digit: +digit,
  }));

/** A `+` stands before a digit that the player entered. */
function caseOf(line) {
  const [, code, , digits, deleted, eliminations, placements] = line.split(':');
  const start = Position.of(puzzleOf(digits.replaceAll('+', '')));
  start.apply({ placements: [], eliminations: candidatesIn(deleted) });
  const puzzle = puzzleOf(digits.replace(/\+\d/g, '.'));
  return {
    code,
    puzzle,
    start,
    eliminations: candidatesIn(eliminations),
    placements: candidatesIn(placements),
  };
}

describe.skipIf(!hasCorpus)('on outside data', () => {
  test.each(CODES)("HoDoKu's cases %s are met by %s", (codes, technique, title) => {
    const lines = corpusLines('rating', 'technique-cases.txt').filter((line) =>
      codes.test(line.split(':')[1]),
    );
    expect(lines).not.toEqual([]);
    for (const line of lines) {
      const { code, puzzle, start, eliminations, placements } = caseOf(line);
      const steps = FINDERS[technique](start, { puzzle, deadline: Deadline.never }).filter((move) =>
        title.test(stepTitle({ move, position: start, style: 'player' })),
      );
      if (code.endsWith('-x')) {
        expect.soft(steps, line).toEqual([]);
        continue;
      }
      const { verdict, solution } = answerTo(puzzle);
      const after = start.copy();
      for (const step of steps) {
        if (verdict === 'unique')
          expect(
            step.eliminations.filter(({ cell, digit }) => solution[cell] === digit),
            line,
          ).toEqual([]);
        if (step.placements.every(({ cell }) => after.grid[cell] === 0)) after.apply(step);
      }
      // One loop of this kind is met by two chains, one after the other.
      if (code === '0709-2')
        for (const { eliminations } of FINDERS[technique](after.copy(), { puzzle, deadline: Deadline.never }))
          after.apply({ placements: [], eliminations });
      expect
        .soft(
          eliminations.filter(({ cell, digit }) => after.has(cell, digit)),
          line,
        )
        .toEqual([]);
      expect
        .soft(
          placements.filter(({ cell, digit }) => after.grid[cell] !== digit),
          line,
        )
        .toEqual([]);
    }
  });
});
