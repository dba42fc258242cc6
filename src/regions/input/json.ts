/** Boards in JSON: an object with `regions`, the rows alone, or a list of either. */

import type { BoardMarks } from '../model/board.ts';
import { type BoardEntry, boardOfRows, invalidAt } from './build.ts';
import { rowsInLine, squaresIn, type WrittenSquare, withoutDecoration } from './row.ts';

type JsonFields = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is JsonFields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A row in a list of rows is a string too, but never one as short as a square. */
const isWholeBoard = (value: unknown): boolean =>
  isObject(value) ||
  (Array.isArray(value) &&
    (Array.isArray(value[0]) || (typeof value[0] === 'string' && value[0].length > 3)));

export function boardsOfJson(text: string, line: number): BoardEntry[] {
  let value: unknown;
  try {
    // Python prints its lists with single quotes.
    value = JSON.parse(text.includes('"') ? text : text.replaceAll("'", '"'));
  } catch (error) {
    return [invalidAt(line, `the JSON is malformed: ${(error as Error).message}`)];
  }
  const boards = Array.isArray(value) && isWholeBoard(value[0]) ? value : [value];
  return boards.map((board) => boardOfFields(isObject(board) ? board : { regions: board }, line));
}

function boardOfFields(fields: JsonFields, line: number): BoardEntry {
  const rows = rowsOf(fields.regions ?? fields.colorRegions);
  if (!rows)
    return invalidAt(line, '"regions" must be a list of rows, as in ["AABB", "AABB", "CCDD", "CCDD"]');
  const entry = boardOfRows(
    rows.map((squares) => ({ line, squares })),
    line,
  );
  if (entry.kind === 'invalid') return entry;
  const { board } = entry;
  const marks: Record<keyof BoardMarks, readonly number[]> = { queens: board.queens, crosses: board.crosses };
  for (const [name, kind] of MARK_FIELDS) {
    const squares = squaresOfPairs(fields[name] ?? [], board.size);
    if (!squares)
      return invalidAt(line, `"${name}" must be a list of [row, column], from 0 to ${board.size - 1}`);
    marks[kind] = [...new Set([...marks[kind], ...squares])];
  }
  return { ...entry, board: { ...board, ...marks } };
}

/** `blocked` is what `solve queens --from` calls a cross. */
const MARK_FIELDS = [
  ['queens', 'queens'],
  ['crosses', 'crosses'],
  ['blocked', 'crosses'],
] as const;

function rowsOf(regions: unknown): WrittenSquare[][] | undefined {
  if (typeof regions === 'string') return rowsInLine(withoutDecoration(regions.replaceAll('\n', '/')), 0);
  if (!Array.isArray(regions)) return undefined;
  const rows = regions.map((row) => {
    if (typeof row === 'string') return squaresIn(withoutDecoration(row));
    return Array.isArray(row) ? row.map(squareOf) : undefined;
  });
  return rows.every((row) => row !== undefined) ? rows : undefined;
}

const squareOf = (value: unknown): WrittenSquare => ({
  label: typeof value === 'string' ? withoutDecoration(value) : JSON.stringify(value),
});

function squaresOfPairs(pairs: unknown, size: number): number[] | undefined {
  const isSquare = (pair: unknown): pair is [number, number] =>
    Array.isArray(pair) &&
    pair.length === 2 &&
    pair.every((at) => Number.isInteger(at) && at >= 0 && at < size);
  if (!Array.isArray(pairs) || !pairs.every(isSquare)) return undefined;
  return pairs.map(([row, column]) => row * size + column);
}
