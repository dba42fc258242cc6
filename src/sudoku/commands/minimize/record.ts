import type { SudokuResult } from '../../output/types.ts';

/** If its verdict is `unique`, its `puzzle` and constraints are those that are left. */
export interface MinimizedSudoku extends SudokuResult {
  /** It is proved that nothing more can be taken away. On a large grid some of those proofs take too long. */
  readonly minimal?: boolean;
  /** It was harder than the `difficulty` from the start, and is unchanged. */
  readonly tooHard?: true;
}
