import type { ChalkInstance } from 'chalk';
import type { Box } from '../model/layout.ts';
import type { Grid, Puzzle } from '../model/puzzle.ts';
import { BLANK, Stencil } from './stencil.ts';
import { walledBoard } from './walled-board.late.ts';

interface BoardTextOptions {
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

function cellTexts({ clues, symbols }: Puzzle, { solution, marked, colours }: BoardTextOptions): string[] {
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
