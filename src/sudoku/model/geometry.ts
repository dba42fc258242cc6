import { range } from '../../runtime/range.ts';
import { constraintsOf, distinctSetsOf, kindOf } from '../constraints/index.ts';
import { blocksOf, type House, housesOfKind, rectangle } from './cells.ts';
import { CLASSIC, isClassic, type Layout } from './layout.ts';

export type { House };

/** Which cells constrain which, worked out from a layout. Cells are numbered from 0, row by row. */
export interface Geometry {
  readonly layout: Layout;
  readonly size: number;
  readonly cellCount: number;
  /** Rows, then columns, then any boxes or regions (`size` of each), then the houses that constraints add. */
  readonly houses: readonly House[];
  /** For each cell, its houses in that same order. */
  readonly housesOf: readonly (readonly House[])[];
  /** For each cell, in rising order, the cells that a house or a constraint bars from repeating its digit. */
  readonly peers: readonly (readonly number[])[];
}

const geometries = new WeakMap<Layout, Geometry>();

export function geometryOf(layout: Layout): Geometry {
  // A layout that crossed to a worker thread is a copy, and the classic one is too common to build again.
  const key = isClassic(layout) ? CLASSIC : layout;
  let geometry = geometries.get(key);
  if (!geometry) {
    geometry = buildGeometry(key);
    geometries.set(key, geometry);
  }
  return geometry;
}

function buildGeometry(layout: Layout): Geometry {
  const { size } = layout;
  const cellCount = size * size;
  const houses: House[] = [
    ...housesOfKind(
      'row',
      range(size).map((row) => rectangle(size, [row, 0], [1, size])),
    ),
    ...housesOfKind(
      'column',
      range(size).map((column) => rectangle(size, [0, column], [size, 1])),
    ),
    ...blocksOf(layout),
    ...constraintsOf(layout).flatMap((constraint) => kindOf(constraint).houses?.(constraint, layout) ?? []),
  ];
  const housesOf = range(cellCount).map((): House[] => []);
  for (const house of houses) for (const cell of house.cells) housesOf[cell].push(house);
  let peers: number[][] | undefined;
  return {
    layout,
    size,
    cellCount,
    houses,
    housesOf,
    // Drawing a board needs no peers, and they cost more than all the rest.
    get peers() {
      peers ??= findPeers(layout, houses);
      return peers;
    },
  };
}

function findPeers(layout: Layout, houses: readonly House[]): number[][] {
  const peers = range(layout.size ** 2).map(() => new Set<number>());
  const distinctSets = constraintsOf(layout).flatMap((constraint) => distinctSetsOf(constraint, layout));
  for (const cells of [...houses.map(({ cells }) => cells), ...distinctSets]) {
    for (const cell of cells) for (const other of cells) if (other !== cell) peers[cell].add(other);
  }
  return peers.map((cells) => [...cells].sort((a, b) => a - b));
}
