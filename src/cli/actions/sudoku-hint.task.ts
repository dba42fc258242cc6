import { type ReportSettings, reportTask } from '../../jobs/report.ts';
import { coloursFor } from '../../render/colours.ts';
import { jsonLine } from '../../render/data-lines.ts';
import { hintPanels, hintRecord, hintText } from '../../render/sudoku/tutor/hint.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import type { Item } from '../../sudoku/batch.ts';
import type { Proven } from '../../sudoku/proven.ts';
import type { Reveal } from '../../sudoku/records/tutor.ts';
import type { Advice } from '../../sudoku/tutor/hint.ts';
import { hintEntry } from '../../sudoku/tutor/tutor.ts';

export interface HintSettings {
  readonly format: 'text' | 'json' | 'svg';
  readonly reveal: Reveal;
  readonly progress?: string;
  readonly timeout?: number;
}

export const task = reportTask<HintSettings & ReportSettings>('sudoku-hint', (settings) => {
  const { format, reveal, progress, timeout } = settings;
  const colours = coloursFor(settings.colour);

  function hintFor({ entry, index, alone }: Item, deadline: Deadline): Proven<Advice> {
    if (progress !== undefined && index > 1) {
      return {
        answer: { verdict: 'invalid', cause: '--progress goes with one puzzle, and this is a further one' },
      };
    }
    // A diagnosis names digits, so it is not pressed on one who asked for less.
    const diagnose = settings.diagnose || (alone && reveal === 3);
    return hintEntry(entry, progress, { timeout, diagnose }, deadline);
  }

  return (item, deadline) => {
    const proven = hintFor(item, deadline);
    const { answer } = proven;
    if (format === 'svg') return { output: hintPanels(item, proven, reveal), answer };
    if (format === 'json') return { output: jsonLine(hintRecord(item, proven, reveal)), answer };
    return { output: `${item.index > 1 ? '\n' : ''}${hintText(item, proven, reveal, colours)}\n`, answer };
  };
});
