import { expect, it } from 'vitest';
import { itemsOf, SudokuBatcher } from '../../src/sudoku/batch.ts';
import { readList } from '../../src/sudoku/input/plain-run.ts';
import { shifted, UNIQUE } from '../support/samples.ts';

it.each([
  [3, 3],
  [1100, 5],
])('splits a slow batch of %i into %i parts, and each puzzle keeps its place', (count, parts) => {
  const texts = Array.from({ length: count }, (_, k) => shifted(UNIQUE, k % 9));
  const batcher = new SudokuBatcher();
  batcher.pace(count, 1e-9);
  const [batch] = batcher.add('file', readList(texts, 1, {}), 82 * count);
  const split = batcher.split(batch);
  expect(split).toHaveLength(parts);
  const placed = (part) =>
    Array.from(
      itemsOf(part),
      ({ index, entry, previous }) => `${index} ${entry.line} ${entry.puzzle.clues} ${previous?.clues}`,
    );
  expect(split.flatMap(placed)).toEqual(placed(batch));
  expect(split.at(-1).offset).toBeCloseTo(82 * count);
});
