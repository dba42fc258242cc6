import type { Refusal } from '../../../pipeline/book.ts';
import type { TimeoutOption } from '../../../pipeline/options.ts';
import type { Task } from '../../../pipeline/task.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { printable } from '../../../text/wording.ts';
import { type Batch, type Item, itemsOf } from '../../batch.ts';
import { solveEntry } from '../../engines/solve.ts';
import { levelOfPuzzle } from '../../logic/level.ts';
import { remarksOf } from '../../output/remarks.ts';
import { verdictMessage } from '../../output/verdict.ts';
import { identityOf } from '../../symmetry/identity.ts';
import type { ProofreadSudoku } from './book-entry.ts';

/** Proves each puzzle of a book unique, and finds its level and what it shares with its equivalents. */
export const task: Task<TimeoutOption, Batch, (ProofreadSudoku | Refusal)[]> = {
  name: 'print',
  prepare:
    ({ timeout }) =>
    (batch, deadline) =>
      Array.from(itemsOf(batch), (item) => proofread(item, timeout, deadline)),
};

function proofread(
  { index, source, entry }: Item,
  timeout: number | undefined,
  deadline: Deadline,
): ProofreadSudoku | Refusal {
  const answer = solveEntry(entry, { goal: 'prove', timeout }, deadline);
  const { verdict, solution } = answer;
  const placed = (text: string | undefined): string =>
    `puzzle ${index} (${source}, line ${entry.line}): ${text}`;
  if (entry.kind === 'puzzle' && verdict === 'unique' && solution) {
    const { puzzle } = entry;
    const { notes = [], warning = [] } = remarksOf(entry, answer);
    return {
      puzzle,
      solution,
      level: levelOfPuzzle(puzzle, deadline),
      identity: identityOf(puzzle, solution),
      warnings: notes.concat(warning).map((text) => printable(placed(text))),
    };
  }
  return { index, verdict, message: placed(verdictMessage(entry, answer)) };
}
