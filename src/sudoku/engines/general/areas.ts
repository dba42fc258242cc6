/** Implied constraints on an area made of whole houses: innies and outies, and the law of leftovers. */

import type { Cells } from '../../model/cells.ts';
import type { Equation, ModelBuilder } from './builder.ts';
import { groupKey } from './groups.ts';

/** A longer sum seldom rules anything out before its cells are filled. */
const MAX_TERMS = 8;

/** Whether to subtract a sum, given how many terms that would cancel and how many it would bring in. */
type Choice = (cancelled: number, added: number) => boolean;

/** The sums that lie mostly in the area, those wholly in it, or all that touch it. */
const CHOICES: readonly Choice[] = [
  (cancelled, added) => cancelled > added,
  (_, added) => added === 0,
  () => true,
];

/**
 * The short equations that follow for each area. An area has a known total. Subtract some sums from it, and what is
 * left is the sum of the area's other cells (innies), less the cells that those sums have outside it (outies).
 * Each of `equations` has a variable no more than once.
 */
export function inniesAndOuties(
  areas: Iterable<Cells>,
  equations: readonly Equation[],
  size: number,
  variableCount: number,
): Equation[] {
  const inSomeSum = new Uint8Array(variableCount);
  for (const { variables } of equations) for (const variable of variables) inSomeSum[variable] = 1;
  const found = new Map<string, Equation>();
  const coefficients = new Float64Array(variableCount);
  for (const area of areas) {
    let untouched = 0;
    for (let at = 0; at < area.length; at++) untouched += 1 - inSomeSum[area[at]];
    if (untouched > MAX_TERMS || untouched === area.length) continue;
    for (const choice of CHOICES) {
      coefficients.fill(0);
      for (let at = 0; at < area.length; at++) coefficients[area[at]] = 1;
      let total = (area.length * (size + 1)) / 2;
      for (const equation of equations)
        total -= subtractIfChosen(coefficients, equation, choice) * equation.total;
      const rest = shortEquation(coefficients, total);
      if (rest) found.set(`${rest.variables} ${rest.coefficients} ${rest.total}`, rest);
    }
  }
  return [...found.values()];
}

/** Returns how many times the equation was subtracted from the coefficients: 1, -1 or 0. */
function subtractIfChosen(coefficients: Float64Array, equation: Equation, choice: Choice): number {
  const { variables, coefficients: own } = equation;
  let alike = 0;
  let opposite = 0;
  let added = 0;
  for (let at = 0; at < variables.length; at++) {
    const present = coefficients[variables[at]];
    if (present === 0) added++;
    else if (present === own[at]) alike++;
    else if (present === -own[at]) opposite++;
  }
  const cancelled = Math.max(alike, opposite);
  if (cancelled === 0 || !choice(cancelled, added)) return 0;
  const times = alike >= opposite ? 1 : -1;
  for (let at = 0; at < variables.length; at++) coefficients[variables[at]] -= times * own[at];
  return times;
}

/** With its first coefficient positive, so that equal equations look alike. */
function shortEquation(all: Float64Array, total: number): Equation | undefined {
  const variables: number[] = [];
  for (let variable = 0; variable < all.length; variable++) {
    if (all[variable] !== 0 && variables.push(variable) > MAX_TERMS) return undefined;
  }
  const sign = all[variables[0]] < 0 ? -1 : 1;
  return { variables, coefficients: variables.map((variable) => sign * all[variable]), total: sign * total };
}

/**
 * The law of leftovers. A band of `n` lines holds the same digits as any `n` regions, so the cells of the band
 * outside those regions hold the same digits as the cells of the regions outside the band.
 */
export function addLeftovers(model: ModelBuilder, bands: readonly Cells[], regions: readonly Cells[]): void {
  const regionOf = new Uint8Array(model.size ** 2);
  for (const [region, cells] of regions.entries()) for (const cell of cells) regionOf[cell] = region;
  const seen = new Set<string>();
  for (const band of bands) {
    const sides = leftoversOf(band, regions, regionOf);
    if (!sides) continue;
    const key = sides.map(groupKey).sort().join('=');
    if (!seen.has(key)) model.shareDigits(...sides);
    seen.add(key);
  }
}

/** The two sets of leftovers between a band and the regions that fit it best, if they are worth stating. */
function leftoversOf(
  band: Cells,
  regions: readonly Cells[],
  regionOf: Uint8Array,
): [Cells, Cells] | undefined {
  const size = regions.length;
  const overlaps: number[] = new Array(size).fill(0);
  for (let at = 0; at < band.length; at++) overlaps[regionOf[band[at]]]++;
  // The generator builds a model for every draft, and most bands end here, so nothing is sorted.
  const fitting: number[] = [];
  let count = band.length;
  while (fitting.length < band.length / size) {
    let best = 0;
    for (let region = 1; region < size; region++) if (overlaps[region] > overlaps[best]) best = region;
    fitting.push(best);
    count -= overlaps[best];
    overlaps[best] = -1;
  }
  if (count === 0 || count >= size) return undefined;
  const inBand = new Uint8Array(size * size);
  const inside: number[] = [];
  for (const cell of band) {
    inBand[cell] = 1;
    if (!fitting.includes(regionOf[cell])) inside.push(cell);
  }
  const outside: number[] = [];
  for (const region of fitting) for (const cell of regions[region]) if (!inBand[cell]) outside.push(cell);
  return [inside, outside];
}
