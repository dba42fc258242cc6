/**
 * The last resort before a guess, under cages and constraints: suppose a candidate, and take simple steps until
 * something is left with nothing. Only a short proof counts, and each is cut down to the steps that it needs.
 */

import { countBits } from '../../runtime/bits.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { once } from '../../runtime/once.ts';
import type { BoardTables } from '../logic/board.ts';
import { idOf } from '../logic/candidate-sets.ts';
import { candidatesIn } from '../logic/deductions.ts';
import type { PlayerTechnique } from '../logic/player/catalogue.ts';
import { findUnusedBySearch } from '../logic/player/constraint-steps.ts';
import { type ForcingNet, type PlayerStep, refuting, removing } from '../logic/player/step.ts';
import type { Position } from '../logic/position.ts';
import type { Candidate } from '../logic/step.ts';
import {
  type Consequence,
  type DeadEnd,
  type SimpleCheck,
  SimpleChecks,
  Supposition,
} from '../logic/variants/consequences.ts';
import { constraintsBehind } from '../logic/variants/statements.ts';
import { allDigits, digitBit, digitsIn, type Grid, listCandidates } from '../model/puzzle.ts';

/** The most steps in a proof. */
const LONGEST = 24;

/** How many of the most promising proofs are cut down, and how many steps that is likely to take off at most. */
const CUT_DOWN = { proofs: 6, steps: 12 };

/** The most steps that each further alternative to the supposed candidate counts. */
const MOST_PER_ALTERNATIVE = 6;

interface WeighedCandidate {
  readonly supposed: Candidate;
  /** What its alternatives count. */
  readonly allowance: number;
}

type NetProof = Pick<ForcingNet, 'steps' | 'end'>;

interface Refutation {
  readonly supposed: Candidate;
  readonly checks: readonly SimpleCheck[];
  /** The steps and the allowance. */
  readonly cost: number;
}

/**
 * The shortest proof found. Short ones can nibble at a position for ever, so with each what-if that has been `fruitless`
 * since the last digit, a proof that brings a digit nearer may be a step longer.
 */
export function findForcingNet(
  position: Position,
  solution: Grid,
  deadline: Deadline,
  fruitless = 0,
): PlayerStep | undefined {
  const checks = new SimpleChecks(position);
  const perAlternative = Math.min(fruitless, MOST_PER_ALTERNATIVE);
  const suspects = listCandidates(position.candidates)
    .filter(({ cell, digit }) => solution[cell] !== digit)
    .map((supposed) => ({ supposed, allowance: perAlternative * (alternativesTo(supposed, position) - 1) }))
    .sort((a, b) => a.allowance - b.allowance);
  const [best] = refutations(suspects, position, checks, deadline)
    .slice(0, CUT_DOWN.proofs)
    .map((found) => cutDown(found, checks))
    .filter((found) => found.checks.length <= LONGEST)
    .sort((a, b) => a.cost - b.cost);
  if (!best) return findUnusedBySearch(position);
  const evidence = sharedProof(
    best,
    suspects.map(({ supposed }) => supposed),
    checks,
  );
  return refuting(evidence.supposed, evidence);
}

/** A refutation, for all the suspects of its cell, or of its digit, that fail by the very same steps. */
function sharedProof(best: Refutation, suspects: readonly Candidate[], checks: SimpleChecks): ForcingNet {
  const proof = proofOf(replay(checks, best.supposed, best.checks), checks.board);
  const keyOf = ({ steps, end }: NetProof): string =>
    JSON.stringify([end, steps.map(({ placements, eliminations }) => [placements, eliminations])]);
  const key = keyOf(proof);
  function failsAlike(suspect: Candidate): boolean {
    const supposition = replay(checks, suspect, best.checks);
    return Boolean(supposition.deadEnd) && keyOf(proofOf(supposition, checks.board)) === key;
  }
  const [inCell, ofDigit] = (['cell', 'digit'] as const).map((part) =>
    suspects
      .filter((suspect) => suspect[part] === best.supposed[part] && failsAlike(suspect))
      .sort((a, b) => a.cell - b.cell || a.digit - b.digit),
  );
  return { kind: 'forcing-net', supposed: inCell.length > ofDigit.length ? inCell : ofDigit, ...proof };
}

/** The fewest other candidates in its cell, or other places for it in one of its houses. */
function alternativesTo({ cell, digit }: Candidate, position: Position): number {
  const places = position.board.housesOf[cell].map((house) => position.placesOf(house, digit));
  return Math.min(...[position.candidates[cell], ...places].map(countBits)) - 1;
}

/** The suppositions that have come to no dead end so far on a path, by the id of their candidate. */
const survivorsOf = once((_: Position) => new Map<number, Supposition>());

