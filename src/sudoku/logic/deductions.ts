/** The ways in which techniques put their steps together. */

import { digitBit, digitsIn } from '../model/puzzle.ts';
import { TECHNIQUES, type TechniqueName } from './catalogue.ts';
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

export const candidatesOf = (cell: number, digits: number): Candidate[] =>
  digitsIn(digits).map((digit) => ({ cell, digit }));

export const maskOf = (digits: readonly number[]): number =>
  digits.reduce((all, digit) => all | digitBit(digit), 0);

/** One use of a uniqueness pattern, and the tenths that it adds to the pattern's rating. */
export interface WayOut {
  readonly escape: Escape;
  readonly eliminations: readonly Candidate[];
  readonly surcharge: number;
}
