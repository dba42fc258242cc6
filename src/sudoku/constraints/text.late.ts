/**
 * Constraints as header lines say them: a type, and then one or more constraints of it, parted by semicolons.
 *
 *   thermo r1c1 r1c2 r2c2; r4c1 r4c2
 *   arrow bulb=r4c1 r4c2 r3c3
 *   clone groups=r1c1+r1c2/r3c3+r3c4
 *
 * A word without `=` is one of the `cells`. In a value, `+` parts the items of a list and `/` a list of lists.
 * A constraint with text in it is written as its JSON.
 */

import { InputError } from '../../runtime/errors.ts';
import { quote } from '../../text/wording.ts';
import type { Field } from './fields.ts';
import { constraintJson, fieldsOf } from './json.late.ts';
import { type Constraint, constraintTypes } from './registry.late.ts';

const LINE_LENGTH = 100;

export function constraintLines(constraints: readonly Constraint[], size: number): string[] {
  const lines: string[] = [];
  for (const [at, constraint] of constraints.entries()) {
    const json = constraintJson(constraint, size);
    if (fieldsOf(json.type).some(([, { form }]) => form === 'text')) {
      lines.push(asciiJson(json));
      continue;
    }
    const { type, cells = [], ...fields } = { cells: undefined, ...json };
    const text = [
      ...Object.entries(fields).map(([name, value]) => `${name}=${valueText(value)}`),
      ...cells,
    ].join(' ');
    const longer = `${lines.at(-1)}; ${text}`;
    if (text && type === constraints[at - 1]?.type && longer.length <= LINE_LENGTH)
      lines[lines.length - 1] = longer;
    else lines.push(`${type} ${text}`.trimEnd());
  }
  return lines;
}

/** The reader of lines would take some other characters for the ones that they look like. */
const asciiJson = (value: object): string =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

function valueText(value: unknown): string {
  if (!Array.isArray(value)) return String(value);
  return value.map(valueText).join(value.some(Array.isArray) ? '/' : '+');
}

/** The JSON of the constraints on a line, which may also be that JSON itself. It is not yet checked. */
export function parseConstraintLine(line: string): unknown[] {
  if (/^[{[]/.test(line)) {
    try {
      return [JSON.parse(line)].flat();
    } catch {
      throw new InputError(`the JSON of a constraint is damaged: ${quote(line)}`);
    }
  }
  const [name] = line.split(/[\s;]/, 1);
  const type = constraintTypes().find((known) => known === name);
  if (!type) return [{ type: name }];
  const forms = new Map(fieldsOf(type).map(([field, { form }]) => [field, form]));
  return line
    .slice(name.length)
    .replace(/;$/, '')
    .split(';')
    .map((text) => {
      const words = text.match(/\S+/g) ?? [];
      const cells = words.filter((word) => !word.includes('='));
      const fields = words
        .filter((word) => word.includes('='))
        .map((word) => {
          const field = word.slice(0, word.indexOf('='));
          return [field, parseValue(word.slice(field.length + 1), forms.get(field))] as const;
        });
      const entries = [
        ['type', type] as const,
        ...fields,
        ...(cells.length > 0 ? [['cells', cells] as const] : []),
      ];
      const repeated = entries.find(([field], at) => entries.findIndex(([other]) => other === field) < at);
      if (repeated) throw new InputError(`a ${type} constraint has ${quote(repeated[0])} twice`);
      return Object.fromEntries<unknown>(entries);
    });
}

function parseValue(text: string, form?: Field['form']): unknown {
  const single = (word: string): unknown =>
    /^(-?(0|[1-9]\d*)|true|false)$/.test(word) ? JSON.parse(word) : word;
  const list = (items: string): unknown[] => items.split('+').map(single);
  if (form === 'text') return text;
  if (form === 'groups' || form === 'digit-pairs') return text === '' ? [] : text.split('/').map(list);
  return form === 'cells' || form === 'digits' || form === 'numbers' ? list(text) : single(text);
}

/** Tells a header from a comment that happens to start with the same word. */
export function isConstraintLine(line: string): boolean {
  return /^[{[]|=|r\d+c\d|^[a-z-]+$/i.test(line) && line !== 'none';
}
