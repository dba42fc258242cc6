/** What listing and counting one by one share: the flags of `solve queens`, and the search that they set up. */

import { now } from '#host/clock';
import { startProgress } from '../../../cli/progress.ts';
import { tell } from '../../../cli/terminal.ts';
import type { TextbookFlags } from '../../../cli/textbook-flags.ts';
import { TraceWriter } from '../../../cli/trace.ts';
import { Deadline } from '../../../runtime/deadline.ts';
import { yieldIfDue } from '../../../runtime/pausable.ts';
import { counted, duration } from '../../../text/wording.ts';
import type { QueensStep } from '../../../textbook/queens.ts';
import type { CountFlags } from '../../count/action.ts';
import { estimatePlacements } from '../../count/estimate.ts';
import { describeClasses } from '../../count/tally.ts';
import { type Listing, noEffort, placementsIn } from '../../engines/listing.ts';
import { findPlacements, type Query, wantsSeveral } from '../../engines/solve.ts';
import { isConstrained, type QueensBoard, type Square } from '../../model/board.ts';
import { Symmetries } from '../../model/symmetry.ts';
import type { QueensFormat } from '../../output/formats.ts';
import { queensTraceStyle } from '../../watch/trace.ts';

export interface QueensFlags extends CountFlags, TextbookFlags {
  readonly format: QueensFormat;
  readonly one?: boolean;
  readonly seed?: number;
  readonly all?: boolean;
  readonly count?: boolean;
  readonly limit?: number;
  readonly place?: readonly Square[];
  readonly block?: readonly Square[];
  readonly from?: string;
  /** Not a flag: it receives the steps for `--tree`. */
  readonly onStep?: (step: QueensStep) => void;
}

/** Progress stops here, since a list may be longer than its estimate. */
const NEARLY_DONE = 0.99;

/** A search as the command runs it: with its timeout, trace, progress and statistics, and open to Ctrl-C. */
export class WatchedSearch {
  found = 0;
  private readonly start = now();
  private readonly effort = noEffort();
  private readonly classesOfSize = new Map([8, 4, 2, 1].map((size) => [size, 0]));
  private readonly trace?: TraceWriter<QueensStep>;
  private readonly listing: Listing;

  constructor(
    private readonly board: QueensBoard,
    private readonly query: Query,
    private readonly flags: QueensFlags,
  ) {
    this.trace = flags.trace
      ? new TraceWriter((colours) => queensTraceStyle(colours, board.n), flags.depth)
      : undefined;
    const onStep = (step: QueensStep): void => {
      this.trace?.add(step);
      flags.onStep?.(step);
    };
    this.listing = findPlacements(
      board,
      { ...query, onStep: (this.trace ?? flags.onStep) && onStep },
      this.effort,
    );
  }

  get isTraced(): boolean {
    return this.trace !== undefined;
  }

  /** Hands each batch that is not empty to `use`. Resolves to whether the search ended before the timeout. */
  async run(use: (batch: Int32Array) => Promise<void>, { isOnTerminal = false } = {}): Promise<boolean> {
    const deadline = Deadline.after(this.flags.timeout);
    const expected = expectedPlacements(this.board, this.query);
    const progress = this.trace ? undefined : startProgress(expected ? 'placements' : 'nodes');
    try {
      for (const batch of this.listing) {
        await this.trace?.flush();
        if (deadline.passed()) return false;
        if (expected) progress?.update(this.found, Math.min(this.found / expected, NEARLY_DONE));
        else progress?.update(this.effort.nodes);
        // The progress line would overwrite the unfinished line of a list.
        if (isOnTerminal && batch.length > 0) progress?.stop();
        this.record(batch);
        await (batch.length > 0 ? use(batch) : yieldIfDue());
      }
      return true;
    } finally {
      progress?.stop();
      await this.trace?.finish();
    }
  }

  tellStats(): void {
    if (!this.flags.stats) return;
    const sizes = [...this.classesOfSize].filter(([, classes]) => classes > 0);
    const classes = describeClasses(sizes.map(([size, classes]) => ({ size, classes: BigInt(classes) })));
    const work = `${counted(this.effort.nodes, 'node')}, ${counted(this.effort.prunings, 'pruning')}`;
    const found = counted(this.found, 'placement') + (this.flags.fundamental ? `, for ${classes}` : '');
    tell(`${found}; ${work}; ${duration(now() - this.start)}`);
  }

  private record(batch: Int32Array): void {
    const { n } = this.board;
    this.found += batch.length / n;
    if (!(this.flags.stats && this.flags.fundamental) || batch.length === 0) return;
    const symmetries = new Symmetries(n);
    for (const placement of placementsIn(batch, n)) {
      const size = symmetries.classSizeIfLeast(placement);
      this.classesOfSize.set(size, (this.classesOfSize.get(size) ?? 0) + 1);
    }
  }
}

/** Roughly how long a list will be, where that can be told beforehand. */
function expectedPlacements(board: QueensBoard, query: Query): number | undefined {
  if (isConstrained(board) || !wantsSeveral(query)) return undefined;
  const whole = estimatePlacements(board, query.fundamental);
  return whole === undefined ? query.limit : Math.min(whole, query.limit || whole);
}
