/** Region boards in JSON, YAML, XML and tables. */

import type { DataRecord, FieldScope, PuzzleLooks } from '../../text/documents/format.ts';
import { MAX_LINE_LENGTH } from '../../text/limits.ts';
import { isEmpty, isObject, keysOf } from '../../text/records.ts';
import { quote } from '../../text/wording.ts';
import { type BoardMarks, MAX_REGIONS, MIN_REGIONS } from '../model/board.ts';
import { type BoardEntry, boardOfRows, invalidAt, marksOfGrid, shapeFault } from './build.ts';
import {
  foldedSquare,
  isBoardComment,
  rowsInLine,
  rowsOfCode,
  squaresIn,
  type WrittenRow,
  type WrittenSquare,
  withoutDecoration,
} from './row.ts';

/** `blocked` is what `solve queens --from` calls a cross. */
const MARK_FIELDS = { queens: 'queens', crosses: 'crosses', blocked: 'crosses' } as const;

export const BOARD_LOOKS: PuzzleLooks = {
  ownFields: ['regions', 'colorRegions'],
  columnNames: [/^regions?$/, /region|colou?r/, /grid|board|puzzle/],
  isRuleField: (name) => Object.hasOwn(MARK_FIELDS, name),
  isSolutionField: (name) => /solution|answer/i.test(name),
  isOnePuzzle: (value) => Array.isArray(value) && !isBoardInList(value[0]),
  isPuzzle: looksLikeRegions,
  isComplete: looksLikeRegions,
  isSecondary: (value) =>
    looksLikeRegions(value) && boardOfRows(rowsOf(value, 0) ?? [], 0).kind === 'invalid',
  holdsCells: (text) => rowsOfCode(text) !== undefined || /([A-Z\d])[ ,]*\1.*([A-Z\d])[ ,]*\2/.test(text),
  mayStateRules: (text) =>
    /^\W*(?:queens|crosses|blocked)\W*:|\bstars?\b|\b(?:two|2) queens|\brules?\b|r\d\d?c\d/i.test(text),
  isComment: isBoardComment,
  isOwnNotation: () => false,
};

/** A row in a list of rows is a string too, but never one as short as a square, nor one with rows of its own. */
function isBoardInList(item: unknown): boolean {
  if (typeof item === 'string') return /\S[/\n]\S/.test(item) || item.length > 4 * MAX_REGIONS;
  const [first] = Array.isArray(item) ? item : [];
  return isObject(item) || Array.isArray(first) || (typeof first === 'string' && first.length >= MIN_REGIONS);
}

/** A square of labels, about as many different ones as it has rows. */
function looksLikeRegions(value: unknown): boolean {
  const rows = rowsOf(value, 0);
  if (!rows || shapeFault(rows) || marksOfGrid(rows)) return false;
  const labels = new Set(rows.flatMap(({ squares }) => squares.map(({ label }) => label)));
  return Math.abs(labels.size - rows.length) <= rows.length / 3;
}

export function boardOfRecord({ line, cells, fields = {}, scope, problem }: DataRecord): BoardEntry {
  if (problem) return invalidAt(line, problem);
  const rows = rowsOf(cells, line);
  if (!rows)
    return invalidAt(line, '"regions" must be a list of rows, as in ["AABB", "AABB", "CCDD", "CCDD"]');
  const entry = boardOfRows(rows, line);
  if (entry.kind === 'invalid') return entry;
  const { board } = entry;
  const marks: Record<keyof BoardMarks, readonly number[]> = { queens: board.queens, crosses: board.crosses };
  for (const [name, kind] of Object.entries(MARK_FIELDS)) {
    const pairs = fields[name] ?? scope?.fields[name] ?? scope?.outer?.fields[name] ?? [];
    const squares = squaresOfPairs(pairs, board.size);
    if (!squares)
      return invalidAt(line, `"${name}" must be a list of [row, column], from 0 to ${board.size - 1}`);
    marks[kind] = [...new Set([...marks[kind], ...squares])];
  }
  const unread = doubtfulFields(scope);
  return { ...entry, board: { ...board, ...marks }, ...(unread.length > 0 && { unread }) };
}

/** Names of fields that may hold other rules, or marks in a form that we do not read. */
const DOUBTFUL_FIELD =
  /star(?!t)|per_?(?:region|row|col|line|unit)|rule|constraint|given|fixed|pre_?(?:fill|plac)|placed|forbid|diagonal/i;

function doubtfulFields(scope: FieldScope | undefined): string[] {
  if (!scope) return [];
  const { fields, holders, outer } = scope;
  // One star in each row is the usual rule.
  const isDoubtful = (key: string): boolean =>
    DOUBTFUL_FIELD.test(key) && !isEmpty(fields[key]) && fields[key] !== 1 && !holders.includes(key);
  return [
    ...keysOf(fields)
      .filter(isDoubtful)
      .slice(0, 10)
      .map((key) => `the field ${quote(key)}`),
    ...doubtfulFields(outer),
  ];
}

/** From a string, from a list of rows, or from one flat list of squares. */
function rowsOf(value: unknown, line: number): WrittenRow[] | undefined {
  if (typeof value === 'string') {
    if (value.length > MAX_LINE_LENGTH) return undefined;
    const text = rowsOfCode(value.replaceAll('\n', ' '))?.join('/') ?? value.replaceAll('\n', '/');
    return rowsInLine(withoutDecoration(text), 0)?.map((squares) => ({ line, squares }));
  }
  if (!Array.isArray(value) || value.length > MAX_REGIONS ** 2) return undefined;
  const isFlat = value.every(
    (item) => typeof item === 'number' || (typeof item === 'string' && item.length <= 2),
  );
  if (isFlat) return foldedSquare(value.map(squareOf))?.map((squares) => ({ line, squares }));
  const rows = value.map((row) => {
    if (typeof row === 'string' && row.length <= MAX_LINE_LENGTH)
      return { line, squares: squaresIn(withoutDecoration(row)) };
    return Array.isArray(row) ? { line, squares: row.map(squareOf) } : undefined;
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
