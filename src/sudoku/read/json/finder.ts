/** Finds the puzzles in a JSON value. */

import type { ReadContext } from '../context.ts';
import { isEncodedObject, readEncodedObject } from '../decode.ts';
import type { Reading } from '../entry.ts';
import { Fault, quote } from '../fault.ts';
import { isSolutionName } from '../field.ts';
import { isPlainPuzzle } from '../plain-run.ts';
import { areClassic, combineSettings, type PuzzleSettings } from '../settings.ts';
import { withCandidates } from './candidates.ts';
import { isDictionary, isGridArray, looksLikeGrid, readGridValue } from './grids.ts';
import type { Parsed } from './parse.ts';
import { SETTING_FIELDS, settingsOfRecord } from './record.ts';
import { isObject, type JsonObject } from './value.ts';

const NO_HOLDER = new Fault('the object has no "puzzle" field, and no other that holds a grid');

const isList = (value: unknown): value is unknown[] => Array.isArray(value) && !isGridArray(value);

const isRecord = (value: unknown): value is JsonObject => isObject(value) && !isDictionary(value);

function containsPuzzle(value: unknown): boolean {
  if (looksLikeGrid(value)) return true;
  if (isList(value)) return value.some(containsPuzzle);
  return isRecord(value) && (isEncodedObject(value) || holdersIn(value).length > 0);
}

/** The fields of a record that hold puzzles. Ours has `puzzle`; in other people's they are found by their looks. */
function holdersIn(record: JsonObject): string[] {
  const { puzzle } = record;
  const isTitle = typeof puzzle === 'string' && /\p{L}[a-z]{2}|^\d{1,8}$/u.test(puzzle);
  if (Array.isArray(puzzle) || (typeof puzzle === 'string' && !isTitle)) return ['puzzle'];
  const keys = Object.keys(record).filter((key) => !SETTING_FIELDS.includes(key) && !isSolutionName(key));
  const holders = keys.filter((key) => containsPuzzle(record[key]));
  if (holders.length === 0) return keys.filter((key) => key === 'puzzle');
  const unsolved = holders.length > 1 ? holders.filter((key) => !isFullGrid(record[key])) : holders;
  return unsolved.length > 0 ? unsolved : holders;
}

function isFullGrid(value: unknown): boolean {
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
  ) {}

  /** `said` is what the records around the value say, and `marks` the `candidates` of the nearest. */
  visit(value: unknown, line: number, said: PuzzleSettings, marks?: unknown): void {
    if (isRecord(value)) {
      this.visitRecord(value, line, said);
    } else if (isList(value)) {
      for (const [index, item] of value.entries())
        this.visit(withoutSolution(item), this.lineOf(value, index) ?? line, said);
    } else {
      this.visitGrid(value, line, combineSettings(this.context.settings, said), marks);
    }
  }

  private visitGrid(value: unknown, line: number, settings: PuzzleSettings, marks: unknown): void {
    if (isPlainPuzzle(value) && areClassic(settings) && !marks) {
      this.context.addPlain(line, value);
      return;
    }
    const reading = settings.fault ?? readGridValue(value, settings);
    this.add(line, value, reading instanceof Fault ? reading : withCandidates(reading, marks));
  }

  private visitRecord(record: JsonObject, line: number, said: PuzzleSettings): void {
    if (isEncodedObject(record)) {
      this.add(line, record, readEncodedObject(record, combineSettings(this.context.settings, said)));
      return;
    }
    const holders = holdersIn(record);
    const settings = combineSettings(settingsOfRecord(record, holders), said);
    const isCollection = (key: string): boolean =>
      /^\d+$/.test(key) || isList(record[key]) || isRecord(record[key]);
    if (holders.length === 0) {
      this.add(line, record, settings.fault ?? NO_HOLDER);
    } else if (holders.length === 1 || holders.every(isCollection)) {
      for (const key of holders) {
        const start = (isCollection(key) ? this.lineOf(record, key) : undefined) ?? line;
        this.visit(record[key], start, settings, record.candidates);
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

  private add(line: number, value: unknown, reading: Reading): void {
    if (!(reading instanceof Fault)) this.context.add(line, '', reading);
    else this.context.add(line, typeof value === 'string' ? value : JSON.stringify(value), reading);
  }
}
