/** The coloured-region game as the pipeline sees it. */

import { Batcher } from '../pipeline/batch.ts';
import type { Game } from '../pipeline/game.ts';
import type { Operation, OperationOptions, Outcome } from '../pipeline/operation.ts';
import type { TimeoutOption } from '../pipeline/options.ts';
import { picturesReadBy } from '../pipeline/pictures.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { TimeoutError } from '../runtime/errors.ts';
import type { Pausable } from '../runtime/pausable.ts';
import { noStats } from '../runtime/verdict.ts';
import type { RegionAnswer, SearchBudget } from './engines/solve.ts';
import type { BoardEntry } from './input/build.ts';
import { BoardParser, type BoardReading, looksLikeBoard, readOneBoard } from './input/reader.ts';
import type { RegionBoard } from './model/board.ts';
import type { BoardItem } from './output/result.ts';
import { answerMessage } from './output/words.ts';

export interface RegionsTypes {
  readonly Options: BoardReading;
  readonly Reading: BoardReading;
  readonly Entry: BoardEntry;
  readonly Item: BoardItem;
  readonly Answer: RegionAnswer;
}

export const regions: Game<RegionsTypes> = {
  readingOf: ({ field }) => ({ field }),
  newParser: (reading) => new BoardParser(reading),
  readOne: readOneBoard,
  readList: (texts, line, reading) =>
    texts.map((text, at) => ({ ...readOneBoard(text, reading), line: line + at })),
  isOnePuzzle: (text) => !text.endsWith('\n') && readOneBoard(text).kind === 'board',
  isFullLine: (text) => /^\d{81}$/.test(text),
  looksLikePuzzle: looksLikeBoard,
  withPictures: /* @__PURE__ */ picturesReadBy('regions-picture'),

  newBatcher: () => new Batcher(),
  itemsOf: ({ source, index, alone, entries }) =>
    entries.map((entry, at) => ({ source, index: index + at, alone, entry })),

  message: answerMessage,
  remarks: ({ entry }) => ({
    notes:
      entry.kind === 'board'
        ? (entry.unread ?? []).map((thing) => `${thing} may state a rule or a mark, but was not read`)
        : [],
  }),
};

/** The verdict, and what an operation made of a board that it could work on. */
export interface BoardOutcome<Found> {
  readonly answer: RegionAnswer;
  readonly found?: Found;
}

export type BoardOperation<
  Options extends OperationOptions,
  Found extends Outcome<RegionsTypes>,
  Result extends object,
> = Operation<RegionsTypes, Options, Found, Result>;

/** Does work on a board that could be read. Its own timeout is a verdict; past `deadline` it throws. */
export function* ifReadable<Found>(
  { entry }: BoardItem,
  { timeout }: TimeoutOption,
  deadline: Deadline,
  work: (board: RegionBoard, budget: SearchBudget) => Pausable<BoardOutcome<Found>>,
): Pausable<BoardOutcome<Found>> {
  if (entry.kind === 'invalid') return { answer: { verdict: 'invalid' } };
  const stats = noStats();
  try {
    const { answer, found } = yield* work(entry.board, { deadline: deadline.within(timeout), effort: stats });
    return { answer: { ...answer, stats }, found };
  } catch (error) {
    if (!(error instanceof TimeoutError)) throw error;
    deadline.check();
    return { answer: { verdict: 'timeout', stats } };
  }
}
