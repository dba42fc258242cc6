import { operateOnOne } from '../../../pipeline/api.ts';
import { checkOptions, isBoolean, isOneOf, TIMEOUT_CHECK } from '../../../pipeline/checks.ts';
import { SEARCH_EXTRAS_CHECKS, type SearchExtrasOptions } from '../../../pipeline/extras-options.ts';
import type { TimeoutOption } from '../../../pipeline/options.ts';
import type { Narrowed } from '../../../runtime/verdict.ts';
import type { ExplanationRecord } from '../../tutor/records.ts';
import { TUTOR_STYLES, type TutorStyle } from '../../tutor/style.ts';
import { READING_CHECKS, type ReadingOptions, type SudokuInput } from '../api.ts';
import { task } from './explain.task.ts';

export interface ExplainSudokuOptions extends ReadingOptions, TimeoutOption, SearchExtrasOptions {
  /** The steps that give the puzzle its `rating` (the default), or those that a `player` would choose. */
  readonly style?: TutorStyle;
  /** Uses nested chains in place of trial and error. */
  readonly full?: boolean;
  /** In `text`, explains every single instead of folding runs of them into a list. */
  readonly verbose?: boolean;
  /** In `text`, draws the candidates at each step that is harder than a single. */
  readonly boards?: boolean;
  /** Makes a web page of the steps too. */
  readonly html?: boolean;
}

export interface SudokuExplanation extends ExplanationRecord {
  /** The whole explanation as the command prints it. */
  readonly text: string;
  /** A self-contained page with a picture for each step, if it was asked for. */
  readonly html?: string;
}

type ExplainResult = Narrowed<SudokuExplanation, 'solution' | 'steps'>;

const CHECKS = {
  ...READING_CHECKS,
  ...TIMEOUT_CHECK,
  ...SEARCH_EXTRAS_CHECKS,
  style: isOneOf(TUTOR_STYLES),
  full: isBoolean,
  verbose: isBoolean,
  boards: isBoolean,
  html: isBoolean,
};

/** Solves one puzzle step by step, as a person would. Without exactly one solution it gets its diagnosis instead. */
export function explainSudoku(puzzle: SudokuInput, options: ExplainSudokuOptions = {}): ExplainResult {
  checkOptions(options, CHECKS);
  const { style = 'rating' } = options;
  const { record, text } = operateOnOne(task, puzzle, { ...options, style, diagnose: true });
  return { ...record(), text: text('text'), ...(options.html && { html: text('html') }) } as ExplainResult;
}
