/** Makes a killer: divides a full grid into cages, and changes them until they alone give a puzzle of the level. */

import type { Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import { range } from '../../../runtime/range.ts';
import type { Level } from '../../logic/catalogue.ts';
import type { Cells } from '../../model/cells.ts';
import type { Cage, Layout } from '../../model/layout.ts';
import type { Grid } from '../../model/puzzle.ts';
import { sumIn } from '../../model/puzzle.ts';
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
  const { level = 'medium' } = grader;
  const changer = new CageChanger(base, solution, partitioner, grader);
  const noClues = new Uint8Array(solution.length);
  const cageOn = (cells: Cells): Cage => ({ sum: sumIn(solution, cells), cells });
  const tried = new Set<string>();
  let cages = changer.first();
  let best: CageTrial = { cages, stuck: range(solution.length), isHard: false };
  for (let changes = 0; changes < MOST_CHANGES[level]; changes++) {
    const repaired = changer.repaired(cages, best);
    if (repaired) {
      cages = repaired;
      continue;
    }
    const parts = partsOf(cages);
    const isStepBack = changer.climbs && best.stuck.length === 0 && parts.length > partsOf(best.cages).length;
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
      if (changer.climbs && best.isHard ? isHard : isNoWorse) best = { cages, stuck, isHard };
    }
    cages = changer.next(best);
  }
  return undefined;
}

/** Proposes cages for a level. */
class CageChanger {
  /** A diabolical killer is so rare that no change may undo the progress towards one. */
  readonly climbs: boolean;
  private readonly isMixed: boolean;
  private readonly cutter: CageCutter;
  private readonly sizes: readonly number[];
  private readonly cells: Cells;
  /** Where the puzzle may be made harder. */
  private readonly late: Cells;
  private readonly swaps: readonly Cells[];

  constructor(
    base: Layout,
    solution: Grid,
    private readonly partitioner: Partitioner,
    private readonly grader: Grader,
  ) {
    const { random, level = 'medium' } = grader;
    this.isMixed = base.constraints.length > 0;
    this.climbs = level === 'diabolical' && !this.isMixed;
    this.cutter = new CageCutter(partitioner, solution, random, level === 'easy');
    this.sizes = CAGE_SIZES[level];
    this.cells = range(solution.length);
    this.late = level === 'diabolical' ? lateCells(base.size, random) : this.cells;
    this.swaps = this.isMixed ? [] : swapsIn(base, solution);
  }

  first(): Parts {
    const { partitioner, cutter, cells, late, sizes } = this;
    if (this.climbs) {
      const early = cells.filter((cell) => !late.includes(cell));
      return cutter.filled(cutter.filled(partitioner.singles, early, sizes), late, LATE_CAGES);
    }
    const cages = cutter.filled(partitioner.singles, cells, sizes);
    const bare = this.isMixed ? range(partitioner.size).map(() => this.anyOf(cells)) : [];
    return partitioner.dissolved(cages, bare);
  }

  /** Other cages, if these have a flaw that shows without solving. */
  repaired(cages: Parts, best: CageTrial): Parts | undefined {
    // A cage of one cell would be a given digit by another name.
    const single = this.isMixed ? undefined : cages.find(({ length }) => length === 1);
    if (single) return this.recut(cages, single);
    const swap = this.swaps.find((own) => keepsSums(own, cages));
    return swap && (best.stuck.length > 0 ? this.recut(cages, swap) : this.next(best));
  }

  /** Cages that may get a stuck solve further, or else be harder. */
  next({ cages, stuck }: CageTrial): Parts {
    if (stuck.length > 0) return this.recut(cages, stuck);
    // While the cages are small, one change seldom makes the puzzle hard, so two are graded at once.
    const isFarOff = this.grader.wantsHardSteps && !this.isMixed && partsOf(cages).length >= cages.length / 3;
    return this.harder(isFarOff ? this.harder(cages) : cages);
  }

  private harder(cages: Parts): Parts {
    const cell = this.anyOf(this.late);
    if (this.isMixed) return this.partitioner.dissolved(cages, [cell]);
    // In a part of the grid, joining alone would soon leave no two cages that can be joined.
    const joins = !this.climbs || this.grader.random.below(3) > 0;
    return (joins && this.cutter.grown(cages, cell)) || this.cutter.recut(cages, cell, LARGE_CAGES);
  }

  private recut(cages: Parts, among: Cells): Parts {
    return this.cutter.recut(cages, this.anyOf(among), this.sizes);
  }

  private anyOf(cells: Cells): number {
    return cells[this.grader.random.below(cells.length)];
  }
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
