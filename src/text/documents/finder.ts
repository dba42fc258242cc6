/** Finds the puzzles in a JSON or YAML value: by the path of `--field`, or else by their names and their looks. */

import type { Pausable } from '../../runtime/pausable.ts';
import { isObject, type JsonObject, keysOf, type SourceRecord } from '../records.ts';
import { quote } from '../wording.ts';
import type { BlockHost, DataRecord, FieldScope, PuzzleLooks } from './format.ts';

export interface ParsedDocument {
  readonly value: unknown;
  /** The line, from 0, on which a member of an array or an object starts. */
  readonly lineOf?: (container: object, key: string | number) => number | undefined;
  /** As it came, if that is JSON. */
  readonly text?: string;
}

export interface SyntaxProblem {
  readonly problem: string;
  /** From 0. */
  readonly line: number;
}

/** Where a value stands. Its `row` is what is kept of it: the nearest record, or a pair with its solution. */
interface ValuePlace {
  readonly line: number;
  readonly row: unknown;
  readonly scope?: FieldScope;
  /** The record that has the value as its only puzzle. */
  readonly fields?: JsonObject;
}

/** So many records take a few milliseconds. */
const RECORDS_PER_STEP = 1024;

export class RecordFinder {
  private readonly looks: PuzzleLooks;

  constructor(
    private readonly host: BlockHost,
    private readonly document: ParsedDocument,
    private readonly firstLine: number,
  ) {
    this.looks = host.game.looks;
  }

  /** Gives the game every record. */
  *read(): Pausable<void> {
    let count = 0;
    for (const record of this.records()) {
      this.host.game.readRecord(record);
      if (++count % RECORDS_PER_STEP === 0) yield 'paused';
    }
  }

  records(): Iterable<DataRecord> {
    const { value } = this.document;
    const place = { line: this.firstLine, row: value };
    const { field } = this.host.options;
    return field === undefined ? this.search(value, place) : this.follow(value, field, place);
  }

  private *follow(value: unknown, path: string, place: ValuePlace): Generator<DataRecord, void> {
    const step = firstStep(value, path);
    if (step) {
      const { key, rest } = step;
      const fields = isObject(value) ? value : undefined;
      const scope = fields ? { fields, holders: [key], outer: place.scope } : place.scope;
      const inner = (value as JsonObject)[key];
      const next = { ...place, scope, fields };
      yield* rest === undefined ? this.search(inner, next) : this.follow(inner, rest, next);
    } else if (this.isList(value) && !/^-?\d+(?:\.|$)/.test(path)) {
      for (const at of value.keys()) yield* this.follow(value[at], path, this.placeIn(value, at, place));
    } else {
      yield this.recordOf(value, { ...place, scope: undefined }, missingField(path, value));
    }
  }

  private *search(value: unknown, place: ValuePlace): Generator<DataRecord, void> {
    if (this.isRecord(value)) {
      yield* this.searchRecord(value, place);
    } else if (this.isList(value)) {
      for (const at of value.keys())
        yield* this.search(this.withoutSolution(value[at]), this.placeIn(value, at, place));
    } else {
      yield this.recordOf(value, place);
    }
  }

  private *searchRecord(fields: JsonObject, { line, scope: outer }: ValuePlace): Generator<DataRecord, void> {
    const holders = this.holdersIn(fields);
    const place = { line, row: fields, fields, scope: { fields, holders, outer } };
    const isCollection = (key: string): boolean =>
      /^\d+$/.test(key) || this.isList(fields[key]) || isObject(fields[key]);
    if (holders.length === 0) {
      const problem = `the object has no "${this.looks.ownFields[0]}" field, and no other that holds a grid`;
      const record = this.recordOf(fields, place, `${problem}; name the right one with --field`);
      yield { ...record, lacksCells: this.looks.isBarePuzzle?.(fields) };
    } else if (holders.length === 1 && !isCollection(holders[0])) {
      yield* this.search(fields[holders[0]], place);
    } else if (holders.every(isCollection)) {
      for (const key of holders) {
        const own = this.placeIn(fields, key, place);
        yield* this.search(fields[key], holders.length === 1 ? { ...place, line: own.line } : own);
      }
    } else {
      yield this.recordOf(fields, place, severalHolders(holders));
    }
  }

  /** The fields of a record that hold puzzles. Ours has a field for that; in other people's they go by their looks. */
  holdersIn(record: JsonObject): string[] {
    const { looks } = this;
    const own = looks.ownFields.find((name) => record[name] !== undefined);
    if (own !== undefined && !this.isTitle(record[own])) return [own];
    const holders = keysOf(record).filter(
      (key) => !looks.isRuleField(key) && !looks.isSolutionField(key) && this.containsPuzzle(record[key]),
    );
    if (holders.length === 0) return own === undefined ? [] : [own];
    const primary = holders.length > 1 ? holders.filter((key) => !looks.isSecondary(record[key])) : holders;
    return primary.length > 0 ? primary : holders;
  }

