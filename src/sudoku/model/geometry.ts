import { once } from '../../runtime/once.ts';
import { constraintsOf, distinctSetsOf, kindOf } from '../constraints/index.ts';
import { blocksOf, type Cells, type House, rectangle } from './cells.ts';
import { CLASSIC, isClassic, type Layout } from './layout.ts';

export type { House };

/** The houses of a layout. Cells are numbered from 0, row by row. */
export interface Houses {
  readonly size: number;
  readonly cellCount: number;
  /** Rows, then columns, then any boxes or regions (`size` of each), then the houses that constraints add. */
  readonly houses: readonly House[];
  /** For each cell, its houses in that same order. */
  readonly housesOf: readonly (readonly House[])[];
}

/** Which cells constrain which, worked out from a layout. */
export interface Geometry extends Houses {
  readonly layout: Layout;
  /** The same object for layouts in a row that differ only in their cages, so that what follows from it can be kept. */
  readonly uncaged: Houses;
  /** For each cell, in rising order, the cells that a house or a constraint bars from repeating its digit. */
  readonly peers: readonly Cells[];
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

/** The generator tries many sets of cages on the same houses. */
let latest: Geometry | undefined;

const differInCagesOnly = (one: Layout, other: Layout): boolean =>
  (['size', 'box', 'regions', 'rules', 'constraints'] as const).every((part) => one[part] === other[part]);

function buildGeometry(layout: Layout): Geometry {
  const uncaged = latest && differInCagesOnly(latest.layout, layout) ? latest.uncaged : findHouses(layout);
  const { size, cellCount, houses, housesOf } = uncaged;
  let peers: Cells[] | undefined;
  latest = {
    layout,
    uncaged,
    size,
    cellCount,
    houses,
    housesOf,
    // Drawing a board needs no peers, and they cost more than all the rest.
    get peers() {
      peers ??= findPeers(layout, uncaged);
      return peers;
    },
  };
  return latest;
}

/** The lists are made with `push`. What `map` makes changes its kind once V8 optimises it, and undoes the code that reads it. */
function findHouses(layout: Layout): Houses {
  const { size } = layout;
  const cellCount = size * size;
  const houses: House[] = [];
  for (let index = 0; index < size; index++)
    houses.push({ kind: 'row', index, cells: rectangle(size, [index, 0], [1, size]) });
  for (let index = 0; index < size; index++)
    houses.push({ kind: 'column', index, cells: rectangle(size, [0, index], [size, 1]) });
  houses.push(...blocksOf(layout));
  for (const constraint of constraintsOf(layout))
    houses.push(...(kindOf(constraint).houses?.(constraint, layout) ?? []));
  const housesOf: House[][] = [];
  for (let cell = 0; cell < cellCount; cell++) housesOf.push([]);
  for (const house of houses) for (const cell of house.cells) housesOf[cell].push(house);
  return { size, cellCount, houses, housesOf };
}

/** For each cell, in rising order, the others in its houses. */
export const housePeersOf = once(({ cellCount, housesOf }: Houses): Cells[] => {
  const seenBy = new Int16Array(cellCount).fill(-1);
  const peers: number[][] = [];
  for (let cell = 0; cell < cellCount; cell++) {
    for (const { cells } of housesOf[cell])
      for (let at = 0; at < cells.length; at++) seenBy[cells[at]] = cell;
    peers.push([]);
    for (let other = 0; other < cellCount; other++)
      if (seenBy[other] === cell && other !== cell) peers[cell].push(other);
  }
  return peers;
});

/** A cell that no constraint gives a further peer keeps the very list that `housePeersOf` has. */
function findPeers(layout: Layout, uncaged: Houses): Cells[] {
  const peers = housePeersOf(uncaged).slice();
  function meet(cell: number, other: number): void {
    if (other === cell || peers[cell].includes(other)) return;
    peers[cell] = peers[cell].toSpliced(peers[cell].findLastIndex((peer) => peer < other) + 1, 0, other);
  }
  for (const constraint of constraintsOf(layout))
    for (const cells of distinctSetsOf(constraint, layout))
      for (const cell of cells) for (const other of cells) meet(cell, other);
  return peers;
}
