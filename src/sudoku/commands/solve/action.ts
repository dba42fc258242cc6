import { type Reporter, runReporter } from '../../../cli/puzzle-run.ts';
import { Status } from '../../../cli/status.ts';
import { checkTextbookFlags, type TextbookFlags } from '../../../cli/textbook-flags.ts';
import { InputError } from '../../../runtime/errors.ts';
import { DEFAULT_LIMIT } from '../../../runtime/verdict.ts';
import type { ResultFormat } from '../../output/formats.ts';
import { resultHeader } from '../../output/result.ts';
import { runOnPuzzles } from '../../stream.ts';
import type { PuzzleFlags } from '../flags.ts';
import { type SolveSettings, task } from './sudoku-solve.task.ts';

export interface SolveFlags extends PuzzleFlags, TextbookFlags {
  readonly format: ResultFormat;
  readonly one?: boolean;
  readonly all?: boolean;
  readonly count?: boolean;
  readonly limit?: number;
  readonly requireUnique?: boolean;
  readonly strategies?: SolveSettings['strategies'];
}

export async function solveAction(
  inputs: string[],
  flags: SolveFlags,
  isFormatChosen: boolean,
): Promise<void> {
  refuseNonsense(flags, isFormatChosen);
  checkTextbookFlags(flags);
  const { format, timeout, strategies, limit = DEFAULT_LIMIT } = flags;
  const isWatched = Boolean(flags.trace || flags.tree !== undefined || (strategies && flags.stats));
  const goal = flags.one ? 'one' : flags.count ? 'count' : flags.all ? 'all' : 'prove';
  const settings: SolveSettings = {
    format: goal === 'count' && format === 'grid' ? 'line' : format,
    goal,
    limit: limit === 0 ? undefined : limit,
    timeout,
    reference: isWatched || strategies !== undefined || flags.engine === 'reference',
    strategies,
    unremarkable: flags.requireUnique
      ? []
      : goal === 'count'
        ? ['none', 'multiple']
        : goal === 'all'
          ? ['multiple']
          : [],
  };
  const statuses = flags.requireUnique
    ? { multiple: Status.unsolved }
    : flags.count
      ? { none: Status.done }
      : {};
  const style = { header: resultHeader(settings), statuses };
  const run = (reporter: Reporter): Promise<void> => runReporter(reporter, inputs, flags, style);
  if (isWatched) return (await import('../../watch/action.ts')).runWatched(settings, flags, run);
  if (goal === 'all') return run((await import('./stepwise.ts')).stepwiseReporter(settings));
  const question = settings.reference ? undefined : settings;
  return run((sources, options, shared) =>
    runOnPuzzles(task, { ...shared, ...settings }, sources, { ...options, question }),
  );
}

function refuseNonsense(
  { limit, all, count, trace, engine, strategies, format }: SolveFlags,
  isFormatChosen: boolean,
): void {
  if (limit !== undefined && !all && !count) throw new InputError('--limit needs --all or --count');
  if (trace && engine === 'fast')
    throw new InputError('--trace shows the reference engine, not --engine fast');
  if (strategies && engine === 'fast')
    throw new InputError('--strategies is for the reference engine, not --engine fast');
  if (count && isFormatChosen && ['grid', 'dict', 'svg'].includes(format)) {
    throw new InputError(`--format ${format} cannot show a count; use line, json or csv`);
  }
}
