/** What the trace, the tree and the page say alike about the textbook search of one puzzle. */

import { type Coordinates, numberedCoordinates } from '../../draw/coordinates.ts';
import { listed } from '../../text/wording.ts';
import { boardOf, type NamedHouse, type TextbookBoard, type Values } from '../../textbook/sudoku/board.ts';
import { valuesFrom } from '../../textbook/sudoku/convert.ts';
import type { Change, Contradiction } from '../../textbook/sudoku/search.ts';
import { houseName } from '../model/names.ts';
import { type Grid, type Puzzle, startingCandidates } from '../model/puzzle.ts';

/** Names things as the textbook does, with letters for the rows, and writes the engine's digits in the puzzle's symbols. */
export class TextbookWords {
  readonly board: TextbookBoard;
  /** The values that the search begins with. */
  readonly start: Values;
  readonly coordinates: Coordinates;

  constructor(readonly puzzle: Puzzle) {
    const { size } = puzzle.layout;
    this.board = boardOf(puzzle.layout);
    this.start = valuesFrom(startingCandidates(puzzle), this.board);
    const { columns } = numberedCoordinates(size);
    this.coordinates = { columns, rows: columns.map((_, row) => this.board.cells[row * size][0]) };
  }

  readonly cellOf = (name: string): number => this.board.cells.indexOf(name);

  /** From 1. */
  readonly digitOf = (digit: string): number => this.board.digits.indexOf(digit) + 1;

  /** `147`. */
  readonly spell = (digits: string): string =>
    Array.from(digits, (digit) => this.puzzle.symbols[this.digitOf(digit) - 1]).join('');

  /** `1, 4 and 7`. */
  digits(digits: string, conjunction?: string): string {
    return listed([...this.spell(digits)], conjunction);
  }

  house(house: NamedHouse): string {
    return house.kind === 'row' ? `row ${house.cells[0][0]}` : houseName(house);
  }

  /** `G2 = 8 (8 or 9)`. */
  guess({ cell, before, after }: Change): string {
    return `${cell} = ${this.spell(after)} (${this.digits(before, 'or')})`;
  }

  contradiction(contradiction: Contradiction): string {
    if (contradiction.kind === 'no-candidate') return `${contradiction.cell} has no candidate left`;
    const digit = this.spell(contradiction.digit);
    if (contradiction.kind === 'repeat') return `${listed(contradiction.cells)} both hold ${digit}`;
    return `${digit} has no place left in ${this.house(contradiction.house)}`;
  }

  /** The cells that have one candidate. One that has lost its last is blank again. */
  solvedIn(values: Values): Grid {
    return Uint8Array.from(this.board.cells, (cell) =>
      values[cell].length === 1 ? this.digitOf(values[cell]) : 0,
    );
  }
}

/** The cells in which a contradiction shows. */
export function blamedCells(contradiction: Contradiction | undefined): readonly string[] {
  if (!contradiction) return [];
  if (contradiction.kind === 'no-candidate') return [contradiction.cell];
  return contradiction.kind === 'no-place' ? contradiction.house.cells : contradiction.cells;
}
