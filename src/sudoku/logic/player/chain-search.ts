/** Finds alternating inference chains in a graph of links, breadth first from every node. */

import type { Deadline } from '../../../runtime/deadline.ts';
import { digitBit, digitsIn } from '../../model/puzzle.ts';
import { candidatesOfSet, idsIn, intersect, intersects } from '../candidate-sets.ts';
import type { Position } from '../position.ts';
import type { Candidate } from '../step.ts';
import { excludes, type GraphLink, type GraphNode, type LinkGraph } from './link-graph.ts';
import type { ChainLink, InferenceChain } from './step.ts';

export interface FoundChain {
  readonly chain: InferenceChain;
  readonly eliminations: readonly Candidate[];
}

/** The cells that a reader must look at to follow the links. */
export const chainSize = (links: readonly ChainLink[]): number =>
  links.reduce(
    (sum, { from, to, within }) =>
      sum + ('cells' in within ? within.cells.length + 1 : from.cells.length + to.cells.length),
    0,
  );

/** The same for the same candidates, in any order. */
export const candidatesKey = (candidates: readonly Candidate[]): string =>
  String.fromCharCode(...candidates.map(({ cell, digit }) => cell * 32 + digit).sort((a, b) => a - b));

/** For each set of eliminations, the smallest chain of at most `longest` strong links; the smallest of all first. */
export const searchChains = (graph: LinkGraph, longest: number, deadline: Deadline): FoundChain[] =>
  chainsFrom(graph.nodes, graph, graph.weakLinks(), longest, deadline);

/**
 * The same for each length in turn, for a graph too large to search from every node. What each node rules out by being
 * false is worked out for all nodes at once, and a chain is sought only from those that rule out the same by being true.
 */
export function* chainsByLength(
  graph: LinkGraph,
  longest: number,
  deadline: Deadline,
): Generator<FoundChain[]> {
  const { nodes, position } = graph;
  const weakLinks = graph.weakLinks();
  // The sets here number only the candidates that are left, which makes them a third as long.
  const ids = idsIn(position.candidateSet());
  const numbers = new Int32Array(ids[ids.length - 1] + 1);
  for (const [number, id] of ids.entries()) numbers[id] = number;
  const width = Math.ceil(ids.length / 32);
  const atOnce = new Int32Array(nodes.length * width);
  for (const { index, excludedIds } of nodes)
    for (const id of excludedIds) atOnce[index * width + (numbers[id] >> 5)] |= 1 << numbers[id];
  const [ifTrue, ifFalse] = [atOnce.slice(), new Int32Array(atOnce.length)];

  /** Adds each changed node's set in `from` to those of its neighbours in `into`, and returns those that this changes. */
  function spread(
    changed: readonly GraphNode[],
    neighbours: readonly GraphNode[][],
    from: Int32Array,
    into: Int32Array,
  ): GraphNode[] {
    const gains = new Int32Array(nodes.length);
    for (const { index } of changed) {
      const others = neighbours[index];
      for (let word = 0; word < width; word++) {
        const bits = from[index * width + word];
        for (let at = 0; bits !== 0 && at < others.length; at++) {
          const other = others[at].index;
          gains[other] |= bits & ~into[other * width + word];
          into[other * width + word] |= bits;
        }
      }
    }
    return nodes.filter(({ index }) => gains[index] !== 0);
  }

  /** What shorter chains rule out, which the caller has passed over. */
  const settled = ifFalse.slice();

  function startsChain({ index }: GraphNode): boolean {
    for (let at = index * width; at < (index + 1) * width; at++)
      if (atOnce[at] & ifFalse[at] & ~settled[at]) return true;
    return false;
  }

  const strongLinks = nodes.map((node) => node.strongLinks.map(({ to }) => to));
  for (let length = 1, changed = nodes; changed.length > 0; length++) {
    deadline.check();
    changed = spread(changed, strongLinks, ifTrue, ifFalse);
    const starts = length > 1 ? nodes.filter(startsChain) : [];
    if (starts.length > 0) yield chainsFrom(starts.slice(0, MOST_STARTS), graph, weakLinks, length, deadline);
    settled.set(ifFalse);
    changed = length < longest ? spread(changed, weakLinks, ifFalse, ifTrue) : [];
  }
}

/** The simplest nodes come first, and these many give choice enough. */
const MOST_STARTS = 24;

