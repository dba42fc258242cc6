/** The solved example in "How to play". It is made from a puzzle of the book, so that it keeps the very rules printed. */

import { Deadline } from '../../../runtime/deadline.ts';
import { InputError, TimeoutError } from '../../../runtime/errors.ts';
import { groupBy } from '../../../runtime/group-by.ts';
import { finish } from '../../../runtime/pausable.ts';
import { Random } from '../../../runtime/random.ts';
import { ruleSentence } from '../../constraints/describe.ts';
import { distinctSetsOf, kindOf } from '../../constraints/index.ts';
import { distinctMarks } from '../../draw/legend.ts';
import { blocksOf, type Cells } from '../../model/cells.ts';
import type { Layout } from '../../model/layout.ts';
import type { Grid } from '../../model/puzzle.ts';
import { Oracle } from '../generate/oracle.ts';
import { randomGrid } from '../generate/random-grid.ts';

/**
 * Of each sort, try by try. Strong marks pin most of the puzzle's own solution, so then fewer are kept. Under a negative
 * rule, few marks may leave no grid at all, so then more are.
 */
const MARKS_KEPT = [4, 2, 1, 1, 1, 8, 16, 32];
/** The share of its cells in which an example may agree with the solution. By chance it does in one cell a row. */
const MOST_IN_COMMON = 0.35;
/** For each try. All but the strictest layouts take milliseconds. */
const MOST_SECONDS = 2;

/** A few of the layout's marks, and a grid that keeps them but is unlike the puzzle's own `solution`. */
export function solvedExample(full: Layout, solution: Grid): { layout: Layout; grid: Grid } | undefined {
  for (const [seed, most] of MARKS_KEPT.entries()) {
    const layout = withFewMarks(full, most, seed);
    try {
      const grid = finish(randomGrid(new Oracle(layout, Deadline.after(MOST_SECONDS)), new Random(seed)));
      const inCommon = grid.filter((digit, cell) => digit === solution[cell]).length;
      if (inCommon <= MOST_IN_COMMON * grid.length) return { layout, grid };
    } catch (error) {
      if (!(error instanceof InputError || error instanceof TimeoutError)) throw error;
    }
  }
  return undefined;
}

function withFewMarks(layout: Layout, most: number, turn: number): Layout {
  const spread = <Item>(items: readonly Item[], count: number): Item[] =>
    items.filter((_, at) => ((at + turn) * count) % items.length < count);
  const sorts = groupBy(layout.constraints, (constraint) => ruleSentence(constraint, layout));
  const kept = new Set([...sorts.values()].flatMap((constraints) => spread(constraints, most)));
  // A cage of one cell shows nothing of the rule.
  const cages = layout.cages.filter(({ cells }) => cells.length > 1);
  return {
    ...layout,
    cages: spread(cages.length > 0 ? cages : layout.cages, 2 * most),
    constraints: layout.constraints.filter((constraint) => kept.has(constraint)),
  };
}

interface Shading {
  readonly shows: 'houses' | 'reach';
  readonly cells: Cells;
  /** The cell whose reach it is. */
  readonly centre?: number;
}

/** For rules that have no marks: the cells that they compare with a middle one, or in a plain grid one house of each sort. */
export function shadingOf(layout: Layout): Shading | undefined {
  const { size, box } = layout;
  const drawn = distinctMarks(layout);
  if (drawn.length === 0 && box) {
    const lines = Array.from({ length: size }, (_, at) => [size + at, at * size + 1]).flat();
    return { shows: 'houses', cells: [...lines, ...blocksOf(layout)[size - 1].cells] };
  }
  const centre = (size >> 1) * (size + 1);
  // A negative constraint shows in the dots and letters that it goes with.
  const hasMarks = drawn.some(({ marks }) => marks.length > 0);
  const cells = drawn
    .filter(({ constraint, marks }) => marks.length === 0 && !(hasMarks && kindOf(constraint).exemptedBy))
    .flatMap(({ constraint }) => [
      ...distinctSetsOf(constraint, layout),
      ...kindOf(constraint)
        .conditions(constraint, layout)
        .map((condition) => condition.cells),
    ])
    .flatMap((compared) => (compared.includes(centre) ? compared : []))
    .filter((cell) => cell !== centre);
  return cells.length > 0 ? { shows: 'reach', cells, centre } : undefined;
}
