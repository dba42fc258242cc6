import { pageEnd, pageStart } from '../../../draw/page/page.late.ts';
import { operateOnOne, printed, streamOf } from '../../../pipeline/api.ts';
import { sourceOf } from '../../../pipeline/api-source.ts';
import { checkOptions, isBoolean, isOneOf } from '../../../pipeline/checks.ts';
import { ASYNC_CHECKS, type AsyncOptions, type TimeoutOption } from '../../../pipeline/options.ts';
import { reportsOf } from '../../../pipeline/printer.ts';
import { InputError } from '../../../runtime/errors.ts';
import type { Narrowed } from '../../../runtime/verdict.ts';
import { sudoku } from '../../game.ts';
import {
  READING_CHECKS,
  type ReadingOptions,
  SEARCH_CHECKS,
  type SearchOptions,
  type SudokuInput,
  type SudokuSource,
} from '../../input/options.ts';
import { TUTOR_STYLES, type TutorStyle } from '../../tutor/moment.ts';
import { operation, task } from './operation.ts';
import type { SudokuExplanation } from './record.ts';

export type { SudokuExplanation };

export interface ExplainSudokuOptions extends SearchOptions {
  /** The steps that give the puzzle its `rating`, or those that a `player` would choose: the default with cages or constraints. */
  readonly style?: TutorStyle;
  /** Uses nested chains in place of trial and error. */
  readonly full?: boolean;
  /** In `text`, explains every single instead of folding runs of them into a list. */
  readonly verbose?: boolean;
  /** In `text`, draws the candidates at each step that is harder than a single. Each of `steps` gains `before`. */
  readonly boards?: boolean;
  /** Makes a web page of the steps too. */
  readonly html?: boolean;
}

type ExplainResult = Narrowed<SudokuExplanation, 'solution' | 'steps'>;

const CHECKS = {
  ...SEARCH_CHECKS,
  style: isOneOf(TUTOR_STYLES),
  full: isBoolean,
  verbose: isBoolean,
  boards: isBoolean,
  html: isBoolean,
};

/** Solves one puzzle step by step, as a person would. Without exactly one solution it gets its diagnosis instead. */
export function explainSudoku(puzzle: SudokuInput, options: ExplainSudokuOptions = {}): ExplainResult {
  checkOptions(options, CHECKS);
  const explained = operateOnOne(sudoku, operation, puzzle, { ...options, format: 'json', diagnose: true });
  return {
    ...explained.record,
    text: printed(task.printer, explained, 'text'),
    ...(options.html && { html: printed(task.printer, explained, 'html') }),
  } as ExplainResult;
}

export interface ExplainSudokusAsHtmlOptions
  extends ReadingOptions,
    TimeoutOption,
    AsyncOptions,
    Pick<ExplainSudokuOptions, 'style' | 'full'> {}

const PAGE_CHECKS = {
  ...READING_CHECKS,
  ...ASYNC_CHECKS,
  style: isOneOf(TUTOR_STYLES),
  full: isBoolean,
};

/** One self-contained web page that steps through the solves of up to 100 puzzles. */
export async function explainSudokusAsHtml(
  puzzles: SudokuSource,
  options: ExplainSudokusAsHtmlOptions = {},
): Promise<string> {
  checkOptions(options, PAGE_CHECKS);
  const { style = 'rating', full, timeout } = options;
  const stream = streamOf(sudoku, options);
  const settings = { colour: false, colourNotes: false, sharesTerminal: false, diagnose: true };
  const reports = reportsOf(
    task,
    { format: 'html', style, full, timeout },
    [sourceOf(sudoku, puzzles)],
    stream,
    settings,
  );
  const decoder = new TextDecoder();
  let articles = '';
  for await (const { output } of reports) {
    for (const piece of output) articles += typeof piece === 'string' ? piece : decoder.decode(piece);
  }
  if (articles === '') throw new InputError('found no puzzle to explain');
  return pageStart('Sudoku') + articles + pageEnd();
}
