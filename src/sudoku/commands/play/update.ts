/** What each action does to the state. Nothing here knows of keys or of the screen. */

import { diagnosisLines } from '../../diagnosis/text.late.ts';
import type { Offset } from '../../model/cells.ts';
import {
  type GameProgress,
  type MarkKind,
  withEntry,
  withErased,
  withMarks,
  withMarksFilled,
  withMarksInCorners,
} from '../../model/progress.ts';
import { cellName, digitBit } from '../../model/puzzle.ts';
import { applied, nextHint } from './hints.ts';
import { CHECK_SECONDS, check, type PlayState, type Snapshot, undecided } from './state.ts';

export type PlayAction =
  | { readonly kind: 'move'; readonly offset: Offset }
  | { readonly kind: 'digit'; readonly digit: number }
  | { readonly kind: 'mode'; readonly mode: MarkKind }
  | { readonly kind: 'blank' | 'backspace' | 'erase' | 'fill' | 'convert' | 'undo' | 'redo' }
  | { readonly kind: 'hint' | 'confirm' | 'more' | 'help' | 'dismiss' };

export function update(before: PlayState, action: PlayAction): PlayState {
  if (action.kind === 'more') return { ...before, page: before.page + 1 };
  const state = { ...before, notice: undefined, showsHelp: false, page: 0 };
  if (before.showsHelp) return state;
  switch (action.kind) {
    case 'move':
      return { ...state, page: before.page, cursor: moved(state, action.offset) };
    case 'help':
      return { ...state, showsHelp: true };
    case 'dismiss':
      return { ...state, hint: undefined };
    case 'undo':
      return undo(state);
    case 'redo':
      return redo(state);
    default:
      return state.solution ? play(state, action) : typeClues(state, action);
  }
}

function play(state: PlayState, action: PlayAction): PlayState {
  const { puzzle, progress, cursor, hint, mode } = state;
  const write = (next: GameProgress): PlayState =>
    isSame(next, progress) ? state : changed(state, { progress: next });
  switch (action.kind) {
    case 'mode':
      return { ...state, mode: mode === action.mode ? 'entries' : action.mode };
    case 'convert':
      return { ...write(withMarksInCorners(progress)), mode: mode === 'marks' ? 'corners' : mode };
    case 'fill':
      return write(withMarksFilled(puzzle, progress));
    case 'hint':
      return { ...state, ...nextHint(state) };
    case 'confirm':
      return hint?.reveal === 3 ? write(applied(hint.advice, progress)) : state;
  }
  const name = cellName(cursor, puzzle.layout.size);
  if (puzzle.clues[cursor] !== 0) return { ...state, notice: `${name} is a clue, and cannot be changed.` };
  if (action.kind !== 'digit')
    return write(withErased(progress, cursor, mode === 'entries' ? 'marks' : mode));
  if (mode === 'entries') return write(withEntry(puzzle, progress, cursor, action.digit));
  if (progress.entries[cursor] !== 0) return { ...state, notice: `Erase ${name} first, to pencil in it.` };
  return write(withMarks(progress, mode, cursor, progress[mode][cursor] ^ digitBit(action.digit)));
}

/** Clues are typed as they are read, so the cursor goes on by itself. */
function typeClues(state: PlayState, action: PlayAction): PlayState {
  const { puzzle, cursor } = state;
  const { entries, marks, corners } = state.progress;
  const last = puzzle.clues.length - 1;
  const write = (cell: number, digit: number, next: number): PlayState =>
    changed(state, {
      puzzle: { ...puzzle, clues: puzzle.clues.with(cell, digit) },
      progress: {
        entries: entries.with(cell, 0),
        marks: marks.with(cell, 0),
        corners: corners.with(cell, 0),
      },
      cursor: Math.min(next, last),
    });
  switch (action.kind) {
    case 'digit':
      return write(cursor, action.digit, cursor + 1);
    case 'blank':
      return write(cursor, 0, cursor + 1);
    case 'erase':
      return write(cursor, 0, cursor);
    case 'backspace': {
      // The cursor cannot go past the last cell, so a clue there is the one just typed.
      const cell = cursor === last && puzzle.clues[last] !== 0 ? last : Math.max(0, cursor - 1);
      return write(cell, 0, cell);
    }
    case 'confirm':
      return begin(state);
    default:
      return state;
  }
}

/** Starts the game, or says which clues may be wrong or missing. */
function begin(state: PlayState): PlayState {
  const { puzzle } = state;
  const hasClues = puzzle.clues.some((clue) => clue !== 0);
  const { verdict, solution, diagnosis } = check(puzzle, undefined, hasClues);
  if (verdict === 'unique') return changed(state, { solution, cursor: Math.max(0, puzzle.clues.indexOf(0)) });
  if (verdict === 'timeout') return { ...state, notice: undecided(CHECK_SECONDS) };
  if (!diagnosis) return state;
  const finding = verdict === 'none' ? 'No solution.' : 'More than one solution.';
  return { ...state, notice: [finding, ...diagnosisLines(diagnosis, puzzle)].join('\n') };
}

/** The cursor leaves by one edge and comes back by the other. */
function moved({ puzzle, cursor }: Snapshot, [rows, columns]: Offset): number {
  const { size } = puzzle.layout;
  const row = (Math.floor(cursor / size) + rows + size) % size;
  return row * size + ((cursor + columns + size) % size);
}

const isSame = (one: GameProgress, other: GameProgress): boolean =>
  (['entries', 'marks', 'corners'] as const).every((kind) => one[kind].join() === other[kind].join());

const snapshotOf = ({ puzzle, progress, cursor, solution }: Snapshot): Snapshot => ({
  puzzle,
  progress,
  cursor,
  solution,
});

/** A change that can be undone. It ends the hint, which was for the board as it stood. */
const changed = (state: PlayState, change: Partial<Snapshot>): PlayState => ({
  ...state,
  ...change,
  history: [...state.history, snapshotOf(state)],
  undone: [],
  hint: undefined,
});

function undo(state: PlayState): PlayState {
  const { history, undone } = state;
  if (history.length === 0) return { ...state, notice: 'There is nothing to undo.' };
  return {
    ...state,
    ...history.at(-1),
    history: history.slice(0, -1),
    undone: [...undone, snapshotOf(state)],
    hint: undefined,
  };
}

function redo(state: PlayState): PlayState {
  const { history, undone } = state;
  if (undone.length === 0) return { ...state, notice: 'There is nothing to redo.' };
  return {
    ...state,
    ...undone.at(-1),
    history: [...history, snapshotOf(state)],
    undone: undone.slice(0, -1),
    hint: undefined,
  };
}
