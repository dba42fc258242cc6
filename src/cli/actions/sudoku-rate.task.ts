import { addStats, type Report, type ReportSettings, ReportWriter } from '../../jobs/report.ts';
import type { Task } from '../../parallel/task.ts';
import { type RatingFormat, renderRating } from '../../render/sudoku/rated.ts';
import type { Batch } from '../../sudoku/batch.ts';
import { rateBatch } from '../../sudoku/rate-entry.ts';

export interface RateSettings {
  readonly format: RatingFormat;
  readonly timeout?: number;
}

export const task: Task<RateSettings & ReportSettings, Batch, Report> = {
  name: 'sudoku-rate',
  prepare: (settings) => (batch, deadline) => {
    const { format, timeout, diagnose } = settings;
    const writer = new ReportWriter(batch, settings);
    rateBatch(batch, { timeout, diagnose: diagnose || batch.alone }, deadline, {
      onRated(item, rated) {
        writer.write(renderRating(item, rated, format));
        writer.conclude(item, rated.answer);
      },
      onStats: (stats) => addStats(writer.report.stats, stats),
    });
    return writer.report;
  },
};
