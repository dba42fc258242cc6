/** What the commands that read region boards share. */

import type { CommonFlags } from '../../cli/options.ts';
import type { Reporter } from '../../cli/puzzle-run.ts';
import type { ArgumentKinds } from '../../cli/puzzle-sources.ts';
import type { Report } from '../../pipeline/report.ts';
import { looksLikeBoard } from '../input/reader.ts';
import type { BoardOptions, BoardTask } from '../operation.ts';
import { runOnBoards } from '../stream.ts';

export interface BoardFlags extends CommonFlags, BoardOptions {
  readonly diagnose?: boolean;
}

export const BOARD_ARGUMENTS: ArgumentKinds = {
  looksLikePuzzle: looksLikeBoard,
  command: 'solve queens regions',
  subcommands: ['explain', 'hint', 'generate', 'print'],
};

export const boardReporter =
  <Options extends BoardOptions, Found>(
    task: BoardTask<Options, Found, object>,
    options: NoInfer<Options>,
  ): Reporter =>
  (sources, stream, report) =>
    runOnBoards(task, { options, report }, sources, stream) as AsyncIterable<Report>;
