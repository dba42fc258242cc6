import { coloursFor } from '../../../draw/colours.ts';
import { type Report, type ReportSettings, ReportWriter } from '../../../pipeline/report.ts';
import type { Task } from '../../../pipeline/task.ts';
import { addStats } from '../../../runtime/verdict.ts';
import type { TextbookStrategy } from '../../../textbook/sudoku/pass-names.ts';
import type { Batch, Item } from '../../batch.ts';
import { fastEngine } from '../../engines/fast.ts';
import { type Answer, conclude, type Question } from '../../engines/solve.ts';
import type { ResultFormat } from '../../output/formats.ts';
import { countText, type ResultStyle, renderResult, resultJson } from '../../output/result.ts';
import { type SolvedRun, solveBatch } from '../../solve-batch.ts';
import { givenSearch } from './searched.ts';
import { renderSolvedRun } from './solved-run.ts';

export interface SolveSettings
  extends Pick<Question, 'goal' | 'limit' | 'timeout'>,
    Pick<ReportSettings, 'unremarkable'> {
  readonly format: ResultFormat;
  readonly reference: boolean;
  readonly strategies?: readonly TextbookStrategy[];
}

/** A single puzzle is diagnosed unasked, unless the question was how many solutions it has, or which. */
export const wantsDiagnosis = ({ diagnose, goal }: SolveSettings & ReportSettings, alone: boolean): boolean =>
  diagnose || (alone && (goal === 'prove' || goal === 'one'));

export const task: Task<SolveSettings & ReportSettings, Batch, Report> = {
  name: 'sudoku-solve',

  async prepare(settings) {
    const { format, goal, limit, timeout } = settings;
    const style = { format, goal, colours: coloursFor(settings.colour) };
    const engine = settings.reference
      ? (await import('../../watch/engine.late.ts')).referenceEngine(undefined, settings.strategies)
      : // Naming an engine has each puzzle searched and written by itself.
        settings.extras && fastEngine;

    return (batch, deadline) => {
      const question = { goal, limit, timeout, engine, diagnose: wantsDiagnosis(settings, batch.alone) };
      const writer = new ReportWriter(batch, settings);
      solveBatch(batch, givenSearch(question, batch.searched), deadline, {
        onAnswer(item, answer) {
          writeAnswer(writer, item, answer, style);
          writer.conclude(item, answer);
        },
        onSolved: (run) => (goal === 'count' ? writeCounts : writeSolutions)(writer, run, settings),
        onStats: (stats) => addStats(writer.report.stats, stats),
      });
      return writer.report;
    };
  },
};

export function writeAnswer(
  writer: ReportWriter,
  item: Item,
  answer: Answer,
  style: ResultStyle,
  isFurther = false,
): void {
  if (style.format === 'json') writer.writeRecord(item, answer, resultJson(item, answer));
  else writer.writeResult(item, answer, renderResult(item, answer, style, isFurther), style.format);
}

/** The fast path: the kernel's solutions go out in bulk, unless one needs colours, a picture or a warning. */
function writeSolutions(
  writer: ReportWriter,
  run: SolvedRun,
  settings: SolveSettings & ReportSettings,
): boolean {
  const { format, goal, colour } = settings;
  if (format === 'svg' || (format === 'grid' && colour) || run.multiple > 0) return false;
  const verdict = goal === 'one' ? 'solved' : 'unique';
  writer.writeBorrowed(renderSolvedRun(run, verdict, format));
  writer.tally(verdict, run.counts.length);
  return true;
}

/** Likewise its counts, if they are all that is to be said. */
function writeCounts(writer: ReportWriter, run: SolvedRun, { format, goal, limit }: SolveSettings): boolean {
  const { multiple } = run;
  if (format !== 'line' || (multiple > 0 && writer.wantsNote('multiple'))) return false;
  for (const found of run.counts) writer.write(`${countText(conclude({ goal, limit }, found, undefined))}\n`);
  writer.tally('unique', run.counts.length - multiple);
  writer.tally('multiple', multiple);
  return true;
}
