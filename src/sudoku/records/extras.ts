import type { SearchStats } from '../engines/engine.ts';

export type CheckOutcome = 'right' | 'wrong' | 'missing';

/** What a result gains on request. Under `keep` it also has the other fields of its input. */
export interface SudokuExtras {
  /** Under `check`: whether the solution that came with the puzzle solves it. */
  readonly check?: CheckOutcome;
  /** Under `stats`: the counts of this puzzle's own search. */
  readonly stats?: SearchStats;
}
