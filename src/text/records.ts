/** Records as they are read: what is kept of their source, and tests on their parsed values. */

/** With `keepRecords`, what a puzzle came in. A grid over several lines, YAML's aside, and XML have none. */
export interface SourceRecord {
  readonly format: 'csv' | 'json' | 'line';
  /** As it came, without its line end. A record within a larger JSON value, or from YAML, is written anew as JSON. */
  readonly text: string;
  /** The header line of a table, as it came. */
  readonly header?: string;
  /** Every column or field but the puzzle's, in order. A table may repeat a name, and its values are strings. */
  readonly fields: readonly (readonly [name: string, value: unknown])[];
  /** In a table: the lines since the record above, of which its own come last; and for the last, those below it. */
  readonly lines?: readonly VerbatimLine[];
  readonly linesBelow?: readonly VerbatimLine[];
}

export interface VerbatimLine {
  readonly text: string;
  readonly ending: string;
  readonly isWindows1252: boolean;
}

export type JsonObject = Readonly<Record<string, unknown>>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const MANY_KEYS = 1000;
const manyKeys = new WeakMap<object, readonly string[]>();

/** To list a million keys takes long, so it is done only once. */
export function keysOf(object: object): readonly string[] {
  const keys = manyKeys.get(object) ?? Object.keys(object);
  if (keys.length > MANY_KEYS) manyKeys.set(object, keys);
  return keys;
}

/** A field that is missing, false, or has nothing in it says nothing. */
export const isEmpty = (value: unknown): boolean =>
  !value || (typeof value === 'object' && (Array.isArray(value) ? value : keysOf(value)).length === 0);

export function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(inner, levels - 1));
}

export function jsonIfAny(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
