/** One record of JSON Lines or CSV, safe on a terminal and in a spreadsheet whatever text it holds. */

import { printable } from './wording.ts';

/** JSON escapes only the first 32 control codes by itself. */
export function jsonLine(record: object): string {
  const json = JSON.stringify(record).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${json}\n`;
}

export const csvLine = (fields: readonly (string | number | undefined)[]): string =>
  `${fields.map((field) => csvField(String(field ?? ''))).join(',')}\n`;

function csvField(text: string): string {
  if (/^[\w.]*$/.test(text)) return text;
  const inert = defused(printable(text));
  return /[",;]/.test(inert) ? quoted(inert) : inert;
}

/** A spreadsheet would run text that starts like a formula, unless an apostrophe comes first. */
const defused = (text: string): string => text.replace(/^(?=[\s"]*[=+\-@＝＋－＠])/, "'");

const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** A field of the user's own. A negative number stays a number, and line breaks and tabs stay what they are. */
export function keptCsvField(text: string): string {
  if (/^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(text)) return text;
  return /[\n\t]/.test(text) ? quoted(defused(text.replace(/[^\n\t]+/g, printable))) : csvField(text);
}

/** With `keepRecords`, what a puzzle came in. A grid over several lines, YAML's aside, and XML have none. */
export interface SourceRecord {
  readonly format: 'csv' | 'json' | 'line';
  /** As it came, without its line end. A record within a larger JSON value, or from YAML, is written anew as JSON. */
  readonly text: string;
  /** The header line of a table, as it came. */
  readonly header?: string;
  /** Every column or field but the puzzle's, in order. A table may repeat a name, and its values are strings. */
  readonly fields: readonly (readonly [name: string, value: unknown])[];
}

export type JsonObject = Readonly<Record<string, unknown>>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
