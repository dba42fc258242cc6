import type { Deadline } from '../../runtime/deadline.ts';
import type { Search } from '../engines/engine.ts';
import { fastEngine } from '../engines/fast.ts';
import type { Layout } from '../layout.ts';
import type { Candidates, Grid } from '../puzzle.ts';

/** Reading the clock can cost as much as a search. */
const SEARCHES_PER_CLOCK_READ = 16;

type Solvability = 'solvable' | 'unsolvable' | 'undecided';

/**
 * Answers the generator's one question: does any solution lie within these candidates? Effort is limited in
 * search nodes and never in seconds, so that a seed gives the same puzzles on every machine.
 */
export class Oracle {
  searches = 0;
  /** The nodes of the searches that had a limit, each counted up to that limit. */
  spent = 0;

  constructor(
    readonly layout: Layout,
    private readonly deadline: Deadline,
  ) {}

  /** Writes the solution, if it finds one, `into` the grid given. */
  ask(candidates: Candidates, nodeLimit: number, into?: Grid): Solvability {
    if (++this.searches % SEARCHES_PER_CLOCK_READ === 0) this.deadline.check();
    const search = fastEngine(this.layout, candidates);
    try {
      const answer = this.run(search, nodeLimit);
      if (answer === 'solvable') into?.set(search.solution());
      if (nodeLimit < Number.POSITIVE_INFINITY) this.spent += Math.min(search.stats().nodes, nodeLimit);
      return answer;
    } finally {
      search.close();
    }
  }

  private run(search: Search, nodeLimit: number): Solvability {
    for (;;) {
      const status = search.advance(1);
      // An answer past the limit is not used either, or it would matter where the engine's slices end.
      if (nodeLimit < Number.POSITIVE_INFINITY && search.stats().nodes > nodeLimit) return 'undecided';
      if (status !== 'paused') return status === 'reached' ? 'solvable' : 'unsolvable';
      this.deadline.check();
    }
  }
}
