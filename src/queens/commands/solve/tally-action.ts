import { withOutput } from '../../../cli/output.ts';
import { note } from '../../../cli/terminal.ts';
import { TimeoutError } from '../../../runtime/errors.ts';
import { yieldIfDue } from '../../../runtime/event-loop.ts';
import { counted } from '../../../text/wording.ts';
import { estimatePlacements } from '../../count/estimate.ts';
import { LONG_SECONDS, roughDuration } from '../../count/long-count.ts';
import { refuseSeveralFundamental, wantsSeveral } from '../../engines/solve.ts';
import type { QueensBoard } from '../../model/board.ts';
import type { QueensFlags } from './flags.ts';
import { WatchedSearch } from './search-action.ts';

/** Measured at N = 13 and N = 15. Both engines find fewer on larger boards. */
const PLACEMENTS_PER_SECOND = { reference: 4000, fast: 3_000_000 };

/** Counts placements by finding each. */
export async function runTally(board: QueensBoard, flags: QueensFlags): Promise<void> {
  const search = new WatchedSearch(board, flags, flags);
  if (flags.fundamental && wantsSeveral(flags)) refuseSeveralFundamental(board);
  await withOutput(flags.output, async (output) => {
    warnIfLong(board, flags);
    const isWhole = await search.run(yieldIfDue);
    if (isWhole)
      await output.write(`${search.found}${flags.limit && search.found === flags.limit ? '+' : ''}\n`);
    search.tellStats();
    if (!isWhole)
      throw new TimeoutError(`gave up at the timeout, with ${counted(search.found, 'placement')} counted`);
  });
}

function warnIfLong(board: QueensBoard, { engine = 'fast', trace, limit }: QueensFlags): void {
  // Even a fundamental count goes through most of the other placements.
  const placements = Math.min(estimatePlacements(board) ?? 0, limit || Number.POSITIVE_INFINITY);
  const seconds = placements / PLACEMENTS_PER_SECOND[trace ? 'reference' : engine];
  if (seconds < LONG_SECONDS) return;
  note(
    `finding each placement in turn will take ${roughDuration(seconds)} or more. A whole count by the fast engine is far quicker, and takes --checkpoint FILE and --shard K/M.`,
  );
}
