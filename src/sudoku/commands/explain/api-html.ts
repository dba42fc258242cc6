import { pageEnd, pageStart } from '../../../draw/page/page.late.ts';
import { type SudokuSource, sourceOf } from '../../../pipeline/api-source.ts';
import { ASYNC_CHECKS, checkOptions, isBoolean, isOneOf, TIMEOUT_CHECK } from '../../../pipeline/checks.ts';
import type { AsyncOptions, TimeoutOption } from '../../../pipeline/options.ts';
import type { Report } from '../../../pipeline/report.ts';
import { InputError } from '../../../runtime/errors.ts';
import { runOnPuzzles } from '../../stream.ts';
import { TUTOR_STYLES } from '../../tutor/style.ts';
import { READING_CHECKS, type ReadingOptions, readOptionsOf } from '../api.ts';
import type { ExplainSudokuOptions } from './api.ts';
import { task } from './explain.task.ts';

export interface ExplainSudokusAsHtmlOptions
  extends ReadingOptions,
    TimeoutOption,
    AsyncOptions,
    Pick<ExplainSudokuOptions, 'style' | 'full'> {}

const CHECKS = {
  ...READING_CHECKS,
  ...TIMEOUT_CHECK,
  ...ASYNC_CHECKS,
  style: isOneOf(TUTOR_STYLES),
  full: isBoolean,
};

/** One self-contained web page that steps through the solves of up to 100 puzzles. */
export async function explainSudokusAsHtml(
  puzzles: SudokuSource,
  options: ExplainSudokusAsHtmlOptions = {},
): Promise<string> {
  checkOptions(options, CHECKS);
  const { style = 'rating', full, timeout, threads, signal } = options;
  const settings = {
    options: { format: 'html', style, full, timeout },
    report: { colour: false, colourNotes: false, sharesTerminal: false, diagnose: true },
  } as const;
  const stream = { reading: readOptionsOf(options), threads, signal };
  const reports = runOnPuzzles(task, settings, [sourceOf(puzzles)], stream) as AsyncIterable<Report>;
  const decoder = new TextDecoder();
  let articles = '';
  for await (const { output } of reports) {
    for (const piece of output) articles += typeof piece === 'string' ? piece : decoder.decode(piece);
  }
  if (articles === '') throw new InputError('found no puzzle to explain');
  return pageStart() + articles + pageEnd();
}
