/** `solve queens`: settles which board and which job the arguments mean. */

import { checkTextbookFlags } from '../../../cli/textbook-flags.ts';
import { InputError } from '../../../runtime/errors.ts';
import { closest } from '../../../text/wording.ts';
import { isCountedOneByOne, MAX_COUNT_SIZE } from '../../count/method.ts';
import { makeBoard, type QueensBoard } from '../../model/board.ts';
import type { QueensFlags } from './flags.ts';
import { runList } from './list-action.ts';
import { runTally } from './tally-action.ts';

export async function runQueens(size: string | undefined, flags: QueensFlags): Promise<void> {
  refuseSenseless(flags);
  checkTextbookFlags(flags);
  const board = await boardOf(size === undefined ? undefined : parseSize(size), flags);
  if (flags.tree === undefined) return runOn(board, flags);
  const { withQueensTree } = await import('../../watch/action.ts');
  return withQueensTree(flags.tree, board, flags, runOn);
}

async function runOn(board: QueensBoard, flags: QueensFlags): Promise<void> {
  if (!flags.count) return runList(board, flags);
  if (isCountedOneByOne(board, flags.trace ? { ...flags, engine: 'reference' } : flags)) {
    refuseCounterFlags(flags, `is for whole counts by the fast engine, with N up to ${MAX_COUNT_SIZE}`);
    return runTally(board, flags);
  }
  const { runCount } = await import('../../count/action.ts');
  return runCount(board, flags);
}

function refuseCounterFlags(flags: QueensFlags, reason: string): void {
  for (const name of ['checkpoint', 'shard', 'split'] as const) {
    if (flags[name] !== undefined) throw new InputError(`--${name} ${reason}`);
  }
}

function refuseSenseless(flags: QueensFlags): void {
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
  const command = /^[[(]/.test(text) ? 'check' : closest(text, ['check', 'merge']);
  const advice = command ? `. Did you mean "solve queens ${command}"?` : '';
  throw new InputError(`N must be a whole number from 1 to 10,000,000, not "${text.slice(0, 40)}"${advice}`);
}

async function boardOf(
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
