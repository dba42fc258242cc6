import type { SearchStats } from '../../runtime/verdict.ts';
import type { Layout } from '../model/layout.ts';
import type { Candidates, Grid } from '../model/puzzle.ts';

/** Where `advance` can stop, in the order in which both kernels number it. */
export const SEARCH_STATES = ['reached', 'exhausted', 'paused'] as const;

/**
 * A search in progress. It runs in slices, so that its caller can watch a clock or write results in between.
 * The same start always gives the same solutions in the same order, however the slices fall.
 */
export interface Search {
  /** Searches on until `found` reaches `target`, or no solution is left, or a few milliseconds have gone. */
  advance(target: number): (typeof SEARCH_STATES)[number];
  /** Solutions so far; never more than the last `target`. */
  readonly found: number;
  /** A copy of the solution at which `advance` has just said `reached`. */
  solution(): Grid;
  stats(): SearchStats;
  /** The variables' activity in conflicts so far, if the engine tracks it. It begins with a figure for each cell. */
  activities?(): Float32Array;
  /** Starts branching from the activity that another search of the same layout has built up. */
  adoptActivities?(earlier: Float32Array): void;
  /** Ends the search, so that the next one can have its memory. Several may be open at once. */
  close(): void;
}

/** What came of a search for up to some number of solutions. Plain data. */
export interface SearchOutcome {
  readonly found: number;
  /** The first. */
  readonly solution?: Grid;
  readonly stats: SearchStats;
  readonly timedOut?: boolean;
}

/** Starts a search for the grids that keep the layout's rules and lie within `candidates`, left unchanged. */
export type Engine = (layout: Layout, candidates: Candidates) => Search;
