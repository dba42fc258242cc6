/**
 * The textbook algorithm's view of a Sudoku. Read this file, then `strategies.ts`, then `search.ts`.
 *
 *   cell        a square, named by its row and column: A1 is top left, I9 bottom right
 *   house       cells that hold every digit once: a row, a column, a box, or one that a rule adds
 *   peers       the cells that may not repeat a cell's digit
 *   candidates  the digits that a cell may still hold, as a string: '147'. One candidate makes it solved
 *   values      the candidates of every cell: { A1: '45', A2: '4578', A3: '3', ... }
 */

import { constraintsBesideCages } from '../../sudoku/constraints/index.ts';
import type { CellCondition } from '../../sudoku/constraints/kind.ts';
import { conditionsOf } from '../../sudoku/constraints/narrow.ts';
import { geometryOf, type House } from '../../sudoku/model/geometry.ts';
import type { Layout } from '../../sudoku/model/layout.ts';
import { defaultSymbols, textbookCellName } from '../../sudoku/model/puzzle.ts';

export type Values = Readonly<Record<string, string>>;

export interface NamedHouse extends Omit<House, 'cells'> {
  readonly cells: readonly string[];
}

export interface TextbookBoard {
  readonly digits: string;
  readonly cells: readonly string[];
  readonly houses: readonly NamedHouse[];
  readonly peers: Readonly<Record<string, readonly string[]>>;
  /** The groups of cells that must add up to a total, in a killer Sudoku. */
  readonly cages: readonly { readonly sum: number; readonly cells: readonly string[] }[];
  /** What thermometers, dots and the other constraints of a variant ask, of the numbered cells of `layout`. */
  readonly conditions: readonly CellCondition[];
  readonly layout: Layout;
}

/** The geometry that every solver shares, with its numbered cells given their names. */
export function boardOf(layout: Layout): TextbookBoard {
  const { size, houses, peers } = geometryOf(layout);
  const cells = peers.map((_, cell) => textbookCellName(cell, size));
  const named = (group: readonly number[]): string[] => group.map((cell) => cells[cell]);
  return {
    digits: defaultSymbols(size),
    cells,
    houses: houses.map((house) => ({ ...house, cells: named(house.cells) })),
    peers: Object.fromEntries(cells.map((name, cell) => [name, named(peers[cell])])),
    cages: layout.cages.filter(({ sum }) => sum > 0).map((cage) => ({ ...cage, cells: named(cage.cells) })),
    conditions: conditionsOf(constraintsBesideCages(layout), layout),
    layout,
  };
}

/** Pairs each cell with its entry: '..3' becomes { A1: '.', A2: '.', A3: '3' }. */
export function gridValues(entries: ArrayLike<string>, board: TextbookBoard): Values {
  return Object.fromEntries(board.cells.map((cell, index) => [cell, entries[index]]));
}

/** Turns each blank into a cell that may hold any digit: '.' becomes '123456789'. */
export function expand(values: Values, board: TextbookBoard): Values {
  const next = { ...values };
  for (const cell of board.cells) {
    if (values[cell] === '.') next[cell] = board.digits;
  }
  return next;
}

/** The cells of a house that may still hold a digit. */
export function placesFor(digit: string, house: NamedHouse, values: Values): string[] {
  return house.cells.filter((cell) => values[cell].includes(digit));
}
