import { boardOf } from '../../textbook/sudoku/board.ts';
import { candidatesFrom, valuesFrom } from '../../textbook/sudoku/convert.ts';
import type { PassName } from '../../textbook/sudoku/pass-names.ts';
import { STRATEGIES } from '../../textbook/sudoku/strategies.ts';
import { type Candidates, type Puzzle, startingCandidates } from '../model/puzzle.ts';

/** The candidates after one pass of each strategy in turn. Candidates are expanded from the start. */
export function candidatesAfter(puzzle: Puzzle, passes: readonly PassName[]): Candidates {
  const board = boardOf(puzzle.layout);
  let values = valuesFrom(startingCandidates(puzzle), board);
  for (const pass of passes) if (pass !== 'expand') values = STRATEGIES[pass](values, board);
  return candidatesFrom(values, board);
}
