import { defineOperation, type OperationOptions } from '../../../pipeline/operation.ts';
import { Fault, orFault } from '../../../runtime/errors.ts';
import type { PassName } from '../../../textbook/sudoku/pass-names.ts';
import { type ExportFormat, isExportFormat } from '../../formats/names.ts';
import { exportPuzzle } from '../../formats/write.late.ts';
import type { ResultFormat } from '../../output/formats.ts';
import { resultHeader } from '../../output/result.ts';
import { renderChanged, renderUnsolved, unsolvedRecord } from '../../output/unsolved.ts';
import { prepareToShow, type Shown } from './shown.ts';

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
  const line = orFault(() => exportPuzzle(entry.puzzle, format, entry.annotations));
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
