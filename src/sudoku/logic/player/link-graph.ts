/** The strong and weak links of a position, among candidates, groups and almost locked sets. */

import { countBits, hasOneBit, lowestBitIndex } from '../../../runtime/bits.ts';
import { allDigits, digitsIn } from '../../model/puzzle.ts';
import type { Position } from '../position.ts';
import type { ChainLink, ChainNode } from './step.ts';

export interface GraphNode extends ChainNode {
  readonly index: number;
  /** The bitboard of its cells. */
  readonly bits: readonly number[];
  /** The bitboard of the candidates for its digit that see all its cells. */
  readonly seen: readonly number[];
  readonly strongLinks: GraphLink[];
}

export interface GraphLink extends ChainLink {
  readonly from: GraphNode;
  readonly to: GraphNode;
}

/** Whether two nodes cannot both be true. */
export function excludes(one: GraphNode, other: GraphNode): boolean {
  if (one.digit !== other.digit)
    return one.cells.length === 1 && other.cells.length === 1 && one.cells[0] === other.cells[0];
  for (let word = 0; word < one.seen.length; word++) if (other.bits[word] & ~one.seen[word]) return false;
  return true;
}

/** Some empty cells of one house, and the digits that they have between them. */
export interface CellSet {
  readonly slots: number;
  readonly digits: number;
}

/** The most cells in a set. Nobody would spot a larger one, and above 9x9 there are too many to go through. */
const LARGEST = { upTo9: 6, above9: 3 };

/** How many more digits the set has than cells. With one more, it is an almost locked set. */
export const spareDigits = ({ slots, digits }: CellSet): number => countBits(digits) - countBits(slots);

/** Every choice from some slots of a house, the smallest first. A set that fails `suit` is not extended. */
export function cellSetsOf(
  { board, candidates }: Position,
  house: number,
  slots: number,
  suit: (digits: number) => boolean = () => true,
): CellSet[] {
  const largest = board.size > 9 ? LARGEST.above9 : LARGEST.upTo9;
  const sets: CellSet[] = [{ slots: 0, digits: 0 }];
  for (const set of sets) {
    if (countBits(set.slots) === largest) break;
    for (let rest = slots; rest !== 0; rest &= rest - 1) {
      const slot = rest & -rest;
      if (slot <= set.slots) continue;
      const digits = set.digits | candidates[board.firstCell(house, slot)];
      if (suit(digits)) sets.push({ slots: set.slots | slot, digits });
    }
  }
  return sets.slice(1);
}

/** Between two nodes only the first link is kept, so add the simplest kinds first. */
export class LinkGraph {
  readonly nodes: GraphNode[] = [];
  private readonly nodesByKey = new Map<string, GraphNode>();

  private readonly digits: readonly number[];

  constructor(readonly position: Position) {
    this.digits = digitsIn(allDigits(position.board.size));
  }

  /** Links the two candidates of each of these cells, by default of all that have two. */
  addBivalueCells(cells = this.position.cellsWith(2)): this {
    for (const cell of cells) this.addSet([cell], this.position.candidates[cell]);
    return this;
  }

  /** Links the places of each of these digits, by default of all, in each house where it has two. */
  addConjugatePairs(digits = this.digits): this {
    return this.splitPlaces(digits, (_, places) => (countBits(places) === 2 ? [places & -places] : []));
  }

  /** Links the places of a digit in a house where they fall into two parts, each within another house. */
  addGroups(): this {
    const { board } = this.position;
    return this.splitPlaces(this.digits, (house, places) => {
      const parts = new Set<number>();
      for (const cell of board.cellsIn(house, places))
        for (const other of board.housesOf[cell]) parts.add(places & board.overlap(house, other));
      return [...parts].filter(
        (part) => part !== places && board.housesHolding(board.cellsIn(house, places & ~part)).length > 1,
      );
    });
  }

  /** Links every two digits of each almost locked set of several cells: it cannot lack both. */
  addAlmostLockedSets(): this {
    const { board, emptySlots } = this.position;
    const sets = board.scanOrder.flatMap((house) =>
      cellSetsOf(this.position, house, emptySlots[house])
        .filter((set) => spareDigits(set) === 1 && !hasOneBit(set.slots))
        .map(({ slots, digits }) => ({ cells: board.cellsIn(house, slots), digits })),
    );
    sets.sort((a, b) => a.cells.length - b.cells.length);
    for (const { cells, digits } of sets) this.addSet(cells, digits);
    return this;
  }

  /** For each node, the nodes that it excludes. */
  weakLinks(): GraphNode[][] {
    // Only nodes that begin in a cell that sees all of this one, or in its own cell, come into question.
    const byCell = Array.from(this.position.grid, (): GraphNode[] => []);
    for (const node of this.nodes) byCell[node.cells[0]].push(node);
    return this.nodes.map((node) => {
      const excluded: GraphNode[] = [];
      const addFrom = (cell: number): void => {
        for (const other of byCell[cell]) if (excludes(node, other)) excluded.push(other);
      };
      addFrom(node.cells[0]);
      for (const [word, bits] of node.seen.entries())
        for (let rest = bits; rest !== 0; rest &= rest - 1) addFrom(32 * word + lowestBitIndex(rest));
      return excluded;
    });
  }

  private addSet(cells: readonly number[], digits: number): void {
    const ends = digitsIn(digits).map((digit) =>
      this.node(
        digit,
        cells.filter((cell) => this.position.has(cell, digit)),
      ),
    );
    const within = { cells };
    for (let at = 1; at < ends.length; at++)
      for (const other of ends.slice(0, at)) link(other, ends[at], within);
  }

  /** `parts` gives the ways to take one end of a link out of a digit's places in a house. */
  private splitPlaces(digits: readonly number[], parts: (house: number, places: number) => number[]): this {
    const { board } = this.position;
    for (let house = 0; house < board.houses.length; house++) {
      for (const digit of digits) {
        const places = this.position.placesOf(house, digit);
        for (const part of places === 0 ? [] : parts(house, places)) {
          const [one, other] = [part, places & ~part].map((slots) =>
            this.node(digit, board.cellsIn(house, slots)),
          );
          link(one, other, { house: board.houses[house] });
        }
      }
    }
    return this;
  }

  private node(digit: number, cells: readonly number[]): GraphNode {
    const key = String.fromCharCode(digit, ...cells);
    let node = this.nodesByKey.get(key);
    if (!node) {
      const { board } = this.position;
      const seen = board.bitboardOf(this.position.seenByAll(cells, digit).map(({ cell }) => cell));
      node = { digit, cells, index: this.nodes.length, bits: board.bitboardOf(cells), seen, strongLinks: [] };
      this.nodes.push(node);
      this.nodesByKey.set(key, node);
    }
    return node;
  }
}

function link(one: GraphNode, other: GraphNode, within: ChainLink['within']): void {
  if (one.strongLinks.some(({ to }) => to === other)) return;
  one.strongLinks.push({ from: one, to: other, within });
  other.strongLinks.push({ from: other, to: one, within });
}
