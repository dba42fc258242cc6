/** How techniques build their steps, and which of several steps of one technique comes first. */

import { countBits } from '../../runtime/bits.ts';
import { isUnconstrained } from '../model/layout.ts';
import { digitsIn } from '../model/puzzle.ts';
import { TECHNIQUES, type TechniqueName } from './catalogue.ts';
import type { Position } from './position.ts';
import type { Candidate, Escape, Evidence, Statement, Step } from './step.ts';

export function placing(
  technique: TechniqueName,
  placement: Candidate,
  evidence: Evidence,
  rating = TECHNIQUES[technique].lowest,
): Step {
  return { technique, rating, placements: [placement], eliminations: [], evidence };
}

export function eliminating(
  technique: TechniqueName,
  eliminations: readonly Candidate[],
  evidence: Evidence,
  rating = TECHNIQUES[technique].lowest,
): Step {
  return { technique, rating, placements: [], eliminations, evidence };
}

/** The step that acts on one proved statement. */
export function concluding(
  technique: TechniqueName,
  { cell, digit, on }: Statement,
  evidence: Evidence,
  rating: number,
): Step {
  const candidate = { cell, digit };
  return on
    ? placing(technique, candidate, evidence, rating)
    : eliminating(technique, [candidate], evidence, rating);
}

export const candidatesIn = (cell: number, digits: number): Candidate[] =>
  digitsIn(digits).map((digit) => ({ cell, digit }));

export const isAmong = ({ cell, digit }: Candidate, some: readonly Candidate[]): boolean =>
  some.some((other) => other.cell === cell && other.digit === digit);

/** Under any further constraint, swapping digits may give no second solution, so nothing forbids the pattern. */
export function usingUniqueness<Context, Found>(
  find: (position: Position, context: Context) => readonly Found[],
): typeof find {
  return (position, context) =>
    isUnconstrained(position.board.geometry.layout) ? find(position, context) : [];
}

/** One use of a uniqueness pattern, and the tenths that it adds to the pattern's rating. */
export interface WayOut {
  readonly escape: Escape;
  readonly eliminations: readonly Candidate[];
  readonly surcharge: number;
}

/** A step, and the numbers that decide between steps of one rating: the first that differs, lower first. */
export interface Ranked {
  readonly step: Step;
  readonly tieBreaks: readonly number[];
}

export function bestFirst(position: Position, found: Ranked[]): Step[] {
  const compare = (a: Ranked, b: Ranked): number =>
    a.tieBreaks.reduce(
      (order, value, at) => order || value - b.tieBreaks[at],
      a.step.rating - b.step.rating,
    ) || crowding(position, a.step.eliminations) - crowding(position, b.step.eliminations);
  return found.sort(compare).map(({ step }) => step);
}

/**
 * The last tie-break. One step can spoil the pattern of another, so the choice between equals can change a rating.
 * This number seldom ties, and unlike the order of a scan it stays the same when digits or lines are shuffled.
 */
export function crowding({ board, candidates }: Position, removed: readonly Candidate[]): number {
  let sum = 0;
  for (const { cell, digit } of removed) {
    const peers = board.peers[cell];
    for (let at = 0; at < peers.length; at++) {
      const marks = candidates[peers[at]];
      const isRival = (marks >> (digit - 1)) & 1;
      sum += countBits(marks) * (1 + countBits(marks & candidates[cell]) + board.size * isRival);
    }
  }
  return sum;
}
