/** An answer in each output format. */

import type { ChalkInstance } from 'chalk';
import type { Rendered } from '../../draw/sheet.ts';
import type { Goal } from '../../runtime/verdict.ts';
import { csvLine, jsonLine } from '../../text/record-lines.ts';
import { printable } from '../../text/wording.ts';
import type { Item } from '../batch.ts';
import { sudokuFigure } from '../draw/figure.late.ts';
import type { Answer } from '../engines/solve.ts';
import { gridText } from '../model/puzzle.ts';
import { boardText, dictText } from './board-text.ts';
import { layoutHeader } from './layout-header.ts';
import { resultRecord } from './record.ts';
import type { ResultFormat } from './types.ts';
import { verdictMessage } from './verdict.ts';

interface ResultStyle {
  readonly format: ResultFormat;
  /** `prove` by default. */
  readonly goal?: Goal;
  readonly colours: ChalkInstance;
}

export function resultHeader({ format, goal }: Omit<ResultStyle, 'colours'>): string {
  if (format !== 'csv') return '';
  return csvLine(['puzzle', 'verdict', 'solution', ...(goal === 'count' ? ['count'] : [])]);
}

/** `isFurther` marks a second or later answer for the same puzzle. */
export function renderResult(item: Item, answer: Answer, style: ResultStyle, isFurther = false): Rendered {
  const { format, goal, colours } = style;
  const { entry } = item;
  const { verdict, solution } = answer;
  if (format === 'json') return jsonLine(resultRecord(item, answer));
  if (format === 'csv') {
    const record = resultRecord(item, answer);
    return csvLine([
      record.puzzle,
      verdict,
      record.solution,
      ...(goal === 'count' ? [countText(answer)] : []),
    ]);
  }
  if (goal === 'count') return `${countText(answer) ?? verdict}\n`;

  const startsList = goal === 'all' && !isFurther;
  const gap = (format === 'grid' ? item.index > 1 || isFurther : item.index > 1 && startsList) ? '\n' : '';
  if (entry.kind === 'invalid' || !solution) {
    if (format === 'svg') return { note: `Puzzle ${item.index}, ${failureText(item, answer)}` };
    return `${gap}${format === 'line' ? verdict : failureLine(item, answer)}\n`;
  }
  const { puzzle } = entry;
  if (format === 'svg')
    return sudokuFigure(puzzle, {
      solution,
      caption: goal === 'all' ? undefined : verdictMessage(entry, answer),
    });
  // A solution needs no rule to be read back, but it does need its regions and cages.
  if (format === 'grid')
    return `${gap}${layoutHeader(puzzle, puzzle)}${boardText(puzzle, { solution, colours })}\n`;
  const digits = gridText(solution, puzzle.symbols);
  if (format === 'dict') return `${gap}${dictText(digits)}\n`;
  return `${gap}${digits}${verdict === 'multiple' && goal !== 'all' ? ' multiple' : ''}\n`;
}

/** The line that stands in for a board, without its newline. It reads back in as one invalid puzzle. */
export const failureLine = (item: Item, answer: Answer): string => `# ${failureText(item, answer)}`;

export const failureText = ({ entry }: Item, answer: Answer): string =>
  `${answer.verdict}: ${printable(verdictMessage(entry, answer) ?? '')}`;

export function countText({ count, capped }: Pick<Answer, 'count' | 'capped'>): string | undefined {
  return count === undefined ? undefined : `${count}${capped ? '+' : ''}`;
}
