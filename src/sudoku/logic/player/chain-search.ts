/** Finds alternating inference chains in a graph of links, breadth first from every node. */

import type { Deadline } from '../../../runtime/deadline.ts';
import { digitBit, digitsIn } from '../../model/puzzle.ts';
import { candidatesIn } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Candidate } from '../step.ts';
import { excludes, type GraphLink, type GraphNode, type LinkGraph } from './link-graph.ts';
import type { ChainLink, InferenceChain } from './step.ts';

interface FoundChain {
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
export function searchChains(graph: LinkGraph, longest: number, deadline: Deadline): FoundChain[] {
  const { nodes, position } = graph;
  const weakLinks = graph.weakLinks();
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

  function consider(start: GraphNode, last: GraphLink): void {
    const end = last.to;
    const loop = excludes(start, end);
    if (!loop && !hasVictim(position, start, end)) return;
    const links = linksTo(start, last);
    if (links.length < 2) return;
    const eliminations = loop ? loopVictims(position, links) : victims(position, start, end);
    if (eliminations.length === 0) return;
    const key = candidatesKey(eliminations);
    const rival = best.get(key);
    if (!rival || chainSize(links) < chainSize(rival.chain.links))
      best.set(key, { chain: { kind: 'inference-chain', links, loop }, eliminations });
  }

  for (const start of nodes) {
    // Whatever a chain removes is excluded by its start.
    if (start.cells.length > 1 && start.seen.every((word) => word === 0)) continue;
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
          if (isKnown && (end.index < start.index || !excludes(start, end))) continue;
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

/** Whether `single` is one candidate, and the digit of `other` is in that cell too and sees all of `other`. */
const isSharedCell = (single: GraphNode, other: GraphNode): boolean =>
  single.cells.length === 1 && (other.seen[single.cells[0] >> 5] & (1 << single.cells[0])) !== 0;

/** The quick test that comes before `victims`, for nodes that do not exclude each other. */
function hasVictim(position: Position, one: GraphNode, other: GraphNode): boolean {
  if (one.digit !== other.digit) return isSharedCell(one, other) || isSharedCell(other, one);
  for (let word = 0; word < position.board.words; word++) if (one.seen[word] & other.seen[word]) return true;
  return false;
}

/** The candidates that both nodes exclude. */
function victims(position: Position, one: GraphNode, other: GraphNode): Candidate[] {
  const [cell] = one.cells;
  const isOneCell = one.cells.length === 1 && other.cells.length === 1 && cell === other.cells[0];
  const inCell = isOneCell
    ? candidatesIn(cell, position.candidates[cell] & ~digitBit(one.digit) & ~digitBit(other.digit))
    : [];
  if (one.digit === other.digit)
    return [...inCell, ...position.seenByAll([...one.cells, ...other.cells], one.digit)];
  return [
    ...inCell,
    ...(isSharedCell(one, other) ? [{ cell, digit: other.digit }] : []),
    ...(isSharedCell(other, one) ? [{ cell: other.cells[0], digit: one.digit }] : []),
  ];
}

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
  const digits = within.cells.reduce((all, cell) => all | position.candidates[cell], 0);
  return digitsIn(digits & ~digitBit(from.digit) & ~digitBit(to.digit)).map((digit) => ({
    digit,
    cells: within.cells.filter((cell) => position.has(cell, digit)),
  }));
}
