import {
  type CandidatesFormat,
  candidatesHeader,
  candidatesRecord,
  type FoundCandidates,
  renderCandidates,
} from '../render/sudoku/true-candidates.ts';
import { diagnose } from '../sudoku/diagnose/diagnose.late.ts';
import { digitBit } from '../sudoku/puzzle.ts';
import type { SudokuCandidates } from '../sudoku/records/candidates.ts';
import { solveWithPauses } from '../sudoku/solve.ts';
import { trueCandidates } from '../sudoku/true-candidates.ts';
import { defineOperation, type OperationOptions } from './operation.ts';

interface CandidatesOptions extends OperationOptions {
  readonly format?: CandidatesFormat;
}

export const task = defineOperation<CandidatesOptions, FoundCandidates, SudokuCandidates>({
  name: 'candidates',
  reserved: ['possible'],

  *run({ entry }, options, deadline) {
    const { timeout } = options;
    const timeLimit = deadline.within(timeout);
    const answer = yield* solveWithPauses(entry, { goal: 'prove', timeout }, deadline);
    if (entry.kind === 'invalid') return { answer };
    // Several solutions get no diagnosis, since the candidates show where they differ.
    if (answer.verdict === 'none' && options.diagnose) {
      return { answer: { ...answer, diagnosis: diagnose(entry.puzzle, 'none', timeLimit) } };
    }
    if (!answer.solution) return { answer };
    if (answer.verdict === 'unique') return { answer, possible: Uint32Array.from(answer.solution, digitBit) };
    const possible = yield* trueCandidates(entry.puzzle, timeLimit);
    deadline.check();
    return possible ? { answer, possible } : { answer: { verdict: 'timeout' } };
  },

  record: candidatesRecord,
  render: (item, found, { format = 'grid' }, colours) => renderCandidates(item, found, format, colours),
  header: ({ format }) => candidatesHeader(format),
});
