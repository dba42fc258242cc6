/** A variant in the making: a layout that gains constraints, and a full grid that keeps them all. */

import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import { type Constraint, type ConstraintType, distinctSetsOf, kindOf } from '../../constraints/index.ts';
import type { Proposal } from '../../constraints/proposal.ts';
import type { Cells } from '../../model/cells.ts';
import type { Layout } from '../../model/layout.ts';
import { allDigits, type Grid } from '../../model/puzzle.ts';
import { Oracle } from './oracle.ts';
import { randomGrid } from './random-grid.ts';
import { cellsAround, growLine, type PlaceShape, placesOf, pointsOf } from './shapes.ts';
import { imagesOf, type Symmetry } from './symmetry.ts';

/** A layout with no grid within this many search nodes is treated as having none. */
const FILLING_NODES = 1000;
/** How many shapes that no grid allows may be tried, for each kind. */
const MOST_MISFITS = 8;

export const proposalOf = (type: ConstraintType): Proposal<Constraint> =>
  kindOf({ type }).proposal as Proposal<Constraint>;

/** Any grid that keeps the layout, if one is soon found. */
export function* anyGrid(layout: Layout, deadline: Deadline): Pausable<Grid | undefined> {
  const { size } = layout;
  const grid = new Uint8Array(size * size);
  const candidates = new Uint32Array(size * size).fill(allDigits(size));
  deadline.check();
  const answer = yield* new Oracle(layout, deadline).ask(candidates, FILLING_NODES, grid);
  return answer === 'solvable' ? grid : undefined;
}

export class Draft {
  /** The points that marks cover. */
  private readonly taken = new Set<number>();

  constructor(
    public layout: Layout,
    public solution: Grid,
    private readonly symmetry: Symmetry,
    private readonly random: Random,
    private readonly deadline: Deadline,
  ) {}

  covers(cell: number): boolean {
    return this.taken.has(pointsOf('cell', [cell], this.layout.size)[0]);
  }

  /**
   * Sets constraints of some types on a `share` of their places, if they can be found. A shape is chosen for its
   * looks, and where the grid does not suit it another grid is sought.
   */
  *set(types: readonly ConstraintType[], share: number): Pausable<void> {
    const { layout, solution, random, deadline } = this;
    const { shape } = proposalOf(types[0]);
    const places = random.shuffle(placesOf(shape, layout));
    let wanted = Math.max(1, share * places.length);
    const used = new Set<string>();
    let misfits = 0;
    // The first pass keeps lines apart. For other shapes, it takes those that the grid allows as it is.
    for (const isFirstPass of [true, false]) {
      const mayChangeGrid = shape === 'line' || !isFirstPass;
      for (const place of places) {
        if (wanted <= 0 || misfits > MOST_MISFITS) break;
        if (
          isFirstPass &&
          shape === 'line' &&
          cellsAround(place[0], layout.size).some((cell) => this.covers(cell))
        )
          continue;
        const shapes = this.symmetricShapes(types[0], place);
        if (!shapes || used.has(`${shapes[0]}`)) continue;
        if (yield* this.add(types, shapes, mayChangeGrid)) {
          for (const cells of shapes) used.add(`${cells}`);
          for (const point of this.pointsOf(shape, shapes)) this.taken.add(point);
          wanted -= shape === 'line' ? shapes.flat().length : shapes.length;
        } else if (mayChangeGrid) misfits++;
      }
    }
    if (this.solution !== solution)
      this.solution = yield* randomGrid(new Oracle(this.layout, deadline), random);
  }

  /** Marks every place that the grid allows, and adds the `negatives` that say so. */
  *setAll(types: readonly ConstraintType[], negatives: readonly ConstraintType[]): Pausable<void> {
    for (const place of placesOf(proposalOf(types[0]).shape, this.layout))
      yield* this.add(types, [place], false);
    const added = negatives.map((type) => ({ type }) as Constraint);
    this.layout = { ...this.layout, constraints: [...this.layout.constraints, ...added] };
  }

  private pointsOf(shape: PlaceShape, shapes: readonly Cells[]): number[] {
    return shapes.flatMap((cells) => pointsOf(shape, cells, this.layout.size));
  }

  /** A shape at the place and its images, unless they would overlap each other or an earlier mark. */
  private symmetricShapes(type: ConstraintType, place: Cells): Cells[] | undefined {
    const { symmetry, random, taken } = this;
    const { size } = this.layout;
    const { shape, lengths } = proposalOf(type);
    const areFree = (shapes: Cells[]): boolean => {
      const points = this.pointsOf(shape, shapes);
      return new Set(points).size === points.length && !points.some((point) => taken.has(point));
    };
    let shapes = imagesOf(place, symmetry, size);
    if (lengths) {
      const [fewest, most] = [lengths[0], Math.max(lengths[0], Math.ceil((lengths[1] * size) / 9))];
      const length = fewest + random.below(most - fewest + 1);
      const line = growLine(
        place[0],
        length,
        size,
        (cells) => areFree(imagesOf(cells, symmetry, size)),
        random,
      );
      if (line.length < fewest) return undefined;
      shapes = imagesOf(line, symmetry, size);
    } else {
      const sorted = shapes.map((cells) => cells.toSorted((a, b) => a - b));
      shapes = [...new Map(sorted.map((cells) => [`${cells}`, cells])).values()];
    }
    return areFree(shapes) ? shapes : undefined;
  }

  /** Puts one constraint on each shape, or none on any. */
  private *add(
    types: readonly ConstraintType[],
    shapes: readonly Cells[],
    mayChangeGrid: boolean,
  ): Pausable<boolean> {
    const { layout, solution, random } = this;
    const digitsIn = (cells: Cells): number[] => cells.map((cell) => solution[cell]);
    const holds = (constraint: Constraint): boolean =>
      kindOf(constraint)
        .conditions(constraint, layout)
        .every((condition) => condition.holds(digitsIn(condition.cells))) &&
      distinctSetsOf(constraint, layout).every((cells) => new Set(digitsIn(cells)).size === cells.length);
    const added = shapes.map((cells) => {
      const choices = types.flatMap((type) =>
        proposalOf(type)
          .on(cells, digitsIn(cells))
          .map((data) => ({ type, ...(data as object) }) as Constraint),
      );
      return random.shuffle(choices).find(holds) ?? choices[0];
    });
    const next = { ...layout, constraints: [...layout.constraints, ...added] };
    const grid = added.every(holds) ? solution : mayChangeGrid && (yield* anyGrid(next, this.deadline));
    if (grid) [this.layout, this.solution] = [next, grid];
    return Boolean(grid);
  }
}
