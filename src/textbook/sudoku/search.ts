/**
 * The whole algorithm: apply the strategies until nothing changes, then guess in the cell with the fewest
 * candidates, and go on depth first. It yields an event for everything that it does, so that a caller can trace it,
 * pause it, or take as many solutions as it wants.
 */

import { Deadline } from '../../runtime/deadline.ts';
import { type NamedHouse, placesFor, type TextbookBoard, type Values } from './board.ts';
import { STRATEGIES, type StrategyName } from './strategies.ts';

export interface Change {
  readonly cell: string;
  readonly before: string;
  readonly after: string;
}

export interface Pass {
  readonly strategy: StrategyName;
  readonly changes: readonly Change[];
}

export type Contradiction =
  | { readonly kind: 'no-candidate'; readonly cell: string }
  | { readonly kind: 'no-place'; readonly digit: string; readonly house: NamedHouse }
  | { readonly kind: 'repeat'; readonly digit: string; readonly cells: readonly [string, string] };

/** Something that the search did, with `depth` guesses standing. */
export type SearchEvent = { readonly depth: number } & (
  | ({ readonly kind: 'pass'; readonly before: Values } & Pass)
  | { readonly kind: 'dead-end'; readonly contradiction: Contradiction }
  | { readonly kind: 'guess'; readonly cell: string; readonly digit: string; readonly candidates: string }
  | { readonly kind: 'backtrack'; readonly cell: string; readonly digit: string }
  | { readonly kind: 'solution'; readonly values: Values }
);

/** The first solution, or `undefined` if there is none. */
export function search(
  values: Values,
  board: TextbookBoard,
  strategies: readonly StrategyName[],
  deadline = Deadline.never,
): Values | undefined {
  for (const event of explore(values, board, strategies)) {
    if (event.kind === 'solution') return event.values;
    deadline.check();
  }
  return undefined;
}

/** Depth-first search through every solution. Values are never changed in place, so there is nothing to undo. */
export function* explore(
  start: Values,
  board: TextbookBoard,
  strategies: readonly StrategyName[],
  depth = 0,
): Generator<SearchEvent, void> {
  const values = yield* reduce(start, board, strategies, depth);
  if (!values) return;

  const cell = cellWithFewestCandidates(values, board);
  if (!cell) {
    yield { kind: 'solution', depth, values };
    return;
  }

  for (const digit of values[cell]) {
    yield { kind: 'guess', depth, cell, digit, candidates: values[cell] };
    yield* explore({ ...values, [cell]: digit }, board, strategies, depth + 1);
    yield { kind: 'backtrack', depth, cell, digit };
  }
}

/** Lets the strategies take turns until a whole round changes nothing. Returns `undefined` at a dead end. */
function* reduce(
  start: Values,
  board: TextbookBoard,
  strategies: readonly StrategyName[],
  depth: number,
): Generator<SearchEvent, Values | undefined> {
  let values = start;
  let stalled = false;
  while (!stalled) {
    stalled = true;
    for (const strategy of strategies) {
      const next = STRATEGIES[strategy](values, board);
      const changes = changesBetween(values, next, board);
      yield { kind: 'pass', depth, strategy, before: values, changes };
      if (changes.length > 0) stalled = false;
      values = next;
    }

    // With `eliminate`, a repeated digit soon leaves a cell without candidates. Without it, we have to look.
    const repeat = strategies.includes('eliminate') ? undefined : findRepeat(values, board);
    const contradiction = repeat ?? findContradiction(values, board);
    if (contradiction) {
      yield { kind: 'dead-end', depth, contradiction };
      return undefined;
    }
  }
  return values;
}

/** The best cell to guess in, since it has the fewest ways to be wrong. `undefined` once all are solved. */
function cellWithFewestCandidates(values: Values, board: TextbookBoard): string | undefined {
  const unsolved = board.cells.filter((cell) => values[cell].length > 1);
  const fewest = Math.min(...unsolved.map((cell) => values[cell].length));
  return unsolved.find((cell) => values[cell].length === fewest);
}

function findContradiction(values: Values, board: TextbookBoard): Contradiction | undefined {
  for (const cell of board.cells) {
    if (values[cell] === '') return { kind: 'no-candidate', cell };
  }
  for (const house of board.houses) {
    for (const digit of board.digits) {
      if (placesFor(digit, house, values).length === 0) return { kind: 'no-place', digit, house };
    }
  }
  return undefined;
}

function findRepeat(values: Values, board: TextbookBoard): Contradiction | undefined {
  for (const cell of board.cells.filter((cell) => values[cell].length === 1)) {
    const peer = board.peers[cell].find((peer) => values[peer] === values[cell]);
    if (peer) return { kind: 'repeat', digit: values[cell], cells: [cell, peer] };
  }
  return undefined;
}

export function changesBetween(before: Values, after: Values, board: TextbookBoard): Change[] {
  return board.cells
    .filter((cell) => before[cell] !== after[cell])
    .map((cell) => ({ cell, before: before[cell], after: after[cell] }));
}
