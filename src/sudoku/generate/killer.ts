/** Cuts cages until they are the only clues that a puzzle of the level needs. */
import type { Pausable } from '../../runtime/pausable.ts';
import { range } from '../../runtime/range.ts';
import type { Cells } from '../cells.ts';
import type { Cage, Layout } from '../layout.ts';
import type { Level } from '../techniques/catalogue.ts';
import { CageCutter } from './cages.ts';
import { type Draft, proposalOf } from './draft.ts';
import type { Grader } from './grader.ts';
import { type Partitioner, type PartLabels, partsOf } from './partition.ts';

/** Each size as often as it should be drawn. Small cages have few combinations, which makes them easy. */
const CAGE_SIZES: Readonly<Record<Level, readonly number[]>> = {
  easy: [2, 2, 2, 2, 3, 3, 3, 4],
  medium: [2, 2, 2, 3, 3, 3, 4],
  hard: [2, 2, 2, 3, 3, 3, 4, 4],
  diabolical: [2, 2, 2, 3, 3, 3, 4, 4],
};
const LARGE_CAGES = [2, 3, 3, 4, 4, 5];

const MOST_CHANGES = 80;

/**
 * The layout with cages, or nothing if this grid has failed. Where the solve gets stuck the cages are cut afresh. Once
 * the puzzle is too easy, each change that leaves it solvable is kept. Beside other constraints some cells have no cage,
 * to leave those a part to play.
 */
export function* withCages(
  { layout: base, solution }: Draft,
  partitioner: Partitioner,
  grader: Grader,
): Pausable<Layout | undefined> {
  const { random, level = 'medium' } = grader;
  const cutter = new CageCutter(partitioner, solution, random, level === 'easy');
  const cells = range(solution.length);
  const noClues = new Uint8Array(solution.length);
  const isMixed = base.constraints.length > 0;
  const anyOf = (some: Cells): number => some[random.below(some.length)];
  const cageOn = (part: Cells): Cage[] =>
    proposalOf('cage').on(
      part,
      part.map((cell) => solution[cell]),
    ) as Cage[];

  function harder(cages: PartLabels): PartLabels {
    if (isMixed) return partitioner.dissolved(cages, [anyOf(cells)]);
    return cutter.grown(cages, anyOf(cells)) ?? cutter.recut(cages, anyOf(cells), LARGE_CAGES);
  }

  let cages = cutter.filled(cells, cells, CAGE_SIZES[level]);
  if (isMixed)
    cages = partitioner.dissolved(
      cages,
      range(base.size).map(() => anyOf(cells)),
    );
  let tooEasy: PartLabels | undefined;
  for (let changes = 0; changes < MOST_CHANGES; changes++) {
    const parts = partsOf(cages);
    const layout = { ...base, cages: parts.filter(({ length }) => length > 1).flatMap(cageOn) };
    // A cage of one cell would be a given digit by another name.
    const singles = isMixed ? [] : parts.filter(({ length }) => length === 1).flat();
    const stuck = singles.length > 0 ? singles : yield* grader.stuckCells(layout, noClues, solution, true);
    if (stuck.length === 0) {
      if (grader.isHardEnough() && (yield* grader.needsEachKind(layout, noClues, solution))) return layout;
      tooEasy = cages;
    }
    cages = tooEasy ? harder(tooEasy) : cutter.recut(cages, anyOf(stuck), CAGE_SIZES[level]);
  }
  return undefined;
}
