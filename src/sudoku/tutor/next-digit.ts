/**
 * The short way to the next digit under cages and constraints. A player does not pencil in all that they rule out, but
 * looks for a single that one or two of them leave, and makes notes only where there is none.
 */

import { candidatesIn, isAmong } from '../logic/deductions.ts';
import { PLAYER_TECHNIQUES } from '../logic/player/catalogue.ts';
import { type NearSingle, routineSteps, singlesAfter } from '../logic/player/routine.ts';
import type { PlayerStep } from '../logic/player/step.ts';
import type { Position } from '../logic/position.ts';
import type { Candidate } from '../logic/step.ts';
import type { Cells } from '../model/cells.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { routineWords } from './words/routine.ts';
import { Scene } from './words/scene.ts';

/** In characters: two and a half lines. A single with a longer reason is split into steps. */
const LONGEST_REASON = 200;

/** The single with the shortest reason among those that routine steps leave, with those steps as its `supports`. */
export function findSupportedSingle(position: Position, puzzle: Puzzle): PlayerStep | undefined {
  const steps = routineSteps(position);
  if (steps.length === 0) return undefined;
  const scene = new Scene(puzzle, position);
  let best: PlayerStep | undefined;
  let least = Number.POSITIVE_INFINITY;
  const singles = singlesAfter(position, steps);
  for (const single of singles) {
    const eliminations = rivalsOf(single, position);
    const supports = covering(eliminations, steps);
    const { length } = routineWords(supports, scene);
    // Where a rival's own digit follows, to place that is more natural than to say what it is not.
    const isRoundabout =
      single.house &&
      singles.some(({ cell, house }) => !house && eliminations.some((rival) => rival.cell === cell));
    const cost = isRoundabout ? length + LONGEST_REASON : length;
    if (length > LONGEST_REASON || cost >= least || supports.some(isSummary)) continue;
    const { cell, digit, house } = single;
    const technique = house ? 'hidden-single' : 'naked-single';
    least = cost;
    best = {
      technique,
      rating: PLAYER_TECHNIQUES.constraint.rating,
      placements: [{ cell, digit }],
      eliminations,
      evidence: house ? { kind: 'hidden-single', house } : { kind: 'naked-single' },
      supports,
    };
  }
  return best;
}

const isSummary = ({ evidence, eliminations }: PlayerStep): boolean =>
  evidence.kind === 'constraint' && evidence.reason?.(eliminations).isSummary === true;

/** The candidates that must go before it is a single. */
function rivalsOf({ cell, digit, house }: NearSingle, position: Position): Candidate[] {
  if (!house) return candidatesIn(cell, position.candidates[cell]).filter((rival) => rival.digit !== digit);
  return house.cells.flatMap((other) =>
    other !== cell && position.has(other, digit) ? { cell: other, digit } : [],
  );
}

/** Few steps that remove all the candidates, each cut down to its share of them. */
function covering(candidates: readonly Candidate[], steps: readonly PlayerStep[]): PlayerStep[] {
  const shares = steps
    .map((step) => ({
      ...step,
      eliminations: candidates.filter((candidate) => isAmong(candidate, step.eliminations)),
    }))
    .filter(({ eliminations }) => eliminations.length > 0);
  if (shares.length === 0) return [];
  const most = shares.reduce((best, step) =>
    step.eliminations.length > best.eliminations.length ? step : best,
  );
  const rest = candidates.filter((candidate) => !isAmong(candidate, most.eliminations));
  return [most, ...covering(rest, shares)];
}

/** What a routine step reads. It is the same object in every position. */
export type Subject = object;

const subjectOf = ({ evidence }: PlayerStep): Subject =>
  evidence.kind === 'sum' ? evidence.sum.origin : evidence.kind === 'constraint' ? evidence.cells : evidence;

const cellsRead = ({ evidence }: PlayerStep): Cells =>
  evidence.kind === 'sum' ? evidence.sum.added : evidence.kind === 'constraint' ? evidence.cells : [];

export const routineStepOn = (subject: Subject, position: Position): PlayerStep | undefined =>
  routineSteps(position).find((step) => subjectOf(step) === subject);

/**
 * What to read, in order, for a single to appear. If no routine steps lead to one, this is all that they can do.
 * They are taken in rounds, so that the single is one of the nearest.
 */
export function planRoutine(start: Position): Subject[] {
  const position = start.copy();
  const taken: PlayerStep[] = [];
  for (let steps = routineSteps(position); steps.length > 0; steps = routineSteps(position)) {
    const singles = singlesAfter(position, steps);
    taken.push(...steps);
    if (singles.length > 0) {
      const plans = singles.map((single) => {
        const rivals = rivalsOf(single, start);
        return { rivals, steps: leadingTo(rivals, taken) };
      });
      const best = plans.reduce((one, other) => (other.steps.length < one.steps.length ? other : one));
      return withoutSpare(best.steps.map(subjectOf), best.rivals, start, position);
    }
    for (const step of steps) position.apply(step);
  }
  return taken.map(subjectOf);
}

/** The steps that remove the candidates, and those that change a cell which a later one of them reads. */
function leadingTo(rivals: readonly Candidate[], steps: readonly PlayerStep[]): PlayerStep[] {
  const read = new Set<number>();
  const needed: PlayerStep[] = [];
  for (const step of steps.toReversed()) {
    if (
      !rivals.some((rival) => isAmong(rival, step.eliminations)) &&
      !step.eliminations.some(({ cell }) => read.has(cell))
    )
      continue;
    needed.unshift(step);
    for (const cell of cellsRead(step)) read.add(cell);
  }
  return needed;
}

/** Leaves out each reading without which the others still remove the rivals. `scratch` is a copy of `start`. */
function withoutSpare(
  plan: Subject[],
  rivals: readonly Candidate[],
  start: Position,
  scratch: Position,
): Subject[] {
  function suffices(subjects: readonly Subject[]): boolean {
    scratch.restore(start);
    for (const subject of subjects) {
      const step = routineStepOn(subject, scratch);
      if (step) scratch.apply(step);
    }
    return rivals.every(({ cell, digit }) => !scratch.has(cell, digit));
  }
  for (let at = plan.length - 1; at >= 0; at--) if (suffices(plan.toSpliced(at, 1))) plan.splice(at, 1);
  return plan;
}