  containsPuzzle(value: unknown): boolean {
    if (this.looks.isPuzzle(value)) return true;
    if (this.isRecord(value)) return this.holdersIn(value).length > 0;
    return this.isList(value) && value.some((item) => this.containsPuzzle(item));
  }

  /** As in `{"puzzle": "Monday", "grid": ...}`. */
  private isTitle(value: unknown): boolean {
    if (typeof value !== 'string') return !Array.isArray(value);
    return /\p{L}[a-z]{2}|^\d{1,8}$/u.test(value) && !this.looks.isPuzzle(value);
  }

  private isList(value: unknown): value is unknown[] {
    return Array.isArray(value) && !this.looks.isOnePuzzle(value);
  }

  private isRecord(value: unknown): value is JsonObject {
    return isObject(value) && !this.looks.isOnePuzzle(value);
  }

  /** The puzzle of a list such as `[puzzle, solution]`, which is how a table's row is written. Else the value itself. */
  private withoutSolution(value: unknown): unknown {
    if (!Array.isArray(value) || value.length !== 2) return value;
    const unsolved = value.filter((item) => !this.looks.isSecondary(item));
    return unsolved.length === 1 && !this.isList(unsolved[0]) ? unsolved[0] : value;
  }

  private placeIn(container: object, key: string | number, { line, scope }: ValuePlace): ValuePlace {
    const offset = this.document.lineOf?.(container, key);
    return {
      line: offset === undefined ? line : this.firstLine + offset,
      row: Reflect.get(container, key),
      scope,
    };
  }

  private recordOf(cells: unknown, { line, row, fields, scope }: ValuePlace, problem?: string): DataRecord {
    if (!this.host.options.keepRecords) return { format: 'json', line, cells, fields, scope, problem };
    const partner = row !== cells && Array.isArray(row) ? row.find((item) => item !== cells) : undefined;
    return {
      format: 'json',
      line,
      cells,
      fields,
      scope,
      problem,
      partner,
      source: this.sourceOf(row, cells),
    };
  }

  private sourceOf(row: unknown, cells: unknown): SourceRecord {
    const text = (row === this.document.value && this.document.text) || JSON.stringify(row);
    const fields = this.isRecord(row) ? Object.entries(row) : [];
    const holders = fields.filter(([, value]) => value === cells);
    const holder = holders.find(([name]) => this.looks.ownFields.includes(name)) ?? holders[0];
    return { format: 'json', text, fields: fields.filter((field) => field !== holder) };
  }
}

/** The member that a path starts with. A key may hold dots, its case need not match, and -1 is a list's last item. */
export function firstStep(value: unknown, path: string): { key: string; rest?: string } | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const names = path.split('.');
  for (let count = names.length; count > 0; count--) {
    const name = names.slice(0, count).join('.');
    const key = Array.isArray(value) ? indexCalled(name, value) : keyCalled(name, value);
    if (key !== undefined)
      return { key, rest: count < names.length ? names.slice(count).join('.') : undefined };
  }
  return undefined;
}

function indexCalled(name: string, { length }: readonly unknown[]): string | undefined {
  const index = name.startsWith('-') ? length + Number(name) : Number(name);
  return /^-?\d+$/.test(name) && index >= 0 && index < length ? String(index) : undefined;
}

const keyCalled = (name: string, record: object): string | undefined =>
  Object.hasOwn(record, name) ? name : keysOf(record).find((key) => key.toLowerCase() === name.toLowerCase());

const someOf = (names: readonly string[]): string =>
  names.slice(0, 8).map(quote).join(', ') + (names.length > 8 ? ', ...' : '');

export function missingField(path: string, value: unknown): string {
  const others = isObject(value) && keysOf(value).length > 0 ? `, only ${someOf(keysOf(value))}` : '';
  return `--field leads nowhere: there is no ${quote(path.split('.')[0])}${others}`;
}

export const severalHolders = (names: readonly string[]): string =>
  `several fields hold a grid (${someOf(names)}); name the right one with --field`;

/** For a parser that knows where in the text each member starts. */
export class MemberLines {
  private readonly offsets = new Map<object, Map<string | number, number>>();
  private readonly lineStarts: number[];

  constructor(text: string) {
    this.lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  /** To note the line of every cell would take most of the memory, so short values are left out. */
  note(container: object, key: string | number, value: unknown, offset: number): void {
    const isCell = typeof value === 'string' ? value.length < 4 : typeof value !== 'object' || value === null;
    if (isCell && !this.offsets.has(container)) return;
    this.offsets.set(container, (this.offsets.get(container) ?? new Map()).set(key, offset));
  }

  readonly lineOf = (container: object, key: string | number): number | undefined => {
    const offset = this.offsets.get(container)?.get(key);
    return offset === undefined ? undefined : this.lineAt(offset);
  };

  lineAt(offset: number): number {
    let [low, high] = [0, this.lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.lineStarts[middle] <= offset) low = middle;
      else high = middle;
    }
    return low;
  }
}
