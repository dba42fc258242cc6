/** The parts of a pattern that its argument tells apart. Pictures give each a colour, in the order of `PART_COLOURS`. */

import { candidatesOf } from '../logic/deductions.ts';
import type { InferenceChain } from '../logic/player/step.ts';
import type { Candidate } from '../logic/step.ts';
import type { Cells } from '../model/cells.ts';
import type { Moment } from './moment.ts';

export const PART_COLOURS = ['blue', 'yellow', 'purple', 'orange'] as const;

export interface PatternPart {
  /** As the argument calls it: `fins`, `blue`, `set A`. */
  readonly name: string;
  readonly candidates: readonly Candidate[];
}

export const setName = (index: number): string => `set ${String.fromCharCode(65 + index)}`;

/** A chain's almost locked sets of several cells, in its order. */
export const setsOf = ({ links }: InferenceChain): Cells[] =>
  links.flatMap(({ within }) => ('cells' in within && within.cells.length > 1 ? [within.cells] : []));

export function partsOf({ move: { evidence }, position }: Moment): PatternPart[] {
  const withDigit = (cells: Cells, digit: number): Candidate[] => cells.map((cell) => ({ cell, digit }));
  const inCells = (name: string, cells: Cells): PatternPart => ({
    name,
    candidates: cells.flatMap((cell) => candidatesOf(cell, position.candidates[cell])),
  });
  switch (evidence.kind) {
    case 'finned-fish':
      return [
        { name: 'body', candidates: withDigit(evidence.cells, evidence.digit) },
        { name: 'fins', candidates: withDigit(evidence.fins, evidence.digit) },
      ];
    case 'colouring':
      return evidence.clusters
        .flatMap(({ colours }) => colours)
        .map((cells, at) => ({ name: PART_COLOURS[at], candidates: withDigit(cells, evidence.digit) }));
    case 'sue-de-coq':
      return [
        inCells('intersection', evidence.core),
        inCells('line', evidence.lineCells),
        inCells('block', evidence.blockCells),
      ];
    case 'leftovers':
      return [inCells('lines', evidence.inLines), inCells('regions', evidence.inRegions)];
    case 'sum': {
      const { added, subtracted } = evidence.sum;
      return subtracted.length > 0 ? [inCells('innies', added), inCells('outies', subtracted)] : [];
    }
    case 'inference-chain': {
      const sets = setsOf(evidence);
      const ends = (side: 'from' | 'to'): Candidate[] =>
        evidence.links.flatMap((link) => withDigit(link[side].cells, link[side].digit));
      if (sets.length > 0) return sets.map((cells, at) => inCells(setName(at), cells));
      return [
        { name: 'false', candidates: ends('from') },
        { name: 'true', candidates: ends('to') },
      ];
    }
    default:
      return [];
  }
}
