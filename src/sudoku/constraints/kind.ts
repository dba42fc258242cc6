import type { Cells, House } from '../model/cells.ts';
import type { Fields } from './fields.ts';
import type { LayoutView } from './layout-view.ts';
import type { Mark } from './marks.ts';
import type { Model } from './model.ts';
import type { GridView, Reasoning } from './reasoning/reasoning.ts';

/** A test of the digits in some cells. `holds` gets one digit for each of `cells`, in the same order. */
export interface CellCondition {
  readonly cells: Cells;
  holds(digits: readonly number[]): boolean;
}

/**
 * All that it takes to read, solve and set one kind of constraint. `Data` is a constraint's JSON without its `type`, and
 * with numbers for the names of cells.
 *
 * Its plain definition is `houses`, `distinct` and `conditions` together. The reference engine and the search for
 * mistakes work from those alone, and the tests hold `encode` against them.
 */
export interface ConstraintKind<Data> {
  /** What players call one, as it stands in a sentence: `thermometer`. */
  readonly name: string;
  readonly fields: Fields<Data>;
  /** Why a constraint with well-formed fields still makes no sense in this layout, if it does not. */
  objection?(constraint: Data, layout: LayoutView): string | undefined;

  /** Sets of cells that hold every digit once. */
  houses?(constraint: Data, layout: LayoutView): House[];
  /** Other sets of cells in which no digit repeats. */
  distinct?(constraint: Data, layout: LayoutView): readonly Cells[];
  /** The rest of the definition. Several small conditions show a mistake sooner than one large one. */
  conditions(constraint: Data, layout: LayoutView): CellCondition[];
  /** For a negative constraint, the types whose cells it leaves alone. To remove one of those tightens it. */
  readonly exemptedBy?: readonly string[];
  /** Whether a grid that keeps the constraint still does when its digits are relabelled. */
  treatsDigitsAlike(constraint: Data): boolean;

  /** States the conditions for the fast engine, which has been told the houses and the distinct sets. */
  encode(constraint: Data, model: Model, layout: LayoutView): void;

  /** For a kind that `generate --kind` sets. */
  readonly proposal?: Proposal<Data>;
}

/**
 * The rest of a kind: how it is drawn, worded and reasoned with. It stands in the kind's file, but apart from its
 * `ConstraintKind`, so that a page that only solves does not load it.
 */
export interface KindForPlayers<Data> {
  marks(constraint: Data, layout: LayoutView): Mark[];
  /** The rule for a player, to follow the name and a colon: `digits rise from the bulb`. */
  sentence(constraint: Data, layout: LayoutView): string;
  /**
   * What a player would deduce from it, and in which words. Without this, hints go through its `conditions`. The `group`
   * is the constraint and those that are read with it.
   */
  reasoning?(constraint: Data, board: GridView, group: readonly Data[]): Reasoning | undefined;
  /** The number on its mark, for text that has no board, if no field holds just that. */
  clue?(constraint: Data, layout: LayoutView): string | undefined;
  /** For a kind whose one constraint marks many cells, each with a rule of its own: that cell's rule, with its numbers. */
  ruleAt?(constraint: Data, cell: number, layout: LayoutView): string;
  /** Whether two of this kind belong in one step, as do signs that share a cell. */
  isReadWith?(one: Data, other: Data): boolean;
}

/** The data of a kind that has no fields, and so can be named in `rules`. */
export type NoFields = Record<never, never>;

/** The parts of a kind that follow from one statement of its rule, for the helpers that several kinds share. */
export type Meaning<Data> = Pick<ConstraintKind<Data>, 'conditions' | 'treatsDigitsAlike' | 'encode'>;

/** How the generator may set a kind of constraint. It finds the places, and keeps the grid solvable. */
export interface Proposal<Data> {
  /**
   * Where one goes: on a `line` of touching cells, a connected `cage`, a `pair` of neighbours, an `inner-pair` that
   * lies within one box or region, one `cell`, or a whole `row-or-column`.
   */
  readonly shape: 'line' | 'cage' | 'pair' | 'inner-pair' | 'cell' | 'row-or-column';
  /** The fewest and the most cells of a line on a 9x9 grid. */
  readonly lengths?: readonly [fewest: number, most: number];
  /** The constraints that could go there. `digits` are those of a grid that the generator would like to keep. */
  on(cells: Cells, digits: readonly number[]): Data[];
}
