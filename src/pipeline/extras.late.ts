/** What `--keep`, `--check` and `--stats` add to the records of any command. */

import type { Item } from '../sudoku/batch.ts';
import type { Answer } from '../sudoku/engines/solve.ts';
import { SETTING_FIELDS } from '../sudoku/input/json/record.ts';
import { checkStatedSolution, type SolutionCheck } from '../sudoku/input/stated-solution.ts';

export interface RecordExtras {
  readonly keep?: boolean;
  readonly check?: boolean;
  readonly stats?: boolean;
  /** The command's own fields that only some of its records have. A kept field never takes such a name. */
  readonly reserved?: readonly string[];
}

export type KeptField = readonly [name: string, value: unknown];

const COMMON_FIELDS = ['index', 'line', 'puzzle', 'verdict', 'solution', 'message', 'diagnosis'];
const STATS_COLUMNS = ['nodes', 'guesses', 'prunings'] as const;
const PREFIX = 'input_';

/** An unreadable puzzle has nothing to check a solution against. */
export function checkOf({ entry }: Item, answer: Answer | undefined): SolutionCheck | undefined {
  return entry.kind === 'puzzle' ? checkStatedSolution(entry, answer) : undefined;
}

export function withExtras<Result extends object>(
  record: Result,
  item: Item,
  answer: Answer | undefined,
  { keep, check, stats, reserved = [] }: RecordExtras,
): Result {
  const checked = check && checkOf(item, answer);
  const own = {
    ...record,
    ...(checked && { check: checked.outcome }),
    ...(stats && answer?.stats && { stats: answer.stats }),
  };
  if (!keep) return own;
  const isOurs = ([name, value]: KeptField): boolean =>
    SETTING_FIELDS.includes(name) && JSON.stringify(value) === JSON.stringify(Reflect.get(own, name));
  const fields = keptFields(item).filter((field) => !isOurs(field));
  const asked = [...(check ? ['check'] : []), ...(stats ? ['stats'] : [])];
  const taken = [...COMMON_FIELDS, ...asked, ...reserved, ...Object.keys(own)];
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
export function extraValues(
  item: Item,
  answer: Answer | undefined,
  { check, stats }: RecordExtras,
): (string | number)[] {
  return [
    ...(check ? [checkOf(item, answer)?.outcome ?? ''] : []),
    ...(stats ? STATS_COLUMNS.map((name) => answer?.stats?.[name] ?? '') : []),
  ];
}

/** All that a puzzle's record holds besides the puzzle. A line has no names for its parts, and so is kept whole. */
export function keptFields({ entry: { record } }: Pick<Item, 'entry'>): readonly KeptField[] {
  if (!record) return [];
  const { format, text, fields } = record;
  if (format === 'line') return /\S[\s,;:|#]+\S/.test(text) ? [[`${PREFIX}text`, text]] : [];
  if (format === 'csv') return fields;
  return fields.map(([name, value]) => [
    name,
    isRounded(value) ? (digitsOf(name, value, text) ?? value) : value,
  ]);
}

const isRounded = (value: unknown): value is number =>
  Number.isInteger(value) && !Number.isSafeInteger(value);

/** A 64-bit id does not fit a number, so its digits are taken from the text of the record. */
function digitsOf(name: string, rounded: number, json: string): string | undefined {
  const members = [...json.matchAll(/("(?:[^"\\]|\\.)*")(?:\s*:\s*(-?\d+)(?![\d.e]))?/gi)];
  return members.find(([, key, digits]) => key === JSON.stringify(name) && Number(digits) === rounded)?.[2];
}

/** Puts a prefix before each name that is taken, in either case, or that repeats, until it is free. */
export function freeNames(names: readonly string[], taken: readonly string[]): string[] {
  const keyOf = (name: string): string => name.trim().toLowerCase();
  const used = new Set(taken.map(keyOf));
  const wanted = new Set(names.map(keyOf));
  return names.map((name) => {
    let free = name;
    while (used.has(keyOf(free)) || (free !== name && wanted.has(keyOf(free)))) free = PREFIX + free;
    used.add(keyOf(free));
    return free;
  });
}
