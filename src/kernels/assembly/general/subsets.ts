/** Every digit of some cells is also found among some others, the holders. These come first, and the data is their number. */
import { addCause } from './causes';
import { Constraint } from './constraint';
import { domains, isSingle, Reason, restrict } from './trail';

export function propagateSubset(subset: Constraint): void {
  const cells = subset.variables;
  const holderCount = subset.data[0];
  let once: u32 = 0;
  let twice: u32 = 0;
  for (let at = 0; at < holderCount; at++) {
    twice |= once & domains[cells[at]];
    once |= domains[cells[at]];
  }
  for (let at = holderCount; at < subset.length; at++) {
    restrict(cells[at], once, Reason.Subset, subset.address);
    const digit = domains[cells[at]];
    if (!isSingle(digit) || digit & twice) continue;
    for (let holder = 0; holder < holderCount; holder++) {
      if (domains[cells[holder]] & digit)
        restrict(cells[holder], digit, Reason.SubsetSingle, subset.address, cells[at]);
    }
  }
}

/** No holder but `cell`, if that is one, can take `digits`. */
export function explainSubset(subset: Constraint, cell: i32, digits: u32): void {
  for (let at = 0; at < subset.data[0]; at++) {
    if (subset.variables[at] !== cell) addCause(subset.variables[at], digits);
  }
}
