/** From a puzzle as it was read to an explanation or a hint; or to its verdict, if it has not exactly one solution. */

import type { Deadline } from '../../runtime/deadline.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import { counted } from '../../text/wording.ts';
import type { Item } from '../batch.ts';
import { ifUnique, type Proven, type Question } from '../engines/solve.ts';
import { readPuzzles } from '../input/reader.ts';
import { Position } from '../logic/position.ts';
import { type Rating, ratePuzzle } from '../logic/rate.ts';
import { isClassic } from '../model/layout.ts';
import { playerGrid } from '../model/progress.ts';
import { type Grid, type Puzzle, symbolRange } from '../model/puzzle.ts';
import { regionsHeader } from '../output/layout-header.ts';
import { type Advice, advise } from './hint.ts';
import { lesson, ratingOf, styleFor } from './lesson.ts';
import type { Moment, TutorStyle } from './moment.ts';
import { neededSteps, withoutSpareSteps } from './pruning.ts';

interface TutorQuestion extends Pick<Question, 'timeout' | 'diagnose'> {
  readonly style: TutorStyle;
  readonly full?: boolean;
}

export interface Explanation {
  readonly puzzle: Puzzle;
  readonly solution: Grid;
  readonly moments: readonly Moment[];
  /** Only a classic 9x9 puzzle has a rating, which is the same in both styles. */
  readonly difficulty?: Rating;
}

export function explainEntry(
  entry: Item['entry'],
  question: TutorQuestion,
  deadline: Deadline,
): Pausable<Proven<Explanation>> {
  return ifUnique(entry, question, deadline, (puzzle, solution, timeLimit) => {
    const context = { puzzle, full: question.full, deadline: timeLimit };
    const style = styleFor(puzzle, question.style);
    const moments = [...lesson(Position.of(puzzle), solution, style, context)];
    if (style === 'rating')
      return {
        puzzle,
        solution,
        moments,
        difficulty: isClassic(puzzle.layout) ? ratingOf(moments, question.full) : undefined,
      };
    const difficulty = isClassic(puzzle.layout) ? ratePuzzle(puzzle, context) : undefined;
    return {
      puzzle,
      solution,
      moments: neededSteps(withoutSpareSteps(moments, context), context),
      difficulty,
    };
  });
}

/** `progressText` is the player's grid. Without it, a saved game or the puzzle itself shows how far the player is. */
export function* hintEntry(
  entry: Item['entry'],
  progressText: string | undefined,
  question: TutorQuestion,
  deadline: Deadline,
): Pausable<Proven<Advice>> {
  if (entry.kind === 'invalid') return { answer: { verdict: 'invalid', cause: entry.message } };
  const own = entry.progress ? playerGrid(entry.puzzle, entry.progress) : entry.puzzle;
  const progress = progressText === undefined ? own : readProgress(progressText, entry.puzzle);
  if ('fault' in progress) return { answer: { verdict: 'invalid', cause: progress.fault } };
  const adviseOn = (puzzle: Puzzle, solution: Grid, timeLimit: Deadline): Advice =>
    advise(puzzle, solution, progress, question.style, timeLimit, question.full);

  // Where the digits alone settle the solution, the pencil marks are the player's, and may be mistaken.
  if (entry.puzzle.candidates) {
    const digitsOnly = { ...entry, puzzle: { ...entry.puzzle, candidates: undefined } };
    const proven = yield* ifUnique(digitsOnly, { timeout: question.timeout }, deadline, adviseOn);
    if (proven.result || proven.answer.verdict === 'timeout') return proven;
  }
  return yield* ifUnique(entry, question, deadline, adviseOn);
}

type Reading = Puzzle | { readonly fault: string };

/** A player's grid, in any layout, read in the light of the puzzle that it belongs to. */
export function readProgress(text: string, puzzle: Puzzle): Reading {
  const guessed = readAs('auto', text, puzzle);
  if (!('fault' in guessed)) return guessed;
  // The reader takes a few pencil marks among many blanks for slips, but that is just how players fill a grid.
  const marked = readAs('candidates', text, puzzle);
  return 'fault' in marked ? guessed : marked;
}

function readAs(inputFormat: 'auto' | 'candidates', text: string, { layout, symbols }: Puzzle): Reading {
  const { size, box, regions } = layout;
  const refuse = (cause: string): Reading => ({ fault: `cannot read the progress grid: ${cause}` });
  // A grid of a size that has no boxes can be read only with its regions.
  const header = regions && !/^\s*[[{]/.test(text) ? regionsHeader(regions) : '';
  const entries = readPuzzles(header + text, { inputFormat, size, box, symbols: symbolRange(symbols) });
  for (const entry of entries) if (entry.kind === 'invalid') return refuse(entry.message);
  const [first] = entries;
  if (entries.length !== 1 || first.kind !== 'puzzle')
    return refuse(`found ${counted(entries.length, 'grid')}`);
  return first.puzzle.layout.size === size
    ? first.puzzle
    : refuse(`it is not ${size}x${size}, as the puzzle is`);
}
