/** The searches of the generator, and of the commands that take clues away. */

import type { Deadline } from '../../../runtime/deadline.ts';
import { asPausable, type Pausable } from '../../../runtime/pausable.ts';
import type { Search } from '../../engines/engine.ts';
import { fastEngine } from '../../engines/fast.ts';
import type { Layout } from '../../model/layout.ts';
import type { Candidates, Grid } from '../../model/puzzle.ts';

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

  /** Writes the solution, if it finds one, `into` the grid given. The solution `besides` does not count. */
  *ask(candidates: Candidates, nodeLimit: number, into?: Grid, besides?: Grid): Pausable<Solvability> {
    yield 'paused';
    return yield* asPausable(this.begin(candidates, nodeLimit, into, besides));
  }

  /** The same for a hot loop. Most searches end at once, and to make them pausable would cost a good part of their time. */
  begin(
    candidates: Candidates,
    nodeLimit: number,
    into?: Grid,
    besides?: Grid,
  ): Solvability | Pausable<Solvability> {
    if (++this.searches % SEARCHES_PER_CLOCK_READ === 0) this.deadline.check();
    const search = fastEngine(this.layout, candidates);
    const answer = this.advance(search, nodeLimit, into, besides);
    if (!answer) return this.resume(search, nodeLimit, into, besides);
    this.close(search, nodeLimit);
    return answer;
  }

  private *resume(search: Search, nodeLimit: number, into?: Grid, besides?: Grid): Pausable<Solvability> {
    try {
      for (;;) {
        this.deadline.check();
        yield 'paused';
        const answer = this.advance(search, nodeLimit, into, besides);
        if (answer) return answer;
      }
    } finally {
      this.close(search, nodeLimit);
    }
  }

  /** One slice of the search, and its answer if that is enough. */
  private advance(search: Search, nodeLimit: number, into?: Grid, besides?: Grid): Solvability | undefined {
    const status = search.advance(search.found + 1);
    // An answer past the limit is not used either, or it would matter where the engine's slices end.
    if (nodeLimit < Number.POSITIVE_INFINITY && search.stats().nodes > nodeLimit) return 'undecided';
    if (status === 'exhausted') return 'unsolvable';
    if (status === 'paused' || (besides && isSameGrid(search.solution(), besides))) return undefined;
    into?.set(search.solution());
    return 'solvable';
  }

  private close(search: Search, nodeLimit: number): void {
    if (nodeLimit < Number.POSITIVE_INFINITY) this.spent += Math.min(search.stats().nodes, nodeLimit);
    search.close();
  }
}

const isSameGrid = (one: Grid, other: Grid): boolean => one.every((digit, cell) => digit === other[cell]);
