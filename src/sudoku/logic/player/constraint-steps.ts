/** What a constraint of any kind rules out: in the kind's own words where it has some, and else by its definition. */

import { countBits } from '../../../runtime/bits.ts';
import { groupBy } from '../../../runtime/group-by.ts';
import { once } from '../../../runtime/once.ts';
import { constraintSays } from '../../constraints/describe.ts';
import { maskOf } from '../../constraints/digits.ts';
import { type Constraint, constraintsOf, forPlayers, kindOf } from '../../constraints/index.ts';
import type { CellCondition } from '../../constraints/kind.ts';
import { MOST_OPEN, reasoningByDefinition } from '../../constraints/reasoning/definition.ts';
import {
  type Deduction,
  type GridView,
  givenText,
  type Reasoning,
  statesOf,
} from '../../constraints/reasoning/reasoning.ts';
import type { Cells } from '../../model/cells.ts';
import { cellName, digitsIn } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import { CandidateMemo } from '../candidate-memo.ts';
import { searchBit } from '../dead-ends.ts';
import { candidatesIn } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Candidate } from '../step.ts';
import { type CellRule, unusedCandidates } from './fillings.ts';
import { type DigitFailure, noDigitsText, type ShortReason, shortReason } from './short-reason.ts';
import { type PlayerStep, refuting, removing } from './step.ts';

interface ConstraintRule extends CellRule {
  readonly constraint: Constraint;
  readonly unused: CandidateMemo<Unused>;
}

/** The candidates that no filling of a rule uses, and why, if that is soon said. */
interface Unused {
  readonly candidates: Candidate[];
  readonly reason?: ShortReason;
}

/** Cages have techniques of their own. */
const constraintsIn = ({ geometry }: BoardTables): Constraint[] =>
  constraintsOf(geometry.layout).filter(({ type }) => type !== 'cage');

/** The conditions of all the constraints, those on the fewest cells first. */
export const constraintRules = once((board: BoardTables): ConstraintRule[] =>
  constraintsIn(board)
    .flatMap((constraint) =>
      kindOf(constraint)
        .conditions(constraint, board.geometry.layout)
        .map((condition) => ruleOfCondition(constraint, condition)),
    )
    .sort((a, b) => a.cells.length - b.cells.length),
);

function ruleOfCondition(constraint: Constraint, condition: CellCondition): ConstraintRule {
  const cells = [...new Set(condition.cells)];
  const places = condition.cells.map((cell) => cells.indexOf(cell));
  const hasRepeats = places.length > cells.length;
  return {
    constraint,
    cells,
    unused: new CandidateMemo(cells),
    allows: (digits, count) =>
      count < cells.length || condition.holds(hasRepeats ? places.map((place) => digits[place]) : digits),
  };
}

/** What one step goes through: a line, a clue, or several marks that are read together. */
interface Reading {
  readonly constraint: Constraint;
  readonly reasoning: Reasoning;
  /** The cells whose candidates matter. */
  readonly grounds: Cells;
  readonly memo: CandidateMemo<{ deduction: Deduction; inside: Candidate[] }>;
}

const readingsOf = once((board: BoardTables): Reading[] =>
  readTogether(constraintsIn(board)).flatMap((group) =>
    reasoningsOf(group, board).map((reasoning) => ({
      constraint: group[0],
      reasoning,
      grounds: reasoning.isUnconditional ? [] : reasoning.cells,
      memo: new CandidateMemo(reasoning.cells),
    })),
  ),
);

function readTogether(constraints: readonly Constraint[]): Constraint[][] {
  let groups: Constraint[][] = [];
  for (const constraint of constraints) {
    const { isReadWith } = forPlayers(constraint);
    const joined = isReadWith
      ? groups.filter(
          (group) => group[0].type === constraint.type && group.some((it) => isReadWith(it, constraint)),
        )
      : [];
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), constraint]];
  }
  return groups;
}

const viewOf = (board: BoardTables): GridView => ({
  size: board.size,
  sees: (cell, other) => board.sees(cell, other),
  name: (cell) => cellName(cell, board.size),
});

function reasoningsOf(group: readonly Constraint[], board: BoardTables): Reasoning[] {
  const [constraint] = group;
  const { layout } = board.geometry;
  const view = viewOf(board);
  const own = forPlayers(constraint).reasoning?.(constraint, view, group);
  if (own) return [own];
  const { ruleAt } = forPlayers(constraint);
  const rule = (cell: number): string =>
    ruleAt
      ? `the ${kindOf(constraint).name} ${view.name(cell)} ${ruleAt(constraint, cell, layout)}`
      : constraintSays(constraint, layout);
  const conditions = kindOf(constraint).conditions(constraint, layout);
  // A rule of the whole grid is read at one cell at a time.
  const isLocal = !ruleAt && new Set(conditions.flatMap(({ cells }) => cells)).size <= 2 * board.size;
  const parts = groupBy(conditions, ({ cells }) => (isLocal ? 0 : cells[0]));
  return [...parts].map(([cell, part]) => reasoningByDefinition(part, () => rule(cell), view));
}

