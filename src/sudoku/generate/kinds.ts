/** The kinds of puzzle that can be asked for, under the names that players know. */
import type { ConstraintType } from '../constraints/index.ts';

export interface PuzzleKind {
  /** The constraints that it sets. They propose themselves for the same shape. */
  readonly types: readonly ConstraintType[];
  /** The share of the places that they take in a medium puzzle of this kind alone; for lines, that of the cells. */
  readonly share: number;
  /** The clues without which some relabelling of the digits would give a second solution. */
  fewestClues?(size: number): number;
}

/** In the order in which they are set. What may need another grid comes before what can be read off any. */
export const KINDS = {
  jigsaw: { types: [], share: 0 },
  thermo: { types: ['thermo'], share: 0.5 },
  arrow: { types: ['arrow'], share: 0.5 },
  renban: { types: ['renban'], share: 0.55, fewestClues: () => 1 },
  whisper: { types: ['whisper'], share: 0.5, fewestClues: () => 1 },
  xv: { types: ['xv'], share: 0.15 },
  kropki: { types: ['difference', 'ratio'], share: 0.22 },
  'greater-than': { types: ['greater-than'], share: 0.85 },
  'odd-even': { types: ['odd', 'even'], share: 0.3, fewestClues: (size) => size - 2 },
  sandwich: { types: ['sandwich'], share: 2 },
  killer: { types: ['cage'], share: 1 },
} as const satisfies Record<string, PuzzleKind>;

export type SudokuKind = keyof typeof KINDS;

export const KIND_NAMES = Object.keys(KINDS) as SudokuKind[];
