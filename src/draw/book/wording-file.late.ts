/** A book's wording as a file. */

import { dump, EVENT_ID, getScalarValue, parseEvents, SCALAR_STYLE } from 'js-yaml';
import { InputError } from '../../runtime/errors.ts';
import { parseYaml } from '../../text/documents/yaml-value.late.ts';
import { isObject } from '../../text/records.ts';
import { printable } from '../../text/wording.ts';
import type { BookWording } from './design.ts';
import { BOOK_PHRASES, FRONT_TEXTS, type Phrasebook } from './wording.ts';

export interface WordingFile {
  readonly wording: BookWording;
  /** `words.yaml, line 3`. */
  placeOf(key: string): string;
}

/** What follows a text without quotes, or its key, if a `#` was meant as a number sign. */
const NUMBER_SIGN = /^:?[ \t]+#(?:[^\s#]| *[\d{])/;

/** JSON is YAML too. The keys and values are for `Phrasebook` to check. */
export function parseWording(text: string, name: string): WordingFile {
  const parsed = parseYaml(text);
  if ('problem' in parsed) {
    const problem = /duplicate/.test(parsed.problem)
      ? 'this key has been given before; keep one of the two'
      : `not JSON or YAML: ${printable(parsed.problem)}; text with a colon, or that starts with {, needs quotes`;
    throw new InputError(`${name}, line ${parsed.line + 1}: ${problem}`);
  }
  const events = parseEvents(text, {});
  if (events.filter(({ type }) => type === EVENT_ID.DOCUMENT).length > 1)
    throw new InputError(`${name} must be one YAML document, but a line of --- starts another`);
  if (!isObject(parsed.value))
    throw new InputError(`${name} must hold keys with their texts, such as "author: A. Setter"`);

  const scalars = events
    .filter((event) => event.type === EVENT_ID.SCALAR)
    .filter(({ valueStart }) => valueStart >= 0);
  const place = (offset: number): string => `${name}, line ${text.slice(0, offset).split('\n').length}`;
  const cut = scalars.find(
    ({ style, valueEnd }) => style === SCALAR_STYLE.PLAIN && NUMBER_SIGN.test(text.slice(valueEnd)),
  );
  if (cut)
    throw new InputError(`${place(cut.valueEnd)}: # starts a comment in YAML, so text with a # needs quotes`);
  return {
    wording: parsed.value,
    placeOf(key) {
      const found = scalars.find(
        (scalar) => getScalarValue(text, scalar) === key && /^["']?\s*:/.test(text.slice(scalar.valueEnd)),
      );
      return found ? place(found.valueStart) : name;
    },
  };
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
