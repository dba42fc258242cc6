/** The true candidates of a puzzle: for each cell, the digits that it holds in some solution. */

import type { ChalkInstance } from 'chalk';
import type { Rendered } from '../../../draw/sheet.ts';
import type { OperationOptions } from '../../../pipeline/operation.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import { csvLine } from '../../../text/record-lines.ts';
import type { Item } from '../../batch.ts';
import { diagnose } from '../../diagnosis/diagnose.late.ts';
import { fastEngine } from '../../engines/fast.ts';
import { FreeDigits } from '../../engines/general/free-digits.ts';
import { searchUntil, solveWithPauses } from '../../engines/solve.ts';
import { type SudokuOperation, sudokuTask } from '../../game.ts';
import { type Candidates, digitBit, type Puzzle, startingCandidates } from '../../model/puzzle.ts';
import { layoutHeader } from '../../output/layout-header.ts';
import { failureLine, renderResult } from '../../output/result.ts';
import { renderUnsolved } from '../../output/unsolved.ts';
import { candidatesRecord, type FoundCandidates, type SudokuCandidates } from './record.ts';

interface CandidatesOptions extends OperationOptions {
  readonly format?: 'grid' | 'line' | 'json' | 'csv' | 'svg';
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
  render: renderCandidates,
  header: ({ format }) => (format === 'csv' ? csvLine(['puzzle', 'verdict', 'possible']) : ''),
});

function renderCandidates(
  item: Item,
  found: FoundCandidates,
  { format = 'grid' }: CandidatesOptions,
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
  if (entry.kind === 'invalid' || format === 'svg') return renderResult(item, answer, { format, colours });
  // The header of the next puzzle will say only what differs from this one's.
  return `${index > 1 ? '\n' : ''}${layoutHeader(entry.puzzle, previous)}${failureLine(item, answer)}\n`;
}

/** A puzzle with fewer solutions than this is settled by listing them, in one search. */
const MOST_LISTED = 200;

/**
 * For each cell, the digits that it holds in some solution; `undefined` if time runs out. Beyond the first
 * solutions, each search asks one cell for a digit that it has not shown yet.
 */
function* trueCandidates(puzzle: Puzzle, timeLimit: Deadline): Pausable<Candidates | undefined> {
  const { layout } = puzzle;
  const open = startingCandidates(puzzle);
  const seen = new Uint32Array(open.length);
  // Where one of these digits can stand, so can all.
  const free = new FreeDigits(layout, open).mask;

  /** Notes the digits of up to `limit` solutions, and returns how many it found. */
  function* look(candidates: Candidates, limit: number): Pausable<number | undefined> {
    const search = fastEngine(layout, candidates);
    try {
      for (let count = 0; count < limit; count++) {
        if (timeLimit.passed() || !(yield* searchUntil(count + 1, search, timeLimit))) return undefined;
        if (search.found === count) return count;
        for (const [cell, digit] of search.solution().entries()) {
          seen[cell] |= digitBit(digit) & free ? free : digitBit(digit);
        }
      }
      return limit;
    } finally {
      search.close();
    }
  }

  const listed = yield* look(open, MOST_LISTED);
  if (listed === undefined) return undefined;
  if (listed < MOST_LISTED) return seen;
  for (let cell = 0; cell < open.length; cell++) {
    while (open[cell] !== seen[cell]) {
      const found = yield* look(open.with(cell, open[cell] & ~seen[cell]), 1);
      if (found === undefined) return undefined;
      if (found === 0) open[cell] = seen[cell];
    }
    yield 'paused';
  }
  return seen;
}
