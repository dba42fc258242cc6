/**
 * What the constraints of a layout say, in the three forms that the techniques of variants read: ties between two
 * cells, equations, and rules on a few cells. They are recorded from each kind's `encode`, so no technique knows a kind.
 */

import { once } from '../../../runtime/once.ts';
import { range } from '../../../runtime/range.ts';
import { digitsUpTo, maskWhere } from '../../constraints/digits.ts';
import { type Constraint, constraintsOf, kindOf } from '../../constraints/index.ts';
import { allPairs } from '../../constraints/meanings.ts';
import type { Automaton, Model, PairRelation } from '../../constraints/model.ts';
import type { Cells } from '../../model/cells.ts';
import { allDigits, digitBit, digitsIn } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';

/** What one cell's digit forbids in another, beyond repeating in a peer. */
export interface Tie {
  /** At `digit - 1`, the digits that the other cell then cannot hold. */
  readonly barred: readonly number[];
  /** The same for each of its causes. */
  readonly causes: readonly {
    readonly barred: readonly number[];
    readonly constraints: readonly Constraint[];
  }[];
}

export interface SumTerm {
  readonly cell: number;
  readonly times: number;
}

/** The digits of the terms, each so many times, come to the total. No cell is in two terms. */
export interface CellEquation {
  readonly terms: readonly SumTerm[];
  readonly total: number;
}

export interface StatedEquation extends CellEquation {
  readonly constraint: Constraint;
}

/** Some different cells, whose digits the automaton accepts. They also keep the ties among them. */
export interface Rule {
  readonly cells: Cells;
  readonly automaton: Automaton;
  /** Its own constraint first, and then those of the ties. */
  readonly constraints: readonly Constraint[];
  /** It has no constraint of its own, and is just some cells of a house that ties join. */
  readonly isCluster?: boolean;
}

export interface Statements {
  /** For each cell, its ties by their other cell. */
  readonly ties: readonly ReadonlyMap<number, Tie>[];
  readonly equations: readonly StatedEquation[];
  /** Those on the fewest cells first. */
  readonly rules: readonly Rule[];
}

/** A line that only ties its cells to each other is read as a whole up to this length. */
const LONGEST_LINE = 7;

/** The most marks, such as dots, that are read as one rule. */
const MOST_JOINED = 4;

/** Up to this many groups with equal sums give an equation for every two. */
const MOST_COMPARED = 4;

const ANY_DIGITS: Automaton = { start: 0, next: () => 0, accepts: () => true };

export const statementsOf = once((board: BoardTables): Statements => {
  const { layout } = board.geometry;
  const ties = range(board.cellCount).map(() => new Map<number, Tie>());
  const recorders = constraintsOf(layout).map((constraint) => {
    const recorder = new Recorder(board.size, constraint, ties);
    kindOf(constraint).encode(constraint, recorder, layout);
    return recorder;
  });
  const stated = recorders.flatMap((recorder) => recorder.rules());
  const all = allDigits(board.size);
  const keys = new Set(stated.map(({ cells }) => keyOf(cells)));
  const clusters = board.houses
    .flatMap(({ cells }) => tiedClusters(cells, ties))
    .filter((cells) => keys.size < keys.add(keyOf(cells)).size)
    .map((cells): Rule => ({ cells, automaton: ANY_DIGITS, constraints: [], isCluster: true }));
  shareAmongEquals(board, ties);
  const rules = [...stated, ...clusters].map((rule) => ({
    ...rule,
    constraints: [
      ...new Set([
        ...rule.constraints,
        ...allPairs(rule.cells).flatMap(([cell, other]) =>
          constraintsBehind(ties[cell].get(other), all, all),
        ),
      ]),
    ],
  }));
  return {
    ties,
    equations: recorders.flatMap(({ equations }) => equations),
    rules: rules
      .filter((rule) => rule.automaton !== ANY_DIGITS || rule.constraints.length <= MOST_JOINED)
      .sort((a, b) => a.cells.length - b.cells.length),
  };
});

/** Whether any constraint says more than that some cells differ. */
export const hasRules = (board: BoardTables): boolean =>
  statementsOf(board).rules.length > 0 || statementsOf(board).ties.some(({ size }) => size > 0);

