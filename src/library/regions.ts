/** The coloured-region game: one queen in each row, column and region, and no two touch. */

import type { AsyncOptions, TimeoutOption } from '../jobs/options.ts';
import { generateBoards, generatedBoardRecord } from '../jobs/regions/generation.ts';
import { operateOnBoard } from '../jobs/regions/operation.ts';
import { task as explainTask } from '../jobs/regions/regions-explain.task.ts';
import { task as hintTask } from '../jobs/regions/regions-hint.task.ts';
import { limitOf, task as solveTask } from '../jobs/regions/regions-solve.task.ts';
import { runOnBoards } from '../jobs/regions/stream.ts';
import { eachOf, type Source } from '../jobs/sources.ts';
import { MAX_REGIONS, MIN_REGIONS } from '../queens/regions/board.ts';
import { GENERATED_LEVELS } from '../queens/regions/logic/move.ts';
import { readOneBoard } from '../queens/regions/read/reader.ts';
import { noRegionEffort } from '../queens/regions/search.ts';
import { listSolutions } from '../queens/regions/solve.ts';
import { coloursFor } from '../render/colours.ts';
import { regionFigure } from '../render/regions/board-shapes.ts';
import { regionBoardText } from '../render/regions/board-text.ts';
import { adviceFigures } from '../render/regions/hint.ts';
import type {
  GeneratedRegions,
  RegionsExplanation,
  RegionsHint,
  RegionsPuzzle,
  RegionsResult,
} from '../render/regions/records.ts';
import { answerRecord, type BoardItem, failureFigure } from '../render/regions/result.ts';
import { solvedView } from '../render/regions/view.ts';
import { figuresSvg } from '../render/sheet.ts';
import { Deadline } from '../runtime/deadline.ts';
import { InputError } from '../runtime/errors.ts';
import { finish } from '../runtime/pausable.ts';
import { anySeed } from '../runtime/random.ts';
import type { Narrowed } from '../sudoku/records/narrowed.ts';
import { BOOK_CHECKS, type BookOptions, printManuscript } from './book.ts';
import {
  ASYNC_CHECKS,
  type Check,
  checkOptions,
  checkValue,
  isArray,
  isBoolean,
  isOneOf,
  isWhole,
  TIMEOUT_CHECK,
} from './options.ts';
import { isSudokuInput, SOURCE_NAME, type SudokuInput, textOf } from './reading.ts';
import { type SudokuSource, sourceOf } from './source.ts';

/** One board: a text in any layout, its rows, or the object that would be its JSON. An earlier result will do. */
export type RegionsInput =
  string | readonly string[] | readonly (readonly (string | number)[])[] | Partial<RegionsPuzzle>;

/** Any number of boards: a text, its bytes, a stream of either, or an iterable of single boards. */
export type RegionsSource =
  string | Uint8Array | Iterable<RegionsInput> | AsyncIterable<RegionsInput | Uint8Array>;

export interface ListRegionsOptions extends TimeoutOption {
  /** Where counting and listing stop: 1,000,000 by default, and nowhere for 0. */
  readonly limit?: number;
}

export interface SolveRegionsOptions extends ListRegionsOptions {
  /** Stops at the first solution, without proving it unique. */
  readonly one?: boolean;
  readonly count?: boolean;
}

export interface ExplainRegionsOptions extends TimeoutOption {
  /** In `text`, draws the board at each step. */
  readonly boards?: boolean;
}

export interface HintRegionsOptions extends ExplainRegionsOptions {
  /** The player's marks: rows of `Q`, `x` and dots, or a marked copy of the board. */
  readonly progress?: RegionsInput;
  /** Where to look (1), the technique as well (2), or the whole step (3, the default). */
  readonly reveal?: 1 | 2 | 3;
  /** Draws the hint too. */
  readonly svg?: boolean;
}

type GeneratedLevel = (typeof GENERATED_LEVELS)[number];

export interface GenerateRegionsOptions extends AsyncOptions {
  /** How many boards to make of each difficulty; 1 by default. */
  readonly count?: number;
  /** From 4 to 25; 9 by default. */
  readonly size?: number;
  readonly difficulty?: GeneratedLevel | readonly GeneratedLevel[];
  readonly seed?: number;
}

export interface RenderRegionsOptions {
  /** By default `board`, which has walls and letters. */
  readonly format?: 'board' | 'svg';
  /** The column of the queen in each row, drawn in place of the board's marks. */
  readonly solution?: readonly number[];
}

type SolvedRegions = Narrowed<RegionsResult, 'regions' | 'solution', 'unique' | 'multiple' | 'solved'>;

const LIST_CHECKS = { ...TIMEOUT_CHECK, limit: isWhole(0) };
const SOLVE_CHECKS = { ...LIST_CHECKS, one: isBoolean, count: isBoolean };
const EXPLAIN_CHECKS = { ...TIMEOUT_CHECK, boards: isBoolean };

const itemOf = (board: RegionsInput): BoardItem => ({
  source: SOURCE_NAME,
  index: 1,
  alone: true,
  entry: readOneBoard(textOf(board as SudokuInput)),
});

const boardSource = (boards: RegionsSource): Source =>
  sourceOf(boards as SudokuSource, (text) => !text.endsWith('\n') && readOneBoard(text).kind === 'board');

function checkQuestion({ one, count, limit }: SolveRegionsOptions): void {
  if (one && count) throw new InputError('one and count contradict each other');
  if (limit !== undefined && !count) throw new InputError('limit goes with count');
}

