/**
 * Sums that work together, whatever their kind. Houses and equations are added and subtracted until few cells are left,
 * or until the cells that are left must come close to their least or greatest totals.
 */

import type { Deadline } from '../../../runtime/deadline.ts';
import { once } from '../../../runtime/once.ts';
import { houseTotal } from '../../constraints/digit-sets.ts';
import type { House } from '../../model/cells.ts';
import type { BoardTables } from '../board.ts';
import { CandidateMemo } from '../candidate-memo.ts';
import { areasOf } from '../player/areas.ts';
import { type PlayerStep, removing } from '../player/step.ts';
import { type Position, untilFilled } from '../position.ts';
import { BoundedSum, MOST_TIMES } from './bounds.ts';
import { diagramOf } from './diagram.ts';
import { equivalencesOf } from './set-equivalence.ts';
import {
  type CellEquation,
  type Rule,
  type StatedEquation,
  type SumTerm,
  statementsOf,
  sumAutomaton,
} from './statements.ts';
import type { SumCombination, SumParts } from './step.ts';

/** A result of so few cells is gone through digit by digit, and one of so many is still worth bounding. */
const TERMS = { few: 4, most: 16 };

/** The most houses and equations that are joined for their bounds, and the most groups that a reader must add up. */
const MOST_JOINED = 6;
const MOST_GROUPS = 9;

/** The most equations that are taken out of some houses. */
const MOST_TAKEN = 12;

/** What a house or a stated equation says of the empty cells. */
interface OpenEquation extends CellEquation {
  readonly origin: House | StatedEquation;
}

interface Summand {
  readonly equation: OpenEquation;
  readonly sign: number;
}

/** An equation of empty cells that follows from its parts. */
export interface Derived {
  readonly parts: readonly Summand[];
  readonly result: CellEquation;
}

function openEquations({ board, grid }: Position): { houses: OpenEquation[]; stated: OpenEquation[] } {
  const open = ({ terms, total }: CellEquation, origin: OpenEquation['origin']): OpenEquation => ({
    terms: terms.filter(({ cell }) => grid[cell] === 0),
    total: terms.reduce((rest, { cell, times }) => rest - times * grid[cell], total),
    origin,
  });
  const total = houseTotal(board.size);
  return {
    houses: board.houses.map((house) =>
      open({ terms: house.cells.map((cell) => ({ cell, times: 1 })), total }, house),
    ),
    stated: statementsOf(board)
      .equations.map((equation) => open(equation, equation))
      .filter(({ terms }) => terms.length > 0 && terms.every(({ times }) => Math.abs(times) <= MOST_TIMES)),
  };
}

/** The sets of houses to start from: each area, and each equivalence with its second set subtracted. */
const startsOf = once((board: BoardTables) => [
  ...areasOf(board).map(({ houses, cells }) => ({
    houses: [houses.map((house) => board.houses.indexOf(house)), []],
    sides: [cells, []],
  })),
  ...equivalencesOf(board),
]);

/** Whether to take in an equation, by how many cells that would cancel and how many it would bring in. */
const CHOICES: readonly ((cancelled: number, added: number) => boolean)[] = [
  (cancelled, added) => cancelled > added,
  (cancelled, added) => cancelled > 0 && added === 0,
  (cancelled, added) => cancelled > 0 && cancelled >= added,
  (cancelled) => cancelled > 0,
];