/** Whether constraints link any candidates that houses do not. */
export const hasOwnLinks = (board: BoardTables): boolean => board.hasPeersApart || hasRules(board);

/** The constraints by which a tie lets one of some digits in its cell forbid one of some in the other. */
export function constraintsBehind(tie: Tie | undefined, digits: number, others: number): Constraint[] {
  const causes = tie?.causes.filter(({ barred }) =>
    digitsIn(digits).some((digit) => barred[digit - 1] & others),
  );
  return causes?.flatMap(({ constraints }) => constraints) ?? [];
}

/** A state is the sum so far. */
export function sumAutomaton({ terms, total }: CellEquation, size: number): Automaton {
  const restAt = (pick: (...ends: number[]) => number): number[] =>
    terms.map((_, at) => terms.slice(at + 1).reduce((sum, { times }) => sum + pick(times, times * size), 0));
  const [least, most] = [restAt(Math.min), restAt(Math.max)];
  return {
    start: 0,
    next(before, digit, at) {
      const sum = before + terms[at].times * digit;
      return sum + least[at] <= total && total <= sum + most[at] ? sum : undefined;
    },
    accepts: (sum) => sum === total,
  };
}

const keyOf = (cells: Cells): string => cells.toSorted((a, b) => a - b).join();

/** Takes down what one constraint states. Whatever it leaves out is still used by the steps that read `conditions`. */
class Recorder implements Model {
  readonly equations: StatedEquation[] = [];
  private readonly automata = new Map<string, { cells: Cells; automaton: Automaton }>();
  private readonly tiedCells = new Set<number>();

  constructor(
    readonly size: number,
    private readonly constraint: Constraint,
    private readonly ties: Map<number, Tie>[],
  ) {}

  rules(): Rule[] {
    const line = tiedClusters([...this.tiedCells], this.ties).filter(({ length }) => length <= LONGEST_LINE);
    const parts = [...this.automata.values(), ...line.map((cells) => ({ cells, automaton: ANY_DIGITS }))];
    return parts.map((part) => ({ ...part, constraints: [this.constraint] }));
  }

  restrict(): void {}

  allDifferent(): void {}

  clause(literals: Parameters<Model['clause']>[0]): void {
    this.automaton(
      literals.map(({ cell }) => cell),
      {
        start: 0,
        next: (met, digit, at) => (literals[at].digits & digitBit(digit) ? 1 : met),
        accepts: (met) => met === 1,
      },
    );
  }

  oneOfSets(cells: Cells, sets: readonly number[]): void {
    this.automaton(cells, {
      start: 0,
      next(before, digit) {
        const used = before | digitBit(digit);
        return used !== before && sets.some((set) => (used & ~set) === 0) ? used : undefined;
      },
      accepts: (used) => sets.includes(used),
    });
  }

  pair(first: number, second: number, allows: PairRelation): void {
    if (first === second) return;
    this.tiedCells.add(first).add(second);
    this.tie(first, second, allows);
  }

  everyPair(cells: Cells, allows: PairRelation): void {
    for (const [first, second] of allPairs(cells)) this.pair(first, second, allows);
  }

  sum(cells: Cells, total: number, coefficients?: readonly number[]): void {
    const merged = new Map<number, number>();
    for (const [at, cell] of cells.entries())
      merged.set(cell, (merged.get(cell) ?? 0) + (coefficients?.[at] ?? 1));
    const terms = [...merged].flatMap(([cell, times]) => (times === 0 ? [] : { cell, times }));
    if (terms.length === 0) return;
    const equation = { terms, total, constraint: this.constraint };
    this.equations.push(equation);
    this.automaton(
      terms.map(({ cell }) => cell),
      sumAutomaton(equation, this.size),
    );
    const [one, other] = terms;
    if (terms.length === 2)
      this.tie(one.cell, other.cell, (a, b) => one.times * a + other.times * b === total);
  }

  equalSums(groups: readonly Cells[]): void {
    const [shortest] = groups.toSorted((a, b) => a.length - b.length);
    for (const [at, other] of groups.entries()) {
      for (const [place, one] of groups.slice(0, at).entries()) {
        // Of many groups, each is compared only with its neighbours and with the shortest.
        if (groups.length > MOST_COMPARED && place < at - 1 && one !== shortest && other !== shortest)
          continue;
        this.sum([...one, ...other], 0, [...one.map(() => -1), ...other.map(() => 1)]);
      }
    }
  }

