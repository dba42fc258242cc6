/**
 * Chooses the next guess, by activity: how much a variable or one of its values took part in recent conflicts.
 *
 * To fill a grid, it takes an active variable with few values (after Boussemart and others) and gives it the value
 * that it held last (Pipatsrisawat and Darwiche). To refute one, it tries the variable's most active value.
 */
import { Table } from '../shared/memory';
import { domains, guess, isSingle, level, MAX_VALUES, rootDomains, variableCount } from './trail';

/** Each conflict weighs this much more than the one before, so that old ones fade. */
const GROWTH: f32 = 1.015;
const RESCALE_ABOVE: f32 = 1e15;

let weight: f32 = 1;
export let variableActivity = Table.at<f32>(0);
let valueActivity = Table.at<f32>(0);
/** By variable: the bit of the value that it held at a recent conflict, or 0. */
let lastValues = Table.at<u32>(0);

/** The variables that were open when a level began are the first `openCounts[level]` of these. */
let variables = Table.at<i32>(0);
let openCounts = Table.at<i32>(0);

export function createBranching(): void {
  variableActivity = Table.ofZeros<f32>(variableCount);
  valueActivity = Table.ofZeros<f32>(variableCount * MAX_VALUES);
  lastValues = Table.ofZeros<u32>(variableCount);
  variables = Table.ofZeros<i32>(variableCount);
  openCounts = Table.ofZeros<i32>(variableCount * MAX_VALUES);
}

export function resetBranching(): void {
  weight = 1;
  valueActivity.clear(variableCount * MAX_VALUES);
  lastValues.clear(variableCount);
  for (let variable = 0; variable < variableCount; variable++) {
    variableActivity[variable] = 1;
    variables[variable] = variable;
  }
  openCounts[0] = variableCount;
}

/** Notes that the removal of some values took part in the present conflict. */
// @inline
export function bumpActivity(variable: i32, values: u32, already: u32): void {
  if ((values & ~already) === 0) return;
  variableActivity[variable] += weight;
  const others = rootDomains[variable] & ~values;
  valueActivity[variable * MAX_VALUES + ctz(isSingle(others) && others !== 0 ? others : values)] += weight;
}

export function rememberConflict(): void {
  for (let at = 0; at < openCounts[0]; at++) {
    const values = domains[variables[at]];
    lastValues[variables[at]] = select<u32>(values, lastValues[variables[at]], isSingle(values));
  }
  weight *= GROWTH;
  if (weight < RESCALE_ABOVE) return;
  weight /= RESCALE_ABOVE;
  rescale(variableActivity, variableCount);
  rescale(valueActivity, variableCount * MAX_VALUES);
}

/** No activity falls to zero, where the number of values would no longer count. */
function rescale(activities: Table<f32>, length: i32): void {
  for (let at = 0; at < length; at++) activities[at] = max<f32>(activities[at], 1) / RESCALE_ABOVE;
}

export const NO_VARIABLE = -1;

/** Moves settled variables out of the way as it goes, so that deep levels have few to look at. */
export function chooseVariable(): i32 {
  let openCount = openCounts[level];
  let best = NO_VARIABLE;
  let bestScore: f32 = -1;
  for (let at = 0; at < openCount; ) {
    const variable = variables[at];
    const choices = popcnt(domains[variable]);
    if (choices === 1) {
      variables[at] = variables[--openCount];
      variables[openCount] = variable;
      continue;
    }
    const score = variableActivity[variable] / f32(choices);
    if (score > bestScore || (score === bestScore && variable < best)) {
      best = variable;
      bestScore = score;
    }
    at++;
  }
  openCounts[level] = openCount;
  openCounts[level + 1] = openCount;
  return best;
}

export function guessValue(variable: i32, filling: bool): void {
  const lastValue = domains[variable] & lastValues[variable];
  guess(variable, filling && lastValue !== 0 ? lastValue : 1 << mostActiveValue(variable));
}

function mostActiveValue(variable: i32): i32 {
  const activities = Table.at<f32>(valueActivity.addressOf(variable * MAX_VALUES));
  let best = ctz(domains[variable]);
  for (let rest = domains[variable]; rest !== 0; rest &= rest - 1) {
    if (activities[ctz(rest)] > activities[best]) best = ctz(rest);
  }
  return best;
}
