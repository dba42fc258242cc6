/** What a book needs to know about a puzzle, of whatever game. */

import type { Shape } from '../shapes.ts';

export interface BookEntry {
  /** The side of the square that holds the board and all that stands round it. A cell is `CELL` units wide. */
  readonly extent: number;
  /** How far inside that square the origin of the shapes lies, across and down; 0 by default. */
  readonly margin?: number;
  /** The cells in a row, or more where small print needs the room of a larger grid. It sets the boards on a page. */
  readonly density: number;
  /** The shapes, back to front. Small print should grow towards `smallestType` units, as far as it has room. */
  puzzleShapes(smallestType: number): Shape[];
  answerShapes(smallestType: number): Shape[];

  /** Above the board, opposite its number: `Easy`. */
  readonly label: string;
  /** Under the board, in a book without a page of rules. */
  readonly captions: readonly string[];

  /** A section holds one kind and level: `Killer Sudoku`, `Easy`. Levels come in order of `rank`. */
  readonly kind: string;
  readonly level?: { readonly name: string; readonly rank: number };
  /** For the page of rules, a sentence each. One about a mark starts with the mark's name and a colon. */
  readonly rules: readonly string[];
  /** Further rules, which stand under its board even in a book with a page of rules. */
  readonly ownRules?: readonly string[];

  /** What the editor should know before it is printed, such as rules that were not read and so are left out. */
  readonly warnings?: readonly string[];

  /** The same for puzzles that are equivalent, and for no others. */
  readonly identity: string;
}