/** Innies and outies, for sums of every kind: what is left of some houses once the equations in them are taken out. */
function leftOver(position: Position): Derived[] {
  const { board, grid } = position;
  const { houses, stated } = openEquations(position);
  const isLoose = Uint8Array.from(grid, (digit) => Number(digit === 0));
  for (const { terms } of stated) for (const { cell } of terms) isLoose[cell] = 0;
  const times = new Int16Array(board.cellCount);
  const found = new Map<string, Derived>();
  for (const start of stated.length > 0 ? startsOf(board) : []) {
    const isArea = start.sides[1].length === 0;
    let loose = 0;
    for (const side of start.sides) for (const cell of side) loose += isLoose[cell];
    if (loose > (isArea ? TERMS.most / 2 : TERMS.few)) continue;
    for (const choice of isArea ? CHOICES : CHOICES.slice(0, 1)) {
      times.fill(0);
      for (const [side, cells] of start.sides.entries())
        for (const cell of cells) if (grid[cell] === 0) times[cell] = 1 - 2 * side;
      const taken = cancel(times, stated, choice);
      const terms = termsIn(times);
      if (taken.length === 0 || taken.length > MOST_TAKEN || terms.length === 0 || terms.length > TERMS.most)
        continue;
      const key = String.fromCharCode(
        ...terms.flatMap((term) => [term.cell, term.times * Math.sign(terms[0].times)]),
      );
      const parts = [
        ...start.houses.flatMap((own, side) =>
          own.map((house) => ({ equation: houses[house], sign: 1 - 2 * side })),
        ),
        ...taken,
      ];
      if (parts.length < (found.get(key)?.parts.length ?? Number.POSITIVE_INFINITY))
        found.set(key, { parts, result: { terms, total: totalOf(parts) } });
    }
  }
  return [...found.values()].filter(({ result }) =>
    result.terms.every((term) => Math.abs(term.times) <= MOST_TIMES),
  );
}

/** Adds each equation that is chosen to `times`, with the sign that cancels more. */
function cancel(
  times: Int16Array,
  equations: readonly OpenEquation[],
  choice: (typeof CHOICES)[number],
): Summand[] {
  const taken: Summand[] = [];
  for (const equation of equations) {
    let [alike, opposite, added] = [0, 0, 0];
    for (const term of equation.terms) {
      if (times[term.cell] === 0) added++;
      else if (times[term.cell] === term.times) alike++;
      else if (times[term.cell] === -term.times) opposite++;
    }
    if (!choice(Math.max(alike, opposite), added)) continue;
    const sign = alike >= opposite ? -1 : 1;
    for (const term of equation.terms) times[term.cell] += sign * term.times;
    taken.push({ equation, sign });
  }
  return taken;
}

function termsIn(times: Int16Array): SumTerm[] {
  const terms: SumTerm[] = [];
  for (let cell = 0; cell < times.length; cell++)
    if (times[cell] !== 0) terms.push({ cell, times: times[cell] });
  return terms;
}

const totalOf = (parts: readonly Summand[]): number =>
  parts.reduce((sum, { equation, sign }) => sum + sign * equation.total, 0);

/** Those of the fewest parts and cells first. */
const leftOverSums = untilFilled((position) => leftOver(position).sort((a, b) => effortOf(a) - effortOf(b)));

const effortOf = ({ parts, result }: Derived): number => parts.length + result.terms.length;

/** The sums of a few cells that houses and equations leave over, as rules. */
export const shortSums = untilFilled((position): { rule: Rule; evidence: SumCombination }[] =>
  leftOverSums(position)
    .filter(({ result }) => result.terms.length <= TERMS.few)
    .map((sum) => {
      const cells = sum.result.terms.map(({ cell }) => cell);
      const rule = { cells, automaton: sumAutomaton(sum.result, position.board.size), constraints: [] };
      return { rule, evidence: evidenceOf(sum) };
    }),
);

function evidenceOf({ parts, result }: Derived, groups?: SumCombination['groups']): SumCombination {
  const houses: SumParts['houses'][number][] = [];
  const equations: SumParts['equations'][number][] = [];
  for (const {
    equation: { origin },
    sign,
  } of parts) {
    if ('terms' in origin) equations.push({ equation: origin, sign });
    else houses.push({ house: origin, sign });
  }
  return { kind: 'combined-sum', houses, equations, result, groups };
}

