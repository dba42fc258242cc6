/** Reads what a setter says of a puzzle: its title, its author and its rules in prose. */

import type { Description } from './puzzle.ts';

/** Those of the three that hold text, if any does. A title and an author take one line each. */
export function descriptionIn({
  title,
  author,
  prose,
}: { readonly [Name in keyof Description]?: unknown } = {}): Description | undefined {
  if (!(title || author || prose)) return undefined;
  const texts = Object.entries({ title, author, prose }).flatMap(([name, value]) => {
    const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
    return text ? [[name, name === 'prose' ? text.replace(/\r\n?/g, '\n') : text.replace(/\s+/g, ' ')]] : [];
  });
  return texts.length > 0 ? Object.fromEntries(texts) : undefined;
}
