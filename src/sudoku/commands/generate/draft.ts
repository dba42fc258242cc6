/**
 * A variant in the making: a layout that gains constraints, a full grid that satisfies them all, and the places
 * where further constraints can be drawn.
 */

import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import { range } from '../../../runtime/range.ts';
import { type Constraint, type ConstraintType, distinctSetsOf, kindOf } from '../../constraints/index.ts';
import type { Proposal } from '../../constraints/kind.ts';
import { blocksOf, type Cells, cellAt, neighbourPairs, type Offset } from '../../model/cells.ts';
import { geometryOf } from '../../model/geometry.ts';
import type { Layout } from '../../model/layout.ts';
import { allDigits, type Grid } from '../../model/puzzle.ts';
import { Oracle } from './oracle.ts';
import { randomGrid } from './random-grid.ts';
import { imagesOf, type Symmetry } from './symmetry.ts';

/** A layout with no grid within this many search nodes is treated as having none. */
const FILLING_NODES = 1000;
/** How many shapes that no grid allows may be tried, for each kind. */
const MOST_MISFITS = 8;

type PlaceShape = Proposal<unknown>['shape'];

const proposalOf = (type: ConstraintType): Proposal<Constraint> =>
  kindOf({ type }).proposal as Proposal<Constraint>;

/** Any grid that satisfies the layout, if a short search finds one. */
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

/** Every place of a shape; for a line, every cell at which it may start. */
function placesOf(shape: PlaceShape, layout: Layout): Cells[] {
  const { size } = layout;
  if (shape === 'row-or-column')
    return geometryOf(layout)
      .houses.slice(0, 2 * size)
      .map(({ cells }) => cells);
  if (shape !== 'pair' && shape !== 'inner-pair') return range(size * size).map((cell) => [cell]);
  const blocks = shape === 'inner-pair' ? blocksOf(layout) : [];
  return neighbourPairs(size).filter(([one, other]) =>
    blocks.every(({ cells }) => cells.includes(one) === cells.includes(other)),
  );
}

/**
 * The points that a mark covers, on a grid twice as fine as the cells. Halfway between two cells is a side or a corner,
 * so two lines that cross at a corner share a point, as do a line and a dot that it would run through. A line
 * through a corner also covers the sides that meet there, so that it squeezes past no other.
 */
function pointsOf(shape: PlaceShape, cells: Cells, size: number): number[] {
  const between = (one: number, other: number): number =>
    (Math.floor(one / size) + Math.floor(other / size)) * 2 * size + (one % size) + (other % size);
  const centres = cells.map((cell) => between(cell, cell));
  const joins = cells.slice(1).flatMap((cell, at) => {
    const point = between(cells[at], cell);
    const isCorner = point % 2 === 1 && Math.floor(point / (2 * size)) % 2 === 1;
    return isCorner ? [point, point - 1, point + 1, point - 2 * size, point + 2 * size] : point;
  });
  if (shape === 'row-or-column') return [];
  return shape === 'line' || shape === 'cell' ? [...centres, ...joins] : joins;
}

/** Clockwise from north, so that the even ones run along a row or column. */
const COMPASS: readonly Offset[] = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];

const cellsAround = (cell: number, size: number): Cells =>
  COMPASS.flatMap((offset) => cellAt(size, cell, offset) ?? []);

/** In eighths of a full turn, repeated to weight the random choice. None is sharper than a right angle. */
const TURNS = [0, 0, 0, 0, 0, 1, -1, 2, -2];

/** A line from `first` that turns only now and then. It stops short where no next cell passes `isFree`. */
function growLine(
  first: number,
  length: number,
  size: number,
  isFree: (line: Cells) => boolean,
  random: Random,
): Cells {
  const line = [first];
  let heading = random.below(3) === 0 ? random.below(8) : 2 * random.below(4);
  while (line.length < length) {
    const last = line[line.length - 1];
    const next = (turn: number): number | undefined => cellAt(size, last, COMPASS[(heading + turn) & 7]);
    const turn = random.shuffle([...TURNS]).find((turn) => {
      const cell = next(turn);
      return cell !== undefined && isFree([...line, cell]);
    });
    if (turn === undefined) break;
    line.push(next(turn) as number);
    heading += turn;
  }
  return line;
}
