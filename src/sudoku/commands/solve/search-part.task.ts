import type { Task } from '../../../pipeline/task.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { SearchOutcome } from '../../engines/engine.ts';
import { fastEngine } from '../../engines/fast.ts';
import type { Layout } from '../../model/layout.ts';
import type { Candidates } from '../../model/puzzle.ts';

export interface WholePuzzle {
  readonly layout: Layout;
  /** Of the undivided search. */
  readonly activities?: Float32Array;
}

interface PartOrder {
  readonly candidates: Candidates;
  /** How many solutions to look for. */
  readonly limit: number;
}

/** Searches one part of a puzzle that `shared-search.ts` has divided. */
export const task: Task<WholePuzzle, PartOrder, SearchOutcome> = {
  name: 'search-part',
  prepare: ({ layout, activities }) =>
    function* ({ candidates, limit }): Pausable<SearchOutcome> {
      const search = fastEngine(layout, candidates);
      if (activities) search.adoptActivities?.(activities);
      try {
        while (search.advance(1) === 'paused') yield 'paused';
        const solution = search.found > 0 ? search.solution() : undefined;
        while (search.advance(limit) === 'paused') yield 'paused';
        return { found: search.found, solution, stats: search.stats() };
      } finally {
        search.close();
      }
    },
};
