/** A book's wording as a file. */

import { dump, EVENT_ID, parseEvents } from 'js-yaml';
import { InputError } from '../../runtime/errors.ts';
import { parseYaml } from '../../text/documents/yaml-value.late.ts';
import { isObject } from '../../text/records.ts';
import { printable } from '../../text/wording.ts';
import type { BookWording } from './design.ts';
import { BOOK_PHRASES, FRONT_TEXTS, type Phrasebook } from './wording.ts';

/** JSON is YAML too. The keys and values are for `Phrasebook` to check. */
export function parseWording(text: string, name: string): BookWording {
  const parsed = parseYaml(text);
  if ('problem' in parsed)
    throw new InputError(
      `${name}, line ${parsed.line + 1}: not JSON or YAML: ${printable(parsed.problem)}; text with a colon, or that starts with {, needs quotes`,
    );
  if (parseEvents(text, {}).filter(({ type }) => type === EVENT_ID.DOCUMENT).length > 1)
    throw new InputError(`${name} must be one YAML document, but a line of --- starts another`);
  if (!isObject(parsed.value))
    throw new InputError(`${name} must hold keys with their texts, such as "author: A. Setter"`);
  return parsed.value;
}

const TEMPLATE_HEAD = `# For "print --wording". Under "words", change the text after each colon, and keep what is in {braces}.
# Any line may be left out.
`;

/** YAML with every phrase that these puzzles need, whatever the layout, and with all that is replaced already. */
export function wordingTemplate({ wording, said, replacements }: Phrasebook): string {
  const phrases = [...BOOK_PHRASES, ...said, ...replacements.keys()];
  const template = {
    ...Object.fromEntries(FRONT_TEXTS.map((key) => [key, wording[key] ?? ''])),
    words: Object.fromEntries(phrases.map((english) => [english, replacements.get(english) ?? english])),
  };
  return TEMPLATE_HEAD + dump(template, { lineWidth: -1, forceQuotes: true, quoteStyle: 'double' });
}
