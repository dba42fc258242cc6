import { operateOnOne, printed } from '../../../pipeline/api.ts';
import { checkOptions, isBoolean, isString } from '../../../pipeline/checks.ts';
import { TIMEOUT_CHECK, type TimeoutOption } from '../../../pipeline/options.ts';
import type { Narrowed } from '../../../runtime/verdict.ts';
import { regions } from '../../game.ts';
import type { BoardReading } from '../../input/reader.ts';
import type { RegionsExplanation, RegionsInput } from '../../output/types.ts';
import { operation, task } from './operation.ts';

export interface ExplainRegionsOptions extends TimeoutOption, BoardReading {
  /** In `text`, draws the board at each step. */
  readonly boards?: boolean;
  /** Adds a web page that steps through the solve, and needs no other file. */
  readonly html?: boolean;
}

export const EXPLAIN_CHECKS = { ...TIMEOUT_CHECK, field: isString, boards: isBoolean };

/** The steps of a logical solve, from any queens and crosses that are marked. */
export function explainRegionBoard(
  board: RegionsInput,
  options: ExplainRegionsOptions = {},
): Narrowed<RegionsExplanation, 'regions' | 'solution' | 'level' | 'steps' | 'text'> & {
  readonly html?: string;
} {
  checkOptions(options, { ...EXPLAIN_CHECKS, html: isBoolean });
  const explained = operateOnOne(regions, operation, board, options);
  return {
    ...explained.record,
    ...(options.html && { html: `${printed(task.printer, explained, 'html')}\n` }),
  } as ReturnType<typeof explainRegionBoard>;
}
