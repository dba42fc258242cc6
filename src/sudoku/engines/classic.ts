import { ClassicKernel } from '../../kernels/classic.ts';
import type { SearchStats } from '../../runtime/verdict.ts';
import type { Candidates, Grid } from '../model/puzzle.ts';
import type { Engine, Search } from './engine.ts';

const STATUSES = ['reached', 'exhausted', 'paused'] as const;

class ClassicSearch implements Search {
  found = 0;
  private readonly kernel = ClassicKernel.borrow();
  private closed = false;

  constructor(candidates: Candidates) {
    this.kernel.candidates.set(candidates);
    this.kernel.exports.start();
  }

  advance(target: number): ReturnType<Search['advance']> {
    const status = this.kernel.exports.advance(target);
    this.found = this.kernel.exports.foundCount();
    return STATUSES[status];
  }

  solution(): Grid {
    this.kernel.exports.writeGrid();
    return this.kernel.grid.slice();
  }

  stats(): SearchStats {
    return this.kernel.stats();
  }

  close(): void {
    if (!this.closed) this.kernel.giveBack();
    this.closed = true;
  }
}

/** The fast engine for classic 9x9 Sudoku, and for no other layout. */
export const classicEngine: Engine = (_layout, candidates) => new ClassicSearch(candidates);
