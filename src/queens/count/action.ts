import { realpathSync } from 'node:fs';
import { now } from '#host/clock';
import { countCores } from '#host/threads';
import { honourNohup, interruptSignal } from '../../cli/interrupt.ts';
import type { CommonFlags } from '../../cli/options.ts';
import { withOutput } from '../../cli/output.ts';
import { startProgress } from '../../cli/progress.ts';
import { note, tell } from '../../cli/terminal.ts';
import { InputError, TimeoutError } from '../../runtime/errors.ts';
import { counted, duration } from '../../text/wording.ts';
import type { QueensBoard } from '../model/board.ts';
import { estimateCoreSeconds, LONG_SECONDS, roughDuration } from './estimate.ts';
import { answerOf, type CountJob, describeJob, makeJob, splitsOf } from './job.ts';
import { CountRun } from './run.ts';
import type { SplitName } from './split.ts';
import { describeTally } from './tally.ts';

export interface CountFlags extends CommonFlags {
  readonly fundamental?: boolean;
  readonly checkpoint?: string;
  /** As typed: `K/M`. */
  readonly shard?: string;
  readonly split?: SplitName;
}

/** How long a job runs before its pace is trusted for an estimate. */
const TRIAL_SECONDS = 3;
/** Smaller boards take seconds with either split. */
const SIZE_WORTH_ADVICE = 20;

export async function runCount(board: QueensBoard, flags: CountFlags): Promise<void> {
  const job = makeJob(board, flags.fundamental, ...parseShard(flags.shard ?? '1/1'));
  honourNohup();
  await withOutput(flags.output, async (output) => {
    const start = now();
    const run = new CountRun(job, flags);
    // Only now is the checkpoint sure to exist, so that links to it can be followed.
    if (isSameFile(flags.checkpoint, flags.output)) {
      throw new InputError('--checkpoint and -o need different files');
    }
    await watch(run, flags);
    await output.write(`${flags.shard ? JSON.stringify(run.record) : answerOf(job, run.tally)}\n`);
    if (flags.stats) tell(describeStats(run, now() - start));
  });
}

function isSameFile(path?: string, other?: string): boolean {
  try {
    return path !== undefined && other !== undefined && realpathSync(path) === realpathSync(other);
  } catch {
    // The output is a new file.
    return false;
  }
}

function parseShard(text: string): [shard: number, shards: number] {
  const match = /^(\d+)\/(\d+)$/.exec(text);
  if (!match)
    throw new InputError(`--shard takes K/M, such as 3/64 for the third of 64 parts, not "${text}"`);
  return [Number(match[1]), Number(match[2])];
}

/** Finishes the run, and keeps the user informed meanwhile. */
async function watch(run: CountRun, flags: CountFlags): Promise<void> {
  const start = { ...run.progress, at: now() };
  if (start.fraction > 0 && start.fraction < 1)
    note(`resuming from ${flags.checkpoint}, ${percent(run)} done`);
  const coreSeconds = estimateCoreSeconds(run.job, run.split.name);
  const isSlowerSplit = run.split.name === 'halves-1' && splitsOf(run.job).includes('quadrants-1');
  if (isSlowerSplit && !flags.split && start.fraction === 0 && run.job.board.n >= SIZE_WORTH_ADVICE) {
    note('this count would take about a third less time if all its shards had --split quadrants-1');
  }
  if (coreSeconds !== undefined && coreSeconds >= LONG_SECONDS) {
    const threads = Math.min(flags.threads ?? Number.POSITIVE_INFINITY, countCores());
    warnIfLong(run.job, (coreSeconds * (1 - start.fraction)) / threads, flags);
  }

  let needsTrial = coreSeconds === undefined;
  const bar = startProgress('solutions', { done: Number(start.solutions), fraction: start.fraction });
  try {
    await run.finish({ ...flags, signal: interruptSignal() }, ({ solutions, fraction }) => {
      bar.update(Number(solutions), fraction);
      const seconds = now() - start.at;
      if (!needsTrial || seconds < TRIAL_SECONDS) return;
      // The first units may have been quick ones, so the trial goes on until it has something to say.
      needsTrial = !warnIfLong(run.job, (seconds * (1 - fraction)) / (fraction - start.fraction), flags);
    });
  } catch (error) {
    if (!(error instanceof TimeoutError)) throw error;
    const advice = flags.checkpoint ? 'the same command resumes' : '--checkpoint FILE would keep the work';
    throw new TimeoutError(`gave up at the timeout with ${percent(run)} done; ${advice}`);
  } finally {
    bar.stop();
  }
}

/** Returns whether it warned. */
function warnIfLong(job: CountJob, seconds: number, { checkpoint }: CountFlags): boolean {
  if (seconds < LONG_SECONDS) return false;
  const saving = checkpoint ? 'The checkpoint lets it resume' : 'With --checkpoint FILE it can be resumed';
  note(
    `${describeJob(job)} will take roughly ${roughDuration(seconds)}. ${saving}, and --shard K/M shares it among machines.`,
  );
  return true;
}

const percent = (run: CountRun): string => `${Math.floor(run.progress.fraction * 1000) / 10}%`;

function describeStats({ job, split, units, tally }: CountRun, seconds: number): string {
  const found = describeTally(job.board.n, tally, job.fundamental && job.shards === 1);
  return `${found}; ${counted(units, 'unit')} of split ${split.name}; ${duration(seconds)}`;
}
