/** The sums that empty cells must make: those of cages, and those that the rule of 45 gives. */

import { once } from '../../../runtime/once.ts';
import type { Cells } from '../../model/cells.ts';
import type { Cage } from '../../model/layout.ts';
import type { Grid } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import { type Position, untilFilled } from '../position.ts';
import { type Area, areasOf } from './areas.ts';
import type { OpenSum } from './step.ts';

/** A longer sum seldom rules anything out, and nobody would work through it. */
const MOST_TERMS = 6;

/** The cages that have a total, whether the layout lists them as cages or as constraints. */
export const allCagesOf = once(({ geometry: { layout } }: BoardTables): Cage[] =>
  [
    ...layout.cages,
    ...layout.constraints.flatMap((constraint) =>
      constraint.type === 'cage' ? { sum: 0, ...constraint } : [],
    ),
  ].filter(({ sum }) => sum > 0),
);

const sumIn = (grid: Grid, cells: Cells): number => cells.reduce((sum, cell) => sum + grid[cell], 0);

const emptyOf = (grid: Grid, cells: Cells): number[] => cells.filter((cell) => grid[cell] === 0);

function emptyCount(grid: Grid, cells: Cells): number {
  let count = 0;
  for (let at = 0; at < cells.length; at++) if (grid[cells[at]] === 0) count++;
  return count;
}

export const termsOf = ({ added, subtracted }: OpenSum): number[] => [...added, ...subtracted];

const hasEmptyCell = (grid: Grid, { added, subtracted }: OpenSum): boolean =>
  emptyCount(grid, added) + emptyCount(grid, subtracted) === added.length + subtracted.length;

/** `find` gets the sums of its last answer that are still open, and keeps them with all that is known about them. */
function sumsOf(
  find: (position: Position, stillOpen: readonly OpenSum[]) => readonly OpenSum[],
): (position: Position) => readonly OpenSum[] {
  const latest = untilFilled<readonly OpenSum[]>((position, last = []) =>
    find(
      position,
      last.filter((sum) => hasEmptyCell(position.grid, sum)),
    ),
  );
  return (position) => (allCagesOf(position.board).length === 0 ? [] : latest(position));
}

export const openCageSums = sumsOf(({ board, grid }, stillOpen) =>
  allCagesOf(board)
    .filter(({ cells }) => emptyCount(grid, cells) > 0)
    .map(
      (cage) =>
        stillOpen.find(({ origin }) => origin === cage) ?? {
          origin: cage,
          added: emptyOf(grid, cage.cells).sort(rising),
          subtracted: [],
          total: cage.sum - sumIn(grid, cage.cells),
        },
    ),
);

/** The sum of one cell that the smallest area gives, if any does. */
export const singleAreaSum = sumsOf(({ board, grid }) => {
  const survey = surveysOf(board).find((area) => termCount(area, FOR_FEWEST, grid, 1) === 1);
  return survey ? [areaSum(survey, FOR_FEWEST, grid)] : [];
});

/** Each only once, from the smallest area that gives it; those with the fewest cells first. */
export const areaSums = sumsOf((position, stillOpen) => {
  const { board, grid } = position;
  const keyOf = (added: Cells, subtracted: Cells): string =>
    String.fromCharCode(added.length, ...added, ...subtracted);
  const earlier = new Map(stillOpen.map((sum) => [keyOf(sum.added, sum.subtracted), sum]));
  const known = new Set(openCageSums(position).map(({ added }) => keyOf(added, [])));
  const found: OpenSum[] = [];
  for (const survey of surveysOf(board)) {
    for (const choice of [FOR_INNIES, FOR_OUTIES, FOR_FEWEST]) {
      const terms = termCount(survey, choice, grid, MOST_TERMS);
      if (terms === 0 || terms > MOST_TERMS) continue;
      const sum = areaSum(survey, choice, grid);
      const key = keyOf(sum.added, sum.subtracted);
      if (known.has(key)) continue;
      known.add(key).add(keyOf(sum.subtracted, sum.added));
      found.push(earlier.get(key) ?? sum);
    }
  }
  const length = ({ added, subtracted }: OpenSum): number => added.length + subtracted.length;
  return found.sort((a, b) => length(a) - length(b));
});

const rising = (a: number, b: number): number => a - b;

/** How the cages lie in an area. */
interface CagesInArea extends Area {
  readonly uncaged: Cells;
  /** The sum of the cages wholly inside. */
  readonly enclosed: number;
  readonly crossing: readonly { readonly sum: number; readonly inside: Cells; readonly outside: Cells }[];
}

const surveysOf = once((board: BoardTables): CagesInArea[] => {
  // Of cages that overlap, only the first can be counted.
  const isCaged = new Uint8Array(board.cellCount);
  const cages = allCagesOf(board).filter(({ cells }) => {
    if (cells.some((cell) => isCaged[cell])) return false;
    for (const cell of cells) isCaged[cell] = 1;
    return true;
  });
  const isInside = new Uint8Array(board.cellCount);
  return areasOf(board).map(({ houses, cells }) => {
    isInside.fill(0);
    for (const cell of cells) isInside[cell] = 1;
    let enclosed = 0;
    const crossing: CagesInArea['crossing'][number][] = [];
    for (const { sum, cells: own } of cages) {
      const outsideCount = own.length - sumIn(isInside, own);
      if (outsideCount === 0) enclosed += sum;
      else if (outsideCount < own.length)
        crossing.push({
          sum,
          inside: own.filter((cell) => isInside[cell]),
          outside: own.filter((cell) => !isInside[cell]),
        });
    }
    return { houses, cells, uncaged: cells.filter((cell) => !isCaged[cell]), enclosed, crossing };
  });
});

/** Whether to count a cage that crosses an area's border, by the number of its empty cells on each side. */
type CageChoice = (inside: number, outside: number) => boolean;

const FOR_INNIES: CageChoice = (inside, outside) => outside === 0 && inside > 0;
const FOR_OUTIES: CageChoice = (inside) => inside > 0;
const FOR_FEWEST: CageChoice = (inside, outside) => outside < inside;

/** The empty cells in the sum that a choice gives, counted only until they pass `most`. */
function termCount(
  { uncaged, crossing }: CagesInArea,
  isCounted: CageChoice,
  grid: Grid,
  most: number,
): number {
  let terms = emptyCount(grid, uncaged);
  for (let at = 0; at < crossing.length && terms <= most; at++) {
    const inside = emptyCount(grid, crossing[at].inside);
    const outside = emptyCount(grid, crossing[at].outside);
    terms += isCounted(inside, outside) ? outside : inside;
  }
  return terms;
}

function areaSum(
  { houses, cells, uncaged, enclosed, crossing }: CagesInArea,
  isCounted: CageChoice,
  grid: Grid,
): OpenSum {
  const [innies, outies]: number[][] = [[...uncaged], []];
  let counted = enclosed;
  for (const { sum, inside, outside } of crossing) {
    if (isCounted(emptyCount(grid, inside), emptyCount(grid, outside))) {
      counted += sum;
      outies.push(...outside);
    } else innies.push(...inside);
  }
  const origin = { houses, counted, innies: innies.sort(rising), outies: outies.sort(rising) };
  const whole = (cells.length * (houses[0].cells.length + 1)) / 2;
  const total = whole - counted - sumIn(grid, innies) + sumIn(grid, outies);
  const [added, subtracted] = [emptyOf(grid, innies), emptyOf(grid, outies)];
  return added.length > 0
    ? { origin, added, subtracted, total }
    : { origin, added: subtracted, subtracted: [], total: -total };
}
