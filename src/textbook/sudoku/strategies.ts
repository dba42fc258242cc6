/**
 * Constraint propagation: ways to rule out candidates without guessing.
 *
 * A strategy makes one pass over the board. It decides from `values` and writes to `next`, so the order in which it
 * visits the cells does not matter. If the values contradict the rules, it may leave a cell with no candidates.
 */

import { narrowed } from '../../sudoku/constraints/narrow.ts';
import { placesFor, type TextbookBoard, type Values } from './board.ts';
import { candidatesFrom, valuesFrom } from './convert.ts';
import { TEXTBOOK_STRATEGIES, type TextbookStrategy } from './pass-names.ts';

/** A solved cell's digit cannot be in any of its peers. */
function eliminate(values: Values, board: TextbookBoard): Values {
  const next = { ...values };
  for (const cell of board.cells) {
    if (values[cell].length !== 1) continue;
    for (const peer of board.peers[cell]) next[peer] = next[peer].replace(values[cell], '');
  }
  return next;
}

/** A digit that fits just one cell of a house must go there. */
function onlyChoice(values: Values, board: TextbookBoard): Values {
  const next = { ...values };
  for (const house of board.houses) {
    for (const digit of board.digits) {
      const places = placesFor(digit, house, values);
      if (places.length !== 1) continue;
      const [cell] = places;
      // A cell that is the only place for two digits can satisfy neither.
      next[cell] = next[cell].includes(digit) ? digit : '';
    }
  }
  return next;
}

/** Two peers with the same two candidates take one each, so a peer of both can have neither. */
function nakedTwins(values: Values, board: TextbookBoard): Values {
  const next = { ...values };
  for (const cell of board.cells) {
    if (values[cell].length !== 2) continue;
    const [first, second] = values[cell];
    for (const twin of board.peers[cell].filter((peer) => values[peer] === values[cell])) {
      const peersOfBoth = board.peers[cell].filter((peer) => board.peers[twin].includes(peer));
      for (const peer of peersOfBoth) next[peer] = next[peer].replace(first, '').replace(second, '');
    }
  }
  return next;
}

/** Killer Sudoku only: a digit stays in a caged cell if the other cells could make up the rest of the sum. */
function cageSums(values: Values, board: TextbookBoard): Values {
  const worth = (digit: string): number => board.digits.indexOf(digit) + 1;
  const next = { ...values };
  for (const { sum, cells } of board.cages) {
    for (const cell of cells) {
      let totals = new Set([0]);
      for (const other of cells.filter((other) => other !== cell)) {
        totals = new Set(
          [...totals].flatMap((total) => [...values[other]].map((digit) => total + worth(digit))),
        );
      }
      next[cell] = [...values[cell]].filter((digit) => totals.has(sum - worth(digit))).join('');
    }
  }
  return next;
}

/** Other variants: a digit stays if the other cells of each constraint can be filled so that it holds. */
function constraints(values: Values, board: TextbookBoard): Values {
  return valuesFrom(narrowed(candidatesFrom(values, board), board.conditions, board.layout), board);
}

export const STRATEGIES = {
  eliminate,
  'only-choice': onlyChoice,
  'naked-twins': nakedTwins,
  'cage-sums': cageSums,
  constraints,
};

export type StrategyName = keyof typeof STRATEGIES;

/** The chosen strategies in their turns. A variant always gets its own, since nothing else checks its rules. */
export function strategiesFor(
  board: TextbookBoard,
  chosen: readonly TextbookStrategy[] = TEXTBOOK_STRATEGIES,
): StrategyName[] {
  const strategies: StrategyName[] = TEXTBOOK_STRATEGIES.filter((name) => chosen.includes(name));
  if (board.cages.length > 0) strategies.push('cage-sums');
  if (board.conditions.length > 0) strategies.push('constraints');
  return strategies;
}
