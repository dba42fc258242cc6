/** What a constraint of any kind rules out: in the kind's own words where it has some, and else by its definition. */

import { countBits } from '../../../runtime/bits.ts';
import { CandidateMemo, once } from '../../../runtime/once.ts';
import type { CandidateView, Deduction } from '../../constraints/deduction.ts';
import { type Constraint, cellsOf, constraintsOf, forPlayers, kindOf } from '../../constraints/index.ts';
import type { CellCondition } from '../../constraints/kind.ts';
import { cellName, digitBit, digitsIn } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import { candidatesIn } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Candidate } from '../step.ts';
import { type CellRule, clashingCandidates, unusedCandidates } from './fillings.ts';
import { type PlayerStep, removing } from './step.ts';

/** A condition on this many empty cells can be seen at a glance. */
const FEW_CELLS = 2;

interface ConstraintRule extends CellRule {
  readonly constraint: Constraint;
  readonly unused: CandidateMemo<Candidate[]>;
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
  return {
    constraint,
    cells,
    unused: new CandidateMemo(cells),
    allows: (digits, count) => count < cells.length || condition.holds(places.map((place) => digits[place])),
  };
}

const explainersOf = once((board: BoardTables) =>
  constraintsIn(board)
    .filter((constraint) => forPlayers(constraint).deductions)
    .map((constraint) => ({
      constraint,
      memo: new CandidateMemo<Deduction[]>(cellsOf(constraint, board.geometry.layout)),
    })),
);

export function findConstraintStep(position: Position): PlayerStep[] {
  const { board, grid, candidates } = position;
  const view: CandidateView = {
    size: board.size,
    options: (cell) => (grid[cell] === 0 ? digitsIn(candidates[cell]) : [grid[cell]]),
    sees: (cell, other) => board.sees(cell, other),
    name: (cell) => cellName(cell, board.size),
  };
  for (const { constraint, memo } of explainersOf(board)) {
    for (const deduction of memo.get(
      position,
      () => forPlayers(constraint).deductions?.(constraint, view) ?? [],
    )) {
      const eliminations = removedBy(deduction, position);
      if (eliminations.length === 0) continue;
      const cells = deduction.grounds ?? cellsOf(constraint, board.geometry.layout);
      return [
        removing('constraint', eliminations, {
          kind: 'constraint',
          constraint,
          cells,
          reason: deduction.reason(),
        }),
      ];
    }
  }
  return narrowing('constraint', position, (empty) => empty <= FEW_CELLS);
}

function removedBy(deduction: Deduction, position: Position): Candidate[] {
  const { cells } = deduction;
  if ('keep' in deduction)
    return cells.flatMap((cell) => candidatesIn(cell, position.candidates[cell] & ~deduction.keep));
  const { mustHold } = deduction;
  const places = cells.filter((cell) => position.has(cell, mustHold));
  if (places.length === 0 || cells.some((cell) => position.grid[cell] === mustHold)) return [];
  if (places.length > 1) return position.seenByAll(places, mustHold);
  return candidatesIn(places[0], position.candidates[places[0]] & ~digitBit(mustHold));
}

export const findConstraintCombination = (position: Position): PlayerStep[] =>
  narrowing('constraint-combination', position, (empty) => empty > FEW_CELLS);

const emptyIn = ({ grid }: Position, { cells }: CellRule): number =>
  cells.reduce((count, cell) => count + Number(grid[cell] === 0), 0);

function narrowing(
  technique: 'constraint' | 'constraint-combination',
  position: Position,
  suits: (empty: number) => boolean,
): PlayerStep[] {
  for (const rule of constraintRules(position.board)) {
    const { constraint, cells, unused } = rule;
    const eliminations = suits(emptyIn(position, rule))
      ? unused.get(position, () => unusedCandidates(position, rule))
      : [];
    if (eliminations.length > 0)
      return [removing(technique, eliminations, { kind: 'constraint', constraint, cells })];
  }
  return [];
}

/** A candidate elsewhere that would leave no way to keep a constraint. */
export function findConstraintClash(position: Position): PlayerStep[] {
  for (const rule of constraintRules(position.board)) {
    const { constraint, cells } = rule;
    const eliminations = emptyIn(position, rule) > 1 ? clashingCandidates(position, rule) : [];
    if (eliminations.length > 0)
      return [removing('constraint-clash', eliminations, { kind: 'constraint', constraint, cells })];
  }
  return [];
}

/** Like pointing, where cages, further rules or irregular regions let a cell see all of a digit's places in a house. */
export function findCommonPeers(position: Position): PlayerStep[] {
  const { board } = position;
  if (!board.hasPeersApart && board.houses.length === 3 * board.size && board.geometry.layout.box) return [];
  for (const house of board.scanOrder) {
    for (let digit = 1; digit <= board.size; digit++) {
      const places = position.placesOf(house, digit);
      if (countBits(places) < 2) continue;
      const cells = board.cellsIn(house, places);
      const eliminations = position.seenByAll(cells, digit);
      if (eliminations.length > 0)
        return [
          removing('common-peer', eliminations, {
            kind: 'common-peer',
            house: board.houses[house],
            digit,
            cells,
          }),
        ];
    }
  }
  return [];
}
