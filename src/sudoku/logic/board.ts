import { lowestBitIndex } from '../../runtime/bits.ts';
import { once } from '../../runtime/once.ts';
import { range } from '../../runtime/range.ts';
import type { Cells } from '../model/cells.ts';
import { type Geometry, geometryOf, type House, type Houses, housePeersOf } from '../model/geometry.ts';
import type { Layout } from '../model/layout.ts';

/** Where `BoardTables.housesOf` lists a cell's box or region, its row and its column, if the board `hasBlocks`. */
export const BLOCK = 0;
export const ROW = 1;
export const COLUMN = 2;

/** The tables that cages do not change; and those of peers, as far as the houses fill them. */
const houseTablesOf = once((uncaged: Houses) => {
  const { size, cellCount, houses } = uncaged;
  const words = Math.ceil(cellCount / 32);
  const all = range(houses.length);
  const tables = {
    words,
    rows: all.slice(0, size),
    columns: all.slice(size, 2 * size),
    blocks: all.slice(2 * size),
    housesOf: [] as number[][],
    cells: new Int16Array(houses.length * size),
    peerBits: new Int32Array(cellCount * words),
    houseBits: new Int32Array(houses.length * words),
    slotBits: new Int32Array(houses.length * cellCount),
    slotsSeen: new Int32Array(houses.length * cellCount),
    overlaps: new Int32Array(houses.length ** 2),
  };
  housePeersOf(uncaged).forEach((peers, cell) => {
    tables.housesOf.push(numbersOf(uncaged.housesOf[cell], houses));
    for (const peer of peers) tables.peerBits[cell * words + (peer >> 5)] |= 1 << peer;
    for (const house of tables.housesOf[cell]) {
      const place = houses[house].cells.indexOf(cell);
      tables.cells[house * size + place] = cell;
      tables.slotBits[house * cellCount + cell] = 1 << place;
      tables.houseBits[house * words + (cell >> 5)] |= 1 << cell;
      for (const peer of peers) tables.slotsSeen[house * cellCount + peer] |= 1 << place;
      for (const other of tables.housesOf[cell]) tables.overlaps[house * houses.length + other] |= 1 << place;
    }
  });
  return tables;
});

/** The block, which comes third among a cell's houses, goes first. */
function numbersOf(own: readonly House[], houses: readonly House[]): number[] {
  const numbers = own.length > 2 ? [houses.indexOf(own[2])] : [];
  for (let at = 0; at < own.length; at++) if (at !== 2) numbers.push(houses.indexOf(own[at]));
  return numbers;
}

const NO_CELLS: Cells = [];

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
  readonly hasBoxes: boolean;
  readonly hasRegions: boolean;
  /** For each cell in turn, the bitboard of its peers. */
  readonly peerBits: Int32Array;
  /** For each house in turn, the bitboard of its cells. */
  readonly houseBits: Int32Array;
  private readonly cells: Int16Array;
  private readonly slotBits: Int32Array;
  private readonly slotsSeen: Int32Array;
  private readonly overlaps: Int32Array;

  constructor(readonly geometry: Geometry) {
    const { layout, uncaged, peers } = geometry;
    const tables = houseTablesOf(uncaged);
    this.size = geometry.size;
    this.cellCount = geometry.cellCount;
    this.houses = geometry.houses;
    this.peers = peers;
    this.hasBoxes = Boolean(layout.box);
    this.hasRegions = Boolean(layout.regions);
    this.hasBlocks = this.hasBoxes || this.hasRegions;
    this.words = tables.words;
    this.rows = tables.rows;
    this.columns = tables.columns;
    this.blocks = tables.blocks;
    this.scanOrder = this.blocks.concat(this.columns, this.rows);
    this.housesOf = tables.housesOf;
    this.cells = tables.cells;
    this.houseBits = tables.houseBits;
    this.slotBits = tables.slotBits;
    this.overlaps = tables.overlaps;
    this.peerBits = tables.peerBits.slice();
    this.slotsSeen = tables.slotsSeen.slice();
    this.peersApart = housePeersOf(uncaged).map((inHouses, cell) =>
      peers[cell] === inHouses ? NO_CELLS : peers[cell].filter((peer) => !this.sees(cell, peer)),
    );
    this.hasPeersApart = this.peersApart.some((apart) => apart.length > 0);
    for (let cell = 0; cell < this.cellCount; cell++)
      for (const peer of this.peersApart[cell]) this.addPeer(cell, peer);
  }

  private addPeer(cell: number, peer: number): void {
    this.peerBits[cell * this.words + (peer >> 5)] |= 1 << peer;
    for (const house of this.housesOf[cell])
      this.slotsSeen[house * this.cellCount + peer] |= this.slotBit(house, cell);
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

  /** Whether no two of the cells can hold the same digit. */
  allSee(cells: Cells): boolean {
    for (let at = 1; at < cells.length; at++)
      for (let before = 0; before < at; before++) if (!this.sees(cells[at], cells[before])) return false;
    return true;
  }

  /** Whether two different cells cannot hold the same digit. */
  sees(cell: number, other: number): boolean {
    return (this.peerBits[cell * this.words + (other >> 5)] & (1 << other)) !== 0;
  }
}

const tablesOfGeometry = once((geometry: Geometry) => new BoardTables(geometry));

export const tablesOf = (layout: Layout): BoardTables => tablesOfGeometry(geometryOf(layout));