function chainsFrom(
  starts: readonly GraphNode[],
  { nodes, position, links: constraintLinks }: LinkGraph,
  weakLinks: readonly GraphNode[][],
  longest: number,
  deadline: Deadline,
): FoundChain[] {
  const best = new Map<string, FoundChain>();
  /** For each node: the link by which the search made it true, and the true node that made it false. */
  const madeTrue = new Array<GraphLink | undefined>(nodes.length);
  const madeFalse = new Array<GraphNode | undefined>(nodes.length);

  function linksTo(start: GraphNode, last: GraphLink): GraphLink[] {
    const links = [last];
    while (links[0].from !== start)
      links.unshift(madeTrue[(madeFalse[links[0].from.index] as GraphNode).index] as GraphLink);
    return links;
  }

  /** Whether the chain that makes `end` true passes through the node. No chain may do so twice. */
  function passes(start: GraphNode, end: GraphNode, node: GraphNode): boolean {
    for (let at = end; ; ) {
      const { from } = madeTrue[at.index] as GraphLink;
      if (at === node || from === node) return true;
      if (from === start) return false;
      at = madeFalse[from.index] as GraphNode;
    }
  }

  // Through constraints, a loop's eliminations are easier to check one open chain at a time.
  const closesLoop = (start: GraphNode, end: GraphNode): boolean => !constraintLinks && excludes(start, end);

  function consider(start: GraphNode, last: GraphLink): void {
    const end = last.to;
    const loop = closesLoop(start, end);
    if (!loop && !intersects(start.excluded, end.excluded)) return;
    const links = linksTo(start, last);
    if (links.length < 2) return;
    const eliminations = loop ? loopVictims(position, links) : victims(position, start, end);
    if (eliminations.length === 0) return;
    const key = candidatesKey(eliminations);
    const rival = best.get(key);
    if (!rival || chainSize(links) < chainSize(rival.chain.links))
      best.set(key, { chain: { kind: 'inference-chain', links, loop }, eliminations });
  }

  for (const start of starts) {
    // Whatever a chain removes is excluded by its start.
    if (start.excludedIds.length === 0) continue;
    deadline.check();
    madeTrue.fill(undefined);
    madeFalse.fill(undefined)[start.index] = start;
    let falseNodes = [start];
    for (let length = 1; length <= longest && falseNodes.length > 0; length++) {
      const next: GraphNode[] = [];
      for (const node of falseNodes) {
        for (const link of node.strongLinks) {
          const end = link.to;
          // What a loop removes depends on its whole way round, so a further way to close one is worth a look.
          const isKnown = madeTrue[end.index] !== undefined;
          if (isKnown && (end.index < start.index || !closesLoop(start, end))) continue;
          if (
            length > 1 &&
            (isKnown || madeFalse[end.index]) &&
            end !== start &&
            passes(start, madeFalse[node.index] as GraphNode, end)
          )
            continue;
          // A chain is met from both ends, and taken from one.
          if (end.index >= start.index) consider(start, link);
          if (isKnown) continue;
          madeTrue[end.index] = link;
          if (length === longest || end === start) continue;
          for (const other of weakLinks[end.index]) {
            if (madeFalse[other.index] || (madeTrue[other.index] && passes(start, end, other))) continue;
            madeFalse[other.index] = end;
            next.push(other);
          }
        }
      }
      falseNodes = next;
    }
  }
  return [...best.values()].sort((a, b) => chainSize(a.chain.links) - chainSize(b.chain.links));
}

/** The candidates that both nodes exclude. */
const victims = ({ board }: Position, one: GraphNode, other: GraphNode): Candidate[] =>
  candidatesOfSet(board, intersect([...one.excluded], other.excluded));

/** In a loop every weak link has a true end, and every set holds all its digits but one of the two linked ones. */
function loopVictims(position: Position, links: readonly GraphLink[]): Candidate[] {
  const found = links.flatMap((link, at) => [
    ...victims(position, link.to, links[(at + 1) % links.length].from),
    ...lockedDigits(position, link).flatMap(({ cells, digit }) => position.seenByAll(cells, digit)),
  ]);
  return [...new Map(found.map((victim) => [victim.cell * 32 + victim.digit, victim])).values()];
}

/** The digits of a link's almost locked set, other than its ends, each with its places there. */
export function lockedDigits(position: Position, { from, to, within }: ChainLink): ChainLink['from'][] {
  if (!('cells' in within)) return [];
  const digits = position.digitsOpenIn(within.cells);
  return digitsIn(digits & ~digitBit(from.digit) & ~digitBit(to.digit)).map((digit) => ({
    digit,
    cells: within.cells.filter((cell) => position.has(cell, digit)),
  }));
}
