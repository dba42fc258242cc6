/** Explanations and hints for the coloured-region game. */

import type { TimeoutOption } from '../../jobs/options.ts';
import { operateOnBoard } from '../../jobs/regions/operation.ts';
import { task as explainTask } from '../../jobs/regions/regions-explain.task.ts';
import { task as hintTask } from '../../jobs/regions/regions-hint.task.ts';
import type { RegionsExplanation, RegionsHint } from '../../queens/regions/records.ts';
import { adviceFigures } from '../../render/regions/hint.ts';
import { regionsExplanationHtml, regionsPageStart } from '../../render/regions/page.late.ts';
import { failureFigure } from '../../render/regions/result.ts';
import { figuresSvg } from '../../render/sheet.ts';
import { pageEnd } from '../../render/sudoku/html/page.late.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { finish } from '../../runtime/pausable.ts';
import type { Narrowed } from '../../sudoku/records/narrowed.ts';
import { checkOptions, isBoolean, isOneOf, TIMEOUT_CHECK } from '../options.ts';
import { isSudokuInput, type SudokuInput, textOf } from '../reading.ts';
import { itemOf } from './input.ts';
import type { RegionsInput } from './input-types.ts';

export interface ExplainRegionsOptions extends TimeoutOption {
  /** In `text`, draws the board at each step. */
  readonly boards?: boolean;
  /** Adds a web page that steps through the solve, and needs no other file. */
  readonly html?: boolean;
}

export interface HintRegionsOptions extends Omit<ExplainRegionsOptions, 'html'> {
  /** The player's marks: rows of `Q`, `x` and dots, or a marked copy of the board. */
  readonly progress?: RegionsInput;
  /** Where to look (1), the technique as well (2), or the whole step (3, the default). */
  readonly reveal?: 1 | 2 | 3;
  /** Draws the hint too. */
  readonly svg?: boolean;
}

const EXPLAIN_CHECKS = { ...TIMEOUT_CHECK, boards: isBoolean };

/** The steps of a logical solve, from any queens and crosses that are marked. */
export function explainRegionBoard(
  board: RegionsInput,
  options: ExplainRegionsOptions = {},
): Narrowed<RegionsExplanation, 'regions' | 'solution' | 'level' | 'steps' | 'text'> & {
  readonly html?: string;
} {
  checkOptions(options, { ...EXPLAIN_CHECKS, html: isBoolean });
  const item = itemOf(board);
  const outcome = finish(operateOnBoard(explainTask, item, options, Deadline.never));
  return {
    ...explainTask.record(item, outcome, options),
    ...(options.html && {
      html: regionsPageStart() + regionsExplanationHtml(item, outcome.answer, outcome.found) + pageEnd(),
    }),
  } as ReturnType<typeof explainRegionBoard>;
}

/** The player's mistakes if there are any, and else the next step. */
export function hintRegionBoard(
  board: RegionsInput,
  options: HintRegionsOptions = {},
): Narrowed<RegionsHint, 'regions' | 'hint' | 'text'> & { readonly svg?: string } {
  checkOptions(options, {
    ...EXPLAIN_CHECKS,
    progress: isSudokuInput,
    reveal: isOneOf([1, 2, 3]),
    svg: isBoolean,
  });
  const { reveal = 3, progress, svg } = options;
  const item = itemOf(board);
  const question = {
    ...options,
    reveal,
    progress: progress === undefined ? undefined : progressOf(progress),
  };
  const outcome = finish(operateOnBoard(hintTask, item, question, Deadline.never));
  const { answer, found } = outcome;
  return {
    ...hintTask.record(item, outcome, question),
    ...(svg && { svg: figuresSvg(found ? adviceFigures(found, reveal) : [failureFigure(item, answer)]) }),
  } as ReturnType<typeof hintRegionBoard>;
}

/** As JSON, rows of marks would be taken for regions. */
const progressOf = (progress: RegionsInput): string =>
  Array.isArray(progress) && typeof progress[0] === 'string'
    ? progress.join('\n')
    : textOf(progress as SudokuInput);
