import { KernelModel, MAX_VALUES } from '../../../kernels/general.ts';
import { countBits } from '../../../runtime/bits.ts';
import { range } from '../../../runtime/range.ts';
import { setsOfPartners } from '../../constraints/digit-sets.ts';
import { digitsUpTo, maskWhere } from '../../constraints/digits.ts';
import { allPairs, areEqual } from '../../constraints/meanings.ts';
import type { Automaton, Literal, ModelWithVariables, PairRelation } from '../../constraints/model.ts';
import type { CellPair, Cells } from '../../model/cells.ts';
import { allDigits, digitBit } from '../../model/puzzle.ts';
import { addGraph, balance, counter, functionTable, groupCounter, type Layer, unroll } from './automata.ts';
import { Differences, groupKey, labelBySet } from './groups.ts';

/** Some variables, each times its coefficient, come to a total. Like a cell, any variable counts its values from 1. */
export interface Equation {
  readonly variables: readonly number[];
  readonly coefficients: readonly number[];
  readonly total: number;
}

/** Turns the primitives into the kernel's constraints. Sums are only collected: see `sums.ts`. */
export class ModelBuilder implements ModelWithVariables {
  readonly kernel: KernelModel;
  readonly differences: Differences;
  /** Every set of cells that must hold each digit once, in the order stated. */
  readonly houses: Cells[] = [];
  readonly equations: Equation[] = [];
  readonly equalGroups: (readonly Cells[])[] = [];
  /** Pairs of cells that hold the same digit. */
  private readonly twins: CellPair[] = [];
  private readonly houseKeys = new Set<string>();
  private readonly tables = new Map<PairRelation, number[]>();
  private readonly graphs = new WeakMap<Automaton, Layer[][]>();

  /** Each of `partitions` is a list of houses that covers the grid once, such as the rows. */
  constructor(
    readonly size: number,
    private readonly partitions: readonly (readonly Cells[])[],
  ) {
    this.kernel = new KernelModel(size);
    this.differences = new Differences(size * size);
  }

  /** Leaves the model without a solution. */
  contradict(): void {
    this.kernel.add('clause', [0], [0]);
  }

  restrict(cell: number, digits: number): void {
    const { domains } = this.kernel;
    if (domains[cell] & digits) domains[cell] &= digits;
    else this.contradict();
  }

  clause(literals: readonly Literal[]): void {
    const digitsByCell = new Map<number, number>();
    for (const { cell, digits } of literals) {
      const domain = this.kernel.domains[cell];
      if ((domain & ~digits) === 0) return;
      if (domain & digits) digitsByCell.set(cell, (digitsByCell.get(cell) ?? 0) | digits);
    }
    if (digitsByCell.size === 0) this.contradict();
    else this.kernel.add('clause', [...digitsByCell.keys()], [...digitsByCell.values()]);
  }

  allDifferent(cells: Cells): void {
    if (cells.length !== this.size && this.differences.allDiffer(cells)) return;
    if (cells.length > this.size || cells.some((cell, at) => cells.indexOf(cell) !== at)) {
      this.contradict();
      return;
    }
    this.differences.add(cells);
    if (cells.length < this.size) this.kernel.add('allDifferent', cells);
    else if (!this.houseKeys.has(groupKey(cells))) {
      this.houseKeys.add(groupKey(cells));
      this.houses.push(cells);
      this.kernel.add('house', cells);
    }
  }

  oneOfSets(cells: Cells, sets: readonly number[]): void {
    const possible = (set: number): boolean => countBits(set) === cells.length && set <= allDigits(this.size);
    const choices = [...new Set(sets)].filter(possible);
    this.allDifferent(cells);
    if (choices.length === 0 || !this.differences.allDiffer(cells)) this.contradict();
    else if (cells.length > 0) this.addCage(cells, choices);
  }

  /** For cells that differ, and at least one set. */
  addCage(cells: Cells, sets: readonly number[]): void {
    if (cells.length === 1)
      this.restrict(
        cells[0],
        sets.reduce((digits, set) => digits | set),
      );
    else {
      const label = this.kernel.addVariable(Math.min(sets.length, MAX_VALUES));
      this.kernel.add('cage', [...cells, label], labelBySet(sets));
    }
  }

  pair(first: number, second: number, allows: PairRelation): void {
    const table = this.tableOf(allows);
    let repeatable = 0;
    for (let bit = 0; bit < this.size; bit++) repeatable |= table[bit] & (1 << bit);
    if (first === second) {
      this.restrict(first, repeatable);
      return;
    }
    const cells = [first, second];
    if (repeatable === 0) this.differences.add(cells);
    else if (table.every((digits, at) => digits === 1 << (at % this.size))) this.twins.push([first, second]);
    const mustDiffer = repeatable !== 0 && this.differences.allDiffer(cells);
    this.kernel.add(
      'pair',
      cells,
      mustDiffer ? table.map((digits, at) => digits & ~(1 << (at % this.size))) : table,
    );
  }

