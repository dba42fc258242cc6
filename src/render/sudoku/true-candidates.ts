/** The true candidates of a puzzle, in each output format. */
import type { ChalkInstance } from 'chalk';
import type { Item } from '../../sudoku/batch.ts';
import { marksText } from '../../sudoku/marks.ts';
import type { Candidates } from '../../sudoku/puzzle.ts';
import type { SudokuCandidates } from '../../sudoku/records/candidates.ts';
import type { Answer } from '../../sudoku/solve.ts';
import { csvLine } from '../data-lines.ts';
import { layoutHeader } from './layout-header.ts';
import { resultRecord } from './record.ts';
import { failureLine, type Rendered, renderResult } from './result.ts';
import { renderUnsolved } from './unsolved.ts';

export type CandidatesFormat = 'grid' | 'line' | 'json' | 'csv' | 'svg';

export interface FoundCandidates {
  readonly answer: Answer;
  readonly possible?: Candidates;
}

export function candidatesRecord(item: Item, { answer, possible }: FoundCandidates): SudokuCandidates {
  const record = resultRecord(item, answer);
  if (!possible || item.entry.kind === 'invalid') return record;
  const { symbols } = item.entry.puzzle;
  return { ...record, possible: Array.from(possible, (mask) => marksText(mask, symbols)) };
}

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
