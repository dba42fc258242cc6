/**
 * All the ways to fill the cells of a rule, as a decision diagram: each way is a path from the root to the end, with an
 * edge for each cell. Ways that can go on alike share a node, so thousands of them take little room and little time.
 */

import { countBits } from '../../../runtime/bits.ts';
import { once } from '../../../runtime/once.ts';
import { lowestDigit } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import type { Position } from '../position.ts';
import { type Rule, statementsOf } from './statements.ts';

export const ROOT = 0;
export const END = 1;

/** The cell at place `at` of the rule takes the digit of `bit`. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly at: number;
  readonly bit: number;
}

/** A rule that takes more tries than this to draw up is left until its cells have fewer candidates. */
const MOST_TRIES = 10_000;

/** Nor is it tried while there are more ways than this to pick a candidate in each cell: all nine in six cells. */
const MOST_PICKS = 9 ** 6;

/** What is left of a rule's ways within some options. */
export interface WaysLeft {
  readonly options: readonly number[];
  /** For each cell, the digits that it takes in any way. */
  readonly usable: readonly number[];
  /** The digits that every way has. */
  readonly certain: number;
}

export class Diagram {
  /** How many ways there are. */
  readonly count: number;
  private readonly remainders = new Map<number, WaysLeft>();

  constructor(
    readonly board: BoardTables,
    readonly rule: Rule,
    /** For each cell, the digits that it was offered. */
    readonly options: readonly number[],
    /** The edges out of a node come before those into it. */
    readonly edges: readonly Edge[],
    readonly nodeCount: number,
  ) {
    const ways = new Array<number>(nodeCount).fill(0);
    ways[END] = 1;
    for (const { from, to } of edges) ways[from] += ways[to];
    this.count = ways[ROOT];
  }

  /** It is kept, since the suppositions of a what-if meet the same options again and again. */
  remainder(options = this.options): WaysLeft {
    let hash = 0;
    for (const digits of options) hash = (Math.imul(hash, 1009) + digits) & 0x3fffffff;
    let known = this.remainders.get(hash);
    if (!known?.options.every((digits, at) => digits === options[at])) {
      known = this.walk(options);
      this.remainders.set(hash, known);
    }
    return known;
  }

  /** Goes back from the end, and then forward from the root. `kept` gets the edges that both pass. */
  private walk(options: readonly number[], kept?: Edge[]): WaysLeft {
    const { edges, nodeCount } = this;
    // The digits on every path from a node to the end; all bits where there is no path.
    const onward = new Array<number>(nodeCount).fill(-1);
    onward[END] = 0;
    for (const edge of edges)
      if (options[edge.at] & edge.bit) onward[edge.from] &= onward[edge.to] | edge.bit;
    const isReached = new Array<boolean>(nodeCount).fill(false);
    isReached[ROOT] = true;
    const usable = options.map(() => 0);
    for (let index = edges.length - 1; index >= 0; index--) {
      const { from, to, at, bit } = edges[index];
      if (!isReached[from] || onward[to] < 0 || !(options[at] & bit)) continue;
      isReached[to] = true;
      usable[at] |= bit;
      kept?.push(edges[index]);
    }
    return { options, usable, certain: Math.max(onward[ROOT], 0) };
  }

  within(options: readonly number[]): Diagram {
    const kept: Edge[] = [];
    this.walk(options, kept);
    const numbers = new Array<number>(this.nodeCount).fill(ROOT);
    numbers[END] = END;
    let nodeCount = 2;
    const edges = kept.map(({ from, to, at, bit }) => {
      numbers[to] ||= nodeCount++;
      return { from: numbers[from], to: numbers[to], at, bit };
    });
    return new Diagram(this.board, this.rule, options, edges.reverse(), nodeCount);
  }

