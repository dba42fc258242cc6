import { progressText } from '../../cli/progress-argument.ts';
import { runReporter } from '../../cli/puzzle-run.ts';
import { pageEnd } from '../../draw/page/page.late.ts';
import { looksLikeBoard } from '../input/reader.ts';
import { regionsPageStart } from './explain/page.late.ts';
import { type ExplainBoardOptions, task as explain } from './explain/regions-explain.task.ts';
import { type HintBoardOptions, task as hint } from './hint/regions-hint.task.ts';
import { BOARD_ARGUMENTS, type BoardFlags, boardReporter } from './run.ts';

const STYLE = { argumentKinds: BOARD_ARGUMENTS };

export const explainRegionsAction = (
  inputs: string[],
  flags: BoardFlags & ExplainBoardOptions,
): Promise<void> =>
  runReporter(boardReporter(explain, flags), inputs, flags, {
    ...STYLE,
    ...(flags.format === 'html' && { header: regionsPageStart(), footer: pageEnd() }),
  });

export async function hintRegionsAction(
  inputs: string[],
  flags: BoardFlags & HintBoardOptions,
): Promise<void> {
  const progress =
    flags.progress === undefined ? undefined : await progressText(flags.progress, inputs, looksLikeMarks);
  return runReporter(boardReporter(hint, { ...flags, progress }), inputs, flags, STYLE);
}

const looksLikeMarks = (argument: string): boolean =>
  /^[.Qqx\s/]{16,}$/i.test(argument) || looksLikeBoard(argument);
