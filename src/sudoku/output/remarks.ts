/** What a result says about how its puzzle was read, and about a solution that came with it. */

import { counted } from '../../text/wording.ts';
import type { Item } from '../batch.ts';
import type { Answer } from '../engines/solve.ts';
import type { PuzzleEntry } from '../input/entry.ts';
import { cellName, defaultSymbols, gridText } from '../model/puzzle.ts';
import type { SudokuRemarks } from './records.ts';

export function remarksOf(entry: Item['entry'], answer?: Answer): SudokuRemarks {
  if (entry.kind === 'invalid' || !entry.annotations) return {};
  const { notes, read, unread } = entry.annotations;
  const warning = answer && disagreement(entry, answer);
  return {
    ...(read && { read }),
    ...(unread && { unread }),
    ...(notes && { notes }),
    ...(warning && { warning }),
  };
}

/** One of several solutions may differ from the puzzle's own, so only `unique` and `none` can disagree with it. */
function disagreement(
  { puzzle, annotations }: PuzzleEntry,
  { verdict, solution }: Answer,
): string | undefined {
  const theirs = annotations?.solution;
  if (!theirs) return undefined;
  const start = 'the solution that came with the puzzle disagrees with ours';
  if (verdict === 'none') return theirs.includes('.') ? undefined : `${start}: we find none`;
  if (verdict !== 'unique' || !solution) return undefined;
  const { size } = puzzle.layout;
  const ours = gridText(solution, defaultSymbols(size));
  const wrong = [...solution.keys()].filter((cell) => theirs[cell] !== '.' && theirs[cell] !== ours[cell]);
  if (wrong.length === 0) return undefined;
  const [first] = wrong;
  const example = `${cellName(first, size)} is ${theirs[first]} there and ${ours[first]} here`;
  return `${start} in ${counted(wrong.length, 'cell')}: ${example}`;
}
