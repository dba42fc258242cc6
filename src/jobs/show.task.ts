import type { ResultFormat } from '../render/sudoku/formats.ts';
import { resultHeader } from '../render/sudoku/result.ts';
import { renderUnsolved, unsolvedRecord } from '../render/sudoku/unsolved.ts';
import type { PassName } from '../sudoku/reference/pass-names.ts';
import { prepareToShow, type Shown } from '../sudoku/show.ts';
import { defineOperation, type OperationOptions } from './operation.ts';

interface ShowOptions extends OperationOptions {
  readonly format: ResultFormat;
  readonly after?: readonly PassName[];
  /** That of the terminal, if the output goes to one. */
  readonly width?: number;
}

export const task = defineOperation<ShowOptions, Shown, object>({
  name: 'show',
  run: (item, { after = [] }) => prepareToShow(item, after),
  record: (_, { item, answer }) => unsolvedRecord(item, answer),
  render: (_, { item, answer }, { format, width }, colours) =>
    renderUnsolved(item, { format, colours, width }, answer),
  header: ({ format }) => resultHeader({ format, goal: 'prove' }),
});
