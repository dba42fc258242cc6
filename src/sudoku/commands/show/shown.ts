import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { PassName } from '../../../textbook/sudoku/pass-names.ts';
import type { Item } from '../../batch.ts';
import { type Answer, solveWithPauses } from '../../engines/solve.ts';
import { findClashes, fittingBox } from '../../model/clashes.ts';
import { candidatesAfter } from '../../watch/passes.ts';

export interface Shown {
  /** With the candidates that the passes leave. */
  readonly item: Item;
  /** What is wrong with it, as far as shows without a search, or why it is withheld. */
  readonly answer?: Answer;
  /** It was read from a drawing, and is not known to be read rightly, so only the answer is given. */
  readonly isWithheld?: boolean;
}

export function* prepareToShow(
  item: Item,
  passes: readonly PassName[],
  timeout: number | undefined,
  deadline: Deadline,
): Pausable<Shown> {
  const { entry } = item;
  if (entry.kind === 'invalid') return { item, answer: { verdict: 'invalid', cause: entry.message } };
  if (entry.annotations?.guess) {
    const proof = yield* solveWithPauses(entry, { goal: 'prove', timeout }, deadline);
    if (proof.verdict !== 'unique') return { item, answer: proof, isWithheld: true };
  }
  const { puzzle } = entry;
  const clashes = findClashes(puzzle.layout, puzzle.clues);
  const answer: Answer | undefined =
    clashes.length > 0 ? { verdict: 'invalid', clashes, fittingBox: fittingBox(puzzle) } : undefined;
  if (passes.length === 0) return { item, answer };
  const candidates = candidatesAfter(puzzle, passes);
  return { item: { ...item, entry: { ...entry, puzzle: { ...puzzle, candidates } } }, answer };
}
