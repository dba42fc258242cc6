import type { Deadline } from '../../runtime/deadline.ts';
import { Position } from '../logic/position.ts';
import type { Candidate } from '../logic/step.ts';
import { findNakedSingle } from '../logic/techniques/singles.ts';
import {
  allDigits,
  type Candidates,
  type Grid,
  listCandidates,
  missingFrom,
  type Puzzle,
  startingCandidates,
} from '../model/puzzle.ts';
import { allGroundsOf, concerns } from './grounds.ts';
import { lesson, styleFor } from './lesson.ts';
import { isSingle, type Moment, type Move, type TutorStyle } from './moment.ts';
import { neededSteps } from './pruning.ts';

/** For an `entry` or a changed `clue`, the digit is the player's; for an erased `candidate`, the true one. */
export interface Mistake extends Candidate {
  readonly kind: 'entry' | 'clue' | 'candidate';
}

/** `player` is the player's grid together with the clues, and `marks` is what they have pencilled in it. */
export type Advice = { readonly puzzle: Puzzle; readonly player: Puzzle; readonly marks: Candidates } & (
  | { readonly kind: 'mistakes'; readonly mistakes: readonly Mistake[] }
  | {
      readonly kind: 'steps';
      readonly moments: readonly Moment[];
      /** Pencil marks that hide the pattern, although a digit on the board already rules them out. */
      readonly stale: readonly Candidate[];
    }
  | { readonly kind: 'finished' }
);

/** What to tell a player. `progress` is their grid, which may leave out the clues. */
export function advise(
  puzzle: Puzzle,
  solution: Grid,
  progress: Puzzle,
  style: TutorStyle | undefined,
  deadline: Deadline,
  full?: boolean,
): Advice {
  const player: Puzzle = {
    ...puzzle,
    clues: progress.clues.map((entry, cell) => entry || puzzle.clues[cell]),
    candidates: progress.candidates,
  };
  const marks = marksOfPlayer(player);
  const mistakes = findMistakes(puzzle, solution, player);
  if (mistakes.length > 0) return { kind: 'mistakes', puzzle, player, marks, mistakes };

  const allowed = startingCandidates(player).map((mask, cell) => mask & (puzzle.candidates?.[cell] ?? mask));
  const start = Position.of({ ...player, candidates: allowed });
  if (start.solved) return { kind: 'finished', puzzle, player, marks };

  // An elimination in a cell without pencil marks changes nothing, so the same hint would repeat. Go on instead.
  const leavesTrace = ({ placements, eliminations }: Move): boolean =>
    placements.length > 0 || eliminations.some(({ cell }) => marks[cell] !== 0);
  const context = { puzzle, full, deadline };
  const found: Moment[] = [];
  for (const moment of lesson(start, solution, styleFor(puzzle, style), context)) {
    const seesCandidates = player.candidates || found.length > 0;
    found.push(seesCandidates ? plainest(moment) : moment);
    if (leavesTrace(moment.move)) break;
  }
  const moments = neededSteps(found, context);
  return { kind: 'steps', puzzle, player, marks, moments, stale: staleMarks(marks, start, moments) };
}

/** A blank is read as having every candidate, so a cell with all of them counts as unmarked. */
function marksOfPlayer({ layout, clues, candidates }: Puzzle): Candidates {
  const marks = candidates ?? new Uint32Array(clues.length);
  return marks.map((mask, cell) => (clues[cell] !== 0 || mask === allDigits(layout.size) ? 0 : mask));
}

/** A single is argued from the digits on the board, so no pencil mark gets in its way. */
function staleMarks(marks: Candidates, { board, grid }: Position, moments: readonly Moment[]): Candidate[] {
  const grounds = moments.filter((moment) => !isSingle(moment)).flatMap(allGroundsOf);
  return listCandidates(marks).filter(
    (mark) =>
      grounds.some((ground) => concerns(ground, mark)) &&
      board.geometry.peers[mark.cell].some((peer) => grid[peer] === mark.digit),
  );
}

/** To one who looks at candidates, a naked single is far plainer than a direct step, or than a player's hidden single. */
function plainest(moment: Moment): Moment {
  const { move, position, style } = moment;
  const isDirect = 'direct' in move.evidence && move.evidence.direct;
  const [single] =
    isDirect || (style === 'player' && move.technique === 'hidden-single') ? findNakedSingle(position) : [];
  return { ...moment, move: single ?? move };
}

function findMistakes(puzzle: Puzzle, solution: Grid, player: Puzzle): Mistake[] {
  const mistakes = missingFrom(startingCandidates(player), solution).map(({ cell, digit }): Mistake => {
    const entry = player.clues[cell];
    if (entry === 0) return { kind: 'candidate', cell, digit };
    return { kind: puzzle.clues[cell] === 0 ? 'entry' : 'clue', cell, digit: entry };
  });
  // A wrong entry is often why candidates were erased, so entries come first.
  return mistakes.sort((a, b) => Number(a.kind === 'candidate') - Number(b.kind === 'candidate'));
}
