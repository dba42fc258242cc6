/** The strong and weak links of a position, among candidates, groups and almost locked sets. */

import { countBits, hasOneBit, lowestBitIndex } from '../../../runtime/bits.ts';
import { allDigits, digitsIn } from '../../model/puzzle.ts';
import { type CandidateSet, hasId, idOf, idsIn, intersect } from '../candidate-sets.ts';
import type { Position } from '../position.ts';
import type { Candidate } from '../step.ts';
import { type Exclusions, type Links, plainExclusions } from '../variants/links.ts';
import { type ChainLink, type ChainNode, candidatesOfNode } from './step.ts';

export interface GraphNode extends ChainNode {
  readonly index: number;
  /** The ids of its candidates. */
  readonly members: readonly number[];
  /** The candidates that all of them exclude. */
  readonly excluded: CandidateSet;
  readonly excludedIds: readonly number[];
  readonly strongLinks: GraphLink[];
}

export interface GraphLink extends ChainLink {
  readonly from: GraphNode;
  readonly to: GraphNode;
}

/** Whether two nodes cannot both be true. */
export function excludes({ excluded }: GraphNode, { members }: GraphNode): boolean {
  for (let at = 0; at < members.length; at++) if (!hasId(excluded, members[at])) return false;
  return true;
}

/** Within a cell, a link to or from several digits leads to nothing that a chain does not reach without it. */
const isDetour = (one: GraphNode, other: GraphNode): boolean =>
  (one.digits !== undefined || other.digits !== undefined) &&
  one.cells[0] === other.cells[0] &&
  one.cells.length + other.cells.length === 2;

/** Some empty cells of one house, and the digits that they have between them. */
export interface CellSet {
  readonly slots: number;
  readonly digits: number;
}

/** The most cells in a set. Nobody would spot a larger one, and above 9x9 there are too many to go through. */
const LARGEST = { upTo9: 6, above9: 3 };

/** The most cells in a group that a constraint splits off. */
const LARGEST_GROUP = 3;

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
  private readonly live: CandidateSet;
  private readonly excludedBy: Exclusions;

  /** Without `links`, candidates exclude each other only in a cell, or by seeing each other. */
  constructor(
    readonly position: Position,
    readonly links?: Links,
  ) {
    this.digits = digitsIn(allDigits(position.board.size));
    this.live = position.candidateSet();
    this.excludedBy = links?.excludedBy ?? plainExclusions(position.board);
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

  /**
   * Splits each choice in two wherever a candidate elsewhere excludes one part, and something else the other. This links
   * the low digits of a cell on a whisper to its high ones, and the places of a digit that a renban must hold.
   */
  addSplits(): this {
    const { board } = this.position;
    for (const { candidates, within } of this.links?.choices ?? []) {
      const largest = 'cells' in within ? board.size : LARGEST_GROUP;
      if (candidates.length > 2 * largest) continue;
      const ids = candidates.map(({ cell, digit }) => idOf(board, cell, digit));
      const parts = ids.length === 2 ? [1] : sharedParts(ids, this.excludedBy);
      const whole = (1 << ids.length) - 1;
      for (const part of parts) {
        const rest = whole & ~part;
        if (rest === 0 || !(hasOneBit(rest) || parts.some((other) => (rest & ~other) === 0))) continue;
        if (Math.max(countBits(part), countBits(rest)) > largest) continue;
        const [one, other] = [part, rest].map((end) => candidates.filter((_, at) => end & (1 << at)));
        link(this.nodeOf(one), this.nodeOf(other), within);
      }
    }
    return this;
  }

  /** Links every two digits of each almost locked set of several cells: it cannot lack both. */
  addAlmostLockedSets(mostCells = this.position.board.size): this {
    const { board, emptySlots } = this.position;
    const sets = board.scanOrder.flatMap((house) =>
      cellSetsOf(this.position, house, emptySlots[house], (digits) => countBits(digits) <= mostCells + 1)
        .filter((set) => spareDigits(set) === 1 && !hasOneBit(set.slots))
        .map(({ slots, digits }) => ({ cells: board.cellsIn(house, slots), digits })),
    );
    sets.sort((a, b) => a.cells.length - b.cells.length);
    for (const { cells, digits } of sets) this.addSet(cells, digits);
    return this;
  }

  /** For each node, the nodes that it excludes. */
  weakLinks(): GraphNode[][] {
    const byFirstMember = new Array<GraphNode[]>(32 * this.live.length).fill([]);
    for (const node of this.nodes) byFirstMember[node.members[0]] = [...byFirstMember[node.members[0]], node];
    return this.nodes.map((node) => {
      const excluded: GraphNode[] = [];
      for (const id of node.excludedIds)
        for (const other of byFirstMember[id])
          if (excludes(node, other) && !isDetour(node, other)) excluded.push(other);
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

  private node(digit: number, cells: readonly number[], digits?: readonly number[]): GraphNode {
    const key = digits ? String.fromCharCode(0, cells[0], ...digits) : String.fromCharCode(digit, ...cells);
    let node = this.nodesByKey.get(key);
    if (!node) {
      const { board } = this.position;
      const members = candidatesOfNode({ digit, cells, digits }).map((own) =>
        idOf(board, own.cell, own.digit),
      );
      const excluded = members.reduce((set, id) => intersect(set, this.excludedBy(id)), this.live.slice());
      node = {
        digit,
        cells,
        digits,
        index: this.nodes.length,
        members,
        excluded,
        excludedIds: idsIn(excluded),
        strongLinks: [],
      };
      this.nodes.push(node);
      this.nodesByKey.set(key, node);
    }
    return node;
  }

  /** For candidates of one digit, or of one cell. */
  private nodeOf(candidates: readonly Candidate[]): GraphNode {
    const [first, second] = candidates;
    return first.cell === second?.cell
      ? this.node(
          first.digit,
          [first.cell],
          candidates.map(({ digit }) => digit),
        )
      : this.node(
          first.digit,
          candidates.map(({ cell }) => cell),
        );
  }
}

/** The sets of two or more of these candidates, as bits by their place, that some candidate elsewhere excludes. */
function sharedParts(ids: readonly number[], excludedBy: Exclusions): number[] {
  const sets = ids.map(excludedBy);
  const parts: number[] = [];
  for (let word = 0; word < sets[0].length; word++) {
    let once = 0;
    let twice = 0;
    for (let at = 0; at < sets.length; at++) {
      twice |= once & sets[at][word];
      once |= sets[at][word];
    }
    if (twice === 0) continue;
    for (const id of ids) if (id >> 5 === word) twice &= ~(1 << id);
    for (let bit = 0; twice !== 0; twice ^= bit) {
      bit = 1 << lowestBitIndex(twice);
      let part = 0;
      for (let at = 0; at < sets.length; at++) if (sets[at][word] & bit) part |= 1 << at;
      if (!parts.includes(part)) parts.push(part);
    }
  }
  return parts;
}

function link(one: GraphNode, other: GraphNode, within: ChainLink['within']): void {
  if (one.strongLinks.some(({ to }) => to === other)) return;
  one.strongLinks.push({ from: one, to: other, within });
  other.strongLinks.push({ from: other, to: one, within });
}