/** All that a reading rules out, in its own cells and in those that see a digit which it must hold. */
function stepOf(
  { constraint, reasoning, grounds, memo }: Reading,
  position: Position,
): PlayerStep | undefined {
  const { cells } = reasoning;
  const { deduction, inside } = memo.get(position, () => {
    const deduction = reasoning.deduce(position.optionsIn(cells));
    return { deduction, inside: position.candidatesBeyond(cells, deduction.keep) };
  });
  const eliminations = deduction.mustHold
    ? [...inside, ...seeingAll(cells, deduction.mustHold, position)]
    : inside;
  if (eliminations.length === 0) return undefined;
  const digitsOf = (some: readonly Candidate[]): number => maskOf(some.map(({ digit }) => digit));
  return removing('constraint', eliminations, {
    kind: 'constraint',
    constraint,
    cells: grounds,
    reason: (removed) =>
      deduction.reason(
        cells.map((own) => digitsOf(removed.filter(({ cell }) => cell === own))),
        digitsOf(removed.filter(({ cell }) => !cells.includes(cell))),
      ),
  });
}

/** The candidates elsewhere that see all the places of one of the digits among the cells. */
const seeingAll = (cells: Cells, digits: number, position: Position): Candidate[] =>
  digitsIn(digits & position.digitsOpenIn(cells)).flatMap((digit) => position.seenByPlaces(cells, digit));

/** What each line, mark and clue gives by itself. */
export function findConstraintSteps(position: Position): PlayerStep[] {
  const steps: PlayerStep[] = [];
  for (const reading of readingsOf(position.board)) {
    const step = stepOf(reading, position);
    if (step) steps.push(step);
  }
  return steps;
}

function unusedIn(position: Position, rule: ConstraintRule): Unused {
  if (position.emptyIn(rule.cells).length <= MOST_OPEN) return { candidates: [] };
  return rule.unused.get(position, () => {
    let found = unusedCandidates(position, rule);
    if (found.length === 0) return { candidates: [] };
    // A search that gave up gets further among fewer candidates, and one step should say all that the rule gives.
    const [candidates, after]: [Candidate[], Position] = [[], position.copy()];
    for (; found.length > 0; found = unusedCandidates(after, rule)) {
      candidates.push(...found);
      after.apply({ placements: [], eliminations: found });
    }
    const options = position.optionsIn(rule.cells);
    const unused = rule.cells.map((cell) => position.candidates[cell] & ~after.candidates[cell]);
    return { candidates, reason: shortReason(rule, options, unused, viewOf(position.board)) };
  });
}

/** What the ways to fill a condition's cells rule out, where a reader can check that. */
export function findConstraintCombination(position: Position): PlayerStep[] {
  for (const rule of constraintRules(position.board)) {
    const { constraint } = rule;
    const { reason } = unusedIn(position, rule);
    if (!reason) continue;
    const { cells, gone, detail } = reason.failure
      ? alikeFailures(position, constraint, reason.failure)
      : { ...reason, cells: rule.cells };
    const eliminations = cells.flatMap((cell, at) => candidatesIn(cell, gone[at]));
    const { layout } = position.board.geometry;
    return [
      removing('constraint-combination', eliminations, {
        kind: 'constraint',
        constraint,
        cells,
        reason: () => ({ rule: constraintSays(constraint, layout), detail: detail() }),
      }),
    ];
  }
  return [];
}

/** One reason for all the cells in which the same digits fail the same others, as a line's do its two ends. */
function alikeFailures(
  position: Position,
  constraint: Constraint,
  { digits, others }: DigitFailure,
): ShortReason & { cells: Cells } {
  const alike = constraintRules(position.board).flatMap((rule) => {
    const failure = rule.constraint === constraint ? unusedIn(position, rule).reason?.failure : undefined;
    return failure?.digits === digits && `${failure.others}` === `${others}`
      ? { rule, cell: failure.cell }
      : [];
  });
  const failing = [...new Set(alike.map(({ cell }) => cell))];
  const read = [...new Set(alike.flatMap(({ rule }) => rule.cells))].filter(
    (cell) => !failing.includes(cell),
  );
  const [options, view] = [position.optionsIn(read), viewOf(position.board)];
  return {
    cells: [...failing, ...read],
    gone: [...failing.map(() => digits), ...read.map(() => 0)],
    detail: () => givenText(statesOf(read, options, view)) + noDigitsText(failing, digits, others, view),
  };
}

/** The same where it takes a search, which makes it a what-if. */
export function findUnusedBySearch(position: Position): PlayerStep | undefined {
  for (const rule of constraintRules(position.board)) {
    const { constraint, cells } = rule;
    const { candidates } = unusedIn(position, rule);
    if (candidates.length > 0) return refuting(candidates, { kind: 'constraint', constraint, cells });
  }
  return undefined;
}

const COMMON_PEER = searchBit('commonPeer');

/** Like pointing, where cages, further rules or irregular regions let a cell see all of a digit's places in a house. */
export function findCommonPeers(position: Position): PlayerStep[] {
  const { board, deadDigits } = position;
  if (!board.hasPeersApart && board.houses.length === 3 * board.size && board.hasBoxes) return [];
  for (const house of board.scanOrder) {
    for (let digit = 1; digit <= board.size; digit++) {
      const places = position.placesOf(house, digit);
      if (deadDigits.has(digit, COMMON_PEER) || countBits(places) < 2) continue;
      let seen = 0;
      for (let word = 0; word < board.words; word++) seen |= position.seenBySlots(house, places, digit, word);
      if (seen === 0) continue;
      const cells = board.cellsIn(house, places);
      const evidence = { kind: 'common-peer', house: board.houses[house], digit, cells } as const;
      return [removing('common-peer', position.seenByAll(cells, digit), evidence)];
    }
  }
  deadDigits.addEverywhere(COMMON_PEER);
  return [];
}
