/** Makes a killer: divides a full grid into cages, and changes them until they alone give a puzzle of the level. */

import type { Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import { range } from '../../../runtime/range.ts';
import type { Level } from '../../logic/catalogue.ts';
import { sumIn } from '../../logic/player/tracked-sum.ts';
import type { Cells } from '../../model/cells.ts';
import type { Cage, Layout } from '../../model/layout.ts';
import { CageCutter } from './cage-cutter.ts';
import type { Draft } from './draft.ts';
import type { Grader } from './grader.ts';
import { type Partitioner, type Parts, partsOf } from './partition.ts';
import { keepsSums, swapsIn } from './swaps.ts';

/**
 * Sizes repeat to weight the random choice. Small cages have few combinations, which makes them easy. A diabolical
 * killer has small ones where it opens: see `lateCells`.
 */
const CAGE_SIZES: Readonly<Record<Level, readonly number[]>> = {
  easy: [2, 2, 2, 2, 3, 3, 3, 4],
  medium: [2, 2, 2, 3, 3, 3, 4],
  hard: [2, 2, 2, 3, 3, 3, 4, 4],
  diabolical: [2, 2, 2, 2, 3, 3, 3, 4],
};
const LARGE_CAGES = [2, 3, 3, 4, 4, 5];
const LATE_CAGES = [3, 4, 4, 5];

const MOST_CHANGES: Readonly<Record<Level, number>> = { easy: 80, medium: 80, hard: 80, diabolical: 240 };

/** Cages that were graded, and the cells that a player of the level could not fill. */
interface CageTrial {
  readonly cages: Parts;
  readonly stuck: Cells;
  /** It was solved, with hard steps. */
  readonly isHard: boolean;
}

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
  const late = level === 'diabolical' ? lateCells(base.size, random) : [];
  const toHarden = late.length > 0 ? late : cells;
  /** A diabolical killer is so rare that no change may undo the progress towards one. */
  const climbs = level === 'diabolical' && !isMixed;
  const anyOf = (some: Cells): number => some[random.below(some.length)];
  const cageOn = (part: Cells): Cage => ({ sum: sumIn(solution, part), cells: part });

  function harder(cages: Parts): Parts {
    const cell = anyOf(toHarden);
    if (isMixed) return partitioner.dissolved(cages, [cell]);
    // In a part of the grid, joining alone would soon leave no two cages that can be joined.
    const joined = toHarden === cells || random.below(3) > 0 ? cutter.grown(cages, cell) : undefined;
    return joined ?? cutter.recut(cages, cell, LARGE_CAGES);
  }

  const recut = (cages: Parts, among: Cells): Parts => cutter.recut(cages, anyOf(among), CAGE_SIZES[level]);

  function changed({ cages, stuck }: CageTrial): Parts {
    if (stuck.length > 0) return recut(cages, stuck);
    // While the cages are small, one change seldom makes the puzzle hard, so two are graded at once.
    const isFarOff = grader.wantsHardSteps && !isMixed && partsOf(cages).length >= cells.length / 3;
    return harder(isFarOff ? harder(cages) : cages);
  }

  const early = climbs ? cells.filter((cell) => !late.includes(cell)) : cells;
  let cages = cutter.filled(partitioner.singles, early, CAGE_SIZES[level]);
  if (climbs) cages = cutter.filled(cages, late, LATE_CAGES);
  if (isMixed)
    cages = partitioner.dissolved(
      cages,
      range(base.size).map(() => anyOf(cells)),
    );
  const swaps = isMixed ? [] : swapsIn(base, solution);
  const tried = new Set<string>();
  let best: CageTrial = { cages, stuck: cells, isHard: false };
  for (let changes = 0; changes < MOST_CHANGES[level]; changes++) {
    const parts = partsOf(cages);
    // A cage of one cell would be a given digit by another name.
    const single = isMixed ? undefined : parts.find(({ length }) => length === 1);
    const flaw = single ?? swaps.find((swap) => keepsSums(swap, cages));
    if (flaw) {
      cages = single || best.stuck.length > 0 ? recut(cages, flaw) : changed(best);
      continue;
    }
    const isStepBack = climbs && best.stuck.length === 0 && parts.length > partsOf(best.cages).length;
    const key = String.fromCharCode(...cages.map(([first]) => first));
    if (!isStepBack && !tried.has(key)) {
      tried.add(key);
      const layout = { ...base, cages: parts.filter(({ length }) => length > 1).map(cageOn) };
      const stuck = yield* grader.stuckCells(layout, noClues, solution, true);
      const hasLevel = stuck.length === 0 && grader.isHardEnough();
      if (hasLevel && (yield* grader.needsEachKind(layout, noClues, solution))) return layout;
      const isHard = stuck.length === 0 && grader.grade?.level === 'hard';
      // Where a search tells the stuck cells, they are those of just one other solution, and their number means little.
      const isNoWorse = stuck.length <= best.stuck.length || (grader.wantsHardSteps && best.stuck.length > 0);
      if (climbs && best.isHard ? isHard : isNoWorse) best = { cages, stuck, isHard };
    }
    cages = changed(best);
  }
  return undefined;
}

/**
 * A little over half of the grid, along any one side. A killer that is hard all over is stuck from the start, with too
 * many candidates for chains. If only these cells have large cages, the others are solved first and leave few.
 */
function lateCells(size: number, random: Random): Cells {
  const width = Math.floor(size / 2) + 1;
  const first = random.below(2) * (size - width);
  const lineOf = random.below(2) ? (cell: number) => cell % size : (cell: number) => Math.floor(cell / size);
  return range(size * size).filter((cell) => lineOf(cell) >= first && lineOf(cell) < first + width);
}
