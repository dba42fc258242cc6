/** The hint key: what it asks the tutor, what that points at, and what applying it writes. */

import { Deadline } from '../../../runtime/deadline.ts';
import { TimeoutError } from '../../../runtime/errors.ts';
import type { Candidate } from '../../logic/step.ts';
import {
  type GameProgress,
  playerGrid,
  withEntry,
  withErased,
  withMarks,
  withoutMarks,
} from '../../model/progress.ts';
import { digitBit } from '../../model/puzzle.ts';
import { areaOf } from '../../tutor/grounds.ts';
import { type Advice, advise } from '../../tutor/hint.ts';
import { patternOf } from '../../tutor/pattern.ts';
import type { Reveal } from '../hint/record.ts';
import { toldMoments } from '../hint/steps-text.ts';
import { plainAdvice } from '../hint/text.ts';
import { type Ink, PART_INKS } from './canvas.ts';
import { isSolved, type PlayState } from './state.ts';

type ShownHint = NonNullable<PlayState['hint']>;

/** Only Ctrl-C is heard while the tutor works, so its time is limited. */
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
    // Of a digit's two places in a box, to name the faulty one would give away the other.
    const blamesMarks =
      advice.kind === 'mistakes' && advice.mistakes.some(({ kind }) => kind === 'candidate');
    return { hint: { advice, reveal: blamesMarks ? 0 : 1 } };
  } catch (error) {
    if (!(error instanceof TimeoutError)) throw error;
    return { notice: `No hint was found in ${HINT_SECONDS} seconds.` };
  }
}

const MARKS_QUESTION =
  "Some pencil marks lack their cell's digit. If yours only note where a digit may go, press x to make them corner marks. Else h shows where.";

/** In the words of `solve sudoku hint`, with a line for each paragraph. */
export const hintWords = ({ advice, reveal }: ShownHint): string =>
  reveal === 0 ? MARKS_QUESTION : plainAdvice(advice, { reveal, actionFirst: true });

interface HintHighlights {
  readonly cells: ReadonlySet<number>;
  inkOf(cell: number, digit: number): Ink | undefined;
  /** What to show in a cell that the hint speaks of, if the player has no pencil marks there. */
  candidatesOf(cell: number): number;
}

const onlyCells = (cells: readonly number[]): HintHighlights => ({
  cells: new Set(cells),
  inkOf: () => undefined,
  candidatesOf: () => 0,
});

/** Where to look for the first step (1), the cells of its pattern (2), and its candidates with what they remove (3). */
export function hintHighlights({ advice, reveal }: ShownHint): HintHighlights {
  if (advice.kind === 'finished' || reveal === 0) return onlyCells([]);
  if (advice.kind === 'mistakes') return onlyCells(advice.mistakes.map(({ cell }) => cell));
  const [first] = toldMoments(advice);
  if (reveal === 1) return onlyCells(areaOf(first).cells);
  const { cells, candidates, parts } = patternOf(first);
  if (reveal === 2) return onlyCells(cells);

  // The removals of many steps at once would bury the pattern, so of the later steps only the digit is shown.
  const placed = advice.moments.flatMap(({ move }) => move.placements);
  const removed = [...advice.stale, ...first.move.eliminations];
  const layers: [Ink, readonly Candidate[]][] = [
    [PART_INKS[0], candidates],
    ...parts.map((part, at): [Ink, readonly Candidate[]] => [
      PART_INKS[at % PART_INKS.length],
      part.candidates,
    ]),
    ['removed', removed],
    ['placed', placed],
  ];
  const inkOf = (cell: number, digit: number): Ink | undefined =>
    layers.findLast(([, own]) => own.some((it) => it.cell === cell && it.digit === digit))?.[0];
  function candidatesOf(cell: number): number {
    const placement = placed.find((it) => it.cell === cell);
    if (placement) return digitBit(placement.digit);
    return [...candidates, ...removed].some((it) => it.cell === cell) ? first.position.candidates[cell] : 0;
  }
  // Yellow cells would be taken for one of the colours that tell parts apart.
  return { cells: new Set(parts.length > 0 ? [] : cells), inkOf, candidatesOf };
}

/** Takes the hint's steps, or takes back the mistakes that it names. */
export function applied(advice: Advice, before: GameProgress): GameProgress {
  let progress = before;
  if (advice.kind === 'mistakes') {
    for (const { kind, cell, digit } of advice.mistakes) {
      if (kind === 'candidate')
        progress = withMarks(progress, 'marks', cell, progress.marks[cell] | digitBit(digit));
      else progress = withErased(progress, cell);
    }
  } else if (advice.kind === 'steps') {
    progress = withoutMarks(progress, advice.stale);
    for (const { move } of advice.moments) {
      progress = withoutMarks(progress, move.eliminations);
      for (const { cell, digit } of move.placements)
        progress = withEntry(advice.puzzle, progress, cell, digit);
    }
  }
  return progress;
}
