/** Shows a Sudoku as it was read, without solving it. */

import type { Figure } from '../../../draw/sheet.ts';
import type { OperationOptions } from '../../../pipeline/operation.ts';
import type { Printer } from '../../../pipeline/printer.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { Fault, orFault } from '../../../runtime/errors.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { PassName } from '../../../textbook/sudoku/pass-names.ts';
import { type Item, withPuzzle } from '../../batch.ts';
import { refusalIfInvalid } from '../../engines/refusals.ts';
import { type Answer, solveWithPauses } from '../../engines/solve.ts';
import { exportPuzzle } from '../../formats/write.late.ts';
import { type ExportFormat, isExportFormat } from '../../formats/writing.ts';
import { type SudokuOperation, type SudokuTypes, sudokuTask } from '../../game.ts';
import { type ProgressReader, readProgress } from '../../input/player-grid.ts';
import { resultHeader } from '../../output/result.ts';
import type { ResultFormat } from '../../output/types.ts';
import { renderChanged, renderUnsolved, unsolvedRecord } from '../../output/unsolved.ts';
import { candidatesAfter } from '../../watch/engine.late.ts';
import { lastPassFigure } from '../../watch/pass-figure.late.ts';
import { positionFigure, positionReached } from './progress.late.ts';

interface ShowOptions extends OperationOptions {
  readonly format: ResultFormat | ExportFormat;
  readonly after?: readonly PassName[];
  /** The text of the player's grid. */
  readonly progress?: string;
  /** That of the terminal, if the output goes to one. */
  readonly width?: number;
}

interface Shown {
  /** With the candidates that the passes leave. */
  readonly item: Item;
  /** What is wrong with it, as far as shows without a search, or why it is withheld. */
  readonly answer?: Answer;
  /** Only the answer is given, as for a drawing that is not known to be read rightly. */
  readonly isWithheld?: boolean;
  /** The puzzle in another program's format, if that was asked for and can hold it. */
  readonly line?: string;
  /** The picture of a player's progress. */
  readonly figure?: Figure;
}

function exported(shown: Shown, format: ExportFormat): Shown {
  const { entry } = shown.item;
  if (entry.kind === 'invalid' || shown.isWithheld) return shown;
  const line = orFault(() => exportPuzzle(entry.puzzle, format));
  return line instanceof Fault
    ? { ...shown, answer: { verdict: 'invalid', cause: line.message } }
    : { ...shown, line };
}

function played(
  shown: Shown,
  progress: string,
  format: ShowOptions['format'],
  readGrid: ProgressReader,
): Shown {
  const { item } = shown;
  if (item.entry.kind === 'invalid' || shown.isWithheld) return shown;
  const { puzzle } = item.entry;
  const position =
    item.index > 1
      ? new Fault('--progress goes with one puzzle, and this is a further one')
      : isExportFormat(format)
        ? new Fault(`the ${format} format would make clues of the player's digits`)
        : positionReached(puzzle, readGrid(progress, puzzle));
  if (position instanceof Fault) {
    return { item, answer: { verdict: 'invalid', cause: position.message }, isWithheld: true };
  }
  if (format === 'svg') return { ...shown, figure: positionFigure(puzzle, position) };
  return { ...shown, item: withPuzzle(item, position) };
}

export const showOperation = (readGrid: ProgressReader): SudokuOperation<ShowOptions, Shown, object> => ({
  name: 'sudoku-show',
  skipsSearch: true,
  *run(item, { after = [], format, progress, timeout }, deadline) {
    const shown = yield* prepareToShow(item, after, timeout, deadline);
    if (progress !== undefined) return played(shown, progress, format, readGrid);
    return isExportFormat(format) ? exported(shown, format) : shown;
  },
  record: (_, { item, answer }) => unsolvedRecord(item, answer),
});

export const showPrinter: Printer<SudokuTypes, ShowOptions, Shown> = {
  render({ entry }, { item, answer, isWithheld, line, figure }, { format, width, after = [] }, colours) {
    if (figure) return figure;
    if (isExportFormat(format)) return `${line ?? (isWithheld ? answer?.verdict : 'invalid')}\n`;
    const marked =
      format === 'svg' && entry.kind === 'puzzle' && !answer && lastPassFigure(entry.puzzle, after);
    if (marked) return marked;
    const style = { format, colours, width };
    return isWithheld ? renderChanged(item, undefined, answer, style) : renderUnsolved(item, style, answer);
  },
  header: ({ format }) => (isExportFormat(format) ? '' : resultHeader({ format })),
};

export const task = /* @__PURE__ */ sudokuTask(/* @__PURE__ */ showOperation(readProgress), showPrinter);

function* prepareToShow(
  item: Item,
  passes: readonly PassName[],
  timeout: number | undefined,
  deadline: Deadline,
): Pausable<Shown> {
  const { entry } = item;
  if (entry.kind === 'invalid') return { item, answer: refusalIfInvalid(entry) };
  if (entry.annotations?.guess) {
    const proof = yield* solveWithPauses(entry, { goal: 'prove', timeout }, deadline);
    if (proof.verdict !== 'unique') return { item, answer: proof, isWithheld: true };
  }
  const { puzzle } = entry;
  const answer = refusalIfInvalid(entry);
  if (passes.length === 0) return { item, answer };
  const candidates = candidatesAfter(puzzle, passes);
  return { item: { ...item, entry: { ...entry, puzzle: { ...puzzle, candidates } } }, answer };
}
