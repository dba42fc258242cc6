import { textbookCellName } from '../model/puzzle.ts';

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
