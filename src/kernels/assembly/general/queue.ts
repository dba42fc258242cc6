/**
 * The constraints that wait to be propagated, as a bit set. Each variable has the set of its own constraints, so
 * waking them all takes an OR for every 128 constraints of the model. They are served in turn, round and round.
 */

import { List, Table } from '../shared/memory';
import { Constraint } from './constraint';
import { variableCount } from './trail';

let constraints = changetype<List>(0);
/** Of a set. Always even, so that a set is whole vectors. */
let words = 0;
let waiting = Table.at<u64>(0);
let setsByVariable = Table.at<u64>(0);
/** The number of the constraint whose turn is next. */
let turn = 0;

export function createQueue(queued: List): void {
  constraints = queued;
  words = 2 * (queued.length / 128 + 1);
  waiting = Table.ofZeros<u64>(words);
  setsByVariable = Table.ofZeros<u64>(words * variableCount);
  for (let index = 0; index < queued.length; index++) {
    const constraint = Constraint.at(queued.items[index]);
    for (let at = 0; at < constraint.length; at++) {
      setsByVariable[constraint.variables[at] * words + (index >> 6)] |= u64(1) << index;
    }
  }
}

// @inline
export function wakeConstraints(variable: i32): void {
  for (let word = 0; word < words; word += 2) {
    const own = v128.load(setsByVariable.addressOf(variable * words + word));
    v128.store(waiting.addressOf(word), v128.or(own, v128.load(waiting.addressOf(word))));
  }
}

/** Takes the next constraint out of the queue. Returns its address, or 0 if none waits. */
// @inline
export function nextConstraint(): usize {
  let word = turn >> 6;
  let bits = waiting[word] & (u64.MAX_VALUE << turn);
  for (let left = words; bits === 0; left--) {
    if (left === 0) return 0;
    word = word + 1 === words ? 0 : word + 1;
    bits = waiting[word];
  }
  waiting[word] ^= bits & -bits;
  const index = (word << 6) + i32(ctz(bits));
  turn = index + 1;
  return constraints.items[index];
}

export function clearQueue(): void {
  for (let word = 0; word < words; word++) waiting[word] = 0;
  turn = 0;
}

/** Takes the constraint that was served last out of the queue again. */
// @inline
export function dismissLast(): void {
  waiting[(turn - 1) >> 6] &= ~(u64(1) << (turn - 1));
}
