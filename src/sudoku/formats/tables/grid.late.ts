/**
 * Grids as tables in HTML and LaTeX. Both are first reduced to one plain text, with a line for each row and a tab
 * between cells, which `decodeTable` reads.
 */

import { Fault, InputError } from '../../../runtime/errors.ts';
import { counted, quote } from '../../../text/wording.ts';
import { bareWord, withZeroAsValue } from '../../input/cells.ts';
import { MAX_SIZE, MIN_SIZE } from '../../model/layout.ts';
import { cellName, defaultSymbols } from '../../model/puzzle.ts';
import type { Decoded } from '../codec.ts';

export type TableRows = readonly (readonly string[])[];

/** The plain text of each table, except those that are too small for a grid or are mostly words. */
export function gridsAmong(tables: readonly TableRows[]): string[] {
  const isGrid = (rows: TableRows): boolean => {
    const cells = rows.flat();
    const short = cells.filter((cell) => cell.length <= 2).length;
    return rows.length >= MIN_SIZE && cells.length >= MIN_SIZE * rows.length && short > 0.8 * cells.length;
  };
  return tables.filter(isGrid).map((rows) =>
    withoutLabels(rows)
      .map((row) => row.join('\t'))
      .join('\n'),
  );
}

const countsUp = (cells: readonly string[]): boolean =>
  /^[01a]$/i.test(cells[0]) &&
  cells.every(
    (cell, at) => Number.parseInt(cell, /\d/.test(cell) ? 10 : 36) === Number.parseInt(cells[0], 36) + at,
  );

/** Labels above and beside the grid leave the corner empty. A grid with such clues would repeat one in a box. */
function withoutLabels(rows: TableRows): TableRows {
  const [[corner, ...top], ...others] = rows;
  const isLabelled = corner === '' && countsUp(top) && countsUp(others.map(([label]) => label));
  return isLabelled ? others.map((row) => row.slice(1)) : rows;
}

export function decodeTable(text: string): Decoded {
  const rows = text.split('\n').map((row) => row.split('\t'));
  const size = rows.length;
  const odd = rows.findIndex((row) => row.length !== size);
  if (odd >= 0) {
    const found = counted(rows[odd].length, 'cell');
    throw new InputError(`the table has ${counted(size, 'row')}, but row ${odd + 1} has ${found}`);
  }
  const characters = rows.flat().map((cell, at) => {
    const word = bareWord(cell);
    if (word.length === 1) return word;
    if (/^\d\d$/.test(word) && Number(word) <= size) return defaultSymbols(MAX_SIZE)[Number(word) - 1];
    throw new InputError(`${cellName(at, size)} holds ${quote(cell)}, but the values are 1 to ${size}`);
  });
  const settings = withZeroAsValue(rows.flat(), {});
  if (settings instanceof Fault) throw new InputError(settings.message);
  return { record: { puzzle: characters.join(''), ...(settings.alphabet && { symbols: '0-F' }) } };
}
