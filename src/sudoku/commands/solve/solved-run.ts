/** The results of plain puzzles with one solution each, without the cost of an answer for each. */

import { asciiText } from '#host/bytes';
import { borrowedCopy } from '../../../runtime/borrowed-copy.ts';
import type { Verdict } from '../../../runtime/verdict.ts';
import { textsOfRun } from '../../input/plain-run.ts';
import type { ResultFormat } from '../../output/formats.ts';
import type { SudokuResult } from '../../output/records.ts';
import type { SolvedRun } from '../../solve-batch.ts';
import { runText } from './run-text.late.ts';

/** Text without colours, in borrowed bytes. */
export function renderSolvedRun(
  run: SolvedRun,
  verdict: Verdict,
  format: Exclude<ResultFormat, 'svg'>,
): Uint8Array {
  return format === 'line' ? borrowedCopy(run.solutions) : runText(run, verdict, format);
}

export function solvedRecords({ index, puzzles, solutions }: SolvedRun, verdict: Verdict): SudokuResult[] {
  const solved = asciiText(solutions).split('\n');
  return textsOfRun(puzzles).map((puzzle, k) => ({
    index: index + k,
    line: puzzles.line + k,
    puzzle,
    verdict,
    solution: solved[k],
  }));
}
