/** Sets of candidates: a bitboard for each digit in turn. A candidate's *id* is the number of its bit. */

import { lowestBitIndex } from '../../runtime/bits.ts';
import type { BoardTables } from './board.ts';
import type { Candidate } from './step.ts';

export type CandidateSet = readonly number[];

export const idOf = ({ words }: BoardTables, cell: number, digit: number): number =>
  32 * words * (digit - 1) + cell;

export const candidateOf = ({ words }: BoardTables, id: number): Candidate => ({
  cell: id % (32 * words),
  digit: Math.floor(id / (32 * words)) + 1,
});

export const emptySet = ({ size, words }: BoardTables): number[] => new Array(size * words).fill(0);

export const hasId = (set: CandidateSet, id: number): boolean => (set[id >> 5] & (1 << id)) !== 0;

export function addId(set: number[], id: number): void {
  set[id >> 5] |= 1 << id;
}

export function idsIn(set: CandidateSet): number[] {
  const ids: number[] = [];
  for (let word = 0; word < set.length; word++)
    for (let rest = set[word]; rest !== 0; rest &= rest - 1) ids.push(32 * word + lowestBitIndex(rest));
  return ids;
}

export const candidatesOfSet = (board: BoardTables, set: CandidateSet): Candidate[] =>
  idsIn(set).map((id) => candidateOf(board, id));

export function intersects(one: CandidateSet, other: CandidateSet): boolean {
  for (let word = 0; word < one.length; word++) if (one[word] & other[word]) return true;
  return false;
}

/** Leaves in `set` only what is in `other` too, and returns it. */
export function intersect(set: number[], other: CandidateSet): number[] {
  for (let word = 0; word < set.length; word++) set[word] &= other[word];
  return set;
}
