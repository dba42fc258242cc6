import { pageEnd, pageStart } from '../../../draw/page/page.late.ts';
import type { OperationOptions } from '../../../pipeline/operation.ts';
import { InputError } from '../../../runtime/errors.ts';
import type { Proven } from '../../engines/solve.ts';
import { type SudokuOperation, sudokuTask } from '../../game.ts';
import { defaultStyle, type TutorStyle } from '../../tutor/moment.ts';
import { type Explanation, explainEntry } from '../../tutor/tutor.ts';
import { explanationHtml } from './page.late.ts';
import type { ExplanationRecord } from './record.ts';
import { explanationRecord, explanationText } from './text.ts';

interface ExplainOptions extends OperationOptions {
  readonly format?: 'text' | 'json' | 'html';
  readonly style?: TutorStyle;
  readonly full?: boolean;
  readonly verbose?: boolean;
  readonly boards?: boolean;
}

/** Each puzzle takes about half a megabyte, and a browser must hold them all. */
const MOST_ON_A_PAGE = 100;

export const operation: SudokuOperation<ExplainOptions, Proven<Explanation>, ExplanationRecord> = {
  name: 'sudoku-explain',
  reserved: ['rating', 'beyond', 'level', 'technique', 'steps', 'text', 'html'],
  run({ entry, index }, { format, style = defaultStyle(format), full, timeout, diagnose }, deadline) {
    if (format === 'html' && index > MOST_ON_A_PAGE)
      throw new InputError(`one web page holds at most ${MOST_ON_A_PAGE} puzzles; explain fewer at a time`);
    return explainEntry(entry, { style, full, timeout, diagnose }, deadline);
  },
  record: (item, proven, { boards }) => explanationRecord(item, proven, boards),
};

export const task = /* @__PURE__ */ sudokuTask(operation, {
  render(item, proven, { format, verbose, boards }, colours) {
    if (format === 'html') return explanationHtml(item, proven);
    return `${item.index > 1 ? '\n' : ''}${explanationText(item, proven, { verbose, boards, colours })}\n`;
  },
  header: ({ format }) => (format === 'html' ? pageStart('Sudoku') : ''),
  footer: ({ format }) => (format === 'html' ? pageEnd() : ''),
});
