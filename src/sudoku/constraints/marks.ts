import type { Cells, Offset } from '../model/cells.ts';
import type { LayoutView } from './layout-view.ts';

export type Hue =
  'grey' | 'green' | 'purple' | 'pink' | 'red' | 'orange' | 'yellow' | 'teal' | 'blue' | 'brown';

/**
 * What shows a constraint on the board, without sizes or exact colours. Where kinds would look alike in black and
 * white, their `key` is printed on the mark and beside the rule.
 */
export type Mark =
  | {
      readonly shape: 'line';
      readonly cells: Cells;
      readonly hue: Hue;
      readonly loop?: boolean;
      readonly key?: string;
    }
  /** A faint line from corner to corner. */
  | { readonly shape: 'diagonal'; readonly cells: Cells }
  /** A thick line with a bulb in its first cell. */
  | { readonly shape: 'thermometer' | 'hollow-thermometer'; readonly cells: Cells }
  /** A thin line, with or without an arrowhead in its last cell. */
  | {
      readonly shape: 'arrow' | 'thin-line';
      readonly cells: Cells;
      readonly hue?: Hue;
      readonly key?: string;
    }
  /** One in each cell. A disc and a square are filled. */
  | { readonly shape: 'circle' | 'diamond' | 'disc' | 'square'; readonly cells: Cells; readonly hue?: Hue }
  /** One outline round all the cells. */
  | { readonly shape: 'pill'; readonly cells: Cells }
  /** Midway between the cells: on the side that two share, or the corner that four do. */
  | { readonly shape: 'white-dot' | 'black-dot' | 'letter'; readonly cells: Cells; readonly text?: string }
  | { readonly shape: 'quadruple'; readonly cells: Cells; readonly digits: readonly number[] }
  /** A chevron from the first of two cells to the second: on their border, or just inside one of them. */
  | { readonly shape: 'chevron'; readonly cells: Cells; readonly inside?: number }
  | { readonly shape: 'shade'; readonly cells: Cells; readonly hue: Hue }
  /** A dashed outline, or small print in each cell. The `digits` follow the text, in the puzzle's symbols. */
  | {
      readonly shape: 'cage' | 'label';
      readonly cells: Cells;
      readonly text: string;
      readonly digits?: readonly number[];
      /** A letter in the text, by which the rules name it. */
      readonly key?: string;
    }
  /** A clue one `step` before the first of the cells that it speaks of. */
  | {
      readonly shape: 'outside';
      readonly cells: Cells;
      readonly step: Offset;
      readonly text: string;
      readonly key?: string;
    };

/** `a` to `z`, then `aa`. */
export const letterNumber = (index: number): string =>
  String.fromCharCode(97 + (index % 26)).repeat(1 + index / 26);

/** The place of one of the layout's `constraints` among those of its kind, from 0. */
export function numberOf(constraint: object, { constraints }: LayoutView): number {
  const at = (constraints as readonly object[]).indexOf(constraint);
  return constraints.slice(0, at).filter(({ type }) => type === constraints[at]?.type).length;
}

/** A capital letter that tells a constraint from the others of its kind, to label parts that lie apart. */
export const letterOf = (constraint: object, layout: LayoutView): string =>
  letterNumber(numberOf(constraint, layout)).toUpperCase();
