/**
 * Which candidates exclude each other, and of which candidates one must be true. Houses, ties and rules all feed these
 * links, so what is built on them works under every kind of constraint.
 */

import { countBits, lowestBitIndex } from '../../../runtime/bits.ts';
import { once } from '../../../runtime/once.ts';
import type { Constraint } from '../../constraints/index.ts';
import type { Cells, House } from '../../model/cells.ts';
import { digitBit, digitsIn, lowestDigit } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import {
  addId,
  type CandidateSet,
  candidateOf,
  emptySet,
  hasId,
  idOf,
  idsIn,
  intersect,
} from '../candidate-sets.ts';
import { candidatesIn } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Candidate } from '../step.ts';
import { type Diagram, END, openDiagrams, ROOT } from './diagram.ts';
import { constraintsBehind, statementsOf } from './statements.ts';

/** Some constraints that a link comes from, and the cells whose candidates it rests on. A tie rests on none. */
export interface LinkSource {
  readonly constraints: readonly Constraint[];
  readonly cells: Cells;
  /** The cells may be a small part of the constraints. */
  readonly isCluster?: boolean;
}

const tieSource = once((constraint: Constraint): LinkSource => ({ constraints: [constraint], cells: [] }));

/** The ties by which some candidates exclude any candidate of some cells. */
export function tiesFrom(
  { board, candidates }: Position,
  some: readonly Candidate[],
  cells: Cells,
): LinkSource[] {
  const { ties } = statementsOf(board);
  const causes = some.flatMap(({ cell, digit }) =>
    cells
      .filter((other) => ties[cell].has(other))
      .flatMap((other) => constraintsBehind(ties[cell].get(other), digitBit(digit), candidates[other])),
  );
  return [...new Set(causes)].map(tieSource);
}

/** Candidates of which one is true: those of a cell, or the places of a digit in a house or in a rule that needs it. */
export interface Alternatives {
  readonly candidates: readonly Candidate[];
  readonly within: { readonly cells: Cells } | { readonly house: House } | { readonly rule: LinkSource };
}

/** What a candidate excludes, by its id. */
export type Exclusions = (id: number) => CandidateSet;

const PLAIN_RULE = { fewCells: 4, mostCells: 6, fewWays: 60 };

/** Whether what a candidate excludes through a rule can be seen at a glance: few cells are empty, or some more have few ways. */
export function isPlainRule(position: Position, { rule, count }: Diagram): boolean {
  const { length } = position.emptyIn(rule.cells);
  return length <= PLAIN_RULE.fewCells || (length <= PLAIN_RULE.mostCells && count <= PLAIN_RULE.fewWays);
}

/** A link that takes more constraints than this is a split into cases. */
export const MOST_SOURCES = 2;

function cached(compute: Exclusions): Exclusions {
  const sets = new Map<number, CandidateSet>();
  return (id) => {
    let set = sets.get(id);
    if (!set) {
      set = compute(id);
      sets.set(id, set);
    }
    return set;
  };
}

/** The other digits of its cell, and its digit in the cells that it sees. */
export const plainExclusions = once(
  (board: BoardTables): Exclusions =>
    cached((id) => {
      const { cell, digit } = candidateOf(board, id);
      const set = emptySet(board);
      for (const peer of board.peers[cell]) addId(set, idOf(board, peer, digit));
      for (let other = 1; other <= board.size; other++)
        if (other !== digit) addId(set, idOf(board, cell, other));
      return set;
    }),
);

/** Those, and what its ties forbid. */
export const fixedExclusions = once(
  (board: BoardTables): Exclusions =>
    cached((id) => {
      const { cell, digit } = candidateOf(board, id);
      const set = [...plainExclusions(board)(id)];
      for (const [other, { barred }] of statementsOf(board).ties[cell])
        for (const gone of digitsIn(barred[digit - 1])) addId(set, idOf(board, other, gone));
      return set;
    }),
);

/** For each node of a diagram, what every path from it to the end excludes; or every path to it from the root. */
function excludedAlong({ board, rule, edges, nodeCount }: Diagram, goal: number): number[] {
  const width = board.size * board.words;
  const fixed = fixedExclusions(board);
  const sets = new Array<number>(nodeCount * width).fill(-1).fill(0, goal * width, (goal + 1) * width);
  for (const { from, to, at, bit } of goal === END ? edges : edges.toReversed()) {
    const own = fixed(idOf(board, rule.cells[at], lowestDigit(bit)));
    const [near, far] = goal === END ? [to * width, from * width] : [from * width, to * width];
    for (let word = 0; word < width; word++) sets[far + word] &= sets[near + word] | own[word];
  }
  return sets;
}

/** What every way to keep a rule excludes; and by the id of each candidate in it, what every way with that one does. */
interface RuleExclusions {
  readonly always: CandidateSet;
  readonly given: ReadonlyMap<number, CandidateSet>;
}

export const exclusionsOf = once((diagram: Diagram): RuleExclusions => {
  const { board, rule, edges } = diagram;
  const width = board.size * board.words;
  const [before, after] = [excludedAlong(diagram, ROOT), excludedAlong(diagram, END)];
  const given = new Map<number, number[]>();
  for (const { from, to, at, bit } of edges) {
    const id = idOf(board, rule.cells[at], lowestDigit(bit));
    const set = given.get(id) ?? emptySet(board).fill(-1);
    given.set(id, set);
    for (let word = 0; word < width; word++)
      set[word] &= before[from * width + word] | after[to * width + word];
  }
  return { always: after.slice(0, width), given };
});

