import { range } from '../runtime/range.ts';
import { CLASSIC, isClassic, type Layout } from './layout.ts';
import { RULES } from './rules/index.ts';
import { type House, type Offset, rectangle } from './rules/rule.ts';

export type { House };

/** Which cells constrain which, worked out from a layout. Cells are numbered from 0, row by row. */
export interface Geometry {
  readonly layout: Layout;
  readonly size: number;
  readonly cellCount: number;
  /** Rows, then columns, then boxes or regions (`size` of each), then the houses that rules add. */
  readonly houses: readonly House[];
  /** For each cell, its houses in that same order. */
  readonly housesOf: readonly (readonly House[])[];
  /** For each cell, in rising order, the cells that a house, a cage or a rule bars from repeating its digit. */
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

/** The cell that lies `offset` away, or `undefined` off the board. */
export function cellAt(size: number, cell: number, [rows, columns]: Offset): number | undefined {
  const row = Math.floor(cell / size) + rows;
  const column = (cell % size) + columns;
  return row >= 0 && row < size && column >= 0 && column < size ? row * size + column : undefined;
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
    ...blocks(layout),
    ...layout.rules.flatMap((name) => RULES[name].houses?.(size) ?? []),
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

const housesOfKind = (kind: House['kind'], groups: number[][]): House[] =>
  groups.map((cells, index) => ({ kind, index, cells }));

function blocks({ size, box, regions = '' }: Layout): House[] {
  if (box) {
    const across = size / box.columns;
    const corner = (at: number): Offset => [Math.floor(at / across) * box.rows, (at % across) * box.columns];
    return housesOfKind(
      'box',
      range(size).map((at) => rectangle(size, corner(at), [box.rows, box.columns])),
    );
  }
  const labels = [...regions];
  const cellsOf = (label: string): number[] => range(labels.length).filter((cell) => labels[cell] === label);
  return housesOfKind('region', [...new Set(labels)].map(cellsOf));
}

function findPeers({ size, rules, cages }: Layout, houses: readonly House[]): number[][] {
  const peers = range(size * size).map(() => new Set<number>());
  for (const { cells } of [...houses, ...cages]) {
    for (const cell of cells) for (const other of cells) if (other !== cell) peers[cell].add(other);
  }
  for (const offset of rules.flatMap((name) => RULES[name].apart ?? [])) {
    for (let cell = 0; cell < peers.length; cell++) {
      const other = cellAt(size, cell, offset);
      if (other === undefined) continue;
      peers[cell].add(other);
      peers[other].add(cell);
    }
  }
  return peers.map((cells) => [...cells].sort((a, b) => a - b));
}
