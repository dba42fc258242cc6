/** Finds the puzzles in a JSON value. */

import { Fault } from '../../../runtime/errors.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import { isObject, type JsonObject } from '../../../text/records.ts';
import { quote } from '../../../text/wording.ts';
import { isPauseDue } from '../block.ts';
import type { ReadContext } from '../context.ts';
import { isEncoded, isEncodedObject, isShortLink, readEncodedObject } from '../decode.ts';
import type { ReadOutcome, RecordDraft } from '../entry.ts';
import { isSolutionColumn, isSolutionName } from '../field-names.ts';
import { isPlainPuzzle } from '../plain-run.ts';
import { withSavedProgress } from '../saved-game.ts';
import { areClassic, combineSettings, type PuzzleSettings, SETTING_FIELDS } from '../settings.ts';
import { withCandidates } from './candidates.ts';
import { COMMON_FIELDS } from './constraints.ts';
import { isDictionary, isGridArray, looksLikeGrid, readGridValue } from './grids.ts';
import type { Parsed } from './parse.ts';
import { settingsOfRecord } from './record.ts';
import { keysOf } from './value.ts';

const NO_HOLDER = new Fault('the object has no "puzzle" field, and no other that holds a grid');

const isList = (value: unknown): value is unknown[] => Array.isArray(value) && !isGridArray(value);

const isRecord = (value: unknown): value is JsonObject => isObject(value) && !isDictionary(value);

/** Most records are a classic puzzle and its description, and need no search for holders or constraints. */
const isBareRecord = (value: unknown): value is { puzzle: string } =>
  isObject(value) &&
  isPlainPuzzle(value.puzzle) &&
  value.verdict !== 'invalid' &&
  keysOf(value).every((key) => key === 'puzzle' || COMMON_FIELDS.has(key));

function* containsPuzzle(value: unknown): Pausable<boolean> {
  if (isPauseDue()) yield 'paused';
  if (isPlainPuzzle(value) || looksLikeGrid(value)) return true;
  if (isRecord(value)) return isEncodedObject(value) || (yield* holdersIn(value)).length > 0;
  for (const item of isList(value) ? value : []) if (yield* containsPuzzle(item)) return true;
  return false;
}

/** The fields of a record that hold puzzles. Ours has `puzzle`; in other people's they are found by their looks. */
function* holdersIn(record: JsonObject): Pausable<string[]> {
  const { puzzle } = record;
  const isTitle = typeof puzzle === 'string' && /\p{L}[a-z]{2}|^\d{1,8}$/u.test(puzzle) && !isEncoded(puzzle);
  if (Array.isArray(puzzle) || (typeof puzzle === 'string' && !isTitle)) return ['puzzle'];
  const holders: string[] = [];
  for (const key of keysOf(record)) {
    if (SETTING_FIELDS.includes(key) || isSolutionName(key)) continue;
    if (yield* containsPuzzle(record[key])) holders.push(key);
  }
  if (holders.length === 0) return puzzle === undefined ? [] : ['puzzle'];
  const unsolved: string[] = [];
  for (const key of holders) {
    if (holders.length === 1 || !(isFullGrid(record[key]) || isShortLink(record[key]))) unsolved.push(key);
    if (isPauseDue()) yield 'paused';
  }
  return unsolved.length > 0 ? unsolved : holders;
}

const holdsCollection = (record: JsonObject, key: string): boolean =>
  /^\d+$/.test(key) || isList(record[key]) || isRecord(record[key]);

/** Whether a value holds puzzles, and leaves no doubt which they are. */
export function* hasClearPuzzle(value: unknown): Pausable<boolean> {
  if (!isRecord(value)) return yield* containsPuzzle(value);
  const holders = yield* holdersIn(value);
  if (holders.length === 1) return yield* containsPuzzle(value[holders[0]]);
  return holders.length > 0 && holders.every((key) => holdsCollection(value, key));
}

function isFullGrid(value: unknown): boolean {
  if (isPlainPuzzle(value)) return !/[.0]/.test(value);
  const reading = looksLikeGrid(value) ? readGridValue(value, {}) : undefined;
  return reading !== undefined && !(reading instanceof Fault) && !reading.clues.includes(0);
}

