/** Explanations and hints for the coloured-region game. */

import { figuresSvg } from '../../../draw/sheet.ts';
import { checkOptions, isBoolean, isOneOf } from '../../../pipeline/checks.ts';
import { Deadline } from '../../../runtime/deadline.ts';
import { finish } from '../../../runtime/pausable.ts';
import type { Narrowed } from '../../../runtime/verdict.ts';
import { isSudokuInput, type SudokuInput, textOf } from '../../../sudoku/commands/api.ts';
import { operateOnBoard } from '../../operation.ts';
import type { RegionsHint } from '../../output/records.ts';
import { failureFigure } from '../../output/result.ts';
import { itemOf, type RegionsInput } from '../api.ts';
import { EXPLAIN_CHECKS, type ExplainRegionsOptions } from '../explain/api.ts';
import { task as hintTask } from './regions-hint.task.ts';
import { adviceFigures } from './text.ts';

export interface HintRegionsOptions extends Omit<ExplainRegionsOptions, 'html'> {
  /** The player's marks: rows of `Q`, `x` and dots, or a marked copy of the board. */
  readonly progress?: RegionsInput;
  /** Where to look (1), the technique as well (2), or the whole step (3, the default). */
  readonly reveal?: 1 | 2 | 3;
  /** Draws the hint too. */
  readonly svg?: boolean;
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
