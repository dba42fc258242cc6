import { expect, test } from 'vitest';
import { Random } from '../../../../src/runtime/random.ts';
import { range } from '../../../../src/runtime/range.ts';
import { maskOf } from '../../../../src/sudoku/constraints/digits.ts';
import { constraintTypes, forPlayers } from '../../../../src/sudoku/constraints/registry.late.ts';
import { tablesOf } from '../../../../src/sudoku/logic/board.ts';
import { boxedLayout } from '../../../../src/sudoku/model/layout.ts';
import { digitBit } from '../../../../src/sudoku/model/puzzle.ts';
import { puzzleOf } from '../../../support/puzzles.ts';
import { randomConstraint, withConstraint } from '../../constraints/support.ts';
import { answerTo } from '../techniques/support.ts';

const SIZE = 6;

test.each(constraintTypes().filter((type) => forPlayers({ type }).reasoning))(
  'what %s deduces is true of a solution',
  (type) => {
    const random = new Random(1);
    let checked = 0;
    for (let round = 0; round < 20; round++) {
      const constraint = randomConstraint(type, boxedLayout(SIZE), random);
      const layout = withConstraint(boxedLayout(SIZE), constraint);
      const { solution } = answerTo(puzzleOf('.'.repeat(SIZE ** 2), layout), 'one');
      if (!solution) continue;
      const options = Array.from(solution, (own) =>
        range(SIZE)
          .map((at) => at + 1)
          .filter((digit) => digit === own || random.below(4) < round % 4),
      );
      const board = { size: SIZE, sees: (cell, other) => tablesOf(layout).sees(cell, other), name: String };
      const reasoning = forPlayers(constraint).reasoning(constraint, board, [constraint]);
      if (!reasoning) continue;
      const masks = reasoning.cells.map((cell) => maskOf(options[cell]));
      const digits = reasoning.cells.map((cell) => solution[cell]);
      const { keep, mustHold = 0, reason } = reasoning.deduce(masks);
      expect(digits.filter((digit, at) => !(keep[at] & digitBit(digit)))).toEqual([]);
      expect(mustHold & ~maskOf(digits)).toBe(0);
      const gone = masks.map((mask, at) => mask & ~keep[at]);
      if (!gone.some(Boolean)) continue;
      const { rule, detail } = reason(gone, 0);
      expect(`${rule}: ${detail ?? 'plain'}`).not.toMatch(/undefined|NaN| {2}|is[,;:]/);
      checked++;
    }
    expect(checked).toBeGreaterThan(0);
  },
);
