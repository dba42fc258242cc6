import type { KernelModel } from '../../../kernels/general.ts';
import { range } from '../../../runtime/range.ts';
import { constraintsOf, kindOf } from '../../constraints/index.ts';
import type { Model } from '../../constraints/model.ts';
import type { Cells } from '../../model/cells.ts';
import { geometryOf } from '../../model/geometry.ts';
import type { Layout } from '../../model/layout.ts';
import { addLeftovers, inniesAndOuties } from './areas.ts';
import { type Equation, ModelBuilder } from './builder.ts';
import { combinedSums } from './combined-sums.ts';
import { merge, SumEncoder } from './sums.ts';

/**
 * States a layout for the kernel. Clause learning is poor at counting, so beside the rules themselves the model
 * has what follows from them by counting: leftovers, the totals of innies and outies, and combined sums.
 */
export function modelOf(layout: Layout, encode: typeof encodeLayout = encodeLayout): KernelModel {
  const { size } = layout;
  const { houses } = geometryOf(layout);
  const partitions = ['row', 'column', 'box', 'region']
    .map((kind) => houses.filter((house) => house.kind === kind).map(({ cells }) => cells))
    .filter(({ length }) => length === size);
  const model = new ModelBuilder(size, partitions);
  for (const { cells } of houses) model.allDifferent(cells);
  encode(layout, model);
  model.sharePeersOfTwins();
  if (layout.regions) {
    const regions = houses.filter(({ kind }) => kind === 'region').map(({ cells }) => cells);
    addLeftovers(model, bandCells(size), regions);
  }
  addSums(model, partitions);
  return model.kernel;
}

/** States all that a layout says beyond its rows, columns, and boxes or regions. */
function encodeLayout(layout: Layout, model: Model): void {
  for (const constraint of constraintsOf(layout)) {
    const kind = kindOf(constraint);
    for (const { cells } of kind.houses?.(constraint, layout) ?? []) model.allDifferent(cells);
    for (const cells of kind.distinct?.(constraint, layout) ?? []) model.allDifferent(cells);
    kind.encode(constraint, model, layout);
  }
}

function addSums(model: ModelBuilder, partitions: readonly (readonly Cells[])[]): void {
  const { size, houses, kernel } = model;
  const sums = new SumEncoder(model);
  const equations = [...model.equations, ...model.equalGroups.flatMap((groups) => sums.equate(groups))].map(
    merged,
  );
  if (equations.length === 0) return;
  const areas = [...houses.slice(2 * size), ...bandCells(size)];
  const implied = inniesAndOuties(areas, equations, size, kernel.domains.length);
  for (const equation of equations) sums.add(equation);
  for (const equation of implied) sums.add(equation, true);

  const plain = equations.filter(({ variables, coefficients }) =>
    variables.every((variable, at) => variable < size ** 2 && Math.abs(coefficients[at]) === 1),
  );
  // What cages alone have to say together is mostly said by their innies and outies.
  const seeds = plain.filter(
    ({ variables, coefficients }) => coefficients.includes(-1) || !model.differences.allDiffer(variables),
  );
  if (seeds.length === 0) return;
  const otherHouses = houses.slice(partitions.length * size);
  for (const sum of combinedSums(seeds, plain, otherHouses, partitions)) sums.addGrouped(sum);
}

function merged({ variables, coefficients, total }: Equation): Equation {
  const terms = merge(variables, coefficients);
  return { variables: [...terms.keys()], coefficients: [...terms.values()], total };
}

const bandsBySize: Cells[][] = [];

/** Every run of adjacent rows, and of adjacent columns. One of `n` lines holds each digit `n` times. */
function bandCells(size: number): readonly Cells[] {
  if (!bandsBySize[size]) {
    const ofRows = range(size).flatMap((first) =>
      range(size - first).map((more) => range((more + 1) * size).map((at) => first * size + at)),
    );
    const transpose = (cell: number): number => (cell % size) * size + Math.floor(cell / size);
    bandsBySize[size] = [...ofRows, ...ofRows.map((band) => band.map(transpose))];
  }
  return bandsBySize[size];
}
