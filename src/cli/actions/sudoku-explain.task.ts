import { type ReportSettings, reportTask } from '../../jobs/report.ts';
import { coloursFor } from '../../render/colours.ts';
import { jsonLine } from '../../render/data-lines.ts';
import { explanationRecord, explanationText } from '../../render/sudoku/tutor/explanation.ts';
import { explainEntry } from '../../sudoku/tutor/tutor.ts';

export interface ExplainSettings {
  readonly format: 'text' | 'json';
  readonly verbose?: boolean;
  readonly boards?: boolean;
  readonly timeout?: number;
}

export const task = reportTask<ExplainSettings & ReportSettings>('sudoku-explain', (settings) => {
  const { format, verbose, boards, timeout, diagnose } = settings;
  const style = { verbose, boards, colours: coloursFor(settings.colour) };
  return (item, deadline) => {
    const proven = explainEntry(item.entry, { timeout, diagnose: diagnose || item.alone }, deadline);
    const output =
      format === 'json'
        ? jsonLine(explanationRecord(item, proven))
        : `${item.index > 1 ? '\n' : ''}${explanationText(item, proven, style)}\n`;
    return { output, answer: proven.answer };
  };
});
