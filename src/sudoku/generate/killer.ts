/** Cuts cages until they are the only clues that a puzzle of the level needs. */
import type { Pausable } from '../../runtime/pausable.ts';
import { range } from '../../runtime/range.ts';
import type { Cage, Layout } from '../layout.ts';
import type { Grid } from '../puzzle.ts';
import type { Level } from '../techniques/catalogue.ts';
import { CageCutter } from './cages.ts';
import { proposalOf } from './draft.ts';
import type { Grader } from './grader.ts';
import { type Partition, type Partitioner, partsOf } from './partition.ts';

/** Each size as often as it should be drawn. Small cages have few combinations, which makes them easy. */
const CAGE_SIZES: Readonly<Record<Level, readonly number[]>> = {
  easy: [2, 2, 2, 2, 2, 3, 3, 4],
  medium: [2, 2, 2, 3, 3, 3, 4],
  hard: [2, 2, 3, 3, 3, 4, 4, 5],
  diabolical: [2, 2, 3, 3, 3, 4, 4, 5],
};

const MOST_CHANGES = 25;

/**
 * The layout with cages, or nothing if this grid has failed. Where the solve gets stuck the cages are cut afresh, and
 * while it is too easy two are joined. Beside other constraints some cells have no cage, to leave those a part to play.
 */
export function* withCages(
  base: Layout,
  solution: Grid,
  partitioner: Partitioner,
  grader: Grader,
): Pausable<Layout | undefined> {
  const { random, level = 'medium' } = grader;
  const cutter = new CageCutter(partitioner, solution, random);
  const cells = range(solution.length);
  const noClues = new Uint8Array(solution.length);
  const isMixed = base.constraints.length > 0;
  const anyCell = (): number => random.below(cells.length);
  const layoutOf = (cages: Partition): Layout => ({
    ...base,
    cages: partsOf(cages)
      .filter((part) => part.length > 1 || !isMixed)
      .flatMap(
        (part) =>
          proposalOf('cage').on(
            part,
            part.map((cell) => solution[cell]),
          ) as Cage[],
      ),
  });
  const harder = (cages: Partition): Partition | undefined =>
    isMixed ? partitioner.dissolved(cages, [anyCell()]) : cutter.grown(cages, anyCell());

  let cages = cutter.filled(cells, cells, CAGE_SIZES[level]);
  if (isMixed) cages = partitioner.dissolved(cages, range(base.size).map(anyCell));
  let tooEasy: Partition | undefined;
  for (let changes = 0; changes < MOST_CHANGES; changes++) {
    const layout = layoutOf(cages);
    // A cage of one cell is a given digit by another name.
    const singles = layout.cages.flatMap((cage) => (cage.cells.length === 1 ? cage.cells : []));
    const stuck = singles.length > 0 ? singles : yield* grader.stuckCells(layout, noClues, solution);
    if (stuck.length === 0) {
      if (grader.isHardEnough() && (yield* grader.needsEachKind(layout, noClues, solution))) return layout;
      tooEasy = cages;
    }
    if (tooEasy) {
      let next: Partition | undefined;
      for (let tries = cells.length; tries > 0 && (!next || `${next}` === `${tooEasy}`); tries--)
        next = harder(tooEasy);
      if (!next) return undefined;
      cages = next;
    } else cages = cutter.recut(cages, stuck[random.below(stuck.length)], CAGE_SIZES.easy);
  }
  return undefined;
}
