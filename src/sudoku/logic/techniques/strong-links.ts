/** Two or three strong links on one digit, joined end to end: skyscrapers, kites and their relatives. */

import { TECHNIQUES, type TechniqueName } from '../catalogue.ts';
import { searchBit } from '../dead-ends.ts';
import { bestFirst, eliminating, type Ranked } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Step, StrongLink } from '../step.ts';
import { type End, findLinkEnds, jointOf, LinkWeb } from './link-web.ts';

const web = new LinkWeb();

export function findStrongLinks(position: Position, length: 2 | 3): Step[] {
  // Without boxes, the chain search finds what is left of these patterns.
  if (!position.board.hasBlocks) return [];
  const search = searchBit('strongLinks', length);
  const found: Ranked[] = [];
  for (let digit = 1; digit <= position.board.size; digit++) {
    if (position.deadDigits.has(digit, search) || position.isPairedOff(digit)) continue;
    const before = found.length;
    const ends = findLinkEnds(position, digit, length);
    for (const chain of ends.length < 2 * length ? [] : web.chains(position, digit, ends, length)) {
      const ranked = judge(position, digit, ends, chain);
      if (ranked) found.push(ranked);
    }
    if (found.length === before) position.deadDigits.add(digit, search);
  }
  return bestFirst(position, found);
}

function judge(
  position: Position,
  digit: number,
  ends: readonly End[],
  chain: readonly number[],
): Ranked | undefined {
  const { board } = position;
  const links: StrongLink[] = [];
  const houses: number[] = [];
  const joints: number[] = [];
  for (let at = 0; at < chain.length; at++) {
    const { house, slots } = ends[chain[at]];
    houses.push(house);
    links.push({
      house: board.houses[house],
      from: board.cellsIn(house, slots),
      to: board.cellsIn(house, ends[chain[at] ^ 1].slots),
    });
    if (at > 0) joints.push(jointOf(board, ends[chain[at - 1] ^ 1], ends[chain[at]]));
  }
  const spared = chain.length === 3 ? houses.concat(joints) : houses;
  const eliminations = position
    .seenByAll(links[0].from.concat(links[links.length - 1].to), digit)
    .filter(({ cell }) => spared.every((house) => board.slotBit(house, cell) === 0));
  const kind = eliminations.length > 0 && classify(links);
  if (!kind) return undefined;
  const evidence = {
    kind: 'strong-links',
    digit,
    links,
    joints: joints.map((house) => board.houses[house]),
  } as const;
  const step = eliminating(kind.technique, eliminations, evidence, kind.rating);
  return { step, tieBreaks: [-eliminations.length, links.filter(isGrouped).length] };
}

const isGrouped = ({ from, to }: StrongLink): boolean => from.length + to.length > 2;

const isInBlock = ({ house }: StrongLink): boolean => house.kind !== 'row' && house.kind !== 'column';

function classify(links: readonly StrongLink[]): { technique: TechniqueName; rating?: number } | undefined {
  const inBlocks = links.filter(isInBlock);
  const grouped = links.some(isGrouped);
  const parallel = links.every(({ house }) => house.kind === links[0].house.kind);
  if (links.length === 3) {
    const surcharge = grouped ? 3 : inBlocks.length > 0 ? 1 : parallel ? 0 : 2;
    return { technique: 'three-strong-links', rating: TECHNIQUES['three-strong-links'].lowest + surcharge };
  }
  if (inBlocks.length === 2) return undefined;
  if (grouped) return { technique: inBlocks.some(isGrouped) ? 'empty-rectangle' : 'grouped-turbot-fish' };
  return { technique: inBlocks.length > 0 ? 'turbot-fish' : parallel ? 'skyscraper' : 'two-string-kite' };
}
