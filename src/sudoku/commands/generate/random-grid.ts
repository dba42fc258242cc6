import { countBits } from '../../../runtime/bits.ts';
import { InputError } from '../../../runtime/errors.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import { listed } from '../../../text/wording.ts';
import { digitsUpTo } from '../../constraints/digits.ts';
import { treatsDigitsAlike } from '../../constraints/index.ts';
import { geometryOf } from '../../model/geometry.ts';
import type { Layout } from '../../model/layout.ts';
import { allDigits, type Candidates, digitBit, type Grid } from '../../model/puzzle.ts';
import type { Oracle } from './oracle.ts';

/** The share of cells that are filled at random, besides one row, before the engine fills the rest. */
const SCATTERED_SHARE = 0.15;
const FIRST_NODES_PER_CELL = 8;

/**
 * A full grid, made by scattering digits and solving. Strict rules leave little to chance, so each failure
 * scatters fewer, and searches longer. Throws an `InputError` if the rules allow no grid at all.
 */
export function* randomGrid(oracle: Oracle, random: Random): Pausable<Grid> {
  const { size, rules } = oracle.layout;
  const grid = new Uint8Array(size * size);
  const mayRelabel = treatsDigitsAlike(oracle.layout);
  let scattered = Math.floor(size * size * SCATTERED_SHARE);
  for (let nodeLimit = size * size * FIRST_NODES_PER_CELL; ; nodeLimit *= 1.25) {
    const start = scatter(oracle.layout, scattered, mayRelabel, random);
    const answer = yield* oracle.ask(start, Math.floor(nodeLimit), grid);
    if (answer === 'solvable') return mayRelabel ? relabelled(grid, size, random) : grid;
    // If any grid can be relabelled to match one row, failing with only that row proves there is none. Else no row was given.
    if (scattered === 0 && answer === 'unsolvable') {
      throw new InputError(
        `no ${size}x${size} grid keeps the ${listed(rules)} rule${rules.length > 1 ? 's' : ''}`,
      );
    }
    scattered = Math.floor(scattered * 0.75);
  }
}

/** Up to `count` random digits that do not clash, and first, if asked, a whole row of them. */
function scatter(layout: Layout, count: number, withRow: boolean, random: Random): Candidates {
  const { size, cellCount, peers } = geometryOf(layout);
  const candidates = new Uint32Array(cellCount).fill(allDigits(size));

  function place(cell: number, bit: number): void {
    candidates[cell] = bit;
    for (const peer of peers[cell]) candidates[peer] &= ~bit;
  }

  if (withRow) {
    const row = random.below(size);
    for (const [column, digit] of random.shuffle(digitsUpTo(size)).entries())
      place(row * size + column, digitBit(digit));
  }
  for (let tries = 0; tries < count; tries++) {
    const cell = random.below(cellCount);
    let options = candidates[cell];
    for (let skip = random.below(countBits(options)); skip > 0; skip--) options &= options - 1;
    place(cell, options & -options);
  }
  return candidates;
}

/** The engine tries low digits first, which would show in the grids. */
function relabelled(grid: Grid, size: number, random: Random): Grid {
  const labels = random.shuffle(digitsUpTo(size));
  for (let cell = 0; cell < grid.length; cell++) grid[cell] = labels[grid[cell] - 1];
  return grid;
}
