/** `solve queens`: works out the board from the arguments, then lists or counts its placements. */

import { withOutput } from '../../../cli/output.ts';
import { note } from '../../../cli/terminal.ts';
import { checkTextbookFlags } from '../../../cli/textbook-flags.ts';
import { InputError, TimeoutError } from '../../../runtime/errors.ts';
import { yieldIfDue } from '../../../runtime/pausable.ts';
import { counted, quote } from '../../../text/wording.ts';
import { estimatePlacements, LONG_SECONDS, roughDuration } from '../../count/estimate.ts';
import { isCountedOneByOne, MAX_COUNT_SIZE } from '../../count/method.ts';
import { refuseSeveralFundamental, wantsSeveral } from '../../engines/solve.ts';
import { makeBoard, type QueensBoard } from '../../model/board.ts';
import { runList } from './list-action.ts';
import { type QueensFlags, WatchedSearch } from './search-action.ts';

export async function runQueens(size: string | undefined, flags: QueensFlags): Promise<void> {
  checkFlags(flags);
  checkTextbookFlags(flags);
  const board = await boardOfFlags(size === undefined ? undefined : parseSize(size), flags);
  if (flags.tree === undefined) return runOn(board, flags);
  const { withQueensTree } = await import('../../watch/action.ts');
  return withQueensTree(flags.tree, board, flags, runOn);
}

async function runOn(board: QueensBoard, flags: QueensFlags): Promise<void> {
  if (!flags.count) return runList(board, flags);
  if (isCountedOneByOne(board, flags.trace ? { ...flags, engine: 'reference' } : flags)) {
    refuseCounterFlags(flags, `is for whole counts by the fast engine, with N up to ${MAX_COUNT_SIZE}`);
    return countOneByOne(board, flags);
  }
  const { runCount } = await import('../../count/action.ts');
  return runCount(board, flags);
}

function refuseCounterFlags(flags: QueensFlags, reason: string): void {
  for (const name of ['checkpoint', 'shard', 'split'] as const) {
    if (flags[name] !== undefined) throw new InputError(`--${name} ${reason}`);
  }
}

function checkFlags(flags: QueensFlags): void {
  const { format, count, all, limit = 1 } = flags;
  if (!count) refuseCounterFlags(flags, 'is for counts; add --count');
  if (count && (format === 'board' || format === 'svg')) {
    throw new InputError(`--count prints a number, which --format ${format} cannot draw`);
  }
  if (format === 'svg' && (all || limit !== 1)) {
    throw new InputError('--format svg draws one board; --format board draws several');
  }
}

function parseSize(text: string): number {
  if (/^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text)) return Number(text.replace(/\D/g, ''));
  const advice = /^[[(]/.test(text) ? '. Did you mean "solve queens check"?' : '';
  throw new InputError(`N must be a whole number from 1 to 10,000,000, not ${quote(text)}${advice}`);
}

async function boardOfFlags(
  n: number | undefined,
  { from, place = [], block = [] }: QueensFlags,
): Promise<QueensBoard> {
  if (from === undefined) {
    if (n === undefined) throw new InputError('give the size of the board, as in "solve queens 8"');
    return makeBoard(n, place, block);
  }
  const { readBoardFile } = await import('../input-action.ts');
  const board = await readBoardFile(from, n);
  if (place.length + block.length === 0) return board;
  return makeBoard(board.n, [...board.queens, ...place], [...board.blocked, ...block]);
}

/** Measured at N = 13 and N = 15. Both engines find fewer on larger boards. */
const PLACEMENTS_PER_SECOND = { reference: 4000, fast: 3_000_000 };

async function countOneByOne(board: QueensBoard, flags: QueensFlags): Promise<void> {
  const search = new WatchedSearch(board, flags, flags);
  if (flags.fundamental && wantsSeveral(flags)) refuseSeveralFundamental(board);
  await withOutput(flags.output, async (output) => {
    warnIfCountIsLong(board, flags);
    const hasFinished = await search.run(yieldIfDue);
    if (hasFinished)
      await output.write(`${search.found}${flags.limit && search.found === flags.limit ? '+' : ''}\n`);
    search.tellStats();
    if (!hasFinished)
      throw new TimeoutError(`gave up at the timeout, with ${counted(search.found, 'placement')} counted`);
  });
}

function warnIfCountIsLong(board: QueensBoard, { engine = 'fast', trace, limit }: QueensFlags): void {
  // Even a fundamental count goes through most of the other placements.
  const placements = Math.min(estimatePlacements(board) ?? 0, limit || Number.POSITIVE_INFINITY);
  const seconds = placements / PLACEMENTS_PER_SECOND[trace ? 'reference' : engine];
  if (seconds < LONG_SECONDS) return;
  note(
    `finding each placement in turn will take ${roughDuration(seconds)} or more. A whole count by the fast engine is far quicker, and takes --checkpoint FILE and --shard K/M.`,
  );
}
