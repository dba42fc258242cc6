import { isShortOfAddresses } from '#host/threads';
import { GeneralKernel } from '../../../kernels/general.ts';
import type { SearchStats } from '../../../runtime/verdict.ts';
import type { Layout } from '../../model/layout.ts';
import type { Candidates, Grid } from '../../model/puzzle.ts';
import { SEARCH_STATES, type Search } from '../engine.ts';
import { FreeDigits } from './free-digits.ts';
import { modelOf } from './model.ts';

/** A kernel, and the layout that it has loaded. */
interface Loaded {
  readonly kernel: GeneralKernel;
  readonly key: string;
}

/** The highest activity taken over from another search: what some dozens of conflicts would give. */
const ADOPTED_ACTIVITY = 100;

const mostIdle = (): number => (isShortOfAddresses() ? 1 : 4);
/** Kernels between searches, the longest unused first. */
const idle: Loaded[] = [];
const keys = new WeakMap<Layout, string>();

/** The same for equal copies of a layout, such as those that cross to a worker thread. */
function layoutKey(layout: Layout): string {
  const key = keys.get(layout) ?? JSON.stringify(layout);
  keys.set(layout, key);
  return key;
}

function borrowKernel(layout: Layout): Loaded {
  const key = layoutKey(layout);
  const ready = idle.findIndex((loaded) => loaded.key === key);
  if (ready >= 0) return idle.splice(ready, 1)[0];
  const model = modelOf(layout);
  const kernel = idle.length < mostIdle() ? new GeneralKernel() : idle.splice(0, 1)[0].kernel;
  kernel.load(model);
  return { kernel, key };
}

function giveBack(loaded: Loaded): void {
  if (idle.push(loaded) > mostIdle()) idle.shift();
}

/** The kernel finds one grid for all the ways to swap the free digits, and this class hands out each of them. */
class GeneralSearch implements Search {
  found = 0;
  private readonly loaded: Loaded;
  private readonly free: FreeDigits;
  private closed = false;

  constructor(layout: Layout, candidates: Candidates) {
    this.loaded = borrowKernel(layout);
    this.free = new FreeDigits(layout, candidates);
    const { kernel } = this.loaded;
    kernel.grid.set(candidates);
    kernel.exports.start(this.free.mask);
  }

  advance(target: number): ReturnType<Search['advance']> {
    const { advance, found } = this.loaded.kernel.exports;
    const outcome = advance(Math.ceil(target / this.free.orders));
    this.found = Math.max(this.found, Math.min(target, found.value * this.free.orders));
    return SEARCH_STATES[outcome];
  }

  solution(): Grid {
    const { kernel } = this.loaded;
    kernel.exports.writeSolution();
    return this.free.reorder(new Uint8Array(kernel.grid), (this.found - 1) % this.free.orders);
  }

  stats(): SearchStats {
    const { nodes, guesses, conflicts } = this.loaded.kernel.exports;
    return { nodes: nodes.value, guesses: guesses.value, prunings: conflicts.value };
  }

  activities(): Float32Array {
    return this.loaded.kernel.activities.slice();
  }

  adoptActivities(earlier: Float32Array): void {
    const scale = ADOPTED_ACTIVITY / earlier.reduce((most, activity) => Math.max(most, activity));
    this.loaded.kernel.activities.set(earlier.map((activity) => activity * scale));
  }

  close(): void {
    if (!this.closed) giveBack(this.loaded);
    this.closed = true;
  }
}

/** The fast engine for any layout. */
export function generalEngine(layout: Layout, candidates: Candidates): Search {
  return new GeneralSearch(layout, candidates);
}

/** The candidates that are left once the constraints have drawn their conclusions, unless those are contradictory. */
export function propagated(layout: Layout, candidates: Candidates): Candidates | undefined {
  const loaded = borrowKernel(layout);
  const { kernel } = loaded;
  kernel.grid.set(candidates);
  const narrowed = kernel.exports.narrowGrid() ? kernel.grid.slice() : undefined;
  giveBack(loaded);
  return narrowed;
}
