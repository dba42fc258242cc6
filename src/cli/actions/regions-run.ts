/** What the commands that read region boards share. */
import type { BoardOptions, BoardTask } from '../../jobs/regions/operation.ts';
import { runOnBoards } from '../../jobs/regions/stream.ts';
import type { Report } from '../../jobs/report.ts';
import { looksLikeBoard } from '../../queens/regions/read/reader.ts';
import type { CommonFlags } from '../options.ts';
import type { Reporter } from '../puzzle-run.ts';
import type { ArgumentKinds } from '../puzzle-sources.ts';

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