export function findCombinedSum(position: Position): PlayerStep[] {
  for (const { rule, evidence } of shortSums(position)) {
    const usable = diagramOf(position, rule)?.remainder().usable;
    const eliminations = usable ? position.candidatesBeyond(rule.cells, usable) : [];
    if (eliminations.length > 0) return [removing('combined-sum', eliminations, evidence)];
  }
  return [];
}

const boundsMemoOf = once(({ board }: Position) => {
  const cells = statementsOf(board).equations.flatMap(({ terms }) => terms.map(({ cell }) => cell));
  return new CandidateMemo<PlayerStep[]>([...new Set(cells)]);
});

/** A search that has found nothing is not made again until a cell of some equation changes. */
export function findSumBounds(position: Position, deadline: Deadline): PlayerStep[] {
  let steps: PlayerStep[] | undefined;
  const search = (): PlayerStep[] => (steps ??= plainestBounds(position, deadline));
  return boundsMemoOf(position).get(position, search).length > 0 ? search() : [];
}

/** The sum with the fewest parts and groups whose bounds rule something out. */
function plainestBounds(position: Position, deadline: Deadline): PlayerStep[] {
  const { board } = position;
  const { houses, stated } = openEquations(position);
  if (stated.length === 0) return [];
  const moves = [...stated, ...houses].flatMap((equation) => [1, -1].map((sign) => ({ equation, sign })));
  const partitions = [
    board.rows,
    board.columns,
    ...(board.hasBlocks ? [board.blocks.slice(0, board.size)] : []),
  ];
  let best: { step: PlayerStep; effort: number } | undefined;

  function consider(sum: BoundedSum, parts: readonly Summand[]): boolean {
    if (sum.slack >= board.size || (best && parts.length + 1 >= best.effort)) return false;
    const eliminations = sum.eliminations();
    if (eliminations.length === 0) return false;
    const groups = sum.groups();
    const effort = parts.length + groups.length;
    if (groups.length <= MOST_GROUPS && effort < (best?.effort ?? Number.POSITIVE_INFINITY)) {
      const result = { terms: termsIn(sum.times), total: totalOf(parts) };
      best = {
        step: removing('sum-bounds', eliminations, evidenceOf({ parts: [...parts], result }, groups)),
        effort,
      };
    }
    return true;
  }

  for (const partition of partitions.toReversed()) {
    const sum = new BoundedSum(position, partition);
    for (const seed of moves.slice(0, 2 * stated.length)) {
      deadline.check();
      sum.clear();
      const parts: Summand[] = [];
      for (let next: Summand | undefined = seed; next; ) {
        sum.add(next.equation, next.sign);
        parts.push(next);
        const isDone = consider(sum, parts) || parts.length === MOST_JOINED;
        next = isDone ? undefined : tightest(sum, moves, parts, board.size);
      }
    }
    for (const { parts, result } of leftOverSums(position)) {
      for (const sign of [1, -1]) {
        sum.clear();
        sum.add(result, sign);
        if (sum.slack < board.size)
          consider(
            sum,
            parts.map((part) => ({ ...part, sign: sign * part.sign })),
          );
      }
    }
  }
  return best ? [best.step] : [];
}

/** The move that leaves the least slack. It may leave more than there is, since a later one can make up for that. */
function tightest(
  sum: BoundedSum,
  moves: readonly Summand[],
  parts: readonly Summand[],
  size: number,
): Summand | undefined {
  if (sum.times.some((times) => Math.abs(times) > MOST_TIMES)) return undefined;
  let best: Summand | undefined;
  let least = Math.min(sum.slack + size, 4 * size);
  for (const move of moves) {
    const { equation, sign } = move;
    const meets =
      'terms' in equation.origin
        ? sum.competesWith(equation, sign)
        : 2 * sum.cancels(equation, sign) >= Math.max(equation.terms.length - 1, 3);
    if (!meets || parts.some((part) => part.equation === equation)) continue;
    sum.add(equation, sign);
    if (sum.slack < least) [best, least] = [move, sum.slack];
    sum.add(equation, -sign);
  }
  return best;
}
