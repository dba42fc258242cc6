/** Tells the header of a table from other lines, without loading the reader of tables. */

import { plainText } from '../lookalikes.ts';

/** Columns that may hold the puzzle, the likeliest first. */
export const PUZZLE_NAMES = [
  /^puzzles?$/,
  /puzzle|quiz|question|problem|given|initial|start|unsolved/,
  /grid|board|sudoku|clues|input/,
];

export function mayBeHeader(text: string): boolean {
  if (!/[,;\t，；]/.test(text) || /[\d.]{9}/.test(text)) return false;
  const names = plainText(text).toLowerCase();
  return PUZZLE_NAMES.some((name) => name.test(names));
}

/** The `#` before a header such as `#,puzzle,rules` or `# id,puzzle`, as opposed to a sentence with commas. */
export const COMMENTED_HEADER = /^[#%] ?(?=[^,;\t]*(?:[,;\t][^\s,;][^,;\t]*)+$)/;
