/**
 * What a constraint's `encode` writes to: the few primitives that the fast engine knows.
 *
 * Cells count from 0, row by row, and digits from 1. A set of digits is a bit mask, with bit 0 for the digit 1.
 * Every primitive is exact at any size and length, and takes empty lists and repeated cells at their word. The
 * model itself works out what follows from them, such as the cells of a sum that must differ, or innies and
 * outies, so an encoding states its rule once, with the most specific primitive that fits.
 */
export interface Model {
  readonly size: number;

  /** The cell holds one of `digits`. */
  restrict(cell: number, digits: number): void;

  /** At least one of the literals is true. With none, the puzzle has no solution. */
  clause(literals: readonly Literal[]): void;

  /** No two of the cells hold the same digit. */
  allDifferent(cells: readonly number[]): void;

  /** The cells all differ, and their digits make up one of `sets`: a renban has a set for each run of digits. */
  oneOfSets(cells: readonly number[], sets: readonly number[]): void;

  /** The digits of two cells are related. Pass the same function for many pairs, and its table is made once. */
  pair(first: number, second: number, allows: PairRelation): void;

  /** Each of the cells is related to every later one. */
  everyPair(cells: readonly number[], allows: PairRelation): void;

  /** The digits come to `total`, each times its whole coefficient, which is 1 by default. They may repeat. */
  sum(cells: readonly number[], total: number, coefficients?: readonly number[]): void;

  /** The digits of every group come to the same total. */
  equalSums(groups: readonly (readonly number[])[]): void;

  /** Two lists of cells hold the same digits, each as often, in any order. */
  sameDigits(first: readonly number[], second: readonly number[]): void;

  /** The number of these cells that hold one of `digits` is allowed. */
  count(cells: readonly number[], digits: number, allows: (count: number) => boolean): void;

  /** Every digit is in a number of these cells that is allowed for it. No cell may be listed twice. */
  tally(cells: readonly number[], allows: (digit: number, count: number) => boolean): void;

  /** The automaton accepts the digits of the cells, read in order. */
  automaton(cells: readonly number[], automaton: Automaton): void;
}

/**
 * The fast engine's model, which also has variables that are not cells. Their values run from 1 to 32 at most, and they
 * can stand for cells in `restrict`, `clause`, `sum` and `automaton`. The tutor has none, so an encoding must also do without.
 */
export interface ModelWithVariables extends Model {
  /** The encoding must leave it just one value in each solution, which would otherwise be counted twice. */
  variable(valueCount: number): number;

  /** A variable whose value is a function of up to three cells or variables. */
  derive(inputs: readonly number[], resultOf: (...values: number[]) => number): number;
}

export const hasVariables = (model: Model): model is ModelWithVariables => 'derive' in model;

/** The statement that a cell holds one of some digits. */
export interface Literal {
  readonly cell: number;
  readonly digits: number;
}

export type PairRelation = (first: number, second: number) => boolean;

/**
 * A deterministic automaton, whose states are any integers. `next` is called for every digit in every state that
 * can be reached at every position, so it should keep few states, and reject as early as it can.
 */
export interface Automaton {
  readonly start: number;
  /** The state after reading `digit` at `position`, from 0, or `undefined` to reject. */
  next(state: number, digit: number, position: number): number | undefined;
  accepts(state: number): boolean;
}
