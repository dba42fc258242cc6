/** What each strategy saves, found by searching once more without it, and the table that shows it. */

import { Deadline } from '../../runtime/deadline.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import { withCommas } from '../../text/wording.ts';
import type { TextbookStrategy } from '../../textbook/sudoku/pass-names.ts';
import type { SearchEvent } from '../../textbook/sudoku/search.ts';
import { answers, type Question } from '../engines/solve.ts';
import type { PuzzleEntry } from '../input/entry.ts';
import { referenceEngine } from './engine.late.ts';

export interface StrategySaving {
  readonly strategy: TextbookStrategy;
  /** The candidates that it removed, in the whole search. */
  readonly removed: number;
  /** The nodes of the search with every chosen strategy. */
  readonly nodes: number;
  /** The nodes of the search with all of them but this one. */
  readonly nodesWithout: number;
  /** The search without it was given up, and would take more nodes than `nodesWithout`. */
  readonly capped: boolean;
}

/** A search without `eliminate` can take hours, so each is given up at some multiple of the first one's nodes. */
const MOST_GROWTH = 5;
const LEAST_CAP = 2000;

interface Work {
  nodes: number;
  capped: boolean;
  readonly removed: Map<string, number>;
}

/** Gives no savings if the puzzle is invalid, or the first search times out. */
export function* strategySavings(
  entry: PuzzleEntry,
  question: Pick<Question, 'goal' | 'limit' | 'timeout'>,
  strategies: readonly TextbookStrategy[],
): Pausable<StrategySaving[]> {
  const { nodes, removed, capped } = yield* measure(entry, question, strategies, Number.POSITIVE_INFINITY);
  if (capped) return [];
  const savings: StrategySaving[] = [];
  for (const strategy of strategies) {
    const others = strategies.filter((other) => other !== strategy);
    const without = yield* measure(entry, question, others, Math.max(LEAST_CAP, MOST_GROWTH * nodes));
    savings.push({
      strategy,
      removed: removed.get(strategy) ?? 0,
      nodes,
      nodesWithout: without.nodes,
      capped: without.capped,
    });
  }
  return savings;
}

function* measure(
  entry: PuzzleEntry,
  question: Question,
  strategies: readonly TextbookStrategy[],
  mostNodes: number,
): Pausable<Work> {
  const work: Work = { nodes: 1, capped: false, removed: new Map() };
  function count(event: SearchEvent): void {
    if (event.kind === 'guess') work.nodes++;
    if (event.kind !== 'pass') return;
    const removed = event.changes.reduce((sum, { before, after }) => sum + before.length - after.length, 0);
    work.removed.set(event.strategy, (work.removed.get(event.strategy) ?? 0) + removed);
  }
  const engine = referenceEngine(count, strategies);
  for (const answer of answers(entry, { ...question, engine }, Deadline.never)) {
    if (work.nodes > mostNodes) return { ...work, nodes: mostNodes, capped: true };
    if (answer !== 'paused' && ['timeout', 'invalid'].includes(answer.verdict)) work.capped = true;
    yield 'paused';
  }
  return work;
}

const HEADINGS = ['strategy', 'candidates removed', 'nodes without it', 'nodes saved'];

/** A row for each strategy, without a final newline. */
export function savingsTable(savings: readonly StrategySaving[]): string {
  const rows = savings.map(({ strategy, removed, nodes, nodesWithout, capped }) => {
    const bound = capped ? 'over ' : '';
    return [
      strategy,
      withCommas(removed),
      bound + withCommas(nodesWithout),
      bound + withCommas(nodesWithout - nodes),
    ];
  });
  const line = ([name, ...counts]: string[]): string =>
    name.padEnd(12) + counts.map((count, at) => count.padStart(HEADINGS[at + 1].length + 3)).join('');
  return [HEADINGS, ...rows].map(line).join('\n');
}
