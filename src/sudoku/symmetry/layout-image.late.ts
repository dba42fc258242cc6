/**
 * Whether a layout survives a transform, and what it becomes. No kind of constraint is named here: the fields of a
 * kind say how to move one, and its definition says whether the moved one asks the same of the moved digits.
 */

import { Deadline } from '../../runtime/deadline.ts';
import { groupBy } from '../../runtime/group-by.ts';
import { digitsUpTo } from '../constraints/digits.ts';
import { type Constraint, distinctSetsOf, kindOf } from '../constraints/index.ts';
import { fieldsOf, holdsCells } from '../constraints/json.late.ts';
import type { CellCondition } from '../constraints/kind.ts';
import { blocksOf, type Cells } from '../model/cells.ts';
import type { Cage, Layout } from '../model/layout.ts';
import type { Permutation, Transform } from './transform.ts';

/** Two conditions are compared on all their fillings only if there are no more than this. */
const MOST_FILLINGS = 10_000;

/** The layout with its regions, cages and constraints moved, if its solutions are then the transformed solutions. */
export function layoutImage(
  layout: Layout,
  transform: Transform,
  deadline = Deadline.never,
): Layout | undefined {
  deadline.check();
  const { cells } = transform;
  const moved: Layout = {
    ...layout,
    ...(layout.regions && { regions: movedRegions(layout.regions, cells) }),
    cages: layout.cages.map((cage) => ({ ...cage, cells: cage.cells.map((cell) => cells[cell]) })),
    constraints: layout.constraints.map((constraint) => withMovedCells(constraint, cells)),
  };
  const blocks = (of: Layout): Cells[] => blocksOf(of).map((block) => block.cells);
  if (!areSameSets(blocks(layout), blocks(moved), cells)) return undefined;

  const isImage = (old: Constraint, image: Constraint): boolean =>
    meansTheSame({ constraint: old, layout }, { constraint: image, layout: moved }, transform);
  const asConstraint = (cage: Cage): Constraint => ({ type: 'cage', ...cage });
  if (!layout.rules.every((type) => isImage({ type }, { type }))) return undefined;
  if (!layout.cages.every((cage, at) => isImage(asConstraint(cage), asConstraint(moved.cages[at]))))
    return undefined;
  const constraints: Constraint[] = [];
  for (const [at, old] of layout.constraints.entries()) {
    deadline.check();
    const image = variationsOf(moved.constraints[at], layout.size).find((each) => isImage(old, each));
    if (!image) return undefined;
    constraints.push(image);
  }
  const cages = moved.cages.map((cage) => ({ ...cage, cells: sorted(cage.cells) }));
  return { ...moved, cages, constraints };
}

function movedRegions(regions: string, cells: Permutation): string {
  const labels = [...regions];
  for (const [cell, label] of [...regions].entries()) labels[cells[cell]] = label;
  return labels.join('');
}

function withMovedCells(constraint: Constraint, cells: Permutation): Constraint {
  const move = (value: unknown): unknown => (Array.isArray(value) ? value.map(move) : cells[value as number]);
  const moved = { ...constraint };
  for (const [name, field] of fieldsOf(constraint.type)) {
    const value: unknown = Reflect.get(constraint, name);
    if (holdsCells(field) && value !== undefined) Reflect.set(moved, name, move(value));
  }
  return moved;
}

/**
 * A choice or a digit may give a place, as the side and the index of an outside clue do. These are the constraints
 * with every value of such fields. Each field has its own value first, so one that gives no place is left alone.
 */
function variationsOf(constraint: Constraint, size: number): Constraint[] {
  let variations = [constraint];
  for (const [name, field] of fieldsOf(constraint.type)) {
    const own: unknown = Reflect.get(constraint, name);
    if (own === undefined || (field.form !== 'choice' && field.form !== 'digit')) continue;
    const values = field.form === 'choice' ? field.choices : digitsUpTo(size);
    const ordered = [own, ...values.filter((value) => value !== own)];
    variations = variations.flatMap((each) => ordered.map((value) => ({ ...each, [name]: value })));
  }
  return variations;
}