/** For each cell, and each digit of each house, its last alternatives and the bits that they were made from. */
const lastChoicesOf = once((_: BoardTables): { bits: number; choice: Alternatives }[] => []);

function choicesIn(position: Position, diagrams: readonly Diagram[]): Alternatives[] {
  const { board, candidates } = position;
  const last = lastChoicesOf(board);
  const choices: Alternatives[] = [];
  let index = 0;
  const add = (bits: number, make: () => Alternatives): void => {
    if (last[index]?.bits !== bits) last[index] = { bits, choice: make() };
    if (countBits(bits) > 1) choices.push(last[index].choice);
    index++;
  };
  for (let cell = 0; cell < board.cellCount; cell++)
    add(candidates[cell], () => ({
      candidates: candidatesIn(cell, candidates[cell]),
      within: { cells: [cell] },
    }));
  for (const house of board.scanOrder) {
    for (let digit = 1; digit <= board.size; digit++) {
      const places = position.placesOf(house, digit);
      add(places, () => ({
        candidates: position.candidatesIn(house, places, digitBit(digit)),
        within: { house: board.houses[house] },
      }));
    }
  }
  for (const diagram of diagrams) {
    const { rule } = diagram;
    for (const digit of digitsIn(diagram.remainder().certain & ~position.digitsPlacedIn(rule.cells))) {
      const places = rule.cells.filter((cell) => position.has(cell, digit));
      if (places.length > 1)
        choices.push({ candidates: places.map((cell) => ({ cell, digit })), within: { rule } });
    }
  }
  return choices;
}

/** The links of one position. */
export class Links {
  readonly choices: readonly Alternatives[];
  private readonly board: BoardTables;
  readonly plainRules: readonly Diagram[];
  /** By id. */
  private readonly sets: number[][];

  constructor(private readonly position: Position) {
    const diagrams = openDiagrams(position);
    const { board } = position;
    this.board = board;
    this.choices = choicesIn(position, diagrams);
    this.plainRules = diagrams.filter((diagram) => isPlainRule(position, diagram));
    const live = position.candidateSet();
    const fixed = fixedExclusions(board);
    this.sets = new Array(32 * live.length);
    for (const id of idsIn(live)) this.sets[id] = intersect(fixed(id).slice(), live);
    for (const diagram of this.plainRules) {
      for (const [id, excluded] of exclusionsOf(diagram).given) {
        const own = this.sets[id];
        if (!own) continue;
        for (let word = 0; word < own.length; word++) {
          const added = excluded[word] & live[word] & ~own[word];
          own[word] |= added;
          for (let rest = added; rest !== 0; rest &= rest - 1)
            addId(this.sets[32 * word + lowestBitIndex(rest)], id);
        }
      }
    }
  }

  readonly excludedBy: Exclusions = (id) => this.sets[id];

  /** Of the candidates that all of `some` exclude: one that takes the fewest constraints, and those that take no others. */
  plainestVictims(some: readonly Candidate[], victims: readonly Candidate[]): Candidate[] | undefined {
    const sources = victims.map((victim) => this.sourcesBetween(some, [victim]));
    const [fewest] = sources.toSorted((a, b) => a.length - b.length);
    if (!fewest || fewest.length > MOST_SOURCES) return undefined;
    return victims.filter((_, at) => sources[at].every((source) => fewest.includes(source)));
  }

  /** Why each of some candidates excludes each of some others, beyond sharing a cell or seeing each other. */
  sourcesBetween(some: readonly Candidate[], others: readonly Candidate[]): LinkSource[] {
    const { board } = this;
    const { ties } = statementsOf(board);
    const tying: LinkSource[] = [];
    const used: Diagram[] = [];
    for (const one of some) {
      for (const other of others) {
        const [id, otherId] = [one, other].map(({ cell, digit }) => idOf(board, cell, digit));
        if (hasId(plainExclusions(board)(id), otherId)) continue;
        if (hasId(fixedExclusions(board)(id), otherId)) {
          tying.push(
            ...constraintsBehind(
              ties[one.cell].get(other.cell),
              digitBit(one.digit),
              digitBit(other.digit),
            ).map(tieSource),
          );
          continue;
        }
        const joins = (diagram: Diagram): boolean => {
          const { given } = exclusionsOf(diagram);
          return hasId(given.get(id) ?? [], otherId) || hasId(given.get(otherId) ?? [], id);
        };
        const diagram = used.find(joins) ?? (this.plainRules.find(joins) as Diagram);
        if (!used.includes(diagram)) used.push(diagram);
        for (const end of [one, other])
          if (!diagram.rule.cells.includes(end.cell))
            tying.push(...tiesFrom(this.position, [end], diagram.rule.cells));
      }
    }
    return [...used.map(({ rule }) => rule), ...new Set(tying)];
  }
}

const latestOf = once((_: Position): { revision?: number; links?: Links } => ({}));

/** They are worked out once for all the techniques that are tried in a position. */
export function linksIn(position: Position): Links {
  const latest = latestOf(position);
  if (!latest.links || latest.revision !== position.revision) latest.links = new Links(position);
  latest.revision = position.revision;
  return latest.links;
}