/** The cheapest first. A proof takes at least a step a round, so each one found limits the search for the next. */
function refutations(
  suspects: readonly WeighedCandidate[],
  position: Position,
  checks: SimpleChecks,
  deadline: Deadline,
): Refutation[] {
  /** What follows from a supposition that comes to no dead end comes to none either. */
  const harmless = new Int32Array(position.board.cellCount);
  const spare = ({ options, isFilled }: Supposition): void => {
    for (let cell = 0; cell < options.length; cell++) if (isFilled[cell]) harmless[cell] |= options[cell];
  };
  const survivors = survivorsOf(position);
  const found: Refutation[] = [];
  let lowest = Number.POSITIVE_INFINITY;
  for (const { supposed, allowance } of suspects) {
    if (harmless[supposed.cell] & digitBit(supposed.digit) || allowance >= lowest) continue;
    deadline.check();
    const id = idOf(position.board, supposed.cell, supposed.digit);
    const earlier = survivors.get(id);
    if (earlier?.survives(checks)) {
      spare(earlier);
      continue;
    }
    survivors.delete(id);
    const supposition = new Supposition(checks, supposed);
    const isStuck = supposition.follow(Math.min(LONGEST, lowest - allowance));
    if (supposition.deadEnd) {
      const needed = neededFor(supposition, position.board).map(({ check }) => check);
      if (needed.length > LONGEST + CUT_DOWN.steps) continue;
      found.push({ supposed, checks: needed, cost: needed.length + allowance });
      lowest = Math.min(lowest, needed.length + allowance);
    } else if (isStuck) {
      spare(supposition);
      survivors.set(id, supposition);
    }
  }
  return found.sort((a, b) => a.cost - b.cost);
}

function replay(checks: SimpleChecks, supposed: Candidate, some: readonly SimpleCheck[]): Supposition {
  const supposition = new Supposition(checks, supposed);
  for (const check of some) supposition.run(check);
  return supposition;
}

/** Leaves out each step without which the rest still reach a dead end. */
function cutDown({ supposed, checks: all, cost }: Refutation, checks: SimpleChecks): Refutation {
  let kept = all;
  for (let at = kept.length - 1; at >= 0; at--) {
    const without = kept.toSpliced(at, 1);
    if (replay(checks, supposed, without).deadEnd) kept = without;
  }
  return { supposed, checks: kept, cost: cost - all.length + kept.length };
}

/** The consequences that the dead end rests on, directly or through others, each with the losses that matter. */
function neededFor({ consequences, deadEnd, options }: Supposition, board: BoardTables): Consequence[] {
  const mattering = new Int32Array(options.length);
  const restOn = (ground: DeadEnd | SimpleCheck): void => {
    if ('digit' in ground)
      for (const cell of board.houses[ground.house].cells) mattering[cell] |= digitBit(ground.digit);
    else for (const cell of cellsRestedOn(ground)) mattering[cell] = -1;
  };
  restOn(deadEnd as DeadEnd);
  const needed: Consequence[] = [];
  for (const consequence of consequences.slice(1).reverse()) {
    const losses = consequence.losses.filter(({ cell, digits }) => digits & mattering[cell]);
    if (losses.length === 0) continue;
    needed.push({
      ...consequence,
      losses: losses.map(({ cell, digits }) => ({ cell, digits: digits & mattering[cell] })),
    });
    restOn(consequence.check);
    if (consequence.check.kind === 'tie' && consequence.placed) mattering[consequence.placed.cell] = -1;
  }
  return needed.reverse();
}

function cellsRestedOn(ground: Exclude<DeadEnd | SimpleCheck, { digit: number }>): readonly number[] {
  if ('diagram' in ground) return ground.diagram.rule.cells;
  return 'cells' in ground ? ground.cells : [ground.cell];
}

function proofOf(supposition: Supposition, board: BoardTables): NetProof {
  const end = supposition.deadEnd as DeadEnd;
  return {
    steps: neededFor(supposition, board).map((consequence) => stepOf(consequence, board)),
    end: 'house' in end ? { house: board.houses[end.house], digit: end.digit } : end,
  };
}

function stepOf({ check, placed, losses }: Consequence, board: BoardTables): PlayerStep {
  const eliminations = placed ? [] : losses.flatMap(({ cell, digits }) => candidatesIn(cell, digits));
  const step = (technique: PlayerTechnique, evidence: PlayerStep['evidence']): PlayerStep => ({
    ...removing(technique, eliminations, evidence),
    placements: placed ? [placed] : [],
  });
  switch (check.kind) {
    case 'cell':
      return step('naked-single', { kind: 'naked-single' });
    case 'digit': {
      const house = board.houses[check.house];
      if (placed) return step('hidden-single', { kind: 'hidden-single', house });
      return step('common-peer', { kind: 'common-peer', house, digit: check.digit, cells: [] });
    }
    case 'pair': {
      const digits = digitsIn(losses.reduce((all, loss) => all | loss.digits, 0));
      return step('naked-pair', {
        kind: 'naked-set',
        house: board.houses[check.house],
        cells: check.cells,
        digits,
      });
    }
    case 'tie': {
      const lost = losses.reduce((all, { cell, digits }) => (cell === check.other ? all | digits : all), 0);
      const constraints = constraintsBehind(
        check.tie,
        allDigits(board.size),
        placed ? ~digitBit(placed.digit) : lost,
      );
      return step('constraint', { kind: 'rule', rule: { constraints, cells: [check.cell, check.other] } });
    }
    case 'held':
      return step('constraint-clash', { kind: 'rule', rule: check.diagram.rule, digit: check.held });
    case 'rule':
      return step('constraint', check.evidence);
  }
}
