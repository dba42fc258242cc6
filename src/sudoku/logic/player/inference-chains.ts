/** The techniques that are alternating inference chains, each over its own kinds of link. */

import { countBits } from '../../../runtime/bits.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { once } from '../../../runtime/once.ts';
import type { Cells } from '../../model/cells.ts';
import { digitsIn } from '../../model/puzzle.ts';
import type { Position } from '../position.ts';
import type { Candidate } from '../step.ts';
import { type Links, linksIn, MOST_SOURCES } from '../variants/links.ts';
import { hasOwnLinks } from '../variants/statements.ts';
import type { PlayerTechnique } from './catalogue.ts';
import { chainSize, chainsByLength, type FoundChain, searchChains } from './chain-search.ts';
import { LinkGraph } from './link-graph.ts';
import {
  type ChainLink,
  candidatesOfNode,
  entering,
  followsRules,
  type InferenceChain,
  type PlayerStep,
  removing,
} from './step.ts';

/** The most strong links in a chain, and in one through almost locked sets. */
const LONGEST = 12;
const LONGEST_WITH_SETS = 9;

/** The same where links may come from constraints, each of which takes longer to check. */
const LONGEST_WITH_CONSTRAINTS = 6;
const LONGEST_WITH_BOTH = 5;
const LARGEST_SET_WITH_CONSTRAINTS = 3;

/** Of the chains of one length that such a search finds, how many have their links named, and how many are kept. */
const BEST = { named: 32, kept: 8 };

const cellLinks = (position: Position): LinkGraph => new LinkGraph(position).addBivalueCells();
const plainLinks = (position: Position): LinkGraph => cellLinks(position).addConjugatePairs();

const plainXChains = (position: Position, deadline: Deadline): PlayerStep[] =>
  digitsIn(position.candidates.reduce((all, digits) => all | digits))
    .filter((digit) => !position.isPairedOff(digit))
    .flatMap((digit) => chainSteps(new LinkGraph(position).addConjugatePairs([digit]), LONGEST, deadline));

const latestGraphOf = once((_: Position): { graph?: LinkGraph } => ({}));

/** The search through almost locked sets comes second, and adds them to the same graph. */
function constraintLinks(position: Position): LinkGraph {
  const [latest, links] = [latestGraphOf(position), linksIn(position)];
  if (latest.graph?.links !== links) latest.graph = new LinkGraph(position, links).addSplits();
  return latest.graph;
}

type ChainFinder = (position: Position, deadline: Deadline) => PlayerStep[];

/** One search finds several chains. It is not made again while the position is the same, or has any of them whole. */
function searchOnce(graphOf: (position: Position) => LinkGraph, longest: number): ChainFinder {
  const latestOf = once((_: Position) => ({ revision: -1, found: [] as FoundChain[] }));
  return (position, deadline) => {
    const latest = latestOf(position);
    if (latest.revision !== position.revision) {
      const whole = latest.found.flatMap((found) => whatIsLeftOf(found, position) ?? []);
      latest.found = whole.length > 0 ? whole : shortestChains(graphOf(position), longest, deadline);
      latest.revision = position.revision;
    }
    return latest.found.toSorted((a, b) => worthOf(b, position) - worthOf(a, position)).map(stepOf);
  };
}

function whatIsLeftOf({ chain, eliminations }: FoundChain, position: Position): FoundChain | undefined {
  const isLeft = ({ cell, digit }: Candidate): boolean => position.has(cell, digit);
  function isStillAlmostLocked(cells: Cells): boolean {
    const options = cells.map((cell) => position.candidates[cell]);
    return !options.includes(0) && countBits(options.reduce((all, digits) => all | digits)) > cells.length;
  }
  const isWhole = chain.links.every(
    ({ from, to, within }) =>
      [from, to].flatMap(candidatesOfNode).every(isLeft) &&
      (!('cells' in within) || isStillAlmostLocked(within.cells)),
  );
  return isWhole && eliminations.some(isLeft)
    ? { chain, eliminations: eliminations.filter(isLeft) }
    : undefined;
}

/** What a chain gives for each cell of it. A candidate counts for more the fewer its cell has. */
const worthOf = ({ chain, eliminations }: FoundChain, { candidates }: Position): number =>
  eliminations.reduce((sum, { cell }) => sum + 1 / countBits(candidates[cell]), 0) / chainSize(chain.links);

const linkedChains = searchOnce(constraintLinks, LONGEST_WITH_CONSTRAINTS);

