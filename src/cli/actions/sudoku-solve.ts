import { runOnPuzzles } from '../../jobs/puzzle-stream.ts';
import type { ResultFormat } from '../../render/sudoku/formats.ts';
import { resultHeader } from '../../render/sudoku/result.ts';
import { InputError } from '../../runtime/errors.ts';
import { DEFAULT_LIMIT } from '../../sudoku/solve.ts';
import type { PuzzleFlags } from '../puzzle-options.ts';
import { type Reporter, runReporter } from '../puzzle-run.ts';
import { Status } from '../status.ts';
import { type SolveSettings, task } from './sudoku-solve.task.ts';

export interface SolveFlags extends PuzzleFlags {
  readonly format: ResultFormat;
  readonly one?: boolean;
  readonly all?: boolean;
  readonly count?: boolean;
  readonly limit?: number;
  readonly requireUnique?: boolean;
  readonly engine?: 'fast' | 'reference';
  readonly trace?: boolean;
}

export async function solveAction(
  inputs: string[],
  flags: SolveFlags,
  isFormatChosen: boolean,
): Promise<void> {
  refuseNonsense(flags, isFormatChosen);
  const { format, timeout, trace, limit = DEFAULT_LIMIT } = flags;
  const goal = flags.one ? 'one' : flags.count ? 'count' : flags.all ? 'all' : 'prove';
  const settings: SolveSettings = {
    format: goal === 'count' && format === 'grid' ? 'line' : format,
    goal,
    limit: limit === 0 ? undefined : limit,
    timeout,
    reference: Boolean(trace) || flags.engine === 'reference',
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
  const reporter: Reporter =
    goal === 'all' || trace
      ? (await import('./sudoku-stepwise.ts')).stepwiseReporter(settings, Boolean(trace))
      : (sources, options, shared) => runOnPuzzles(task, { ...shared, ...settings }, sources, options);
  return runReporter(reporter, inputs, flags, style);
}

function refuseNonsense(
  { limit, all, count, trace, engine, format }: SolveFlags,
  isFormatChosen: boolean,
): void {
  if (limit !== undefined && !all && !count) throw new InputError('--limit needs --all or --count');
  if (trace && engine === 'fast')
    throw new InputError('--trace shows the reference engine, not --engine fast');
  if (count && isFormatChosen && ['grid', 'dict', 'svg'].includes(format)) {
    throw new InputError(`--format ${format} cannot show a count; use line, json or csv`);
  }
}