  /** Calls `visit` with each way, as a bit for each cell, in rising order. The array is used again. */
  forEachWay(visit: (bits: readonly number[]) => void): void {
    const leaving = Array.from({ length: this.nodeCount }, (): Edge[] => []);
    for (const edge of this.edges) leaving[edge.from].push(edge);
    const bits = this.options.map(() => 0);
    const descend = (node: number): void => {
      if (node === END) visit(bits);
      for (const { to, at, bit } of leaving[node]) {
        bits[at] = bit;
        descend(to);
      }
    };
    descend(ROOT);
  }
}

function drawUp(board: BoardTables, rule: Rule, options: readonly number[]): Diagram | undefined {
  if (options.reduce((picks, digits) => picks * countBits(digits), 1) > MOST_PICKS) return undefined;
  const { cells, automaton } = rule;
  const { ties } = statementsOf(board);
  const later = cells.map((cell, at) =>
    cells.slice(at + 1).map((other) => ({ sees: board.sees(cell, other), tie: ties[cell].get(other) })),
  );
  const edges: Edge[] = [];
  const nodes = new Map<string, number | undefined>();
  let nodeCount = 2;
  let tries = 0;

  /** The node from which the last cells are filled out of `rest`, if they can be. */
  function nodeOf(state: number, rest: readonly number[]): number | undefined {
    if (rest.length === 0) return automaton.accepts(state) ? END : undefined;
    const key = `${state} ${rest}`;
    if (nodes.has(key)) return nodes.get(key);
    const at = cells.length - rest.length;
    let from = at === 0 ? ROOT : undefined;
    for (let left = rest[0]; left !== 0 && ++tries <= MOST_TRIES; left &= left - 1) {
      const [bit, digit] = [left & -left, lowestDigit(left)];
      const next = automaton.next(state, digit, at);
      if (next === undefined) continue;
      const after = later[at].map(
        ({ sees, tie }, place) => rest[place + 1] & ~(sees ? bit : 0) & ~(tie?.barred[digit - 1] ?? 0),
      );
      const to = after.includes(0) ? undefined : nodeOf(next, after);
      if (to === undefined) continue;
      from ??= nodeCount++;
      edges.push({ from, to, at, bit });
    }
    nodes.set(key, from);
    return from;
  }

  nodeOf(automaton.start, options);
  return tries > MOST_TRIES ? undefined : new Diagram(board, rule, options, edges, nodeCount);
}

/** The diagrams that a rule has had, each within the one before, and the last options that were too many. */
const historyOf = once((_: Rule) => ({ diagrams: [] as Diagram[], tooMany: [] as readonly number[] }));

const isWithin = (options: readonly number[], wider: readonly number[]): boolean =>
  options.length === wider.length && options.every((digits, at) => (digits & ~wider[at]) === 0);

/** The ways to keep a rule in a position. It is the same object for as long as the rule's cells do not change. */
export function diagramOf(position: Position, rule: Rule): Diagram | undefined {
  const options = position.optionsIn(rule.cells);
  const history = historyOf(rule);
  const { diagrams } = history;
  while (diagrams.length > 0 && !isWithin(options, diagrams[diagrams.length - 1].options)) diagrams.pop();
  const wider = diagrams.at(-1);
  if (wider && isWithin(wider.options, options)) return wider;
  if (!wider && isWithin(history.tooMany, options)) return undefined;
  const diagram = wider ? wider.within(options) : drawUp(position.board, rule, options);
  if (diagram) diagrams.push(diagram);
  else history.tooMany = options;
  return diagram;
}

/** The ways to fill more cells of a cluster follow no pattern, so a reader would have to search for them. */
const LARGEST_CLUSTER = 5;

/** The diagrams of the rules that have at least two empty cells, and no more than a house has. */
export function openDiagrams(position: Position, rules = statementsOf(position.board).rules): Diagram[] {
  const { board, grid } = position;
  const diagrams: Diagram[] = [];
  for (const rule of rules) {
    const empty = rule.cells.reduce((count, cell) => count + Number(grid[cell] === 0), 0);
    const most = rule.isCluster ? LARGEST_CLUSTER : board.size;
    const diagram = empty >= 2 && empty <= most && diagramOf(position, rule);
    if (diagram) diagrams.push(diagram);
  }
  return diagrams;
}
