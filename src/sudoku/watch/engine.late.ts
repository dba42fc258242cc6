/** Runs the textbook algorithm on the solver's own puzzles: a whole search, or single passes. */

import { Deadline } from '../../runtime/deadline.ts';
import type { SearchStats } from '../../runtime/verdict.ts';
import { boardOf, type TextbookBoard, type Values } from '../../textbook/sudoku/board.ts';
import { candidatesFrom, gridFrom, valuesFrom } from '../../textbook/sudoku/convert.ts';
import type { PassName, TextbookStrategy } from '../../textbook/sudoku/pass-names.ts';
import { explore, type SearchEvent } from '../../textbook/sudoku/search.ts';
import { STRATEGIES, type StrategyName, strategiesFor } from '../../textbook/sudoku/strategies.ts';
import type { Engine, Search } from '../engines/engine.ts';
import { type Candidates, type Grid, type Puzzle, startingCandidates } from '../model/puzzle.ts';

const SLICE_SECONDS = 0.005;

type Listener = (event: SearchEvent) => void;

/** The textbook algorithm behind the interface that all engines share. `onEvent` is called for each step. */
export function referenceEngine(onEvent?: Listener, chosen?: readonly TextbookStrategy[]): Engine {
  return (layout, candidates) => {
    const board = boardOf(layout);
    return new ReferenceSearch(valuesFrom(candidates, board), board, strategiesFor(board, chosen), onEvent);
  };
}

class ReferenceSearch implements Search {
  found = 0;
  private readonly events: Generator<SearchEvent, void>;
  private guesses = 0;
  private prunings = 0;

  constructor(
    private values: Values,
    private readonly board: TextbookBoard,
    strategies: readonly StrategyName[],
    private readonly onEvent?: Listener,
  ) {
    this.events = explore(values, board, strategies);
  }

  advance(target: number): 'reached' | 'exhausted' | 'paused' {
    const slice = Deadline.after(SLICE_SECONDS);
    while (this.found < target) {
      if (slice.passed()) return 'paused';
      const next = this.events.next();
      if (next.done) return 'exhausted';
      this.record(next.value);
    }
    return 'reached';
  }

  solution(): Grid {
    return gridFrom(this.values, this.board);
  }

  stats(): SearchStats {
    return { nodes: this.guesses + 1, guesses: this.guesses, prunings: this.prunings };
  }

  close(): void {
    this.events.return();
  }

  private record(event: SearchEvent): void {
    if (event.kind === 'guess') this.guesses++;
    if (event.kind === 'dead-end') this.prunings++;
    if (event.kind === 'solution') {
      this.values = event.values;
      this.found++;
    }
    this.onEvent?.(event);
  }
}

/** The candidates after one pass of each strategy in turn. Candidates are expanded from the start. */
export function candidatesAfter(puzzle: Puzzle, passes: readonly PassName[]): Candidates {
  const board = boardOf(puzzle.layout);
  let values = valuesFrom(startingCandidates(puzzle), board);
  for (const pass of passes) if (pass !== 'expand') values = STRATEGIES[pass](values, board);
  return candidatesFrom(values, board);
}
