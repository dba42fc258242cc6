/** What explanations write to. A cause is a false literal: some values that a variable had lost by then. */

import { Table } from '../shared/memory';
import { Literals } from './literals';
import { MAX_VARIABLES, rootDomains } from './trail';

/** How many explanations can be open at once. */
export const MAX_DEPTH = 8;

export let causes = changetype<Literals>(0);
/** By variable: the values in the clause that is being learnt. To name them again costs an explanation nothing. */
export const blamed = changetype<Table<u32>>(memory.data(MAX_VARIABLES * sizeof<u32>()));

/** No explanation has more than `longest` causes. */
export function createCauses(longest: i32): void {
  causes = Literals.withCapacity(longest * (MAX_DEPTH + 1));
}

// @inline
export function addCause(variable: i32, values: u32): void {
  const relevant = values & rootDomains[variable];
  causes.push(variable, relevant);
  causes.length -= i32(relevant === 0);
}

/** The values of a variable that would not make the clause any longer or weaker. */
// @inline
export function freeToBlame(variable: i32): u32 {
  return blamed[variable] | ~rootDomains[variable];
}
