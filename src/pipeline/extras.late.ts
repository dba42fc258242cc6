/** What `--keep`, `--check` and `--stats` add to the records of any command. */

import type { SourceEntry } from './batch.ts';
import type { Game, GameTypes, RecordExtras } from './game.ts';

export type KeptField = readonly [name: string, value: unknown];

const STATS_COLUMNS = ['nodes', 'guesses', 'prunings'] as const;
const PREFIX = 'input_';
/** Beyond this the prefix gets a number, or a name that a table has thousands of times would fill megabytes. */
const MOST_PREFIXES = 8;

export function withExtras<T extends GameTypes, Result extends object>(
  game: Game<T>,
  record: Result,
  item: T['Item'],
  answer: T['Answer'] | undefined,
  { keep, check, stats, reserved = [] }: RecordExtras,
): Result {
  const checked = check && game.extras?.check(item, answer);
  const own = {
    ...record,
    ...(checked && { check: checked.outcome }),
    ...(stats && answer?.stats && { stats: answer.stats }),
  };
  if (!keep) return own;
  const { fields: common = [], settings = [], descriptions = [] } = game.extras ?? {};
  const isOurs = ([name, value]: KeptField): boolean =>
    settings.includes(name) && JSON.stringify(value) === JSON.stringify(Reflect.get(own, name));
  const fields = keptFields(item.entry).filter((field) => !isOurs(field));
  const asked = [...(check ? ['check'] : []), ...(stats ? ['stats'] : [])];
  const taken = [
    ...common,
    ...asked,
    ...reserved,
    ...Object.keys(own).filter((name) => !descriptions.includes(name)),
  ];
  const names = freeNames(
    fields.map(([name]) => name),
    taken,
  );
  return { ...own, ...Object.fromEntries(fields.map(([, value], at) => [names[at], value])) };
}

export function extraColumns({ check, stats }: RecordExtras): string[] {
  return [...(check ? ['check'] : []), ...(stats ? STATS_COLUMNS : [])];
}

/** The values under `extraColumns`. */
export function extraValues<T extends GameTypes>(
  game: Game<T>,
  item: T['Item'],
  answer: T['Answer'] | undefined,
  { check, stats }: RecordExtras,
): (string | number)[] {
  return [
    ...(check ? [game.extras?.check(item, answer)?.outcome ?? ''] : []),
    ...(stats ? STATS_COLUMNS.map((name) => answer?.stats?.[name] ?? '') : []),
  ];
}

/** All that a puzzle's record holds besides the puzzle. A line has no names for its parts, and so is kept whole. */
export function keptFields({ record }: SourceEntry): readonly KeptField[] {
  if (!record) return [];
  const { format, text, fields } = record;
  if (format === 'line') return /\S[\s,;:|#]+\S/.test(text) ? [[`${PREFIX}text`, text]] : [];
  if (format === 'csv') return fields;
  if (!fields.some(([, value]) => isRounded(value))) return fields;
  const exact = exactDigits(text);
  return fields.map(([name, value]) => [
    name,
    isRounded(value) ? (exact.get(`${JSON.stringify(name)}:${value}`) ?? value) : value,
  ]);
}

const isRounded = (value: unknown): value is number =>
  Number.isInteger(value) && !Number.isSafeInteger(value);

/** A 64-bit id does not fit a number, so its digits are taken from the text of the record. Keys are `"name":rounded`. */
function exactDigits(json: string): Map<string, string> {
  const members = [...json.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(?:\s*:\s*(-?\d+)(?![\d.e]))?/gi)];
  return new Map(members.reverse().map(([, key, digits]) => [`${key}:${Number(digits)}`, digits]));
}

const withPrefixes = (name: string, count: number): string =>
  count > MOST_PREFIXES ? `${PREFIX}${count}_${name}` : PREFIX.repeat(count) + name;

/** Puts a prefix before each name that is taken, in either case, or that repeats, until it is free. */
export function freeNames(names: readonly string[], taken: readonly string[]): string[] {
  const keyOf = (name: string): string => name.trim().toLowerCase();
  const used = new Set(taken.map(keyOf));
  const wanted = new Set(names.map(keyOf));
  /** How many prefixes each name got last, since fewer need not be tried again. */
  const counts = new Map<string, number>();
  return names.map((name) => {
    let free = name;
    while (used.has(keyOf(free)) || (free !== name && wanted.has(keyOf(free)))) {
      const stem = keyOf(PREFIX + name);
      const count = (counts.get(stem) ?? 0) + 1;
      counts.set(stem, count);
      free = withPrefixes(name, count);
    }
    used.add(keyOf(free));
    return free;
  });
}
