import type { Item } from './batch.ts';
import { findClashes, fittingBox } from './clashes.ts';
import type { PassName } from './reference/pass-names.ts';
import { candidatesAfter } from './reference/passes.ts';
import type { Answer } from './solve.ts';

export interface Shown {
  /** With the candidates that the passes leave. */
  readonly item: Item;
  /** What is wrong with it, as far as shows without a search. */
  readonly answer?: Answer;
}

export function prepareToShow(item: Item, passes: readonly PassName[]): Shown {
  const { entry } = item;
  if (entry.kind === 'invalid') return { item, answer: { verdict: 'invalid', cause: entry.message } };
  const { puzzle } = entry;
  const clashes = findClashes(puzzle.layout, puzzle.clues);
  const answer: Answer | undefined =
    clashes.length > 0 ? { verdict: 'invalid', clashes, fittingBox: fittingBox(puzzle) } : undefined;
  if (passes.length === 0) return { item, answer };
  const candidates = candidatesAfter(puzzle, passes);
  return { item: { ...item, entry: { ...entry, puzzle: { ...puzzle, candidates } } }, answer };
}
