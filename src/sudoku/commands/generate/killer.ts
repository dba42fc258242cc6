/** Makes a killer: divides a full grid into cages, and changes them until they alone give a puzzle of the level. */

import type { Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import { range } from '../../../runtime/range.ts';
import { total } from '../../constraints/digits.ts';
import type { Level } from '../../logic/catalogue.ts';
import type { Cells } from '../../model/cells.ts';
import type { Cage, Layout } from '../../model/layout.ts';
import type { Grid } from '../../model/puzzle.ts';
import { type Draft, proposalOf } from './draft.ts';
import type { Grader } from './grader.ts';
import { type Partitioner, type PartLabels, partOf, partsOf } from './regions.ts';

/**
 * Sizes repeat to weight the random choice. Small cages have few combinations, which makes them easy. A diabolical
 * killer starts from small ones too, since it needs an easy opening: see `lateCells`.
 */
const CAGE_SIZES: Readonly<Record<Level, readonly number[]>> = {
  easy: [2, 2, 2, 2, 3, 3, 3, 4],
  medium: [2, 2, 2, 3, 3, 3, 4],
  hard: [2, 2, 2, 3, 3, 3, 4, 4],
  diabolical: [2, 2, 2, 2, 3, 3, 3, 4],
};
const LARGE_CAGES = [2, 3, 3, 4, 4, 5];
const MOST_CAGE_CELLS = 5;

const MOST_CHANGES: Readonly<Record<Level, number>> = { easy: 80, medium: 80, hard: 80, diabolical: 240 };

/** Cages that were graded, and the cells that a player of the level could not fill. */
interface CageTrial {
  readonly cages: PartLabels;
  readonly stuck: Cells;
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
  const toHarden = level === 'diabolical' ? lateCells(base.size, random) : cells;
  const anyOf = (some: Cells): number => some[random.below(some.length)];
  const cageOn = (part: Cells): Cage[] =>
    proposalOf('cage').on(
      part,
      part.map((cell) => solution[cell]),
    ) as Cage[];

  function harder(cages: PartLabels): PartLabels {
    const cell = anyOf(toHarden);
    if (isMixed) return partitioner.dissolved(cages, [cell]);
    // In a part of the grid, joining alone would soon leave no two cages that can be joined.
    const joined = toHarden === cells || random.below(3) > 0 ? cutter.grown(cages, cell) : undefined;
    return joined ?? cutter.recut(cages, cell, LARGE_CAGES);
  }

  let cages = cutter.filled(cells, cells, CAGE_SIZES[level]);
  if (isMixed)
    cages = partitioner.dissolved(
      cages,
      range(base.size).map(() => anyOf(cells)),
    );
  const tried = new Set<string>();
  let best: CageTrial = { cages, stuck: cells };
  for (let changes = 0; changes < MOST_CHANGES[level]; changes++) {
    const parts = partsOf(cages);
    // A cage of one cell would be a given digit by another name.
    const single = isMixed ? undefined : parts.find(({ length }) => length === 1);
    if (single) {
      cages = cutter.recut(cages, single[0], CAGE_SIZES[level]);
      continue;
    }
    const isStepBack =
      level === 'diabolical' &&
      !isMixed &&
      best.stuck.length === 0 &&
      parts.length > partsOf(best.cages).length;
    const key = parts.join(' ');
    if (!isStepBack && !tried.has(key)) {
      tried.add(key);
      const layout = { ...base, cages: parts.filter(({ length }) => length > 1).flatMap(cageOn) };
      const stuck = yield* grader.stuckCells(layout, noClues, solution, true);
      const hasLevel = stuck.length === 0 && grader.isHardEnough();
      if (hasLevel && (yield* grader.needsEachKind(layout, noClues, solution))) return layout;
      // Where a search tells the stuck cells, they are those of just one other solution, and their number means little.
      if (stuck.length <= best.stuck.length || (grader.wantsHardSteps && best.stuck.length > 0))
        best = { cages, stuck };
    }
    cages =
      best.stuck.length === 0
        ? harder(best.cages)
        : cutter.recut(best.cages, anyOf(best.stuck), CAGE_SIZES[level]);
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

/** The number of cells that have each label. */
function countsOf(cages: PartLabels): number[] {
  const counts: number[] = new Array(cages.length).fill(0);
  for (let cell = 0; cell < cages.length; cell++) counts[cages[cell]]++;
  return counts;
}

/** Chooses the shapes of cages on a grid that is already full. */
class CageCutter {
  constructor(
    readonly partitioner: Partitioner,
    private readonly solution: Grid,
    private readonly random: Random,
    /** Very low and very high sums have few combinations. */
    private readonly favoursExtremes: boolean,
  ) {}

  /** Gathers the single cells among `cells` into cages, each of a size drawn from `sizes`. A few may be left over. */
  filled(start: PartLabels, cells: Cells, sizes: readonly number[]): PartLabels {
    const { random, partitioner } = this;
    let cages = start;
    let cellCounts = countsOf(cages);
    const isSingle = (cell: number): boolean => cellCounts[cages[cell]] === 1;
    function cut(next: PartLabels): void {
      [cages, cellCounts] = [next, countsOf(next)];
    }
    const room = (cell: number): number =>
      partitioner.orbitSizes[cell] * 5 + partitioner.neighbours[cell].filter(isSingle).length;
    // Cells on an axis of the symmetry go first, and then those in a corner, before their neighbours are all taken.
    for (let open = random.shuffle(cells.filter(isSingle)); open.length > 0; ) {
      const rooms = open.map(room);
      const first = open[rooms.indexOf(Math.min(...rooms))];
      const wanted = sizes[random.below(sizes.length)];
      for (let next: PartLabels | undefined = cages; next; ) {
        cut(next);
        next = partOf(cages, first).length < wanted ? this.grown(cages, first, isSingle) : undefined;
      }
      if (isSingle(first)) cut(this.grown(cages, first) ?? cages);
      open = open.filter((cell) => cell !== first && isSingle(cell));
    }
    return cages;
  }

  /** Joins the cage of a cell to one beside it, if that can be done without repeating a digit. */
  grown(cages: PartLabels, cell: number, admits = (_other: number): boolean => true): PartLabels | undefined {
    const { partitioner, solution } = this;
    const pairs = partOf(cages, cell).flatMap((own) =>
      partitioner.neighbours[own].map((other) => [own, other]),
    );
    this.random.shuffle(pairs);
    if (this.favoursExtremes) {
      const lean = total(partOf(cages, cell).map((own) => 2 * solution[own] - partitioner.size - 1));
      pairs.sort(([, a], [, b]) => lean * (solution[b] - solution[a]));
    }
    for (const [own, other] of pairs) {
      if (cages[own] === cages[other] || !admits(other)) continue;
      const next = partitioner.joined(cages, own, other);
      const fits = ([image]: Cells): boolean => {
        const digits = partOf(next, image).map((at) => solution[at]);
        return (
          digits.length <= Math.min(MOST_CAGE_CELLS, partitioner.size - 1) &&
          new Set(digits).size === digits.length
        );
      };
      if (partitioner.images([own, other]).every(fits)) return next;
    }
    return undefined;
  }

  /** Cuts the cages at a cell and beside it afresh. */
  recut(cages: PartLabels, cell: number, sizes: readonly number[]): PartLabels {
    const { partitioner } = this;
    const near = [cell, ...partitioner.neighbours[cell]];
    const loose = partitioner.dissolved(cages, near);
    const freed = range(cages.length).filter((at) => near.some((other) => cages[other] === cages[at]));
    return this.filled(loose, freed, sizes);
  }
}
