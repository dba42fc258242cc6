/** The sums that empty cells must make: those of cages, and those that the rule of 45 gives. */

import { once } from '../../../runtime/once.ts';
import type { Cage } from '../../model/layout.ts';
import { sumIn } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import { type Position, untilFilled } from '../position.ts';
import type { OpenSum } from './step.ts';
import { FOR_FEWEST, FOR_INNIES, FOR_OUTIES, Survey, sumKey } from './survey.ts';
import { emptyAmong, TrackedSum } from './tracked-sum.ts';

/** A longer sum seldom rules anything out, and nobody would work through it. */
const MOST_TERMS = 6;

/** Innies or outies of up to this many cells are an everyday step. */
const FEW_CELLS = 4;

/** The cages that have a total, whether the layout lists them as cages or as constraints. */
export const allCagesOf = once(({ geometry: { layout } }: BoardTables): Cage[] =>
  [
    ...layout.cages,
    ...layout.constraints.flatMap((constraint) =>
      constraint.type === 'cage' ? { sum: 0, ...constraint } : [],
    ),
  ].filter(({ sum }) => sum > 0),
);

export const termsOf = ({ added, subtracted }: OpenSum): number[] => [...added, ...subtracted];

/** `find` gets its last answer, so as to keep the sums that are still open with all that is known about them. */
function sumsOf(
  find: (position: Position, last: readonly TrackedSum[] | undefined) => readonly TrackedSum[],
): (position: Position) => readonly TrackedSum[] {
  const latest = untilFilled(find);
  return (position) => (allCagesOf(position.board).length === 0 ? [] : latest(position));
}

export const openCageSums = sumsOf(({ board, grid }, last) => {
  const sums: TrackedSum[] = [];
  function add(cage: Cage): void {
    const empty = emptyAmong(grid, cage.cells);
    if (empty.length > 0)
      sums.push(new TrackedSum(board, cage, empty, [], cage.sum - sumIn(grid, cage.cells)));
  }
  if (!last) allCagesOf(board).forEach(add);
  else
    for (const sum of last)
      if (sum.isOpen(grid)) sums.push(sum);
      else add(sum.origin as Cage);
  return sums;
});

const surveyOf = once((board: BoardTables) => new Survey(board, allCagesOf(board)));

/** The sum of one cell that the smallest area gives, if any does. */
export const singleAreaSum = sumsOf((position) => {
  const survey = surveyOf(position.board).of(position.grid);
  for (let area = 0; area < survey.areaCount; area++)
    if (survey.read(area, FOR_FEWEST, 1)) return [survey.sum()];
  return [];
});

export const isPlainSum = ({ added, subtracted }: OpenSum): boolean =>
  subtracted.length === 0 && added.length <= FEW_CELLS;

/** Each only once, from the smallest area that gives it; those with the fewest cells first. */
const areaSumsOf = (onlyPlain: boolean): ((position: Position) => readonly TrackedSum[]) =>
  sumsOf((position, last = []) => {
    const survey = surveyOf(position.board).of(position.grid);
    const earlier = new Map<number, TrackedSum>();
    for (const sum of last) if (sum.isOpen(position.grid)) earlier.set(sumKey(sum), sum);
    const known = new Set(openCageSums(position).map(sumKey));
    const found: TrackedSum[] = [];
    for (let area = 0; area < survey.areaCount; area++) {
      for (let choice = FOR_INNIES; choice <= (onlyPlain ? FOR_OUTIES : FOR_FEWEST); choice++) {
        if (!survey.read(area, choice, onlyPlain ? FEW_CELLS : MOST_TERMS)) continue;
        const key = survey.key();
        if (known.has(key) || known.has(-key)) continue;
        known.add(key);
        found.push(earlier.get(key) ?? survey.sum());
      }
    }
    return (onlyPlain ? found.filter(isPlainSum) : found).sort((a, b) => a.terms.length - b.terms.length);
  });

export const areaSums = areaSumsOf(false);
export const plainAreaSums = areaSumsOf(true);
