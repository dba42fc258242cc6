import { digitsUpTo } from '../digits.ts';
import { FLAG, LINE, type OnCells, optional } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import type { LayoutView } from '../layout-view.ts';
import { letterOf } from '../marks.ts';
import { allPairs, eachPair, pairsAlong } from '../meanings.ts';
import type { PairRelation } from '../model.ts';

export interface PairTable extends OnCells {
  readonly allowed: readonly (readonly [number, number])[];
  /** Whether it relates each cell to every later one, and not only to the next. */
  readonly allPairs?: boolean;
}

const isTable = (constraint: object): constraint is PairTable => 'allowed' in constraint;

/** Lists the allowed pairs or the others, whichever are fewer. */
function ruleInWords({ allowed, allPairs }: PairTable, { size }: LayoutView): string {
  const listed = new Set(allowed.map((pair) => pair.join('-')));
  const digits = digitsUpTo(size);
  const others = digits.flatMap((a) => digits.map((b) => `${a}-${b}`)).filter((pair) => !listed.has(pair));
  const [quantity, pairs] = others.length < listed.size ? ['none', others] : ['one', [...listed]];
  return `each digit and ${allPairs ? 'every later one' : 'the next'} make ${quantity} of the pairs ${pairs.join(' ') || '(none)'}`;
}

function relationOf({ allowed }: PairTable): PairRelation {
  const keys = new Set(allowed.map(([first, second]) => 32 * first + second));
  return (first, second) => keys.has(32 * first + second);
}

const pairsInTable = eachPair<PairTable>(
  (table) => (table.allPairs ? allPairs(table.cells) : pairsAlong(table)),
  relationOf,
);

export const pairTable: ConstraintKind<PairTable> = {
  name: 'pair table',
  fields: { cells: LINE, allowed: { form: 'digit-pairs' }, allPairs: optional(FLAG) },
  ...pairsInTable,
  encode: (table, model, layout) =>
    table.allPairs
      ? model.everyPair(table.cells, relationOf(table))
      : pairsInTable.encode(table, model, layout),
};

export const pairTableForPlayers: KindForPlayers<PairTable> = {
  marks(table, layout) {
    // Lines with the same table share a key, so that it is printed once.
    const allowed = String(table.allowed);
    const first = layout.constraints.find(
      (other) => isTable(other) && other.allPairs === table.allPairs && String(other.allowed) === allowed,
    );
    return [
      {
        shape: 'arrow',
        cells: table.cells,
        hue: 'teal',
        key: `T${letterOf(first ?? table, layout).toLowerCase()}`,
      },
    ];
  },
  sentence: ruleInWords,
};
