/** The kinds of puzzle that can be asked for, under the names that players know. */

import type { ConstraintType } from '../../constraints/index.ts';

export interface PuzzleKind {
  /** The constraints that it sets. Their proposals must all have the same shape. */
  readonly types: readonly ConstraintType[];
  /** The share of their places that they take in a puzzle of this kind alone, from easy to diabolical. */
  readonly shares?: readonly number[];
  /** The share of the cells that an easy puzzle is given at least, where it would else look barer than a hard one. */
  readonly easyClues?: number;
  /** The constraints which say that all its marks are given. They stand in for clues, where very few are wanted. */
  readonly negatives?: readonly ConstraintType[];
  /** The clues without which some relabelling of the digits would give a second solution. */
  fewestClues?(size: number): number;
}

/** In the order in which they are set: kinds that may need a new grid come before those that fit any grid. */
export const PUZZLE_KINDS = {
  jigsaw: { types: [] },
  thermo: { types: ['thermo'], shares: [0.6, 0.52, 0.45, 0.4] },
  arrow: { types: ['arrow'], shares: [0.55, 0.5, 0.45, 0.4], easyClues: 0.17 },
  renban: { types: ['renban'], shares: [0.6, 0.55, 0.5, 0.45], fewestClues: () => 1 },
  whisper: { types: ['whisper'], shares: [0.55, 0.5, 0.45, 0.4], fewestClues: () => 1 },
  xv: { types: ['xv'], shares: [0.18, 0.15, 0.13, 0.11], easyClues: 0.15, negatives: ['negative-xv'] },
  kropki: {
    types: ['difference', 'ratio'],
    shares: [0.26, 0.22, 0.18, 0.15],
    easyClues: 0.2,
    negatives: ['negative-difference', 'negative-ratio'],
  },
  'greater-than': { types: ['greater-than'], shares: [1, 1, 0.85, 0.7], easyClues: 0.12 },
  'odd-even': { types: ['odd', 'even'], shares: [0.4, 0.33, 0.3, 0.25], fewestClues: (size) => size - 2 },
  sandwich: { types: ['sandwich'], shares: [1, 1, 0.7, 0.55], easyClues: 0.22 },
  killer: { types: ['cage'] },
} as const satisfies Record<string, PuzzleKind>;

export type SudokuKind = keyof typeof PUZZLE_KINDS;

export const KIND_NAMES = Object.keys(PUZZLE_KINDS) as SudokuKind[];
