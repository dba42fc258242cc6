/** The kernel's names for candidates and groups, which `kernels/assembly/chains/layout.ts` defines. */

import type { BoardTables } from '../board.ts';
import type { Candidate, Cases, Statement } from '../step.ts';

/** Candidates of which exactly one is true: the digits of a cell, or the places of a digit in a house. */
export type CandidateGroup = Extract<Cases, { kind: 'cell' | 'house' }>;

export const candidateWithId = (id: number): Candidate => ({ cell: id >> 5, digit: (id & 31) + 1 });

export const statementWithId = (id: number): Statement => ({
  cell: id >> 6,
  digit: ((id >> 1) & 31) + 1,
  on: (id & 1) === 1,
});

export const idOfStatement = (cell: number, digit: number, on: boolean): number =>
  (cell << 6) | ((digit - 1) << 1) | Number(on);

export function groupWithId({ cellCount, size, houses }: BoardTables, id: number): CandidateGroup {
  if (id < cellCount) return { kind: 'cell', cell: id };
  const places = id - cellCount;
  return { kind: 'house', house: houses[Math.floor(places / size)], digit: (places % size) + 1 };
}
