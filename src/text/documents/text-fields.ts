/** The fields of CSV and XML, which are all text, as JSON would have them. */

import { MAX_NESTING } from '../limits.ts';
import { plainText } from '../lookalikes.ts';
import { isDeeperThan, jsonIfAny } from '../records.ts';

export function typedField(field: string): unknown {
  const text = plainText(field).trim();
  if (text.length <= 20) {
    if (/^\d{1,9}(?:\.\d+)?$/.test(text)) return Number(text);
    if (/^(?:true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  }
  if (text[0] !== '[' && text[0] !== '{') return text;
  const value = jsonIfAny(field);
  return value === undefined || isDeeperThan(value, MAX_NESTING) ? text : value;
}

/** The values of a name that repeats make a list. */
export function addField(fields: Record<string, unknown>, name: string, value: unknown): void {
  const earlier = fields[name];
  if (earlier === undefined) fields[name] = value;
  else if (Array.isArray(earlier)) earlier.push(value);
  else fields[name] = [earlier, value];
}
