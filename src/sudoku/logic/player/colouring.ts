/** Colouring: along the houses where a digit has two places, its cells are in turn true and false. */

import { countBits } from '../../../runtime/bits.ts';
import { digitsUpTo } from '../../constraints/digits.ts';
import type { Cells } from '../../model/cells.ts';
import type { Position } from '../position.ts';
import { type Cluster, type Colouring, type ConjugatePair, type PlayerStep, removing } from './step.ts';

export function findSimpleColouring(position: Position): PlayerStep[] {
  return digitsToColour(position).flatMap((digit) =>
    clustersOf(position, digit).flatMap((cluster) => {
      for (const turned of bothWays(cluster)) {
        const [colour] = turned.colours;
        const contact = contactOf(position, colour, colour);
        if (contact)
          return colouringSteps(colour, { rule: 'wrap', digit, clusters: [turned], contacts: [contact] });
      }
      // What a single pair traps is a locked candidate.
      const trapped = cluster.pairs.length > 1 ? seeingBoth(position, digit, ...cluster.colours) : [];
      return colouringSteps(trapped, { rule: 'trap', digit, clusters: [cluster], contacts: [] });
    }),
  );
}

export function findMultiColouring(position: Position): PlayerStep[] {
  return digitsToColour(position).flatMap((digit) => {
    const clusters = clustersOf(position, digit);
    return clusters.flatMap((one) =>
      clusters
        .filter((other) => other !== one)
        .flatMap((other) =>
          bothWays(one).flatMap((turned) => betweenClusters(position, digit, turned, other)),
        ),
    );
  });
}

/** What follows from the cells of `other` that the first colour of `one` sees. */
function betweenClusters(position: Position, digit: number, one: Cluster, other: Cluster): PlayerStep[] {
  const [colour, opposite] = one.colours;
  const contacts = other.colours.map((cells) => contactOf(position, colour, cells));
  const [first, second] = contacts;
  const steps =
    first && second
      ? colouringSteps(colour, {
          rule: 'double-contact',
          digit,
          clusters: [one, other],
          contacts: [first, second],
        })
      : [];
  // A bridge is met from both sides, and taken from one.
  if (one.pairs[0].cells[0] > other.pairs[0].cells[0]) return steps;
  for (const [side, touched] of bothWays(other).entries()) {
    const contact = contacts[side];
    if (!contact) continue;
    const trapped = seeingBoth(position, digit, opposite, touched.colours[1]);
    steps.push(
      ...colouringSteps(trapped, { rule: 'bridge', digit, clusters: [one, touched], contacts: [contact] }),
    );
  }
  return steps;
}

function colouringSteps(victims: Cells, colouring: Omit<Colouring, 'kind'>): PlayerStep[] {
  if (victims.length === 0) return [];
  const { digit, clusters } = colouring;
  const technique = clusters.length === 1 ? 'simple-colouring' : 'multi-colouring';
  const eliminations = victims.map((cell) => ({ cell, digit }));
  return [removing(technique, eliminations, { kind: 'colouring', ...colouring })];
}

const digitsToColour = (position: Position): number[] =>
  digitsUpTo(position.board.size).filter((digit) => !position.isPairedOff(digit));

const bothWays = (cluster: Cluster): Cluster[] => [
  cluster,
  { ...cluster, colours: [cluster.colours[1], cluster.colours[0]] },
];

function contactOf({ board }: Position, some: Cells, others: Cells): [number, number] | undefined {
  for (const cell of some) for (const other of others) if (board.sees(cell, other)) return [cell, other];
  return undefined;
}

function seeingBoth(position: Position, digit: number, some: Cells, others: Cells): number[] {
  const seen = new Set<number>();
  for (const cell of some) {
    for (const other of others) {
      if (!position.anySeenByBoth(cell, other, digit)) continue;
      for (const victim of position.seenByAll([cell, other], digit)) seen.add(victim.cell);
    }
  }
  return [...seen];
}

/** Each with just the pairs that reach its cells, in the order in which they were coloured. */
function clustersOf(position: Position, digit: number): Cluster[] {
  const { board } = position;
  const colourOf = new Map<number, number>();
  const clusters: Cluster[] = [];
  for (let start = 0; start < board.cellCount; start++) {
    if (!position.has(start, digit) || colourOf.has(start)) continue;
    const cells = [start];
    const pairs: ConjugatePair[] = [];
    colourOf.set(start, 0);
    for (const cell of cells) {
      for (const house of board.housesOf[cell]) {
        const places = position.placesOf(house, digit);
        if (countBits(places) !== 2) continue;
        const partner = board.firstCell(house, places & ~board.slotBit(house, cell));
        if (colourOf.has(partner)) continue;
        colourOf.set(partner, colourOf.get(cell) === 0 ? 1 : 0);
        cells.push(partner);
        pairs.push({ house: board.houses[house], cells: [cell, partner] });
      }
    }
    const coloured = (colour: number): number[] =>
      cells.filter((cell) => colourOf.get(cell) === colour).sort((a, b) => a - b);
    if (pairs.length > 0) clusters.push({ colours: [coloured(0), coloured(1)], pairs });
  }
  return clusters;
}
