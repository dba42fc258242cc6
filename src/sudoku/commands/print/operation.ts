/** Proves each puzzle of a book unique, and finds its level and what it shares with its equivalents. */

import { pictureRemarks, placeOf } from '../../../pipeline/batch.ts';
import type { Refusal } from '../../../pipeline/book.ts';
import type { OperationOptions } from '../../../pipeline/operation.ts';
import { printable } from '../../../text/wording.ts';
import { type Answer, solveWithPauses } from '../../engines/solve.ts';
import { type SudokuOperation, sudokuTask } from '../../game.ts';
import type { Level } from '../../logic/catalogue.ts';
import { LARGEST_GRADED_SIZE } from '../../logic/player/grade.ts';
import type { Grid, Puzzle } from '../../model/puzzle.ts';
import { remarksOf } from '../../output/record.ts';
import { verdictMessage } from '../../output/verdict.ts';
import { identityOf } from '../../symmetry/identity.ts';
import { difficultyOf } from '../../tutor/level.ts';

interface Proofread {
  readonly answer: Answer;
  readonly level?: Level;
  /** It needs trial and error. Then only a rating gives it a level. */
  readonly beyond?: boolean;
}

const NEEDS_A_GUESS = 'a player would have to guess; "solve sudoku explain" shows where';

export const operation: SudokuOperation<OperationOptions, Proofread, ProofreadSudoku | Refusal> = {
  name: 'sudoku-print',
  *run({ entry }, { timeout }, deadline) {
    const answer = yield* solveWithPauses(entry, { goal: 'prove', timeout }, deadline);
    if (entry.kind === 'invalid' || answer.verdict !== 'unique' || !answer.solution) return { answer };
    const { puzzle } = entry;
    if (puzzle.layout.size > LARGEST_GRADED_SIZE) return { answer };
    const { level, beyond, rating } = yield* difficultyOf(answer.solution, { puzzle, deadline });
    return { answer, beyond, level: beyond && rating === undefined ? undefined : level };
  },
  record(item, { answer, level, beyond }) {
    const { index, entry } = item;
    const { verdict, solution } = answer;
    const placed = (text: string | undefined): string => `puzzle ${index} (${placeOf(item)}): ${text}`;
    if (entry.kind === 'invalid' || verdict !== 'unique' || !solution)
      return {
        index,
        verdict,
        message: placed([verdictMessage(entry, answer), ...pictureRemarks(entry)].join('; ')),
      };
    const { puzzle } = entry;
    const { notes = [], warning = [] } = remarksOf(entry, answer);
    const [read, ...doubts] = pictureRemarks(entry);
    const reading = read && printable(placed(read));
    const warnings = notes
      .concat(warning, beyond ? NEEDS_A_GUESS : [], doubts)
      .map((text) => printable(placed(text)));
    return { puzzle, solution, level, identity: identityOf(puzzle), reading, warnings };
  },
};

export const task = /* @__PURE__ */ sudokuTask(operation);

export interface ProofreadSudoku {
  readonly puzzle: Puzzle;
  readonly solution: Grid;
  readonly level?: Level;
  readonly identity: string;
  readonly reading?: string;
  readonly warnings?: readonly string[];
}
