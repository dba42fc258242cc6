import { type ReportSettings, reportTask } from '../../jobs/report.ts';
import { coloursFor } from '../../render/colours.ts';
import type { ResultFormat } from '../../render/sudoku/formats.ts';
import { renderUnsolved } from '../../render/sudoku/unsolved.ts';
import type { PassName } from '../../sudoku/reference/pass-names.ts';
import { prepareToShow } from '../../sudoku/show.ts';

export interface ShowSettings {
  readonly format: ResultFormat;
  readonly after?: readonly PassName[];
}

export const task = reportTask<ShowSettings & ReportSettings>(
  'sudoku-show',
  ({ format, after = [], colour }) => {
    const style = { format, colours: coloursFor(colour) };
    return (read) => {
      const { item, fault } = prepareToShow(read, after);
      return { output: renderUnsolved(item, style, fault), answer: fault };
    };
  },
);
