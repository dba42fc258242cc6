import { expect, test } from 'vitest';
import { Random } from '../../../../src/runtime/random.ts';
import { range } from '../../../../src/runtime/range.ts';
import { constraintTypes, forPlayers } from '../../../../src/sudoku/constraints/registry.late.ts';
import { tablesOf } from '../../../../src/sudoku/logic/board.ts';
import { boxedLayout } from '../../../../src/sudoku/model/layout.ts';
import { digitBit } from '../../../../src/sudoku/model/puzzle.ts';
import { puzzleOf } from '../../../support/puzzles.ts';
import { randomConstraint, withConstraint } from '../../constraints/support.ts';
import { answerTo } from '../techniques/support.ts';

const SIZE = 6;

test.each(constraintTypes().filter((type) => forPlayers({ type }).deductions))(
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
      const view = {
        size: SIZE,
        options: (cell) => options[cell],
        sees: (cell, other) => tablesOf(layout).sees(cell, other),
        name: String,
      };
      for (const { cells, keep, mustHold, reason } of forPlayers(constraint).deductions(constraint, view)) {
        const digits = cells.map((cell) => solution[cell]);
        expect(
          mustHold ? digits.includes(mustHold) : digits.every((digit) => keep & digitBit(digit)),
          reason(),
        ).toBe(true);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(0);
  },
);
