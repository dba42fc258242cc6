/** Writes one record of JSON Lines or CSV, safe on a terminal and in a spreadsheet whatever text it holds. */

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
