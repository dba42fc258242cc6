/** A grid as text: a board, or a Python dict. */

import type { ChalkInstance } from 'chalk';
import { asciiText } from '#host/bytes';
import type { Box } from '../model/layout.ts';
import { type Grid, type Puzzle, textbookCellName } from '../model/puzzle.ts';
import { walledBoard } from './walled-board.late.ts';

export interface BoardTextOptions {
  /** Fills the blanks. */
  readonly solution?: Grid;
  /** Cells that stand out, given `colours`. */
  readonly marked?: readonly number[];
  readonly colours?: ChalkInstance;
}

/** A board as text that reads back in, without a final newline. */
export function boardText(puzzle: Puzzle, options: BoardTextOptions = {}): string {
  const { layout, clues, symbols } = puzzle;
  const { box, cages } = layout;
  if (!box || cages.length > 0) return walledBoard(layout, cellTexts(puzzle, options));
  if (options.colours?.level) return boxedBoard(box, cellTexts(puzzle, options));
  return stencilFor(box).fill(options.solution ?? clues, symbols);
}

export function cellTexts(
  { clues, symbols }: Puzzle,
  { solution, marked, colours }: BoardTextOptions,
): string[] {
  return Array.from(solution ?? clues, (digit, cell) => {
    const text = digit === 0 ? BLANK : symbols[digit - 1];
    if (!colours) return text;
    if (marked?.includes(cell)) return colours.red.bold.inverse(text);
    if (digit === 0) return colours.dim(text);
    return clues[cell] === 0 ? colours.cyan(text) : colours.bold(text);
  });
}

/** The textbook's board: `4 8 3 |9 2 1 |6 5 7`, with a rule between bands. */
function boxedBoard({ rows, columns }: Box, cells: readonly string[]): string {
  const rule = new Array<string>(rows).fill('--'.repeat(columns)).join('+');
  const lines = inGroups(inGroups(cells, columns, ' '), rows, ' |');
  return inGroups(lines, rows, '\n').join(`\n${rule}\n`);
}

export const inGroups = (parts: readonly string[], length: number, separator: string): string[] =>
  Array.from({ length: parts.length / length }, (_, group) =>
    parts.slice(group * length, (group + 1) * length).join(separator),
  );

let latest: { box: Box; stencil: Stencil } | undefined;

function stencilFor(box: Box): Stencil {
  if (latest?.box.rows !== box.rows || latest.box.columns !== box.columns) {
    const blanks = new Array<string>((box.rows * box.columns) ** 2).fill(BLANK);
    latest = { box, stencil: new Stencil(boxedBoard(box, blanks)) };
  }
  return latest.stencil;
}

export const BLANK = '.';

/** The text of an empty grid, as bytes to write symbols into. Batches print millions of grids. */
class Stencil {
  private readonly bytes: Uint8Array;
  private readonly slots: Uint16Array;

  /** `empty` is ASCII, and has a `BLANK` for each cell. */
  constructor(empty: string) {
    this.bytes = new TextEncoder().encode(empty);
    this.slots = Uint16Array.from(this.bytes.keys()).filter((at) => empty[at] === BLANK);
  }

  fill(grid: Grid, symbols: string): string {
    const { bytes, slots } = this;
    for (let cell = 0; cell < slots.length; cell++) {
      bytes[slots[cell]] = grid[cell] === 0 ? BLANK.charCodeAt(0) : symbols.charCodeAt(grid[cell] - 1);
    }
    return asciiText(bytes);
  }
}

/** For the latest size of grid: a key and a slot for each cell's text, and the closing brace. */
let parts: string[] = [];

/** The textbook's dictionary, `{'A1':'.','A2':'.','A3':'3',...}`, of a one-line grid or of each cell's candidates. */
export function dictText(cells: ArrayLike<string>): string {
  if (parts.length !== 2 * cells.length + 1) parts = partsFor(Math.sqrt(cells.length));
  for (let cell = 0; cell < cells.length; cell++) parts[2 * cell + 1] = cells[cell];
  return parts.join('');
}

function partsFor(size: number): string[] {
  const keys = Array.from({ length: size * size }, (_, cell) => `'${textbookCellName(cell, size)}':'`);
  return [...keys.flatMap((key, cell) => [`${cell === 0 ? '{' : "',"}${key}`, '']), "'}"];
}
