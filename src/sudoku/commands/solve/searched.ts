import type { Search, SearchOutcome } from '../../engines/engine.ts';
import type { Question } from '../../engines/solve.ts';
import type { Grid } from '../../model/puzzle.ts';

/** The question, answered from the outcome of a search that has been made for it already, if there is one. */
export function givenSearch(question: Question, outcome: SearchOutcome | undefined): Question {
  if (!outcome) return question;
  return { ...question, engine: () => replay(outcome), timeout: outcome.timedOut ? 0 : question.timeout };
}

function replay({ found, solution, stats, timedOut }: SearchOutcome): Search {
  const search = {
    found: 0,
    advance(target: number): ReturnType<Search['advance']> {
      search.found = Math.min(found, target);
      return found >= target ? 'reached' : timedOut ? 'paused' : 'exhausted';
    },
    solution: (): Grid => solution as Grid,
    stats: () => stats,
    close(): void {},
  };
  return search;
}
