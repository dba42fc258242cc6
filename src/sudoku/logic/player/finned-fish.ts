/** A fish with a few places too many, its fins. It still removes the candidates that see all the fins. */

import { countBits, hasOneBit, lowestBitIndex } from '../../../runtime/bits.ts';
import type { Position } from '../position.ts';
import { FISH_NAMES } from '../techniques/fish.ts';
import { type TightSet, tightSets } from '../techniques/subsets.ts';
import { type PlayerStep, removing } from './step.ts';

type FishSize = keyof typeof FISH_NAMES;

/** One digit in parallel lines. A line's slots are numbered as the lines `across` it are. */
interface DigitLines {
  readonly position: Position;
  readonly digit: number;
  readonly lines: readonly number[];
  readonly across: readonly number[];
}

export function findFinnedFish(position: Position, count: FishSize): PlayerStep[] {
  const { size, rows, columns } = position.board;
  const steps: PlayerStep[] = [];
  for (let digit = 1; digit <= size; digit++) {
    if (position.isPairedOff(digit)) continue;
    steps.push(
      ...fishIn({ position, digit, lines: rows, across: columns }, count),
      ...fishIn({ position, digit, lines: columns, across: rows }, count),
    );
  }
  return steps;
}

function fishIn(scope: DigitLines, count: FishSize): PlayerStep[] {
  const { position, digit, lines } = scope;
  // The fins share a box with a cover line, so they lie in fewer further lines than the box is wide.
  const widest = count + Math.ceil(Math.sqrt(lines.length)) - 1;
  const steps: PlayerStep[] = [];
  for (let span = count + 1; span <= widest; span++) {
    tightSets.begin(count, span);
    for (let at = 0; at < lines.length; at++) tightSets.offer(at, position.placesOf(lines[at], digit));
    for (const set of tightSets.finish()) {
      const bases = lines.filter((_, at) => set.members & (1 << at));
      for (const covers of coverSets(scope, bases, set)) steps.push(fishStep(scope, bases, covers));
    }
  }
  return steps;
}

/** A candidate goes if its own line across, and those of the base places that it does not see, are few enough. */
function coverSets(scope: DigitLines, bases: readonly number[], { members, options }: TightSet): Set<number> {
  const { position, digit, across } = scope;
  const { board } = position;
  const found = new Set<number>();
  for (let rest = options; rest !== 0; rest &= rest - 1) {
    const line = across[lowestBitIndex(rest)];
    for (let targets = position.placesOf(line, digit) & ~members; targets !== 0; targets &= targets - 1) {
      const target = board.firstCell(line, targets);
      let covers = rest & -rest;
      for (const base of bases) covers |= position.placesOf(base, digit) & ~board.seenFrom(base, target);
      if (
        countBits(covers) === bases.length &&
        bases.every((base) => position.placesOf(base, digit) & covers)
      )
        found.add(covers);
    }
  }
  return found;
}

function fishStep(
  { position, digit, across }: DigitLines,
  bases: readonly number[],
  slots: number,
): PlayerStep {
  const { board } = position;
  const covers = across.filter((_, at) => slots & (1 << at));
  const placesIn = (some: number): number[] =>
    bases.flatMap((base) => board.cellsIn(base, position.placesOf(base, digit) & some));
  const liesIn = (lines: readonly number[], cell: number): boolean =>
    lines.some((line) => board.slotBit(line, cell) !== 0);
  const fins = placesIn(~slots);
  const isSashimi = bases.some((base) => hasOneBit(position.placesOf(base, digit) & slots));
  return removing(
    `${isSashimi ? 'sashimi' : 'finned'}-${FISH_NAMES[bases.length as FishSize]}`,
    position.seenByAll(fins, digit).filter(({ cell }) => liesIn(covers, cell) && !liesIn(bases, cell)),
    {
      kind: 'finned-fish',
      digit,
      bases: bases.map((line) => board.houses[line]),
      covers: covers.map((line) => board.houses[line]),
      cells: placesIn(slots),
      fins,
    },
  );
}