  sameDigits(first: Cells, second: Cells): void {
    this.equalSums([first, second]);
  }

  count(cells: Cells, digits: number, allows: (count: number) => boolean): void {
    this.automaton(cells, {
      start: 0,
      next: (count, digit) => count + Number((digits & digitBit(digit)) !== 0),
      accepts: allows,
    });
  }

  tally(cells: Cells, allows: (digit: number, count: number) => boolean): void {
    for (const digit of digitsUpTo(this.size))
      this.count(cells, digitBit(digit), (count) => allows(digit, count));
  }

  automaton(cells: Cells, automaton: Automaton): void {
    if (cells.length === 0 || new Set(cells).size < cells.length) return;
    const earlier = this.automata.get(cells.join())?.automaton;
    this.automata.set(cells.join(), { cells, automaton: earlier ? both(earlier, automaton) : automaton });
  }

  private tie(first: number, second: number, allows: PairRelation): void {
    const barred = (test: PairRelation): number[] =>
      range(this.size).map((at) => maskWhere(this.size, (other) => !test(at + 1, other)));
    addTie(this.ties[first], second, barred(allows), [this.constraint]);
    addTie(
      this.ties[second],
      first,
      barred((a, b) => allows(b, a)),
      [this.constraint],
    );
  }
}

function addTie(
  ties: Map<number, Tie>,
  other: number,
  barred: readonly number[],
  constraints: readonly Constraint[],
): void {
  const known = ties.get(other);
  if (barred.every((digits, at) => (digits & ~(known?.barred[at] ?? 0)) === 0)) return;
  ties.set(other, {
    barred: barred.map((digits, at) => digits | (known?.barred[at] ?? 0)),
    causes: [...(known?.causes ?? []), { barred, constraints }],
  });
}

/** Accepts what both accept. Its states number the pairs of theirs, as they are met. */
function both(one: Automaton, other: Automaton): Automaton {
  const pairs = [[one.start, other.start]];
  const numbers = new Map<string, number>();
  return {
    start: 0,
    next(state, digit, at) {
      const [first, second] = [one.next(pairs[state][0], digit, at), other.next(pairs[state][1], digit, at)];
      if (first === undefined || second === undefined) return undefined;
      const key = `${first} ${second}`;
      if (!numbers.has(key)) numbers.set(key, pairs.push([first, second]) - 1);
      return numbers.get(key);
    },
    accepts: (state) => one.accepts(pairs[state][0]) && other.accepts(pairs[state][1]),
  };
}

/** The sets of these cells that ties join, such as a run of dots. */
function tiedClusters(cells: Cells, ties: Statements['ties']): Cells[] {
  const left = new Set(cells);
  return cells.flatMap((first) => {
    const cluster = left.delete(first) ? [first] : [];
    for (const cell of cluster) cluster.push(...[...ties[cell].keys()].filter((other) => left.delete(other)));
    return cluster.length > 1 ? [cluster] : [];
  });
}

/** Of two cells that must be equal, each rules out all that the other does. */
function shareAmongEquals(board: BoardTables, ties: Map<number, Tie>[]): void {
  const repeats = range(board.size).map((at) => 1 << at);
  const stated = ties.map((own) => new Map(own));
  for (const [cell, own] of stated.entries()) {
    for (const [twin, { barred, causes }] of own) {
      const constraints = causes.flatMap((cause) => cause.constraints);
      if (barred.some((digits, at) => digits !== (allDigits(board.size) ^ repeats[at]))) continue;
      for (const peer of board.peers[twin]) {
        if (peer === cell || board.sees(cell, peer)) continue;
        addTie(ties[cell], peer, repeats, constraints);
        addTie(ties[peer], cell, repeats, constraints);
      }
      for (const [other, tie] of stated[twin]) {
        if (other === cell) continue;
        const through = [...constraints, ...tie.causes.flatMap((cause) => cause.constraints)];
        addTie(ties[cell], other, tie.barred, through);
        addTie(ties[other], cell, stated[other].get(twin)?.barred ?? [], through);
      }
    }
  }
}
