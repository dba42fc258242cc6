/** The hint key: what it asks the tutor, what that points at, and what applying it writes. */

import { Deadline } from '../../../runtime/deadline.ts';
import { TimeoutError } from '../../../runtime/errors.ts';
import type { Candidate } from '../../logic/step.ts';
import { type GameProgress, playerGrid, withEntry, withErased, withMarks } from '../../model/progress.ts';
import { digitBit } from '../../model/puzzle.ts';
import { areaOf } from '../../tutor/grounds.ts';
import { type Advice, advise } from '../../tutor/hint.ts';
import type { Reveal } from '../hint/record.ts';
import { hintRecord } from '../hint/text.ts';
import { isSolved, type PlayState } from './state.ts';

type ShownHint = NonNullable<PlayState['hint']>;

/** Input is blocked while the tutor works, so its time is limited. */
const HINT_SECONDS = 10;

/** A first hint, or a little more of the one that is shown. */
export function nextHint(state: PlayState): Pick<PlayState, 'hint' | 'notice'> {
  const { puzzle, progress, solution, hint } = state;
  if (hint) return { hint: { ...hint, reveal: Math.min(3, hint.reveal + 1) as Reveal } };
  if (!solution || isSolved(state)) return {};
  try {
    const advice = advise(
      puzzle,
      solution,
      playerGrid(puzzle, progress),
      'player',
      Deadline.after(HINT_SECONDS),
    );
    return { hint: { advice, reveal: 1 } };
  } catch (error) {
    if (!(error instanceof TimeoutError)) throw error;
    return { notice: `No hint was found in ${HINT_SECONDS} seconds.` };
  }
}

/** In the words of `solve sudoku hint`, with a line for each paragraph. */
export function hintWords({ advice, reveal }: ShownHint): string {
  const entry = { kind: 'puzzle', line: 1, puzzle: advice.puzzle } as const;
  const item = { source: '', index: 1, alone: true, entry };
  return hintRecord(item, { answer: { verdict: 'unique' }, result: advice }, reveal).text ?? '';
}

/** The cells to look at. */
export function hintedCells({ advice }: ShownHint): number[] {
  if (advice.kind === 'mistakes') return advice.mistakes.map(({ cell }) => cell);
  return advice.kind === 'steps' ? advice.moments.flatMap((moment) => areaOf(moment).cells) : [];
}

/** The candidates that the steps place and remove, once they are revealed. */
export function hintedChanges({ advice, reveal }: ShownHint): Record<'placed' | 'removed', Candidate[]> {
  const moves = advice.kind === 'steps' && reveal === 3 ? advice.moments.map(({ move }) => move) : [];
  return {
    placed: moves.flatMap(({ placements }) => placements),
    removed: moves.flatMap(({ eliminations }) => eliminations),
  };
}

/** Takes the hint's steps, or takes back the mistakes that it names. */
export function applied(advice: Advice, before: GameProgress): GameProgress {
  let progress = before;
  if (advice.kind === 'mistakes') {
    for (const { kind, cell, digit } of advice.mistakes) {
      if (kind === 'candidate') progress = withMarks(progress, cell, progress.marks[cell] | digitBit(digit));
      else progress = withErased(progress, cell);
    }
  } else if (advice.kind === 'steps') {
    const { placed, removed } = hintedChanges({ advice, reveal: 3 });
    for (const { cell, digit } of [...advice.stale, ...removed]) {
      progress = withMarks(progress, cell, progress.marks[cell] & ~digitBit(digit));
    }
    for (const { cell, digit } of placed) progress = withEntry(advice.puzzle, progress, cell, digit);
  }
  return progress;
}