  /** A cell differs from all that its twin differs from. */
  sharePeersOfTwins(): void {
    for (const [cell, twin] of this.twins.flatMap((pair) => [pair, pair.toReversed()])) {
      for (const other of range(this.size ** 2)) {
        if (this.differences.allDiffer([twin, other])) this.allDifferent([cell, other]);
      }
    }
  }

  everyPair(cells: Cells, allows: PairRelation): void {
    for (const [first, second] of allPairs(cells)) this.pair(first, second, allows);
    if (cells.length < 3 || !this.differences.allDiffer(cells)) return;
    const table = this.tableOf(allows);
    const sets = setsOfPartners(
      range(this.size).map((bit) => table[bit] | table[this.size + bit]),
      cells.length,
    );
    if (sets) this.oneOfSets(cells, sets);
  }

  /** The second cell's digits for each digit of the first, and then the first's for each of the second. */
  private tableOf(allows: PairRelation): number[] {
    const { size } = this;
    let table = this.tables.get(allows);
    if (table) return table;
    table = new Array<number>(2 * size).fill(0);
    for (let first = 1; first <= size; first++) {
      for (let second = 1; second <= size; second++) {
        if (!allows(first, second)) continue;
        table[first - 1] |= digitBit(second);
        table[size + second - 1] |= digitBit(first);
      }
    }
    this.tables.set(allows, table);
    return table;
  }

  sum(cells: Cells, total: number, coefficients: readonly number[] = cells.map(() => 1)): void {
    this.equations.push({ variables: cells, coefficients, total });
  }

  equalSums(groups: readonly Cells[]): void {
    if (groups.length > 1) this.equalGroups.push(groups);
  }

  sameDigits(firstCells: Cells, secondCells: Cells): void {
    // A cell that is in both lists cancels out.
    const first: number[] = [];
    const second = [...secondCells];
    for (const cell of firstCells) {
      if (second.includes(cell)) second.splice(second.indexOf(cell), 1);
      else first.push(cell);
    }
    if (first.length !== second.length) this.contradict();
    else if (first.length === 1) this.pair(first[0], second[0], areEqual);
    else if (first.length > 1) {
      this.shareDigits(first, second);
      if (this.differences.allDiffer(first)) this.allDifferent(second);
      else if (this.differences.allDiffer(second)) this.allDifferent(first);
      else
        for (const digit of digitsUpTo(this.size))
          this.automaton([...first, ...second], balance(digit, first.length));
    }
  }

  /** Two lists with no cell in common hold the same digits, though perhaps not each as often. */
  shareDigits(first: Cells, second: Cells): void {
    this.kernel.add('subset', [...first, ...second], [first.length]);
    this.kernel.add('subset', [...second, ...first], [second.length]);
  }

  count(cells: Cells, digits: number, allows: (count: number) => boolean): void {
    const allowed = range(cells.length + 1).map((count) => allows(count));
    if (allowed.lastIndexOf(false) === 0) this.clause(cells.map((cell) => ({ cell, digits })));
    else if (allowed.includes(false)) this.automaton(cells, counter(digits, allowed));
  }

  /** Each digit gets a variable for its count, which is at most the number of houses that the cells lie in. */
  tally(cells: Cells, allows: (digit: number, count: number) => boolean): void {
    const [groups] = this.partitions
      .map((houses) =>
        houses
          .map((house) => house.filter((cell) => cells.includes(cell)))
          .filter(({ length }) => length > 0),
      )
      .sort((a, b) => a.length - b.length);
    const groupOf = groups.flatMap((group, at) => group.map(() => at));
    const counts = digitsUpTo(this.size).map((digit) => {
      const count = this.variable(groups.length + 1);
      this.restrict(
        count,
        maskWhere(groups.length + 1, (value) => allows(digit, value - 1)),
      );
      this.automaton(
        [...groups.flat(), count],
        groupCounter(digit, groupOf, this.kernel.valueCountOf(count) - 1),
      );
      return count;
    });
    this.sum(counts, cells.length + this.size);
  }

  variable(valueCount: number): number {
    return this.kernel.addVariable(valueCount);
  }

  derive(inputs: readonly number[], resultOf: (...values: number[]) => number): number {
    const sizes = inputs.map((input) => this.kernel.valueCountOf(input));
    const layers = unroll(functionTable(inputs.length, resultOf), [...sizes, MAX_VALUES]);
    const results = layers[inputs.length].edges.filter((_, at) => at % 3 === 2);
    const result = this.variable(MAX_VALUES - Math.min(...results.map(Math.clz32)));
    addGraph(this.kernel, [...inputs, result], layers);
    return result;
  }

  automaton(cells: Cells, automaton: Automaton): void {
    if (cells.length === 0) {
      if (!automaton.accepts(automaton.start)) this.contradict();
      return;
    }
    const byLength = this.graphs.get(automaton) ?? [];
    this.graphs.set(automaton, byLength);
    byLength[cells.length] ??= unroll(
      automaton,
      cells.map((cell) => (cell < this.size ** 2 ? this.size : this.kernel.valueCountOf(cell))),
    );
    const layers = byLength[cells.length];
    if (layers[0].stateCount === 0) this.contradict();
    else addGraph(this.kernel, cells, layers);
  }
}
