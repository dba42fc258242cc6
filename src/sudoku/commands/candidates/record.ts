import type { Item } from '../../batch.ts';
import type { Answer } from '../../engines/solve.ts';
import { type Candidates, marksTexts } from '../../model/puzzle.ts';
import { resultRecord } from '../../output/record.ts';
import type { SudokuResult } from '../../output/types.ts';

export interface SudokuCandidates extends SudokuResult {
  /** For each cell, row by row, the digits that it holds in some solution, such as `147`. */
  readonly possible?: readonly string[];
}

export interface FoundCandidates {
  readonly answer: Answer;
  readonly possible?: Candidates;
}

export function candidatesRecord(item: Item, { answer, possible }: FoundCandidates): SudokuCandidates {
  const record = resultRecord(item, answer);
  if (!possible || item.entry.kind === 'invalid') return record;
  return { ...record, possible: marksTexts(possible, item.entry.puzzle.symbols) };
}
