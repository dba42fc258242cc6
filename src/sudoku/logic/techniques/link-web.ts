/**
 * Strong links on one digit, and the chains that they form. A link is a house whose places for the digit fall into
 * two ends, one of which must hold it.
 */

import { countBits, hasOneBit } from '../../../runtime/bits.ts';
import { BLOCK, type BoardTables, COLUMN, ROW } from '../board.ts';
import type { Position } from '../position.ts';

/** Some slots of a house. The ends of a link are listed together, so that end `i` is paired with end `i ^ 1`. */
export interface End {
  readonly house: number;
  readonly slots: number;
}

/** The scale splits a block in slightly different ways for chains of two links and of three. */
export function findLinkEnds(position: Position, digit: number, length: 2 | 3): End[] {
  const { board } = position;
  const ends: End[] = [];
  for (const house of board.scanOrder) {
    const places = position.placesOf(house, digit);
    if ((places & (places - 1)) === 0) continue;
    const isBlock = !board.isLine(house);
    if (countBits(places) === 2) {
      const inLine = slotsBeside(board, house, places, ROW) | slotsBeside(board, house, places, COLUMN);
      if (!isBlock || length === 2 || (places & ~inLine) !== 0)
        addLink(ends, house, places, places & -places);
    } else if (isBlock) splitBlock(ends, board, house, places, length);
    else splitInTwo(ends, board, house, places, BLOCK);
  }
  return ends;
}

/** Adds a link if the places lie in exactly two houses of a kind. */
function splitInTwo(ends: End[], board: BoardTables, house: number, places: number, kind: number): void {
  const first = places & slotsBeside(board, house, places, kind);
  const second = places & ~first;
  if (second === 0 || (second & ~slotsBeside(board, house, second, kind)) !== 0) return;
  addLink(ends, house, places, first);
}

/** Places on a cross of one row and one column are split into its arms. */
function splitBlock(ends: End[], board: BoardTables, house: number, places: number, length: 2 | 3): void {
  const inLine = slotsBeside(board, house, places, ROW) | slotsBeside(board, house, places, COLUMN);
  for (let crossing = inLine; crossing !== 0; crossing &= crossing - 1) {
    const inRow = slotsBeside(board, house, crossing, ROW);
    const inColumn = slotsBeside(board, house, crossing, COLUMN);
    const rowArm = places & ~inColumn;
    const columnArm = places & ~inRow;
    if ((rowArm & columnArm) !== 0 || rowArm === 0 || columnArm === 0) continue;
    if (hasOneBit(rowArm) || !hasOneBit(columnArm)) addLink(ends, house, places, rowArm);
    if (hasOneBit(columnArm)) addLink(ends, house, places, columnArm);
    return;
  }
  if (length === 3 && countBits(places) >= 4) {
    splitInTwo(ends, board, house, places, ROW);
    splitInTwo(ends, board, house, places, COLUMN);
  }
}

/** The slots of a house that share a block, a row or a column with the first of `slots`. */
function slotsBeside(board: BoardTables, house: number, slots: number, kind: number): number {
  return board.overlap(house, board.housesOf[board.firstCell(house, slots)][kind]);
}

function addLink(ends: End[], house: number, places: number, oneEnd: number): void {
  ends.push({ house, slots: oneEnd }, { house, slots: places & ~oneEnd });
}

/** Many short lists of numbers in one array: list `i` runs from `starts[i]` up to `starts[i + 1]`. */
class Lists {
  starts = new Int32Array(64);
  items = new Int32Array(256);
  private count = 0;
  private length = 0;

  /** Forgets the lists and keeps their memory. */
  clear(): void {
    this.count = 0;
    this.length = 0;
  }

  /** Adds to the list that is open. */
  push(item: number): void {
    if (this.length === this.items.length) this.items = doubled(this.items);
    this.items[this.length++] = item;
  }

  /** Ends the open list, and begins the next. */
  close(): void {
    if (++this.count === this.starts.length) this.starts = doubled(this.starts);
    this.starts[this.count] = this.length;
  }
}

function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

const JOINT_KINDS = [COLUMN, ROW, BLOCK];
const NONE = -1;

