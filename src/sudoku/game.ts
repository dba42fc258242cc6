/** Sudoku as the pipeline sees it. */

import type { Game } from '../pipeline/game.ts';
import type { Operation, OperationOptions, Outcome } from '../pipeline/operation.ts';
import type { SearchExtrasOptions } from '../pipeline/options.ts';
import { picturesReadBy } from '../pipeline/pictures.ts';
import { defineTask, type OperationTask, type Printer } from '../pipeline/printer.ts';
import { type Item, itemsOf, SudokuBatcher } from './batch.ts';
import { customMeaning } from './constraints/custom/meaning.late.ts';
import { provideExpressions } from './constraints/custom/on-request.ts';
import type { Answer } from './engines/solve.ts';
import type { Entry, ReadOptions } from './input/entry.ts';
import { type ReadingOptions, readOptionsOf } from './input/options.ts';
import { isPlainPuzzle, readList } from './input/plain-run.ts';
import { looksLikePuzzle, newParser, readWhole, runOfLines } from './input/reader.late.ts';
import { DESCRIPTION_FIELDS, SETTING_FIELDS } from './input/settings.ts';
import { checkStatedSolution } from './input/stated-solution.late.ts';
import { remarksOf } from './output/record.ts';
import { verdictDetails, verdictMessage } from './output/verdict.ts';

export interface SudokuTypes {
  readonly Options: ReadingOptions & SearchExtrasOptions;
  readonly Reading: ReadOptions;
  readonly Entry: Entry;
  readonly Item: Item;
  readonly Answer: Answer;
}

export type SudokuGame = Game<SudokuTypes>;

/** Sudoku with one of its two readers: the full one, or that of `solve-puzzles/core`. */
export const sudokuReadBy = ({
  newParser,
  readOne,
  looksLikePuzzle,
  withPictures,
  entryOfLines,
}: Pick<
  SudokuGame,
  'newParser' | 'readOne' | 'looksLikePuzzle' | 'withPictures' | 'entryOfLines'
>): SudokuGame => ({
  readingOf: readOptionsOf,
  newParser,
  readOne,
  readList: (texts, line, reading) => readList(texts, line, reading, readOne),
  isOnePuzzle: (text) => isPlainPuzzle(text) || (!/[\r\n]/.test(text) && readOne(text, {}).kind === 'puzzle'),
  isFullLine: isPlainPuzzle,
  looksLikePuzzle,
  withPictures,
  entryOfLines,

  newBatcher: () => new SudokuBatcher(),
  itemsOf,

  message: verdictMessage,
  remarks({ entry }, answer) {
    const { notes = [], warning } = remarksOf(entry, answer);
    // A reading that is refused is described in the cause.
    return { notes: notes.filter((text) => !answer?.cause?.includes(text)), warning };
  },

  extras: {
    fields: ['index', 'line', 'puzzle', 'verdict', 'solution', 'message', 'diagnosis'],
    settings: SETTING_FIELDS,
    descriptions: DESCRIPTION_FIELDS,
    check: ({ entry }, answer) => (entry.kind === 'puzzle' ? checkStatedSolution(entry, answer) : undefined),
  },
});

/** The full reader has the parser of expressions anyway, so a page with it need not ask for them. */
const withExpressions: typeof sudokuReadBy = (readers) => {
  provideExpressions(customMeaning);
  return sudokuReadBy(readers);
};

export const sudoku: SudokuGame = /* @__PURE__ */ withExpressions({
  newParser,
  readOne: readWhole,
  entryOfLines: runOfLines,
  looksLikePuzzle,
  withPictures: /* @__PURE__ */ picturesReadBy('sudoku-picture'),
});

export type SudokuOutcome = Outcome<SudokuTypes>;

export type SudokuOperation<
  Options extends OperationOptions,
  Found extends SudokuOutcome,
  Result extends object,
  Bulk = never,
> = Operation<SudokuTypes, Options, Found, Result, Bulk>;

/** The `details` of a verdict draw boards, which a page that wants only records need not load. */
export const sudokuTask = <Options extends OperationOptions, Found extends SudokuOutcome, Bulk>(
  operation: SudokuOperation<Options, Found, object, Bulk>,
  printer?: NoInfer<Printer<SudokuTypes, Options, Found, Bulk>>,
): OperationTask<SudokuTypes, Options, Found, Bulk> =>
  defineTask({ ...sudoku, details: verdictDetails }, operation, printer);
