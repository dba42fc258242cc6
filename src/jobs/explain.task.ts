import { explanationHtml, pageEnd, pageStart } from '../render/sudoku/html/page.late.ts';
import { explanationRecord, explanationText } from '../render/sudoku/tutor/explanation.ts';
import { InputError } from '../runtime/errors.ts';
import type { Proven } from '../sudoku/proven.ts';
import type { ExplanationRecord } from '../sudoku/records/tutor.ts';
import { defaultStyle, type TutorStyle } from '../sudoku/tutor/style.ts';
import { type Explanation, explainEntry } from '../sudoku/tutor/tutor.ts';
import { defineOperation, type OperationOptions } from './operation.ts';

interface ExplainOptions extends OperationOptions {
  readonly format?: 'text' | 'json' | 'html';
  readonly style?: TutorStyle;
  readonly full?: boolean;
  readonly verbose?: boolean;
  readonly boards?: boolean;
}

/** Each takes about half a megabyte, and a browser must hold them all. */
const MOST_ON_A_PAGE = 100;

export const task = defineOperation<ExplainOptions, Proven<Explanation>, ExplanationRecord>({
  name: 'explain',
  reserved: ['rating', 'beyond', 'level', 'technique', 'steps', 'text', 'html'],
  run({ entry, index }, { format, style = defaultStyle(format), full, timeout, diagnose }, deadline) {
    if (format === 'html' && index > MOST_ON_A_PAGE)
      throw new InputError(`one web page holds at most ${MOST_ON_A_PAGE} puzzles; explain fewer at a time`);
    return explainEntry(entry, { style, full, timeout, diagnose }, deadline);
  },
  record: explanationRecord,
  render(item, proven, { format, verbose, boards }, colours) {
    if (format === 'html') return explanationHtml(item, proven);
    return `${item.index > 1 ? '\n' : ''}${explanationText(item, proven, { verbose, boards, colours })}\n`;
  },
  header: ({ format }) => (format === 'html' ? pageStart() : ''),
  footer: ({ format }) => (format === 'html' ? pageEnd() : ''),
});
