import { type Reporter, runReporter } from '../../../cli/puzzle-run.ts';
import { Status } from '../../../cli/status.ts';
import { coloursFor } from '../../../draw/colours.ts';
import { type Report, type ReportSettings, ReportWriter } from '../../../pipeline/report.ts';
import { Deadline } from '../../../runtime/deadline.ts';
import { InputError } from '../../../runtime/errors.ts';
import { yieldIfDue } from '../../../runtime/event-loop.ts';
import type { Verdict } from '../../../runtime/verdict.ts';
import { counted } from '../../../text/wording.ts';
import { noRegionEffort } from '../../engines/search.ts';
import { listSolutions, type RegionAnswer } from '../../engines/solve.ts';
import { concludeBoard, gapBefore, recordLine } from '../../operation.ts';
import { answerRecord, type BoardItem, renderAnswer } from '../../output/result.ts';
import { boardItemsOf, readBoardBatches } from '../../stream.ts';
import { BOARD_ARGUMENTS, type BoardFlags, boardReporter } from '../run.ts';
import { type BoardQuestion, limitOf, task } from './regions-solve.task.ts';

const WRITE_EVERY_SECONDS = 0.005;

interface SolveRegionsFlags extends BoardFlags, BoardQuestion {
  readonly all?: boolean;
  readonly requireUnique?: boolean;
}

export function solveRegionsAction(
  inputs: string[],
  flags: SolveRegionsFlags,
  hasFormat: boolean,
): Promise<void> {
  const { all, count, limit, format, requireUnique } = flags;
  if (limit !== undefined && !all && !count) throw new InputError('--limit needs --all or --count');
  if (count && hasFormat && format !== 'line' && format !== 'json')
    throw new InputError(`--format ${format} cannot show a count; use line or json`);
  const reporter = all ? listingReporter(flags) : boardReporter(task, flags);
  const expected: Verdict[] = requireUnique ? [] : count ? ['multiple', 'none'] : all ? ['multiple'] : [];
  const statuses = requireUnique ? { multiple: Status.unsolved } : count ? { none: Status.done } : {};
  return runReporter(
    (sources, options, settings) => reporter(sources, options, { ...settings, unremarkable: expected }),
    inputs,
    flags,
    { argumentKinds: BOARD_ARGUMENTS, statuses },
  );
}

/** The output of `--all` has no bound, so it is written while the search goes on, on this thread. */
const listingReporter = (question: BoardQuestion): Reporter =>
  async function* (sources, options, settings) {
    for await (const batch of readBoardBatches(sources, options)) {
      for (const item of boardItemsOf(batch)) yield* listing(item, batch.offset, question, settings);
    }
  };

async function* listing(
  item: BoardItem,
  offset: number,
  question: BoardQuestion,
  settings: ReportSettings,
): AsyncGenerator<Report, void> {
  const { format, timeout } = question;
  const colours = coloursFor(settings.colour);
  const budget = { deadline: Deadline.after(timeout), effort: noRegionEffort() };
  let writer = new ReportWriter({ count: 0, offset }, settings);
  let due = Deadline.after(WRITE_EVERY_SECONDS);
  let last: RegionAnswer | undefined;
  if (format === 'line' || format === 'board') writer.write(gapBefore(item));
  for (const answer of listSolutions(item.entry, limitOf(question), budget)) {
    if (answer !== 'paused') {
      if (last && format === 'board') writer.write('\n');
      // In a list, that a solution is one of several goes without saying.
      const listed: RegionAnswer = answer.solution ? { ...answer, verdict: 'solved' } : answer;
      writer.write(
        format === 'json'
          ? recordLine(answerRecord(item, answer))
          : renderAnswer(item, listed, format, colours),
      );
      last = answer;
    }
    if (!due.passed()) continue;
    yield writer.report;
    await yieldIfDue();
    writer = new ReportWriter({ count: 0, offset }, settings);
    due = Deadline.after(WRITE_EVERY_SECONDS);
  }
  concludeBoard(writer, item, last as RegionAnswer);
  if (last?.capped) {
    const text = `stopped after ${counted(limitOf(question), 'solution')}; there are more, and --limit 0 lists them all`;
    writer.addNote(item, 'multiple', text);
  }
  yield { ...writer.report, stats: budget.effort, count: 1 };
}
