/**
 * The last resort under cages and constraints, whose sums and rules the forcing chains of the rating scale cannot
 * follow: suppose a candidate, and take basic steps until something is left with nothing. Only a short proof counts.
 */

import { candidatesIn } from '../logic/deductions.ts';
import type { PlayerTechnique } from '../logic/player/catalogue.ts';
import { findSteps, type SolveContext } from '../logic/player/ladder.ts';
import type { ForcingNet, PlayerStep } from '../logic/player/step.ts';
import type { Position } from '../logic/position.ts';
import type { Candidate } from '../logic/step.ts';
import { digitBit, digitsIn } from '../model/puzzle.ts';
import { type Ground, groundsOf } from './grounds.ts';

/** The sums and constraints come before the singles, so that no digit is placed that they forbid. */
const NET_TECHNIQUES: readonly PlayerTechnique[] = [
  'cage-single',
  'cage-combination',
  'constraint',
  'naked-single',
  'hidden-single',
  'rule-of-45',
  'pointing',
  'claiming',
  'cage-digit',
  'naked-pair',
  'innies-and-outies',
  'constraint-combination',
  'cage-conflict',
  'innie-outie-difference',
];

/** The steps that are taken from one supposition, and those of them that a proof may need. */
const MOST_TAKEN = 60;
const MOST_NEEDED = 20;

/** A proof this short is not worth bettering. */
const SHORT_ENOUGH = 5;

/** A cell with more candidates gains too little from losing one. */
const MOST_CANDIDATES = 4;

const RATING = 90;

/** The shortest proof in the cells with the fewest candidates that have any. */
export function findForcingNet(position: Position, context: SolveContext): PlayerStep | undefined {
  for (let count = 2; count <= MOST_CANDIDATES; count++) {
    let best: ForcingNet | undefined;
    for (const supposed of position
      .cellsWith(count)
      .flatMap((cell) => candidatesIn(cell, position.candidates[cell]))) {
      const net = refute(position, supposed, context);
      if (net && net.steps.length < (best?.steps.length ?? MOST_NEEDED + 1)) best = net;
      if (best && best.steps.length <= SHORT_ENOUGH) break;
    }
    if (best)
      return {
        technique: 'forcing-net',
        rating: RATING,
        placements: [],
        eliminations: [best.supposed],
        evidence: best,
      };
  }
  return undefined;
}

function refute(start: Position, supposed: Candidate, context: SolveContext): ForcingNet | undefined {
  const position = start.copy();
  position.place(supposed.cell, supposed.digit);
  const taken: TakenStep[] = [];
  while (taken.length <= MOST_TAKEN) {
    const end = deadEnd(position);
    if (end) return { kind: 'forcing-net', supposed, steps: neededFor(end, taken, start), end };
    const step = nextConsequence(position, context);
    if (!step) break;
    const before = position.candidates.slice();
    position.apply(step);
    taken.push({ step, removed: before.map((digits, cell) => digits & ~position.candidates[cell]) });
  }
  return undefined;
}

function nextConsequence(position: Position, context: SolveContext): PlayerStep | undefined {
  for (const technique of NET_TECHNIQUES) {
    const [step] = findSteps(technique, position, context);
    if (step) return step;
  }
  return undefined;
}

/** An empty cell without candidates, or a digit that a house lacks and has no place for. */
function deadEnd(position: Position): Ground | undefined {
  const { board, grid, candidates } = position;
  const cell = grid.findIndex((entry, at) => entry === 0 && candidates[at] === 0);
  if (cell >= 0) return { cell };
  for (const house of board.houses) {
    const present = house.cells.reduce(
      (all, at) => all | (grid[at] === 0 ? candidates[at] : digitBit(grid[at])),
      0,
    );
    const [digit] = digitsIn(~present & ((1 << board.size) - 1));
    if (digit) return { house, digit };
  }
  return undefined;
}

interface TakenStep {
  readonly step: PlayerStep;
  /** For each cell, the candidates that went with the step. */
  readonly removed: Uint32Array;
}

/** The steps that the dead end rests on, directly or through others. */
function neededFor(end: Ground, taken: readonly TakenStep[], position: Position): PlayerStep[] {
  const mattering = new Int32Array(position.grid.length);
  const restOn = (ground: Ground): void => {
    if ('cell' in ground) mattering[ground.cell] = -1;
    else for (const cell of ground.house.cells) mattering[cell] |= digitBit(ground.digit);
  };
  restOn(end);
  const needed: PlayerStep[] = [];
  for (const { step, removed } of taken.toReversed()) {
    if (removed.every((digits, cell) => (digits & mattering[cell]) === 0)) continue;
    needed.unshift(step);
    groundsOf({ move: step, position }).forEach(restOn);
  }
  return needed;
}
