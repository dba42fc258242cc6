import { lowestBitIndex } from '../../runtime/bits.ts';
import { range } from '../../runtime/range.ts';
import { type Geometry, geometryOf, type House } from '../model/geometry.ts';
import type { Layout } from '../model/layout.ts';

/** Where `BoardTables.housesOf` lists a cell's box or region, its row and its column, if the board `hasBlocks`. */
export const BLOCK = 0;
export const ROW = 1;
export const COLUMN = 2;

/**
 * A geometry in the flat tables that the techniques read. Sets of cells are bits, in two ways:
 *
 * - *Slots* are cells of one house, in one integer: bit `i` is `houses[house].cells[i]`.
 * - A *bitboard* is any cells, in `words` integers: cell `c` is bit `c & 31` of word `c >> 5`.
 */
export class BoardTables {
  readonly size: number;
  readonly cellCount: number;
  readonly words: number;
  /** Elsewhere a house is a number: its index here. */
  readonly houses: readonly House[];
  readonly peers: readonly (readonly number[])[];
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  /** Boxes or regions, then the houses that rules add. */
  readonly blocks: readonly number[];
  /** The order in which the scale looks at houses: blocks, columns, rows. */
  readonly scanOrder: readonly number[];
  /** For each cell: its box or region, its row, its column, then the houses that rules add. */
  readonly housesOf: readonly (readonly number[])[];
  /** For each cell, the peers that share no house with it, but a cage or a rule. */
  readonly peersApart: readonly (readonly number[])[];
  readonly hasPeersApart: boolean;
  /** Under the rule `no-boxes` there may be neither boxes nor regions. */
  readonly hasBlocks: boolean;
  /** For each cell in turn, the bitboard of its peers. */
  readonly peerBits: Int32Array;
  /** For each house in turn, the bitboard of its cells. */
  readonly houseBits: Int32Array;
  private readonly cells: Int16Array;
  private readonly slotBits: Int32Array;
  private readonly slotsSeen: Int32Array;
  private readonly overlaps: Int32Array;

  constructor(readonly geometry: Geometry) {
    const { size, cellCount, houses, peers } = geometry;
    const all = range(houses.length);
    this.size = size;
    this.cellCount = cellCount;
    this.words = Math.ceil(cellCount / 32);
    this.houses = houses;
    this.peers = peers;
    this.rows = all.slice(0, size);
    this.columns = all.slice(size, 2 * size);
    this.blocks = all.slice(2 * size);
    this.scanOrder = [...this.blocks, ...this.columns, ...this.rows];
    this.hasBlocks = Boolean(geometry.layout.box ?? geometry.layout.regions);
    this.housesOf = geometry.housesOf.map(([row, column, ...others]) =>
      [...others.slice(0, 1), row, column, ...others.slice(1)].map((house) => houses.indexOf(house)),
    );
    this.cells = Int16Array.from(houses.flatMap((house) => house.cells));
    this.peerBits = new Int32Array(cellCount * this.words);
    this.houseBits = new Int32Array(houses.length * this.words);
    this.slotBits = new Int32Array(houses.length * cellCount);
    this.slotsSeen = new Int32Array(houses.length * cellCount);
    this.overlaps = new Int32Array(houses.length ** 2);
    for (let cell = 0; cell < cellCount; cell++) this.tabulate(cell);
    this.peersApart = peers.map((seen, cell) =>
      seen.filter((peer) => this.housesOf[cell].every((house) => this.slotBit(house, peer) === 0)),
    );
    this.hasPeersApart = this.peersApart.some((apart) => apart.length > 0);
  }

  private tabulate(cell: number): void {
    const { houses, cellCount } = this;
    for (const peer of this.peers[cell]) this.peerBits[cell * this.words + (peer >> 5)] |= 1 << peer;
    for (const house of this.housesOf[cell]) {
      const slot = 1 << houses[house].cells.indexOf(cell);
      this.slotBits[house * cellCount + cell] = slot;
      this.houseBits[house * this.words + (cell >> 5)] |= 1 << cell;
      for (const peer of this.peers[cell]) this.slotsSeen[house * cellCount + peer] |= slot;
      for (const other of this.housesOf[cell]) this.overlaps[house * houses.length + other] |= slot;
    }
  }

  /** The cell in the lowest of some slots of a house. */
  firstCell(house: number, slots: number): number {
    return this.cells[house * this.size + lowestBitIndex(slots)];
  }

  cellsIn(house: number, slots: number): number[] {
    const cells: number[] = [];
    for (let rest = slots; rest !== 0; rest &= rest - 1) cells.push(this.firstCell(house, rest));
    return cells;
  }

  /** The cell's slot in the house, or none if it lies outside. */
  slotBit(house: number, cell: number): number {
    return this.slotBits[house * this.cellCount + cell];
  }

  /** The slots of the house that the cell sees. */
  seenFrom(house: number, cell: number): number {
    return this.slotsSeen[house * this.cellCount + cell];
  }

  /** The slots of `house` that lie in `other` too. */
  overlap(house: number, other: number): number {
    return this.overlaps[house * this.houses.length + other];
  }

  isLine(house: number): boolean {
    return house < 2 * this.size;
  }

  bitboardOf(cells: readonly number[]): number[] {
    const bits: number[] = new Array(this.words).fill(0);
    for (const cell of cells) bits[cell >> 5] |= 1 << cell;
    return bits;
  }

  /** The houses that hold all of these cells. */
  housesHolding(cells: readonly number[]): number[] {
    return this.housesOf[cells[0]].filter((house) => cells.every((cell) => this.slotBit(house, cell) !== 0));
  }

  /** Whether two different cells cannot hold the same digit. */
  sees(cell: number, other: number): boolean {
    return (this.peerBits[cell * this.words + (other >> 5)] & (1 << other)) !== 0;
  }
}

const boards = new WeakMap<Geometry, BoardTables>();

export function tablesOf(layout: Layout): BoardTables {
  const geometry = geometryOf(layout);
  let board = boards.get(geometry);
  if (!board) {
    board = new BoardTables(geometry);
    boards.set(geometry, board);
  }
  return board;
}