/** How the strong links of one digit join up. It keeps its memory from one digit to the next. */
export class LinkWeb {
  /** For each end, the ends of other links with which it lies in one house. */
  private readonly neighbours = new Lists();
  /** For each end, the bitboard of the candidates outside its house that see all of it. */
  private readonly victims = new Lists();
  /** The ends that lie within each house, as linked lists: the house's last entry, and each entry's forerunner. */
  private readonly lastEntry: number[] = [];
  private readonly entryBefore: number[] = [];
  private readonly entryEnds: number[] = [];
  private readonly entryHouses: number[] = [];

  /** The chains whose free ends have a victim in common, each as the ends by which it enters its links. */
  chains(position: Position, digit: number, ends: readonly End[], length: 2 | 3): number[][] {
    this.listNeighbours(position, digit, ends);
    this.listVictims(position, digit, ends);
    const { starts, items } = this.neighbours;
    const chains: number[][] = [];
    for (let first = 0; first < ends.length; first++) {
      for (let at = starts[first ^ 1]; at < starts[(first ^ 1) + 1]; at++) {
        const second = items[at];
        if (length === 2) {
          if (this.eliminates(first, second)) chains.push([first, second]);
          continue;
        }
        for (let next = starts[second ^ 1]; next < starts[(second ^ 1) + 1]; next++) {
          const third = items[next];
          if (this.eliminates(first, third) && areApart(position, digit, ends[first], ends[third]))
            chains.push([first, second, third]);
        }
      }
    }
    return chains;
  }

  /** Whether the free ends share a victim. Every chain is found from both sides, and counts from its lower link only. */
  private eliminates(first: number, last: number): boolean {
    if (first > last) return false;
    const { starts, items } = this.victims;
    let common = 0;
    for (let at = starts[first], beside = starts[last ^ 1]; at < starts[first + 1]; )
      common |= items[at++] & items[beside++];
    return common !== 0;
  }

  private listNeighbours(position: Position, digit: number, ends: readonly End[]): void {
    const { neighbours, lastEntry, entryBefore, entryEnds, entryHouses } = this;
    const entries = this.enter(position.board, ends);
    neighbours.clear();
    for (let end = 0, own = 0; end < ends.length; end++) {
      for (; own < entries && entryEnds[own] === end; own++) {
        for (let entry = lastEntry[entryHouses[own]]; entry !== NONE; entry = entryBefore[entry]) {
          const other = entryEnds[entry];
          if (entry !== own && areApart(position, digit, ends[end], ends[other])) neighbours.push(other);
        }
      }
      neighbours.close();
    }
  }

  /** Enters each end under the houses, other than its own, that hold all of it. Returns the number of entries. */
  private enter(board: BoardTables, ends: readonly End[]): number {
    const { lastEntry } = this;
    for (let house = 0; house < board.houses.length; house++) lastEntry[house] = NONE;
    let entries = 0;
    for (let end = 0; end < ends.length; end++) {
      for (let kind = 0; kind < JOINT_KINDS.length; kind++) {
        const house = holderOf(board, ends[end], JOINT_KINDS[kind]);
        if (house === NONE || house === ends[end].house) continue;
        this.entryEnds[entries] = end;
        this.entryHouses[entries] = house;
        this.entryBefore[entries] = lastEntry[house];
        lastEntry[house] = entries++;
      }
    }
    return entries;
  }

  private listVictims(position: Position, digit: number, ends: readonly End[]): void {
    const { words, houseBits } = position.board;
    this.victims.clear();
    for (let end = 0; end < ends.length; end++) {
      const { house, slots } = ends[end];
      for (let word = 0; word < words; word++) {
        this.victims.push(position.seenBySlots(house, slots, digit, word) & ~houseBits[house * words + word]);
      }
      this.victims.close();
    }
  }
}

/** The house in which two neighbouring ends meet. */
export function jointOf(board: BoardTables, end: End, other: End): number {
  for (const kind of JOINT_KINDS) {
    const house = holderOf(board, end, kind);
    if (house !== NONE && house === holderOf(board, other, kind)) return house;
  }
  return NONE;
}

/** The column, row or block that holds all of an end, if one does. */
function holderOf(board: BoardTables, { house, slots }: End, kind: number): number {
  const holder = board.housesOf[board.firstCell(house, slots)][kind];
  return (slots & ~board.overlap(house, holder)) === 0 ? holder : NONE;
}

/** Whether the links of two ends share no candidate. */
function areApart(position: Position, digit: number, { house }: End, other: End): boolean {
  return (position.placesOf(house, digit) & position.board.overlap(house, other.house)) === 0;
}
