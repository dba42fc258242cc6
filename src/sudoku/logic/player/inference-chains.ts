/** The techniques that are alternating inference chains, each over its own kinds of link. */

import { countBits } from '../../../runtime/bits.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { digitsIn } from '../../model/puzzle.ts';
import type { Position } from '../position.ts';
import type { PlayerTechnique } from './catalogue.ts';
import { searchChains } from './chain-search.ts';
import { LinkGraph } from './link-graph.ts';
import { type ChainLink, entering, type InferenceChain, type PlayerStep, removing } from './step.ts';

/** The most strong links in a chain, and in one through almost locked sets. */
const LONGEST = 12;
const LONGEST_WITH_SETS = 9;

const cellLinks = (position: Position): LinkGraph => new LinkGraph(position).addBivalueCells();
const plainLinks = (position: Position): LinkGraph => cellLinks(position).addConjugatePairs();

export const findXChains = (position: Position, deadline: Deadline): PlayerStep[] =>
  digitsIn(position.candidates.reduce((all, digits) => all | digits))
    .filter((digit) => !position.isPairedOff(digit))
    .flatMap((digit) => chainSteps(new LinkGraph(position).addConjugatePairs([digit]), LONGEST, deadline));

export const findXyChains = (position: Position, deadline: Deadline): PlayerStep[] =>
  chainSteps(cellLinks(position), LONGEST, deadline);

export const findPlainChains = (position: Position, deadline: Deadline): PlayerStep[] =>
  chainSteps(plainLinks(position), LONGEST, deadline);

export const findGroupedChains = (position: Position, deadline: Deadline): PlayerStep[] =>
  chainSteps(plainLinks(position).addGroups(), LONGEST, deadline);

/** ALS-XZ is a chain of two almost locked sets, and ALS-XY-Wing one of three. */
export const findSetChains = (position: Position, sets: 2 | 3, deadline: Deadline): PlayerStep[] =>
  chainSteps(cellLinks(position).addAlmostLockedSets(), sets, deadline);

export const findMixedChains = (position: Position, deadline: Deadline): PlayerStep[] =>
  chainSteps(plainLinks(position).addGroups().addAlmostLockedSets(), LONGEST_WITH_SETS, deadline);

/** Along cells with the same two candidates the digits take turns, so the ends of an even run hold both. */
export function findRemotePairs(position: Position, deadline: Deadline): PlayerStep[] {
  const { candidates } = position;
  const bivalues = position.cellsWith(2);
  return [...new Set(bivalues.map((cell) => candidates[cell]))].flatMap((pair) => {
    const cells = bivalues.filter((cell) => candidates[cell] === pair);
    if (cells.length < 4) return [];
    return searchChains(new LinkGraph(position).addBivalueCells(cells), LONGEST, deadline)
      .filter(({ chain }) => chain.links.length >= 4 && chain.links.length % 2 === 0 && !chain.loop)
      .map(({ chain }) => {
        const ends = [...chain.links[0].from.cells, ...chain.links[chain.links.length - 1].to.cells];
        return removing(
          'remote-pair',
          digitsIn(pair).flatMap((digit) => position.seenByAll(ends, digit)),
          chain,
        );
      });
  });
}

/** Two cells with the same two candidates, each of which sees one of the two places of one of them in a house. */
export function findWWings(position: Position): PlayerStep[] {
  const { board, candidates } = position;
  const bivalues = position.cellsWith(2);
  const steps: PlayerStep[] = [];
  for (const one of bivalues) {
    for (const other of bivalues) {
      if (other <= one || candidates[other] !== candidates[one] || board.sees(one, other)) continue;
      const pair = digitsIn(candidates[one]);
      for (const [digit, joining] of [pair, pair.toReversed()]) {
        const bridge = position.anySeenByBoth(one, other, digit) && bridgeOf(position, joining, one, other);
        if (!bridge) continue;
        const inCell = (cell: number, from: number, to: number): ChainLink => ({
          from: { digit: from, cells: [cell] },
          to: { digit: to, cells: [cell] },
          within: { cells: [cell] },
        });
        const links = [inCell(one, digit, joining), bridge, inCell(other, joining, digit)];
        steps.push(
          removing('w-wing', position.seenByAll([one, other], digit), {
            kind: 'inference-chain',
            links,
            loop: false,
          }),
        );
      }
    }
  }
  return steps;
}

function bridgeOf(position: Position, digit: number, one: number, other: number): ChainLink | undefined {
  const { board } = position;
  for (let house = 0; house < board.houses.length; house++) {
    const places = position.placesOf(house, digit);
    if (countBits(places) !== 2) continue;
    const cells = board.cellsIn(house, places);
    if (cells.includes(one) || cells.includes(other)) continue;
    for (const [near, far] of [cells, cells.toReversed()]) {
      if (board.sees(one, near) && board.sees(other, far))
        return {
          from: { digit, cells: [near] },
          to: { digit, cells: [far] },
          within: { house: board.houses[house] },
        };
    }
  }
  return undefined;
}

function chainSteps(graph: LinkGraph, longest: number, deadline: Deadline): PlayerStep[] {
  return searchChains(graph, longest, deadline).map(({ chain, eliminations }) => {
    const [{ from }] = chain.links;
    const provesItself = from === chain.links[chain.links.length - 1].to && from.cells.length === 1;
    return provesItself
      ? entering(techniqueOf(chain), { cell: from.cells[0], digit: from.digit }, chain)
      : removing(techniqueOf(chain), eliminations, chain);
  });
}

/** A chain is named for the links that it uses. */
function techniqueOf({ links, loop }: InferenceChain): PlayerTechnique {
  const setSizes = links.flatMap(({ within }) => ('cells' in within ? within.cells.length : []));
  const [start, end] = [links[0].from, links[links.length - 1].to];
  const isAllSets = setSizes.length === links.length && start.digit === end.digit;
  if (setSizes.some((size) => size > 1)) {
    if (isAllSets && links.length === 2) return 'als-xz';
    return isAllSets && links.length === 3 && !loop ? 'als-xy-wing' : 'als-chain';
  }
  if (links.some(({ from, to }) => from.cells.length + to.cells.length > 2)) return 'grouped-chain';
  if (isAllSets && start !== end) return 'xy-chain';
  return links.every(({ from, to }) => from.digit === start.digit && to.digit === start.digit)
    ? 'x-chain'
    : 'alternating-chain';
}
