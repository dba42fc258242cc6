/** Makes a puzzle of a record, of whatever format, and accounts for each of its fields. */

import { Fault } from '../../../runtime/errors.ts';
import type { DataRecord, FieldScope } from '../../../text/documents/format.ts';
import { isObject } from '../../../text/records.ts';
import { isEncoded, isEncodedObject, readEncodedObject, withoutEncoded } from '../decode.ts';
import type { PuzzleEntry, ReadOutcome, RecordDraft } from '../entry.ts';
import { isRulesFieldName, isSolutionColumn, isSolutionName } from '../field-names.ts';
import type { HeadedContext } from '../headed-context.ts';
import { doubtBeside } from '../line.ts';
import { isPlainPuzzle } from '../plain-run.ts';
import { withSavedProgress } from '../saved-game.ts';
import { areClassic, combineSettings, emptyCells, type PuzzleSettings } from '../settings.ts';
import { withCandidates } from './candidates.ts';
import { settingsOfFields } from './fields.ts';
import type { FieldOrigin } from './foreign-fields.ts';
import { isFullGrid, looksLikeGrid, readGridValue } from './grids.ts';

/** Reads a text as a source of its own, and gives its puzzle if it has exactly one. */
export type TextReader = (text: string, settings: PuzzleSettings) => PuzzleEntry | undefined;

/** Returns the cells if they were a classic puzzle, and the record said nothing that a run cannot hold. */
export function readDataRecord(
  found: DataRecord,
  context: HeadedContext,
  readText: TextReader,
): string | undefined {
  const settings = combineSettings(context.settings, settingsAround(found));
  const record = found.lacksCells ? withEmptyGrid(found, settings) : found;
  const { format, line, cells, fields = {}, problem } = record;
  const draft = draftOf(record);
  const fault = settings.fault ?? (problem === undefined ? undefined : new Fault(problem));
  if (!fault && isPlainPuzzle(cells) && areClassic(settings) && !fields.candidates && !fields.progress) {
    context.addPlain(line, cells, settings);
    return cells;
  }
  const previousSize = format === 'csv' ? context.lineSize : undefined;
  const reading = fault ?? withPlayerFields(readValue(record, settings, previousSize, readText), record);
  // A text of several lines has been read as a source.
  const isOneLine = typeof cells === 'string' && !cells.includes('\n');
  if (isOneLine && !(reading instanceof Fault) && !reading.annotations)
    context.doubt(line, doubtBeside(withoutEncoded(cells)));
  const echo = typeof cells === 'string' ? cells : reading instanceof Fault ? JSON.stringify(cells) : '';
  context.addLine(line, echo ?? '', reading, { settings, draft });
  if (format !== 'csv') context.lineSize = undefined;
  return undefined;
}

function withEmptyGrid(record: DataRecord, settings: PuzzleSettings): DataRecord {
  const cells = emptyCells(settings, record.fields?.size);
  if (cells) return { ...record, cells, problem: undefined };
  return { ...record, problem: `${record.problem}, or give the --size of an empty grid` };
}

function readValue(
  { cells }: DataRecord,
  settings: PuzzleSettings,
  previousSize: number | undefined,
  readText: TextReader,
): ReadOutcome {
  if (isObject(cells) && isEncodedObject(cells)) return readEncodedObject(cells, settings);
  const reading = readGridValue(cells, settings, previousSize);
  // A prompt has words around its grid, and they may state rules.
  const hasWords = typeof cells === 'string' && cells.includes('\n') && /\p{L}[a-z]{2}/u.test(cells);
  const entry = hasWords && !isEncoded(cells) ? readText(cells, settings) : undefined;
  return entry ? { ...entry.puzzle, annotations: entry.annotations } : reading;
}

export function withPlayerFields(reading: ReadOutcome, { format, fields = {} }: DataRecord): ReadOutcome {
  const marked = reading instanceof Fault ? reading : withCandidates(reading, fields.candidates);
  return marked instanceof Fault || format !== 'json' ? marked : withSavedProgress(marked, fields.progress);
}

/** The puzzles of a collection share what it says. */
const settingsOfScopes = new WeakMap<FieldScope, PuzzleSettings>();

function settingsAround({ format, cells, fields, scope }: DataRecord): PuzzleSettings {
  const origin: FieldOrigin =
    typeof cells === 'string' && !isPlainPuzzle(cells) && isEncoded(cells) ? 'link' : format;
  function settingsOf(inner: FieldScope | undefined): PuzzleSettings {
    if (!inner) return {};
    const known = inner.fields === fields ? undefined : settingsOfScopes.get(inner);
    const own =
      known ??
      (inner.fields === fields
        ? settingsOfFields(inner.fields, inner.holders, origin)
        : // The title of a collection is not that of its puzzles.
          settingsOfFields({ ...inner.fields, title: undefined }, inner.holders, format));
    if (!known && inner.fields !== fields) settingsOfScopes.set(inner, own);
    return inner.outer ? combineSettings(own, settingsOf(inner.outer)) : own;
  }
  return settingsOf(scope);
}

const isCount = (value: unknown): boolean =>
  typeof value === 'number' || (typeof value === 'string' && /^\d{1,9}$/.test(value));

function draftOf({ source, cells, partner }: DataRecord): RecordDraft | undefined {
  if (!source) return undefined;
  // The object of another program is its own record.
  const isOwnRecord = source.fields.length === 0 && isObject(cells) && isEncodedObject(cells);
  const fields = isOwnRecord ? Object.entries(cells) : source.fields;
  const isSolution = (name: string, value: unknown): boolean =>
    source.format === 'csv' ? isSolutionName(name) && looksLikeGrid(value) : isFullGrid(value);
  const [, solution = partner] =
    fields.find(([name, value]) => isSolutionColumn(name.trim()) && !isCount(value)) ??
    fields.find(([name, value]) => !isRulesFieldName(name) && isSolution(name, value)) ??
    [];
  return { ...source, fields, solution: typeof solution === 'string' ? solution.trim() : solution };
}
