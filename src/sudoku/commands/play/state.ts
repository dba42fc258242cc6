/**
 * The state of a game in the terminal, as plain data, and what follows from it, such as faults. `update.ts` changes
 * it, and `screen.ts` draws it.
 */

import { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import { constraintName } from '../../constraints/describe.ts';
import { type Constraint, cellsOf, constraintsBesideCages } from '../../constraints/index.ts';
import { findBroken } from '../../constraints/narrow.ts';
import { type Answer, solveEntry, solveWithPauses } from '../../engines/solve.ts';
import { entryOf } from '../../input/entry.ts';
import { findClashes } from '../../model/clashes.ts';
import type { Layout } from '../../model/layout.ts';
import { digitsOnBoard, type GameProgress, type MarkKind, noProgress } from '../../model/progress.ts';
import { allDigits, type Grid, type Puzzle } from '../../model/puzzle.ts';
import { clashesText } from '../../output/verdict.ts';
import type { Advice } from '../../tutor/hint.ts';
import type { Reveal } from '../hint/record.ts';

/** What undo brings back. */
export interface Snapshot {
  readonly puzzle: Puzzle;
  readonly progress: GameProgress;
  readonly cursor: number;
  /** The puzzle's one solution. Without it, the clues are still being typed. */
  readonly solution?: Grid;
}

export interface PlayState extends Snapshot {
  /** What the digit keys write. */
  readonly mode: 'entries' | MarkKind;
  readonly undone: readonly Snapshot[];
  readonly history: readonly Snapshot[];
  /** At `reveal` 0 it only asks whether faulty pencil marks were meant as corner marks. */
  readonly hint?: { readonly advice: Advice; readonly reveal: Reveal | 0 };
  /** Said in answer to the last key. */
  readonly notice?: string;
  readonly showsHelp?: boolean;
  /** How often the player has asked for more of a text that is too long for the screen. */
  readonly page: number;
}

/** Input is blocked while a puzzle is checked, so the check is short. */
export const CHECK_SECONDS = 2;

export const check = (puzzle: Puzzle, timeout = CHECK_SECONDS, diagnose = false): Answer =>
  solveEntry(entryOf(puzzle), { goal: 'prove', timeout, diagnose }, Deadline.never);

/** A puzzle that has not exactly one solution opens for its clues to be corrected. */
export function startState(puzzle: Puzzle, progress = noProgress(puzzle), solution?: Grid): PlayState {
  const cursor = solution ? Math.max(0, digitsOnBoard(puzzle, progress).indexOf(0)) : 0;
  return { puzzle, progress, cursor, solution, mode: 'entries', history: [], undone: [], page: 0 };
}

/** A given puzzle may take this long to prove unique. */
const PROOF_SECONDS = 30;

/** Proves a given puzzle. Where its digits alone settle the solution, its pencil marks are the player's, as for `hint`. */
export function* openGame(given: Puzzle, saved?: GameProgress): Pausable<PlayState> {
  const prove = (puzzle: Puzzle, timeout: number): Pausable<Answer> =>
    solveWithPauses(entryOf(puzzle), { goal: 'prove', timeout }, Deadline.never);
  const { layout, clues, candidates } = given;
  let progress = saved;
  if (candidates && !saved) {
    const marks = candidates.map((mask, cell) =>
      clues[cell] !== 0 || mask === allDigits(layout.size) ? 0 : mask,
    );
    progress = { ...noProgress(given), marks };
    const digitsOnly = { ...given, candidates: undefined };
    const { verdict, solution } = yield* prove(digitsOnly, CHECK_SECONDS);
    if (verdict === 'unique') return startState(digitsOnly, progress, solution);
  }
  const { verdict, solution } = yield* prove(given, PROOF_SECONDS);
  const state = startState(given, progress, verdict === 'unique' ? solution : undefined);
  return verdict === 'timeout' ? { ...state, notice: undecided(PROOF_SECONDS) } : state;
}

export const undecided = (seconds: number): string =>
  `${seconds} seconds were not enough to tell whether this puzzle has one solution, so the game cannot start.`;

export const isSolved = ({ puzzle, progress, solution }: Snapshot): boolean =>
  digitsOnBoard(puzzle, progress).every((digit, cell) => digit === solution?.[cell]);

/** The cells whose digits repeat or break a constraint, and a sentence on the first fault. */
export function faultsIn(puzzle: Puzzle, digits: Grid): { cells: Set<number>; message?: string } {
  const { layout } = puzzle;
  const clashes = findClashes(layout, digits);
  const broken = findBroken(layout, digits);
  const cells = new Set([...clashes, ...broken].flatMap((fault) => fault.cells));
  if (clashes.length > 0) return { cells, message: `Clash: ${clashesText(puzzle, clashes)}.` };
  if (broken.length > 0)
    return { cells, message: `These digits break ${constraintName(broken[0].constraint, layout)}.` };
  return { cells };
}

interface LocalConstraint {
  readonly constraint: Constraint;
  readonly cells: readonly number[];
}

/** The constraints that cover only part of the grid, except the cages that the board already draws. */
export const localConstraints = (layout: Layout): LocalConstraint[] =>
  constraintsBesideCages(layout)
    .map((constraint) => ({ constraint, cells: cellsOf(constraint, layout) }))
    .filter(({ cells }) => cells.length < layout.size ** 2);
