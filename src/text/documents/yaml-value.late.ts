/** The value of a YAML document, as the same in JSON would be. */

import {
  constructFromEvents,
  defineMappingTag,
  defineScalarTag,
  defineSequenceTag,
  EVENT_ID,
  FAILSAFE_SCHEMA,
  getScalarValue,
  mergeTag,
  NOT_RESOLVED,
  parseEvents,
  type TagDefinition,
  YAMLException,
  type Event as YamlEvent,
} from 'js-yaml';
import { MAX_NESTING } from '../limits.ts';
import { MemberLines, type ParsedDocument, type SyntaxProblem } from './finder.ts';

const scalarTag = (name: string, pattern: RegExp, value: (text: string) => unknown): TagDefinition =>
  defineScalarTag(`tag:yaml.org,2002:${name}`, {
    implicit: true,
    resolve: (text) => (pattern.test(text) ? value(text) : NOT_RESOLVED),
    identify: () => false,
  });

/** A number of four digits or more may be a row of the grid, so it stays text. */
const SCHEMA = /* @__PURE__ */ FAILSAFE_SCHEMA.withTags(
  scalarTag('null', /^(?:~|null|)$/i, () => null),
  scalarTag('bool', /^(?:true|yes|false|no)$/i, (text) => /^[ty]/i.test(text)),
  scalarTag('int', /^-?(?:0|[1-9]\d{0,2})$/, Number),
  scalarTag('float', /^-?(?:0|[1-9]\d{0,2})\.\d\d?$/, Number),
  mergeTag,
  ...['binary', 'timestamp'].map((name) =>
    defineScalarTag(`tag:yaml.org,2002:${name}`, { resolve: (text) => text, identify: () => false }),
  ),
  defineMappingTag<unknown[]>('tag:yaml.org,2002:set', {
    create: () => [],
    addPair: (items, key) => {
      items.push(key);
      return '';
    },
    has: () => false,
    keys: () => [],
    get: () => undefined,
    identify: () => false,
  }),
  defineSequenceTag<unknown[]>('tag:yaml.org,2002:python/tuple', {
    create: () => [],
    addItem: (items, item) => void items.push(item),
    identify: () => false,
  }),
);

/** Aliases may make a document hold this many values more than its text could. */
const MOST_REPEATED_VALUES = 5_000_000;

export function parseYaml(
  source: string,
): ParsedDocument | (SyntaxProblem & { readonly isPastLimit: boolean }) {
  try {
    const events = parseEvents(source, { maxDepth: MAX_NESTING });
    const [value] = constructFromEvents(events, { source, schema: SCHEMA });
    const hasAliases = events.some(({ type }) => type === EVENT_ID.ALIAS);
    if (hasAliases && budgetLeft(value, source.length + MOST_REPEATED_VALUES, MAX_NESTING) < 0)
      return { problem: 'its aliases repeat too much', line: 0, isPastLimit: true };
    return { value, lineOf: linesOfMembers(source, events, value).lineOf };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const isPastLimit = error.reason.includes('maxDepth');
    const problem = isPastLimit ? `it is nested more than ${MAX_NESTING} levels deep` : error.reason;
    return { problem, line: error.mark?.line ?? 0, isPastLimit };
  }
}

/** Takes one from the budget for each value. It ends below zero for a value that is too deep, or holds itself. */
function budgetLeft(value: unknown, budget: number, depth: number): number {
  if (typeof value !== 'object' || value === null) return budget - 1;
  if (depth === 0 || budget < 0) return -1;
  return Object.values(value).reduce<number>((left, inner) => budgetLeft(inner, left, depth - 1), budget - 1);
}

/** Walks the events beside the value that was made of them. In a mapping, keys and values alternate. */
function linesOfMembers(source: string, events: readonly YamlEvent[], root: unknown): MemberLines {
  const lines = new MemberLines(source);
  const open: { container: object; isMapping: boolean; count: number; key?: string }[] = [];
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) {
      open.push({ container: [root], isMapping: false, count: 0 });
    } else if (event.type === EVENT_ID.POP) {
      open.pop();
    } else {
      const parent = open[open.length - 1];
      const isKey = parent.isMapping && parent.count % 2 === 0;
      if (isKey) parent.key = event.type === EVENT_ID.SCALAR ? getScalarValue(source, event) : '';
      const key = parent.key ?? parent.count;
      const value = isKey ? undefined : Reflect.get(parent.container, key);
      const start =
        'start' in event ? event.start : 'valueStart' in event ? event.valueStart : event.anchorStart;
      if (!isKey && start >= 0) lines.note(parent.container, key, value, start);
      parent.count++;
      if ('start' in event)
        open.push({ container: Object(value), isMapping: event.type === EVENT_ID.MAPPING, count: 0 });
    }
  }
  return lines;
}
