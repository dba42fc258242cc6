import type { ChalkInstance } from 'chalk';
import type { Rendered } from '../../../draw/sheet.ts';
import type { OperationOptions } from '../../../pipeline/operation.ts';
import { csvLine } from '../../../text/records.ts';
import type { Item } from '../../batch.ts';
import { diagnose } from '../../diagnosis/diagnose.late.ts';
import { solveWithPauses } from '../../engines/solve.ts';
import { type SudokuOperation, sudokuTask } from '../../game.ts';
import { digitBit } from '../../model/puzzle.ts';
import { layoutHeader } from '../../output/layout-header.ts';
import { failureLine, renderResult } from '../../output/result.ts';
import { renderUnsolved } from '../../output/unsolved.ts';
import { candidatesRecord, type FoundCandidates, type SudokuCandidates } from './record.ts';
import { trueCandidates } from './true-candidates.ts';

interface CandidatesOptions extends OperationOptions {
  readonly format?: CandidatesFormat;
}

export const operation: SudokuOperation<CandidatesOptions, FoundCandidates, SudokuCandidates> = {
  name: 'sudoku-candidates',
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
};

export const task = /* @__PURE__ */ sudokuTask(operation, {
  render: (item, found, { format = 'grid' }, colours) => renderCandidates(item, found, format, colours),
  header: ({ format }) => candidatesHeader(format),
});

export type CandidatesFormat = 'grid' | 'line' | 'json' | 'csv' | 'svg';

export const candidatesHeader = (format?: CandidatesFormat): string =>
  format === 'csv' ? csvLine(['puzzle', 'verdict', 'possible']) : '';

export function renderCandidates(
  item: Item,
  found: FoundCandidates,
  format: CandidatesFormat,
  colours: ChalkInstance,
): Rendered {
  const { entry, index, previous } = item;
  const { answer, possible } = found;
  if (format === 'line' || format === 'csv') {
    const record = candidatesRecord(item, found);
    const cells = record.possible?.join(' ');
    return format === 'csv'
      ? csvLine([record.puzzle, answer.verdict, cells])
      : `${cells ?? answer.verdict}\n`;
  }
  if (entry.kind === 'puzzle' && possible) {
    const puzzle = { ...entry.puzzle, candidates: possible };
    return renderUnsolved({ ...item, entry: { ...entry, puzzle } }, { format, colours });
  }
  if (entry.kind === 'invalid' || format === 'svg')
    return renderResult(item, answer, { format, colours, goal: 'prove' });
  // The header of the next puzzle will say only what differs from this one's.
  return `${index > 1 ? '\n' : ''}${layoutHeader(entry.puzzle, previous)}${failureLine(item, answer)}\n`;
}
