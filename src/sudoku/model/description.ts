/** Reads what a setter says of a puzzle: its title, its author and its rules in prose. */

import type { Description } from './puzzle.ts';

/** Those of the three that hold text, if any does. A title and an author take one line each. */
export function descriptionIn({
  title,
  author,
  prose,
}: { readonly [Name in keyof Description]?: unknown } = {}): Description | undefined {
  if (!(title || author || prose)) return undefined;
  const description: Record<string, string> = {};
  for (const [name, value] of Object.entries({ title, author, prose })) {
    const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
    if (text) description[name] = name === 'prose' ? text.replace(/\r\n?/g, '\n') : text.replace(/\s+/g, ' ');
  }
  return Object.keys(description).length > 0 ? description : undefined;
}
