/**
 * Chooses the next guess: one with much activity and few alternatives (after Boussemart and others).
 *
 * To fill a grid, it takes the best variable and gives it the value that it held last (Pipatsrisawat and Darwiche).
 * To refute one, it weighs single values, whose alternatives are the variable's other values or, if those are
 * fewer, the digit's other places in some house.
 */
import { List, Table } from '../shared/memory';
import { activitiesOf, variableActivity } from './activity';
import { Constraint } from './constraint';
import { cellCount, domains, guess, isSingle, level, MAX_VALUES, size, variableCount } from './trail';

/** How much of its variable's activity a value adds to its own. Without clauses, the other values are soon due too. */
const VARIABLE_SHARE: f32 = 0.15;
const PLAIN_VARIABLE_SHARE: f32 = 1;
/** How many places a digit may have in a house, for them to count. Above 9x9, more than three have shown no gain. */
const MOST_PLACES = 5;
const MOST_PLACES_IF_LARGE = 3;

/** Those in which a digit's places count as alternatives. */
let houses = changetype<List>(0);
let mostPlaces = 0;
/** By variable, two vectors. Lane `n` of the eight has the digits with at most `n` places in one of its houses. */
let scarceDigits = Table.at<v128>(0);
/** By variable: the bit of the value that it held at a recent conflict, or 0. */
let lastValues = Table.at<u32>(0);

/** The variables that were open when a level began are the first `openCounts[level]` of these. */
let variables = Table.at<i32>(0);
let openCounts = Table.at<i32>(0);

export function createBranching(housesForPlaces: List): void {
  houses = housesForPlaces;
  mostPlaces = houses.length === 0 ? 0 : size > 9 ? MOST_PLACES_IF_LARGE : MOST_PLACES;
  scarceDigits = Table.ofZeros<v128>(2 * variableCount);
  lastValues = Table.ofZeros<u32>(variableCount);
  variables = Table.ofZeros<i32>(variableCount);
  openCounts = Table.ofZeros<i32>(variableCount * MAX_VALUES);
}

export function resetBranching(): void {
  lastValues.clear(variableCount);
  for (let variable = 0; variable < variableCount; variable++) variables[variable] = variable;
  openCounts[0] = variableCount;
}

export function rememberValues(): void {
  for (let at = 0; at < openCounts[0]; at++) {
    const values = domains[variables[at]];
    lastValues[variables[at]] = select<u32>(values, lastValues[variables[at]], isSingle(values));
  }
}

/** Moves settled variables out of the way, so that deep levels have few to look at. Returns how many are left. */
export function countOpenVariables(): i32 {
  let openCount = openCounts[level];
  for (let at = 0; at < openCount; ) {
    const variable = variables[at];
    if (isSingle(domains[variable])) {
      variables[at] = variables[--openCount];
      variables[openCount] = variable;
    } else at++;
  }
  openCounts[level] = openCount;
  openCounts[level + 1] = openCount;
  return openCount;
}

export function guessToFill(): void {
  let best = 0;
  let bestScore: f32 = -1;
  for (let at = 0; at < openCounts[level]; at++) {
    const variable = variables[at];
    const score = variableActivity[variable] / f32(popcnt(domains[variable]));
    if (score > bestScore || (score === bestScore && variable < best)) {
      best = variable;
      bestScore = score;
    }
  }
  const lastValue = domains[best] & lastValues[best];
  guess(best, lastValue !== 0 ? lastValue : 1 << mostActiveValue(best, domains[best]));
}

export function guessToRefute(isLearning: bool): void {
  const share = isLearning ? VARIABLE_SHARE : PLAIN_VARIABLE_SHARE;
  if (mostPlaces > 0) findScarceDigits();
  let best = 0;
  let bestValue = 0;
  let bestScore: f32 = -1;
  for (let at = 0; at < openCounts[level]; at++) {
    const variable = variables[at];
    let values = domains[variable];
    let choices = i32(popcnt(values));
    const scarce = Table.at<u32>(scarceDigits.addressOf(2 * variable));
    for (let places = 2; places < choices && places <= mostPlaces; places++) {
      if ((values & scarce[places]) === 0) continue;
      values &= scarce[places];
      choices = places;
    }
    // No value is more active than its variable.
    if ((share + 1) * variableActivity[variable] < bestScore * f32(choices)) continue;
    const value = mostActiveValue(variable, values);
    const activity = activitiesOf(variable)[value] + share * variableActivity[variable];
    const score = activity / f32(choices);
    if (score > bestScore || (score === bestScore && variable < best)) {
      best = variable;
      bestValue = value;
      bestScore = score;
    }
  }
  guess(best, 1 << bestValue);
}

function findScarceDigits(): void {
  scarceDigits.clear(2 * cellCount);
  for (let index = 0; index < houses.length; index++) {
    const cells = Constraint.at(houses.items[index]).variables;
    // Lane `n` has the digits that were met `n` times at most. To meet a digit again moves it up a lane.
    let low = i32x4.splat(-1);
    let high = low;
    for (let at = 0; at < size; at++) {
      const digits = v128.load32_splat(domains.addressOf(cells[at]));
      high = v128.bitselect(i32x4.shuffle(low, high, 3, 4, 5, 6), high, digits);
      low = v128.bitselect(i32x4.shuffle(i32x4.splat(0), low, 3, 4, 5, 6), low, digits);
    }
    for (let at = 0; at < size; at++) {
      const first = 2 * cells[at];
      scarceDigits[first] = v128.or(scarceDigits[first], low);
      scarceDigits[first + 1] = v128.or(scarceDigits[first + 1], high);
    }
  }
}

// @inline
function mostActiveValue(variable: i32, among: u32): i32 {
  const activities = activitiesOf(variable);
  let best = ctz(among);
  for (let rest = among & (among - 1); rest !== 0; rest &= rest - 1) {
    best = select<i32>(ctz(rest), best, activities[ctz(rest)] > activities[best]);
  }
  return best;
}
