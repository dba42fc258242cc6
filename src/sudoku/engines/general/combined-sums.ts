/**
 * Combinations of sums that prune more than each sum alone. Three diagonals with high totals may each be loose, but if
 * they cross the same boxes they compete for the same high digits. The slack of an equation is how far its left side
 * could exceed its total, and this file looks for sums and differences of equations that have little.
 */

import { houseTotal } from '../../constraints/digit-sets.ts';
import type { Cells } from '../../model/cells.ts';
import type { Equation } from './builder.ts';
import type { GroupSum } from './sums.ts';

/** The search takes time in the cube of the number of equations. */
const MOST_EQUATIONS = 40;
const MOST_COMBINED = 6;
/** In multiples of the grid's size: the most slack that is worth stating, and the most that may yet shrink to that. */
const USEFUL_SLACK = 3;
const HOPELESS_SLACK = 5;

/** An equation, or with a `sign` of -1 its negation. */
interface Signed {
  readonly equation: Equation;
  readonly sign: number;
}

/**
 * The tightest combinations that grow from `seeds`. The equations are on cells alone, with coefficients of 1 or -1.
 * Each of `partitions` is a list of houses that covers the grid once, such as the rows. The `otherHouses`, such
 * as diagonals, join the equations with their totals, as far as there is room.
 */
export function combinedSums(
  seeds: readonly Equation[],
  equations: readonly Equation[],
  otherHouses: readonly Cells[],
  partitions: readonly (readonly Cells[])[],
): GroupSum[] {
  if (equations.length > MOST_EQUATIONS) return [];
  const ofHouses = otherHouses.map((cells) => ({
    variables: cells,
    coefficients: cells.map(() => 1),
    total: houseTotal(cells.length),
  }));
  const signed = [...equations, ...ofHouses]
    .slice(0, MOST_EQUATIONS)
    .flatMap((equation) => [1, -1].map((sign) => ({ equation, sign })));
  const found = new Map<string, { slack: number; parts: Signed[]; combination: Combination }>();
  for (const houses of partitions) {
    const combination = new Combination(houses);
    for (const seed of signed.filter(({ equation }) => seeds.includes(equation))) {
      const { slack, parts } = grow(combination, seed, signed);
      if (slack > USEFUL_SLACK * houses.length) continue;
      const key = parts
        .map((part) => signed.indexOf(part))
        .sort()
        .join();
      if (slack < (found.get(key)?.slack ?? Number.POSITIVE_INFINITY))
        found.set(key, { slack, parts, combination });
    }
  }
  const tightest = [...found.values()].sort((a, b) => a.slack - b.slack).slice(0, MOST_COMBINED);
  return tightest.map(({ parts, combination }) => combination.sumOf(parts));
}

/** Adds, again and again, the equation that leaves the least slack. Returns the best stage at which one lowered it. */
function grow(
  combination: Combination,
  seed: Signed,
  signed: readonly Signed[],
): { slack: number; parts: Signed[] } {
  const parts: Signed[] = [];
  let best = { slack: Number.POSITIVE_INFINITY, parts };
  let rest = signed;
  for (let next: Signed | undefined = seed; next; ) {
    const before = combination.slack;
    const { equation }: Signed = next;
    combination.add(equation, next.sign);
    parts.push(next);
    const { slack } = combination;
    if (parts.length > 1 && slack < before && slack < best.slack) best = { slack, parts: [...parts] };
    rest = rest.filter((other) => other.equation !== equation);
    next = combination.tightestAddition(rest);
  }
  combination.clear();
  return best;
}

/**
 * A sum of equations, as layers of groups: layer 2 of a house has its cells with a coefficient of 2 or more, and layer -1
 * those with -1 or less. A group's cells differ, which bounds its total.
 */
class Combination {
  slack = 0;
  private readonly size: number;
  private readonly houseOf: Uint8Array;
  private readonly coefficients: Int8Array;
  /** By layer, from `-MOST_EQUATIONS`, and then by house. */
  private readonly groupSizes: Uint8Array;

  constructor(private readonly houses: readonly Cells[]) {
    this.size = houses.length;
    this.houseOf = new Uint8Array(this.size ** 2);
    this.coefficients = new Int8Array(this.size ** 2);
    this.groupSizes = new Uint8Array((2 * MOST_EQUATIONS + 1) * this.size);
    for (let house = 0; house < this.size; house++)
      for (const cell of houses[house]) this.houseOf[cell] = house;
  }

  clear(): void {
    this.slack = 0;
    this.coefficients.fill(0);
    this.groupSizes.fill(0);
  }

  add({ variables, coefficients, total }: Equation, sign: number): void {
    const { size, groupSizes } = this;
    let slack = this.slack - sign * total;
    for (let at = 0; at < variables.length; at++) {
      const cell = variables[at];
      const before = this.coefficients[cell];
      const after = before + sign * coefficients[at];
      this.coefficients[cell] = after;
      const joins = Math.abs(after) > Math.abs(before);
      const layer = joins ? after : before;
      const group = (layer + MOST_EQUATIONS) * size + this.houseOf[cell];
      const others = joins ? groupSizes[group]++ : --groupSizes[group];
      // At best an added cell has the highest digit that the others leave, and a subtracted cell the lowest.
      const best = layer > 0 ? size - others : -(others + 1);
      slack += joins ? best : -best;
    }
    this.slack = slack;
  }

  tightestAddition(choices: readonly Signed[]): Signed | undefined {
    let tightest: Signed | undefined;
    let least = HOPELESS_SLACK * this.size;
    for (let at = 0; at < choices.length; at++) {
      const { equation, sign } = choices[at];
      this.add(equation, sign);
      if (this.slack < least) {
        tightest = choices[at];
        least = this.slack;
      }
      this.add(equation, -sign);
    }
    return tightest;
  }

  sumOf(parts: readonly Signed[]): GroupSum {
    for (const { equation, sign } of parts) this.add(equation, sign);
    const terms: GroupSum['terms'][number][] = [];
    for (const house of this.houses) {
      for (const coefficient of [1, -1]) {
        for (let layer = 1; ; layer++) {
          const group = house.filter((cell) => coefficient * this.coefficients[cell] >= layer);
          if (group.length === 0) break;
          terms.push({ group, coefficient });
        }
      }
    }
    this.clear();
    return { terms, total: parts.reduce((total, { equation, sign }) => total + sign * equation.total, 0) };
  }
}
