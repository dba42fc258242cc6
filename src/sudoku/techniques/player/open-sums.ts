/** The sums that empty cells must make: those of cages, and those that the rule of 45 gives. */
import { range } from '../../../runtime/range.ts';
import type { Cells } from '../../cells.ts';
import type { Cage } from '../../layout.ts';
import type { Grid } from '../../puzzle.ts';
import type { BoardTables } from '../board.ts';
import type { Position } from '../position.ts';
import { type Area, areasOf } from './areas.ts';
import { once } from './once.ts';
import type { AreaTotal, OpenSum } from './variant-step.ts';

/** A longer sum seldom rules anything out, and nobody would work through it. */
const MOST_TERMS = 6;

/** The cages that have a total, whether the layout lists them as cages or as constraints. */
export const cagesOf = once(({ geometry: { layout } }: BoardTables): Cage[] =>
  [
    ...layout.cages,
    ...layout.constraints.flatMap((constraint) =>
      constraint.type === 'cage' ? { sum: 0, ...constraint } : [],
    ),
  ].filter(({ sum }) => sum > 0),
);

const sumIn = (grid: Grid, cells: Cells): number => cells.reduce((sum, cell) => sum + grid[cell], 0);

const emptyOf = (grid: Grid, cells: Cells): number[] => cells.filter((cell) => grid[cell] === 0);

export const termsOf = ({ added, subtracted }: OpenSum): number[] => [...added, ...subtracted];

interface SumsOfGrid {
  readonly filled: number;
  readonly cages: readonly OpenSum[];
  areas?: readonly OpenSum[];
}

const latestSums = new WeakMap<Position, SumsOfGrid>();

/** Sums change only when a cell is filled. */
function sumsOf(position: Position): SumsOfGrid {
  const { board, grid, filledCount: filled } = position;
  let sums = latestSums.get(position);
  if (sums?.filled !== filled) {
    const cages = cagesOf(board)
      .map((cage) => ({
        origin: cage,
        added: emptyOf(grid, cage.cells),
        subtracted: [],
        total: cage.sum - sumIn(grid, cage.cells),
      }))
      .filter(({ added }) => added.length > 0);
    sums = { filled, cages };
    latestSums.set(position, sums);
  }
  return sums;
}

export const cageSums = (position: Position): readonly OpenSum[] =>
  cagesOf(position.board).length === 0 ? [] : sumsOf(position).cages;

/** Each only once, from the smallest area that gives it; those with the fewest cells first. */
export function areaSums(position: Position): readonly OpenSum[] {
  if (cagesOf(position.board).length === 0) return [];
  const sums = sumsOf(position);
  sums.areas ??= findAreaSums(position, sums.cages);
  return sums.areas;
}

function findAreaSums({ board, grid }: Position, cages: readonly OpenSum[]): OpenSum[] {
  const known = new Set(cages.map(({ added }) => `${added.toSorted(rising)}/`));
  const found: OpenSum[] = [];
  for (const survey of surveysOf(board)) {
    for (const origin of totalsOf(survey, grid)) {
      const [innies, outies] = [emptyOf(grid, origin.innies), emptyOf(grid, origin.outies)];
      const total =
        (survey.cells.length * (board.size + 1)) / 2 -
        origin.counted -
        sumIn(grid, origin.innies) +
        sumIn(grid, origin.outies);
      const sum =
        innies.length > 0
          ? { origin, added: innies, subtracted: outies, total }
          : { origin, added: outies, subtracted: [], total: -total };
      const key = `${sum.added}/${sum.subtracted}`;
      if (sum.added.length === 0 || known.has(key)) continue;
      known.add(key).add(`${sum.subtracted}/${sum.added}`);
      found.push(sum);
    }
  }
  return found.sort((a, b) => termsOf(a).length - termsOf(b).length);
}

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
  const cageOf = new Array<Cage | undefined>(board.cellCount);
  for (const cage of cagesOf(board))
    if (cage.cells.every((cell) => !cageOf[cell])) for (const cell of cage.cells) cageOf[cell] = cage;
  return areasOf(board).map((area) => {
    const isInside = new Uint8Array(board.cellCount);
    for (const cell of area.cells) isInside[cell] = 1;
    const cages = new Set(area.cells.map((cell) => cageOf[cell]));
    let enclosed = 0;
    const crossing: CagesInArea['crossing'][number][] = [];
    for (const cage of cages) {
      if (!cage) continue;
      const outside = cage.cells.filter((cell) => !isInside[cell]);
      if (outside.length === 0) enclosed += cage.sum;
      else crossing.push({ sum: cage.sum, inside: cage.cells.filter((cell) => isInside[cell]), outside });
    }
    return { ...area, uncaged: area.cells.filter((cell) => !cageOf[cell]), enclosed, crossing };
  });
});

/** Whether to count a cage that crosses the border, by its empty cells on each side: for innies, for outies, or for the fewest. */
const CHOICES: readonly ((inside: number, outside: number) => boolean)[] = [
  (inside, outside) => outside === 0 && inside > 0,
  (inside) => inside > 0,
  (inside, outside) => outside < inside,
];

function totalsOf({ houses, uncaged, enclosed, crossing }: CagesInArea, grid: Grid): AreaTotal[] {
  const emptyIn = (cells: Cells): number =>
    cells.reduce((count, cell) => count + Number(grid[cell] === 0), 0);
  const counts = crossing.map(({ inside, outside }) => [emptyIn(inside), emptyIn(outside)]);
  const totals: AreaTotal[] = [];
  for (const isCounted of CHOICES) {
    const terms = counts.reduce(
      (count, [inside, outside]) => count + (isCounted(inside, outside) ? outside : inside),
      emptyIn(uncaged),
    );
    if (terms === 0 || terms > MOST_TERMS) continue;
    const [innies, outies]: number[][] = [[...uncaged], []];
    let counted = enclosed;
    for (const at of range(crossing.length)) {
      const { sum, inside, outside } = crossing[at];
      if (isCounted(counts[at][0], counts[at][1])) {
        counted += sum;
        outies.push(...outside);
      } else innies.push(...inside);
    }
    totals.push({ houses, counted, innies: innies.sort(rising), outies: outies.sort(rising) });
  }
  return totals;
}
