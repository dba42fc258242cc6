/** Hints for the coloured-region game. */

import { operateOnOne, printed } from '../../../pipeline/api.ts';
import { inputText } from '../../../pipeline/api-source.ts';
import { checkOptions, isBoolean, isOneOf, isPuzzleInput } from '../../../pipeline/checks.ts';
import type { NarrowedHint } from '../../../runtime/verdict.ts';
import { regions } from '../../game.ts';
import type { RegionsHint, RegionsInput } from '../../output/types.ts';
import { EXPLAIN_CHECKS, type ExplainRegionsOptions } from '../explain/api.ts';
import { operation, task } from './operation.ts';

export interface HintRegionsOptions extends Omit<ExplainRegionsOptions, 'html'> {
  /** The player's marks: rows of `Q`, `x` and dots, or a marked copy of the board. */
  readonly progress?: RegionsInput;
  /** Where to look (1), the technique as well (2), or the whole step (3, the default). */
  readonly reveal?: 1 | 2 | 3;
  /** Draws the hint too. */
  readonly svg?: boolean;
}

type RegionsHintResult<Revealed extends keyof RegionsHint = never> = NarrowedHint<
  RegionsHint & { readonly svg?: string },
  {
    finished: 'regions' | 'text';
    mistakes: 'regions' | 'text' | 'mistakes';
    step: 'regions' | 'text' | 'squares' | Revealed;
  }
>;

/** The player's mistakes if there are any, and else the next step. */
export function hintRegionBoard(
  board: RegionsInput,
  options?: HintRegionsOptions & { readonly reveal?: 3 },
): RegionsHintResult<'technique' | 'steps'>;
export function hintRegionBoard(board: RegionsInput, options?: HintRegionsOptions): RegionsHintResult;
export function hintRegionBoard(board: RegionsInput, options: HintRegionsOptions = {}): RegionsHintResult {
  checkOptions(options, {
    ...EXPLAIN_CHECKS,
    progress: isPuzzleInput,
    reveal: isOneOf([1, 2, 3]),
    svg: isBoolean,
  });
  const { reveal = 3, progress, svg } = options;
  const hint = operateOnOne(regions, operation, board, {
    ...options,
    reveal,
    progress: progress === undefined ? undefined : progressOf(progress),
  });
  return { ...hint.record, ...(svg && { svg: printed(task.printer, hint, 'svg') }) } as RegionsHintResult;
}

/** As JSON, rows of marks would be taken for regions. */
const progressOf = (progress: RegionsInput): string =>
  Array.isArray(progress) && typeof progress[0] === 'string' ? progress.join('\n') : inputText(progress);
