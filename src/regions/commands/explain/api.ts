import { pageEnd } from '../../../draw/page/page.late.ts';
import { checkOptions, isBoolean, TIMEOUT_CHECK } from '../../../pipeline/checks.ts';
import type { TimeoutOption } from '../../../pipeline/options.ts';
import { Deadline } from '../../../runtime/deadline.ts';
import { finish } from '../../../runtime/pausable.ts';
import type { Narrowed } from '../../../runtime/verdict.ts';
import { operateOnBoard } from '../../operation.ts';
import type { RegionsExplanation } from '../../output/records.ts';
import { itemOf, type RegionsInput } from '../api.ts';
import { regionsExplanationHtml, regionsPageStart } from './page.late.ts';
import { task as explainTask } from './regions-explain.task.ts';

export interface ExplainRegionsOptions extends TimeoutOption {
  /** In `text`, draws the board at each step. */
  readonly boards?: boolean;
  /** Adds a web page that steps through the solve, and needs no other file. */
  readonly html?: boolean;
}

export const EXPLAIN_CHECKS = { ...TIMEOUT_CHECK, boards: isBoolean };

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
