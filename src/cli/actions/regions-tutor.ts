import { type ExplainBoardOptions, task as explain } from '../../jobs/regions/regions-explain.task.ts';
import { type HintBoardOptions, task as hint } from '../../jobs/regions/regions-hint.task.ts';
import { looksLikeBoard } from '../../queens/regions/read/reader.ts';
import { regionsPageStart } from '../../render/regions/page.late.ts';
import { pageEnd } from '../../render/sudoku/html/page.late.ts';
import { progressText } from '../progress-argument.ts';
import { runReporter } from '../puzzle-run.ts';
import { BOARD_ARGUMENTS, type BoardFlags, boardReporter } from './regions-run.ts';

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
