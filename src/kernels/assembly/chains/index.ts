/**
 * Finds the chain that the rating scale takes next, on any layout. `docs/kernels.md` explains how.
 * The order of the searches and the rules for nested chains follow SlowLarry's Sukaku Forge
 * (https://github.com/SlowLarry/sukaku-forge), so that the ratings agree with its own.
 *
 * The host describes a layout, from `beginLayout` to `endLayout`. For each position it writes the candidates of the
 * cells and calls `loadPosition`; then it may call `findChains` with any method, and read their proofs.
 */
import { BOTTOM, releaseFrom, Table } from '../shared/memory';
import { createAlternating } from './alternating';
import { createAncestry } from './ancestry';
import { createCases } from './cases';
import {
  cellCount,
  completeLayout,
  createLayout,
  groupCount,
  houseCount,
  membershipStarts,
  memberships,
} from './layout';
import { keepProofs } from './lemmas';
import { Method } from './methods';
import { createPatterns, emptyCounts } from './patterns';
import { createProof, proof } from './proof';
import { createScreen, screen } from './screen';
import { ChainSearch } from './search';

export { addMembership, addPeerApart } from './layout';

let grid = Table.at<i32>(0);
let search = changetype<ChainSearch>(0);

export function beginLayout(size: i32, houses: i32): void {
  releaseFrom(BOTTOM);
  createLayout(size, houses);
}

/** Returns the address at which to write a mask of candidates for each cell. A filled cell has none. */
export function endLayout(): usize {
  completeLayout();
  createProof();
  createAlternating();
  createAncestry();
  createCases();
  createPatterns();
  createScreen();
  search = ChainSearch.empty(0);
  grid = Table.ofZeros<i32>(groupCount);
  return changetype<usize>(grid);
}

/** Returns the number of candidates. */
export function loadPosition(): i32 {
  for (let group = cellCount; group < groupCount; group++) grid[group] = 0;
  emptyCounts.clear(houseCount);
  for (let cell = 0; cell < cellCount; cell++) {
    if (grid[cell] === 0) continue;
    for (let at = membershipStarts[cell]; at < membershipStarts[cell + 1]; at++) {
      const membership = memberships[at];
      emptyCounts[membership.house] += 1;
      for (let digits = grid[cell]; digits !== 0; digits &= digits - 1)
        grid[membership.firstGroup + ctz(digits)] |= membership.slot;
    }
  }
  search.network.build(grid);
  return search.network.count;
}

/** Returns the number of chains that share the best rank. A forcing search supposes only the `digits` in a mask. */
export function findChains(method: Method, digits: i32): i32 {
  if (method === Method.Alternating || method === Method.Static)
    screen(search.network, grid, method === Method.Static);
  keepProofs(false);
  search.run(method, digits);
  return search.wanted.length;
}

/** Returns the address of the proof of one of them, in the form that `proof.ts` describes. */
export function writeProof(index: i32): usize {
  keepProofs(true);
  search.followAgain(search.wanted[index]);
  search.writeProof(search.wanted[index]);
  return proof.addressOf(0);
}
