/**
 * SudokuMaker's dots and XV clues, and the negative rules that they lift. A negative of ours spares every edge that
 * has a mark of its family. One of SudokuMaker's spares only some, so the others get a table of the pairs it allows.
 */

import type { JsonObject } from '../../../text/records.ts';
import { digitsUpTo } from '../../constraints/digits.ts';
import { expected, listOf, objectsOf, wholeOf } from '../values.ts';
import { cellsOfEdge, type MakerContext, type MakerReader } from './lattice.ts';

export const [DIFFERENCE, RATIO, XV] = [200, 201, 202];

interface EdgeClue {
  readonly owner: JsonObject;
  readonly edge: number;
  readonly value: number;
}

interface EdgeKind {
  readonly type: 'difference' | 'ratio' | 'xv';
  readonly field: string;
  /** The types whose clues our own negative spares. */
  readonly family: readonly unknown[];
  relates(a: number, b: number, value: number): boolean;
  /** Whether a clue of another constraint lifts the negative that bans these values. */
  isLiftedBy(clue: EdgeClue, banned: readonly number[], size: number): boolean;
}

const KINDS: Readonly<Record<number, EdgeKind>> = {
  [DIFFERENCE]: {
    type: 'difference',
    field: 'difference',
    family: [DIFFERENCE, RATIO],
    relates: (a, b, difference) => Math.abs(a - b) === difference,
    isLiftedBy({ owner, value }, banned, size) {
      if (owner.type === DIFFERENCE) return value === 1 && banned.includes(1);
      const isBanned = (low: number): boolean => low * value <= size && banned.includes(low * value - low);
      return owner.overrideNegativeDifferences !== false && digitsUpTo(size).some(isBanned);
    },
  },
  [RATIO]: {
    type: 'ratio',
    field: 'ratio',
    family: [DIFFERENCE, RATIO],
    relates: (a, b, ratio) => a === b * ratio || b === a * ratio,
    isLiftedBy: ({ owner }) => owner.type === DIFFERENCE && owner.overrideNegativeRatios !== false,
  },
  [XV]: {
    type: 'xv',
    field: 'sum',
    family: [XV],
    relates: (a, b, sum) => a + b === sum,
    isLiftedBy: () => false,
  },
};

const edgeKindOf = ({ type }: JsonObject): EdgeKind => KINDS[wholeOf(type)];

const cluesOf = (owner: JsonObject): EdgeClue[] =>
  objectsOf(owner.clues).map(({ edge, value }) => ({ owner, edge: wholeOf(edge), value: wholeOf(value) }));

export const readEdgeClues: MakerReader = (constraint, context) => {
  const { draft } = context;
  const kind = edgeKindOf(constraint);
  for (const { edge, value } of cluesOf(constraint)) {
    if (kind.type === 'xv' && value !== 5 && value !== 10) expected('a sum of 5 or 10', value);
    draft.add(kind.type, { cells: cellsOfEdge(draft, edge), [kind.field]: value });
  }
  const banned = listOf(constraint.negative).map(wholeOf);
  if (banned.length > 0) addNegative(kind, banned, judgedClues(kind, banned, constraint, context), context);
};

/** It is the negative of the white dot, and dots lift it alike. */
export const readNonConsecutive: MakerReader = (constraint, context) => {
  const clues = judgedClues(KINDS[DIFFERENCE], [1], constraint, context);
  if (clues.some(({ isLifted }) => isLifted)) addNegative(KINDS[DIFFERENCE], [1], clues, context);
  else context.draft.rules.add('non-consecutive');
};

type JudgedClue = EdgeClue & { readonly isLifted: boolean };

/** The clues of a family, each with whether the negative of the constraint `source` is lifted on its edge. */
function judgedClues(
  kind: EdgeKind,
  banned: readonly number[],
  source: JsonObject,
  { all, draft }: MakerContext,
): JudgedClue[] {
  const clues = all.filter(({ type }) => kind.family.includes(type)).flatMap(cluesOf);
  const lifting = clues.filter((clue) => clue.owner === source || kind.isLiftedBy(clue, banned, draft.size));
  const lifted = new Set(lifting.map(({ edge }) => edge));
  return clues.map((clue) => ({ ...clue, isLifted: lifted.has(clue.edge) }));
}

function addNegative(
  kind: EdgeKind,
  banned: readonly number[],
  clues: readonly JudgedClue[],
  { draft }: MakerContext,
): void {
  for (const value of banned) draft.add(`negative-${kind.type}`, { [kind.field]: value });
  const digits = digitsUpTo(draft.size);
  const pairs = digits.flatMap((a) => digits.map((b) => [a, b]));
  const isBanned = ([a, b]: readonly number[]): boolean => banned.some((value) => kind.relates(a, b, value));
  const [forbidden, allowed] = [pairs.filter(isBanned), pairs.filter((pair) => !isBanned(pair))];
  for (const { owner, edge, value, isLifted } of clues) {
    // A clue that rules out the banned pairs by itself needs no table.
    if (isLifted || !forbidden.some(([a, b]) => edgeKindOf(owner).relates(a, b, value))) continue;
    draft.add('pair-table', { cells: cellsOfEdge(draft, edge), allowed });
  }
}
