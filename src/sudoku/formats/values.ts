/** Checked access to other programs' data, in which anything may be missing or of the wrong type. */

import { InputError } from '../../runtime/errors.ts';
import { isObject, type JsonObject } from '../../text/records.ts';
import { counted, listed, quote } from '../../text/wording.ts';

export function expected(what: string, value: unknown): never {
  throw new InputError(`expected ${what}, but found ${quote(value)}`);
}

export const isBlank = (value: unknown): boolean => value === undefined || value === null || value === '';

/** A missing list is an empty one. */
export const listOf = (value: unknown): readonly unknown[] =>
  Array.isArray(value) ? value : isBlank(value) ? [] : expected('a list', value);

export const objectOf = (value: unknown): JsonObject =>
  isObject(value) ? value : value === null ? {} : expected('an object', value);

export const objectsOf = (value: unknown): JsonObject[] => listOf(value).map(objectOf);

export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';

export const isWholeNumber = (value: unknown): boolean => /^-?\d{1,9}$/.test(textOf(value));

/** Numbers often come as strings. */
export const wholeOf = (value: unknown): number =>
  isWholeNumber(value) ? Number(value) : expected('a whole number', value);

/** The cells of a square grid that comes as rows, in reading order. */
export function cellsOfRows(rows: unknown, size: number): JsonObject[] {
  const lengths = [rows, ...listOf(rows)].map((row) => listOf(row).length);
  if (lengths.every((length) => length === size)) return listOf(rows).flatMap(objectsOf);
  throw new InputError(`the grid is not ${size} rows of ${size} cells`);
}

/** An entry of a table, for a key that comes from the input and so may be `constructor`. */
export const lookUp = <Entry>(table: Readonly<Record<string, Entry>>, key: string): Entry | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

const MOST_NAMED = 12;

/** `a, b and c`, cut short if it is long. */
export function briefList(items: readonly string[], most = MOST_NAMED): string {
  const more = items.length - most;
  return listed(more > 0 ? [...items.slice(0, most), counted(more, 'other')] : items);
}

export function refuseUnknown(program: string, names: readonly string[]): void {
  const distinct = [...new Set(names)];
  if (distinct.length === 0) return;
  const [noun, verb] = distinct.length === 1 ? ['constraint', 'is'] : ['constraints', 'are'];
  throw new InputError(`the ${program} ${noun} ${briefList(distinct.map(quote))} ${verb} not supported`);
}