const linkedSetChains = searchOnce(
  (position) => constraintLinks(position).addAlmostLockedSets(LARGEST_SET_WITH_CONSTRAINTS),
  LONGEST_WITH_BOTH,
);

/** Where constraints give links of their own, one search through all the links serves several techniques. */
const either =
  (linked: ChainFinder, plain: ChainFinder): ChainFinder =>
  (position, deadline) =>
    (hasOwnLinks(position.board) ? linked : plain)(position, deadline);

export const findConstraintChains = either(linkedChains, () => []);

export const findXChains = either(linkedChains, plainXChains);

export const findXyChains = either(linkedChains, (position, deadline) =>
  chainSteps(cellLinks(position), LONGEST, deadline),
);

export const findPlainChains = either(linkedChains, (position, deadline) =>
  chainSteps(plainLinks(position), LONGEST, deadline),
);

export const findGroupedChains = either(linkedChains, (position, deadline) =>
  chainSteps(plainLinks(position).addGroups(), LONGEST, deadline),
);

/** ALS-XZ is a chain of two almost locked sets, and ALS-XY-Wing one of three. */
export const findSetChains = (sets: 2 | 3): ChainFinder =>
  either(linkedSetChains, (position, deadline) =>
    chainSteps(cellLinks(position).addAlmostLockedSets(), sets, deadline),
  );

export const findMixedChains = either(linkedSetChains, (position, deadline) =>
  chainSteps(plainLinks(position).addGroups().addAlmostLockedSets(), LONGEST_WITH_SETS, deadline),
);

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

const chainSteps = (graph: LinkGraph, longest: number, deadline: Deadline): PlayerStep[] =>
  searchChains(graph, longest, deadline).map(stepOf);

function stepOf({ chain, eliminations }: FoundChain): PlayerStep {
  const [{ from }] = chain.links;
  const provesItself = from === chain.links[chain.links.length - 1].to && candidatesOfNode(from).length === 1;
  return provesItself
    ? entering(
        techniqueOf(chain),
        { cell: from.cells[0], digit: from.digit },
        { ...chain, endsVia: undefined },
      )
    : removing(techniqueOf(chain), eliminations, chain);
}

function shortestChains(graph: LinkGraph, longest: number, deadline: Deadline): FoundChain[] {
  for (const found of chainsByLength(graph, longest, deadline)) {
    const chains: FoundChain[] = [];
    for (const own of found
      .sort((a, b) => worthOf(b, graph.position) - worthOf(a, graph.position))
      .slice(0, BEST.named)) {
      const named = withSources(own, graph.links as Links);
      if (named && chains.push(named) === BEST.kept) break;
    }
    if (chains.length > 0) return chains;
  }
  return [];
}

/** Names the constraints behind each weak link, and keeps the eliminations that the first one's constraints explain. */
function withSources({ chain, eliminations }: FoundChain, links: Links): FoundChain | undefined {
  const named: ChainLink[] = [chain.links[0]];
  for (const [before, link] of chain.links.slice(1).entries()) {
    const via = links.sourcesBetween(candidatesOfNode(chain.links[before].to), candidatesOfNode(link.from));
    if (via.length > MOST_SOURCES) return undefined;
    named.push({ ...link, via });
  }
  const ends = [chain.links[0].from, chain.links[chain.links.length - 1].to].map(candidatesOfNode);
  const plain = links.plainestVictims(ends.flat(), eliminations);
  if (!plain) return undefined;
  const endsVia = ends.map((end) => links.sourcesBetween(end, plain));
  return { chain: { ...chain, links: named, endsVia }, eliminations: plain };
}

/** A chain is named for the links that it uses. */
function techniqueOf(chain: InferenceChain): PlayerTechnique {
  const { links, loop } = chain;
  const setSizes = links.flatMap(({ within }) => ('cells' in within ? within.cells.length : []));
  const [start, end] = [links[0].from, links[links.length - 1].to];
  const isAllSets = setSizes.length === links.length && start.digit === end.digit;
  if (setSizes.some((size) => size > 1)) {
    if (followsRules(chain)) return 'als-chain';
    if (isAllSets && links.length === 2) return 'als-xz';
    return isAllSets && links.length === 3 && !loop ? 'als-xy-wing' : 'als-chain';
  }
  if (followsRules(chain)) return 'constraint-chain';
  if (links.some(({ from, to }) => from.cells.length + to.cells.length > 2)) return 'grouped-chain';
  if (isAllSets && start !== end) return 'xy-chain';
  return links.every(({ from, to }) => from.digit === start.digit && to.digit === start.digit)
    ? 'x-chain'
    : 'alternating-chain';
}
