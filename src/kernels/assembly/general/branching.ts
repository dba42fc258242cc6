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

/** Those in which a digit's places count as alternatives. */
let houses = changetype<List>(0);
/** By variable: the digits that have two places in one of its houses, and those that have three. */
let pairedDigits = Table.at<u32>(0);
let tripledDigits = Table.at<u32>(0);
/** By variable: the bit of the value that it held at a recent conflict, or 0. */
let lastValues = Table.at<u32>(0);

/** The variables that were open when a level began are the first `openCounts[level]` of these. */
let variables = Table.at<i32>(0);
let openCounts = Table.at<i32>(0);

export function createBranching(housesForPlaces: List): void {
  houses = housesForPlaces;
  tripledDigits = Table.ofZeros<u32>(variableCount);
  pairedDigits = Table.ofZeros<u32>(variableCount);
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
  if (houses.length > 0) findScarceDigits();
  let best = 0;
  let bestValue = 0;
  let bestScore: f32 = -1;
  for (let at = 0; at < openCounts[level]; at++) {
    const variable = variables[at];
    let values = domains[variable];
    let choices = i32(popcnt(values));
    if (choices > 2 && values & pairedDigits[variable]) {
      values &= pairedDigits[variable];
      choices = 2;
    } else if (choices > 3 && values & tripledDigits[variable]) {
      values &= tripledDigits[variable];
      choices = 3;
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
  pairedDigits.clear(cellCount);
  tripledDigits.clear(cellCount);
  for (let index = 0; index < houses.length; index++) {
    const cells = Constraint.at(houses.items[index]).variables;
    let once: u32 = 0;
    let twice: u32 = 0;
    let thrice: u32 = 0;
    let more: u32 = 0;
    for (let at = 0; at < size; at++) {
      const digits = domains[cells[at]];
      more |= thrice & digits;
      thrice |= twice & digits;
      twice |= once & digits;
      once |= digits;
    }
    for (let at = 0; at < size; at++) {
      pairedDigits[cells[at]] |= twice & ~thrice;
      tripledDigits[cells[at]] |= thrice & ~more;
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
