/** Activity: how much a variable, and each of its values, took part in recent conflicts. */
import { Table } from '../shared/memory';
import { isSingle, level, MAX_VALUES, rootDomains, variableCount } from './trail';

/** Each conflict weighs this much more than the one before, so that old ones fade. */
const GROWTH: f32 = 1.002;
/** A conflict after few guesses rules out more of the search. One at this level has the plain weight. */
const USUAL_LEVEL: f32 = 8;
const RESCALE_ABOVE: f32 = 1e15;

let weight: f32 = 1;
/** The activities of the values follow it in memory, so that both can be copied to another search at once. */
export let variableActivity = Table.at<f32>(0);
let valueActivity = Table.at<f32>(0);

export function createActivity(): void {
  variableActivity = Table.ofZeros<f32>(variableCount * (1 + MAX_VALUES));
  valueActivity = Table.at<f32>(variableActivity.addressOf(variableCount));
}

export function resetActivity(): void {
  weight = 1;
  valueActivity.clear(variableCount * MAX_VALUES);
  for (let variable = 0; variable < variableCount; variable++) variableActivity[variable] = 1;
}

// @inline
export function activitiesOf(variable: i32): Table<f32> {
  return Table.at<f32>(valueActivity.addressOf(variable * MAX_VALUES));
}

/**
 * Notes that the removal of some values took part in the present conflict. The more of the domain they are, the more
 * it counts. If they are all but one, it is that one which mattered.
 */
// @inline
export function bumpActivity(variable: i32, removed: u32): void {
  const left = rootDomains[variable] & ~removed;
  const share = f32(popcnt(removed)) / f32(popcnt(rootDomains[variable]) * level * level);
  const amount = weight * USUAL_LEVEL * USUAL_LEVEL * share;
  variableActivity[variable] += amount;
  const activities = activitiesOf(variable);
  for (let rest = isSingle(left) ? left : removed; rest !== 0; rest &= rest - 1)
    activities[ctz(rest)] += amount;
}

export function decayActivity(): void {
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
