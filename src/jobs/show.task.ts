import type { ResultFormat } from '../render/sudoku/formats.ts';
import { resultHeader } from '../render/sudoku/result.ts';
import { renderChanged, renderUnsolved, unsolvedRecord } from '../render/sudoku/unsolved.ts';
import { type ExportFormat, isExportFormat } from '../sudoku/formats/names.ts';
import { exportPuzzle } from '../sudoku/formats/write.late.ts';
import { attempt, Fault } from '../sudoku/read/fault.ts';
import type { PassName } from '../sudoku/reference/pass-names.ts';
import { prepareToShow, type Shown } from '../sudoku/show.ts';
import { defineOperation, type OperationOptions } from './operation.ts';

interface ShowOptions extends OperationOptions {
  readonly format: ResultFormat | ExportFormat;
  readonly after?: readonly PassName[];
  /** That of the terminal, if the output goes to one. */
  readonly width?: number;
}

interface Exported extends Shown {
  /** The puzzle in another program's format, if that was asked for and can hold it. */
  readonly line?: string;
}

function exported(shown: Shown, format: ExportFormat): Exported {
  const { entry } = shown.item;
  if (entry.kind === 'invalid' || shown.isWithheld) return shown;
  const line = attempt(() => exportPuzzle(entry.puzzle, format, entry.annotations));
  return line instanceof Fault
    ? { ...shown, answer: { verdict: 'invalid', cause: line.message } }
    : { ...shown, line };
}

export const task = defineOperation<ShowOptions, Exported, object>({
  name: 'show',
  skipsSearch: true,
  *run(item, { after = [], format, timeout }, deadline) {
    const shown = yield* prepareToShow(item, after, timeout, deadline);
    return isExportFormat(format) ? exported(shown, format) : shown;
  },
  record: (_, { item, answer }) => unsolvedRecord(item, answer),
  render(_, { item, answer, isWithheld, line }, { format, width }, colours) {
    if (isExportFormat(format)) return `${line ?? (isWithheld ? answer?.verdict : 'invalid')}\n`;
    const style = { format, colours, width };
    return isWithheld ? renderChanged(item, undefined, answer, style) : renderUnsolved(item, style, answer);
  },
  header: ({ format }) => (isExportFormat(format) ? '' : resultHeader({ format, goal: 'prove' })),
});