/** A bad board is a verdict, never an exception. */
export function solveRegionBoard(board: RegionsInput, options: SolveRegionsOptions = {}): SolvedRegions {
  checkOptions(options, SOLVE_CHECKS);
  checkQuestion(options);
  const item = itemOf(board);
  return answerRecord(
    item,
    finish(operateOnBoard(solveTask, item, options, Deadline.never)).answer,
  ) as SolvedRegions;
}

/** One result for each board, in input order and in bounded memory. */
export function solveRegionBoards(
  boards: RegionsSource,
  options: SolveRegionsOptions & AsyncOptions = {},
): AsyncIterableIterator<SolvedRegions> {
  checkOptions(options, { ...SOLVE_CHECKS, ...ASYNC_CHECKS });
  checkQuestion(options);
  const { threads, signal, ...question } = options;
  const batches = runOnBoards(solveTask, { options: question }, [boardSource(boards)], { threads, signal });
  return eachOf(batches as AsyncIterable<SolvedRegions[]>, signal);
}

/** A result for each solution, found as it is asked for. A board without any gets one result that says why. */
export function listRegionSolutions(
  board: RegionsInput,
  options: ListRegionsOptions = {},
): IterableIterator<SolvedRegions> {
  checkOptions(options, LIST_CHECKS);
  const item = itemOf(board);
  function* results(): Generator<SolvedRegions, void> {
    const budget = { deadline: Deadline.after(options.timeout), effort: noRegionEffort() };
    for (const answer of listSolutions(item.entry, limitOf(options), budget))
      if (answer !== 'paused') yield answerRecord(item, answer) as SolvedRegions;
  }
  return results();
}

/** The steps of a logical solve, from any queens and crosses that are marked. */
export function explainRegionBoard(
  board: RegionsInput,
  options: ExplainRegionsOptions = {},
): Narrowed<RegionsExplanation, 'regions' | 'solution' | 'level' | 'steps' | 'text'> {
  checkOptions(options, EXPLAIN_CHECKS);
  const item = itemOf(board);
  const outcome = finish(operateOnBoard(explainTask, item, options, Deadline.never));
  return explainTask.record(item, outcome, options) as ReturnType<typeof explainRegionBoard>;
}

/** The player's mistakes if there are any, and else the next step. */
export function hintRegionBoard(
  board: RegionsInput,
  options: HintRegionsOptions = {},
): Narrowed<RegionsHint, 'regions' | 'hint' | 'text'> & { readonly svg?: string } {
  checkOptions(options, {
    ...EXPLAIN_CHECKS,
    progress: isSudokuInput,
    reveal: isOneOf([1, 2, 3]),
    svg: isBoolean,
  });
  const { reveal = 3, progress, svg } = options;
  const item = itemOf(board);
  const question = {
    ...options,
    reveal,
    progress: progress === undefined ? undefined : progressOf(progress),
  };
  const outcome = finish(operateOnBoard(hintTask, item, question, Deadline.never));
  const { answer, found } = outcome;
  return {
    ...hintTask.record(item, outcome, question),
    ...(svg && { svg: figuresSvg(found ? adviceFigures(found, reveal) : [failureFigure(item, answer)]) }),
  } as ReturnType<typeof hintRegionBoard>;
}

/** As JSON, rows of marks would be taken for regions. */
const progressOf = (progress: RegionsInput): string =>
  Array.isArray(progress) && typeof progress[0] === 'string'
    ? progress.join('\n')
    : textOf(progress as SudokuInput);

const isLevels: Check = (value) =>
  ([value].flat().length > 0 ? [value].flat() : [undefined]).map(isOneOf(GENERATED_LEVELS)).find(Boolean);

/** New boards with connected regions and one solution. The same seed and options give the same boards. */
export function generateRegionBoards(
  options: GenerateRegionsOptions = {},
): AsyncIterableIterator<GeneratedRegions> {
  const size = isWhole(MIN_REGIONS, MAX_REGIONS);
  checkOptions(options, { ...ASYNC_CHECKS, count: isWhole(1), size, difficulty: isLevels, seed: isWhole(0) });
  const { count = 1, difficulty, seed = anySeed() } = options;
  const levels = difficulty && [...new Set([difficulty].flat())];
  const batches = generateBoards({ ...options, size: options.size ?? 9, seed, count, levels });
  async function* records(): AsyncGenerator<GeneratedRegions[], void> {
    let index = 0;
    for await (const { puzzles } of batches)
      yield puzzles.map((made) => generatedBoardRecord(made, ++index, seed));
  }
  return eachOf(records(), options.signal);
}

/** A board as text or as an SVG document, without a final newline. Throws an `InputError` if it cannot be read. */
export function renderRegionBoard(board: RegionsInput, options: RenderRegionsOptions = {}): string {
  checkOptions(options, { format: isOneOf(['board', 'svg']), solution: isArray });
  const { entry } = itemOf(board);
  if (entry.kind === 'invalid') throw new InputError(entry.message);
  const { format, solution } = options;
  const { size } = entry.board;
  if (solution && solution.length !== size) throw new InputError(`solution must have ${size} columns`);
  for (const column of solution ?? []) checkValue('a column of solution', column, isWhole(0, size - 1));
  const view = solution ? solvedView(entry.board, solution) : entry;
  return format === 'svg' ? figuresSvg([regionFigure(view)]) : regionBoardText(view, coloursFor(false));
}

/** A book of boards, as the bytes of a PDF. Rejects with an `InputError` that names any board that is not unique. */
export async function printRegionBoards(
  boards: RegionsSource,
  options: BookOptions & AsyncOptions = {},
): Promise<Uint8Array> {
  checkOptions(options, { ...ASYNC_CHECKS, ...BOOK_CHECKS });
  const { regionsManuscript } = await import('../jobs/regions/manuscript.ts');
  return printManuscript(regionsManuscript([boardSource(boards)], options), options);
}