interface PlacedConstraint {
  readonly constraint: Constraint;
  readonly layout: Layout;
}

function meansTheSame(old: PlacedConstraint, image: PlacedConstraint, { cells, digits }: Transform): boolean {
  const kind = kindOf(old.constraint);
  if (kind.objection?.(image.constraint, image.layout)) return false;
  const distinctSets = ({ constraint, layout }: PlacedConstraint): Cells[] => [
    ...(kind.houses?.(constraint, layout) ?? []).map((house) => house.cells),
    ...distinctSetsOf(constraint, layout),
  ];
  if (!areSameSets(distinctSets(old), distinctSets(image), cells)) return false;

  const [before, after] = [old, image].map(({ constraint, layout }) => kind.conditions(constraint, layout));
  const cellsOfEach = (conditions: CellCondition[]): Cells[] =>
    conditions.map((condition) => condition.cells);
  if (!areSameSets(cellsOfEach(before), cellsOfEach(after), cells)) return false;

  const relabels = !kind.treatsDigitsAlike(old.constraint) && digits.some((digit, at) => digit !== at);
  const unmatched = groupBy(after, (each) => cellsKey(each.cells));
  // A rule of the whole grid makes one test in many places, and that is compared once for each order of its cells.
  const agreed = new Map<string, readonly [CellCondition, CellCondition]>();
  function agrees(one: CellCondition, other: CellCondition): boolean {
    const order = [...one.cells, ...other.cells].map((cell) => one.cells.indexOf(cell)).join();
    const known = agreed.get(order);
    if (known?.[0].holds === one.holds && known[1].holds === other.holds) return true;
    if (!agree(one, other, digits, relabels)) return false;
    agreed.set(order, [one, other]);
    return true;
  }
  return before.every((condition) => {
    const moved = { ...condition, cells: condition.cells.map((cell) => cells[cell]) };
    const others = unmatched.get(cellsKey(moved.cells)) ?? [];
    const match = others.findIndex((other) => agrees(moved, other));
    return match >= 0 && others.splice(match, 1).length > 0;
  });
}

/** Whether `image` holds for the relabelled digits exactly when `old`, on the same cells, does. */
function agree(old: CellCondition, image: CellCondition, digits: Permutation, relabels: boolean): boolean {
  const isInSameOrder = old.cells.every((cell, at) => cell === image.cells[at]);
  // A condition on a pair may hold a place within it, as that of an indexing cell does. A longer one reads its
  // cells in order, wherever they lie, which the tests confirm for every kind.
  if (isInSameOrder && !relabels && old.cells.length > 2) return true;
  const size = digits.length - 1;
  const cells = [...new Set(old.cells)];
  const fillings = size ** cells.length;
  if (fillings > MOST_FILLINGS) return false;
  const weightsOf = (condition: CellCondition): number[] =>
    condition.cells.map((cell) => size ** cells.indexOf(cell));
  const [oldWeights, imageWeights] = [old, image].map(weightsOf);
  for (let filling = 0; filling < fillings; filling++) {
    const digitAt = (weight: number): number => (Math.floor(filling / weight) % size) + 1;
    const relabelled = imageWeights.map((weight) => digits[digitAt(weight)]);
    if (old.holds(oldWeights.map(digitAt)) !== image.holds(relabelled)) return false;
  }
  return true;
}

const sorted = (cells: Cells): number[] => [...cells].sort((a, b) => a - b);

const cellsKey = (cells: Cells): string => sorted(cells).join();

/** Whether the `old` sets, once moved, are the `others`, in any order. */
function areSameSets(old: readonly Cells[], others: readonly Cells[], cells: Permutation): boolean {
  if (old.length !== others.length) return false;
  const moved = old.map((set) => cellsKey(set.map((cell) => cells[cell])));
  return moved.sort().join(' ') === others.map(cellsKey).sort().join(' ');
}
