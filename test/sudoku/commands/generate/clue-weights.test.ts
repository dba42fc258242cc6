import { expect, test } from 'vitest';
import { Random } from '../../../../src/runtime/random.ts';
import { CLUE_WEIGHTS } from '../../../../src/sudoku/commands/generate/clue-weights.ts';
import { geometryOf } from '../../../../src/sudoku/model/geometry.ts';
import { puzzleOf } from '../../../support/puzzles.ts';
import { SOLUTION } from '../../../support/samples.ts';

const { clues: solution, layout } = puzzleOf(SOLUTION);

test.each(['naked-quad', 'hidden-quad'])('for a %s, the clues of one whole house go first', (technique) => {
  const weights = CLUE_WEIGHTS[technique](solution, new Random(1));
  const least = Math.min(...weights);
  const first = [...weights.keys()].filter((cell) => weights[cell] === least);
  expect(geometryOf(layout).houses.map(({ cells }) => [...cells])).toContainEqual(first);
  expect(Math.max(...weights)).toBeGreaterThan(0);
});