/** The puzzle of a list such as `[puzzle, solution]`, which is how a table's row is written. Else the value itself. */
function withoutSolution(value: unknown): unknown {
  if (!Array.isArray(value) || value.length !== 2) return value;
  const unsolved = value.filter((item) => !isFullGrid(item));
  return unsolved.length === 1 && !isList(unsolved[0]) ? unsolved[0] : value;
}

export class PuzzleFinder {
  constructor(
    private readonly parsed: Parsed,
    private readonly firstLine: number,
    private readonly context: ReadContext,
    /** The whole value as it came, if records are kept. */
    private readonly text?: string,
  ) {}

  /** `said` is what the records around the value say, and `row` is the nearest, or a pair with its solution. */
  *visit(value: unknown, line: number, said: PuzzleSettings, row: unknown = value): Pausable<void> {
    if (isPauseDue()) yield 'paused';
    if (isBareRecord(value)) {
      this.visitGrid(value.puzzle, line, combineSettings(this.context.settings, said), value);
    } else if (isRecord(value)) {
      yield* this.visitRecord(value, line, said);
    } else if (isList(value)) {
      for (const [index, item] of value.entries())
        yield* this.visit(withoutSolution(item), this.lineOf(value, index) ?? line, said, item);
    } else {
      this.visitGrid(value, line, combineSettings(this.context.settings, said), row);
    }
  }

  private visitGrid(value: unknown, line: number, settings: PuzzleSettings, row: unknown): void {
    const { candidates: marks, progress } = isObject(row) ? row : ({} as JsonObject);
    if (isPlainPuzzle(value) && areClassic(settings) && !marks && !progress) {
      this.context.addPlain(line, value);
      return;
    }
    const reading = settings.fault ?? readGridValue(value, settings);
    const puzzle = reading instanceof Fault ? reading : withCandidates(reading, marks);
    this.add(
      line,
      value,
      puzzle instanceof Fault ? puzzle : withSavedProgress(puzzle, progress),
      row,
      settings,
    );
  }

  private *visitRecord(record: JsonObject, line: number, said: PuzzleSettings): Pausable<void> {
    if (isEncodedObject(record)) {
      this.add(line, record, readEncodedObject(record, combineSettings(this.context.settings, said)));
      return;
    }
    const holders = yield* holdersIn(record);
    const settings = combineSettings(yield* settingsOfRecord(record, holders), said);
    const isCollection = (key: string): boolean => holdsCollection(record, key);
    if (holders.length === 0) {
      this.add(line, record, settings.fault ?? NO_HOLDER);
    } else if (holders.length === 1 || holders.every(isCollection)) {
      for (const key of holders) {
        const start = (isCollection(key) ? this.lineOf(record, key) : undefined) ?? line;
        yield* this.visit(record[key], start, settings, holders.length === 1 ? record : record[key]);
      }
    } else {
      const names = holders.slice(0, 4).map(quote).join(', ');
      const message = `several fields hold a grid (${names}); name the one to solve "puzzle"`;
      this.add(line, record, new Fault(message));
    }
  }

  private lineOf(container: object, key: string | number): number | undefined {
    const line = this.parsed.lineOf(container, key);
    return line === undefined ? undefined : this.firstLine + line;
  }

  private add(
    line: number,
    value: unknown,
    reading: ReadOutcome,
    row = value,
    settings?: PuzzleSettings,
  ): void {
    const echo = !(reading instanceof Fault) ? '' : typeof value === 'string' ? value : JSON.stringify(value);
    const draft = this.context.settings.keepRecords ? this.draftOf(value, row) : undefined;
    this.context.add(line, echo, reading, { settings, draft });
  }

  private draftOf(value: unknown, row: unknown): RecordDraft {
    const text = (row === this.parsed.value && this.text) || JSON.stringify(row);
    if (!isRecord(row)) {
      const solution = row !== value && Array.isArray(row) ? row.find((item) => item !== value) : undefined;
      return { format: 'json', text, fields: [], solution };
    }
    const all = Object.entries(row);
    const holder = row.puzzle === value ? 'puzzle' : all.find(([, field]) => field === value)?.[0];
    const fields = all.filter(([name]) => name !== holder);
    const [, solution] =
      fields.find(([name, field]) => isSolutionColumn(name) && typeof field !== 'number') ??
      fields.find(([, field]) => isFullGrid(field)) ??
      [];
    return { format: 'json', text, fields, solution };
  }
}
