/** A table whose header names the puzzle's column. Without a header, each line is read by its looks. */

import { Fault } from '../../../runtime/errors.ts';
import { finish } from '../../../runtime/pausable.ts';
import { counted } from '../../../text/wording.ts';
import { countMatches } from '../cells.ts';
import type { ReadContext } from '../context.ts';
import type { RecordDraft } from '../entry.ts';
import { holdsPuzzle, readField } from '../field.ts';
import { isSolutionColumn, isSolutionName } from '../field-names.ts';
import { KIND_FIELD, mayConstrain } from '../json/constraints.ts';
import { settingsOfRecord } from '../json/record.ts';
import { plainText } from '../lookalikes.ts';
import { isPlainPuzzle } from '../plain-run.ts';
import { namesConstraint, ruleCalled } from '../rule-names.ts';
import { combineSettings, SETTING_FIELDS } from '../settings.ts';
import { SPREADSHEET_ERROR } from '../spacing.ts';
import { mayBeHeader, PUZZLE_NAMES } from './header.ts';

/** Only so many records are searched for columns of cells, as later ones may be read without being parsed. */
const RECORDS_EXAMINED = 16;

/** A quoted field may span lines, but not without end. */
const MAX_RECORD_LINES = 100;

/** The full-width ones part the fields only of a table whose header has no other. */
const DELIMITERS = ['\t', ';', ',', '，', '；'];

const COMMENT_MARK = /^\s*(?:#|%|\/\/)/;

const isSettingName = (name: string): boolean =>
  name === 'verdict' ||
  SETTING_FIELDS.includes(name) ||
  KIND_FIELD.test(name) ||
  Boolean(ruleCalled(name)) ||
  namesConstraint(name);

/** A field as JSON would have it. */
function typed(field: string): unknown {
  const text = plainText(field).trim();
  if (/^(?:true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  if (/^[[{]/.test(text)) {
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  }
  return /^\d{1,9}(?:\.\d+)?$/.test(text) ? Number(text) : text;
}

export type { CsvTable };

/** The header's names begin at `start`. Returns `undefined` if it leaves a quote open. */
export const openTable = (header: string, start: number): CsvTable | undefined => CsvTable.of(header, start);

class CsvTable {
  /** The puzzle's column, once a record has borne out the header. */
  private column: number | undefined;
  /** The columns that say more about a puzzle, such as `rules`. */
  private readonly settingColumns: number[];
  private recordsRead = 0;

  private constructor(
    private readonly header: string,
    private readonly names: readonly string[],
    private readonly delimiter: string,
  ) {
    this.settingColumns = names.flatMap((name, at) => (isSettingName(name) ? at : []));
  }

  static of(header: string, start = 0): CsvTable | undefined {
    const text = header.slice(start);
    const count = (delimiter: string): number => text.split(delimiter).length;
    const usable = /[,;\t]/.test(text) ? DELIMITERS.slice(0, 3) : DELIMITERS;
    const delimiter = usable.reduce((best, other) => (count(other) > count(best) ? other : best));
    const names = splitRecord(text, delimiter)?.map((name) => plainText(name).trim().toLowerCase());
    return names && new CsvTable(header, names, delimiter);
  }

  /** Whether its records say nothing that a glance at the cells would miss. */
  get isPlain(): boolean {
    return this.settingColumns.length === 0;
  }

  /** Whether it is our own output, in which every record stands for a puzzle. */
  private get hasVerdicts(): boolean {
    return this.names.includes('verdict');
  }

  /** Whether the lines end within a quoted field, which `next`, if given, continues. */
  isUnfinished(lines: readonly string[], next?: string): boolean {
    if (!lines[0].includes('"')) return false;
    const text = lines.join('\n');
    const mayOpenField = text[0] === '"' || text.includes(this.delimiter);
    if (!mayOpenField || countMatches(text, /"/g) % 2 === 0) return false;
    if (next === undefined) return splitRecord(text, this.delimiter) === undefined;
    // A stray quote must not swallow the records after it.
    if (next.includes('"') && !text.split(this.delimiter).some(holdsPuzzle)) return true;
    const fields = next.split(this.delimiter);
    const isRecord =
      fields.length >= this.names.length && holdsPuzzle(fields[this.column ?? this.findColumn(fields) ?? 0]);
    return !isRecord && lines.length < MAX_RECORD_LINES;
  }

  /** Returns `undefined` if the text is no record of this table. */
  fieldsOf(text: string): string[] | undefined {
    const fields = splitRecord(text, this.delimiter);
    if (!fields || text === this.header || this.isComment(fields)) return undefined;
    if (!this.hasAllColumns(fields)) return this.wouldLoseSettings(fields) ? fields : undefined;
    const column = this.columnIn(fields);
    return column === undefined || this.isRemark(fields, column) ? undefined : fields;
  }

  /** Whether a line is a record whose first field only happens to look like the start of another format. */
  isRecordWithPuzzle(text: string): boolean {
    const fields = /^\s*(?:\{\s*["']|\[\s*["'[{])/.test(text) ? undefined : this.fieldsOf(text);
    return fields !== undefined && this.column !== undefined && isPlainPuzzle(fields[this.column]);
  }

  /** Adds the puzzle of a record. Returns its cells if it was a plain classic one. */
  read(line: number, text: string, fields: readonly string[], context: ReadContext): string | undefined {
    const column = this.columnIn(fields) ?? 0;
    const field = fields[column] ?? '';
    const draft = context.settings.keepRecords ? this.draftOf(text, fields, column) : undefined;
    if (!this.hasAllColumns(fields)) {
      const counts = `${counted(fields.length, 'field')}, but the header has ${this.names.length}`;
      context.add(line, field, new Fault(`the record has ${counts}, so its rules cannot be told`), { draft });
      return undefined;
    }
    if (this.recordsRead++ < RECORDS_EXAMINED) this.findDoubtfulColumns(fields, column);
    if (this.isPlain && context.isClassic && isPlainPuzzle(field)) {
      context.addPlain(line, field);
      return field;
    }
    const record = Object.fromEntries(this.settingColumns.map((at) => [this.names[at], typed(fields[at])]));
    const settings = combineSettings(context.settings, finish(settingsOfRecord(record, [])));
    // In our own output, a small puzzle after a 9x9 one is no accident.
    const reading = readField(field, settings, this.hasVerdicts ? undefined : context.lineSize);
    context.addLine(line, field, reading, { settings, draft });
    return undefined;
  }

  /** For a line with too few or too many fields, which is read by its looks: its record, if its puzzle is in place. */
  draftOfRagged(text: string): RecordDraft | undefined {
    const fields = splitRecord(text, this.delimiter) ?? [];
    const column = this.column ?? this.findColumn(fields);
    const isInPlace = column !== undefined && holdsPuzzle(fields[column] ?? '');
    return isInPlace ? this.draftOf(text, fields, column) : undefined;
  }

  /** A column of any name counts among the settings once it lists cells. */
  private findDoubtfulColumns(fields: readonly string[], column: number): void {
    for (const [at, name] of this.names.entries()) {
      if (
        at === column ||
        this.hasVerdicts ||
        this.settingColumns.includes(at) ||
        !/^\W*(?:\[|r\d+c\d)/i.test(fields[at] ?? '')
      )
        continue;
      const value = typed(fields[at]);
      if (!holdsPuzzle(fields[at]) && mayConstrain(name, typeof value === 'string' ? [value] : value))
        this.settingColumns.push(at);
    }
  }

  private draftOf(text: string, fields: readonly string[], column: number): RecordDraft {
    const { header, names, delimiter } = this;
    const titles = splitRecord(header, delimiter) ?? [];
    const others = [...fields.keys()].filter(
      (at) => at !== column && (at < titles.length || fields[at] !== ''),
    );
    const solutionAt =
      others.find((at) => isSolutionColumn(names[at]) && !/^\d{1,9}$/.test(fields[at])) ??
      others.find((at) => isSolutionName(names[at] ?? '') && holdsPuzzle(fields[at]));
    const solution = solutionAt === undefined ? undefined : fields[solutionAt].trim();
    return {
      format: 'csv',
      text,
      header,
      fields: others.map((at) => [titles[at] ?? `column_${at + 1}`, fields[at]]),
      solution,
    };
  }

  private columnIn(fields: readonly string[]): number | undefined {
    this.column ??= this.findColumn(fields);
    return this.column ?? this.namedColumn(fields);
  }

  /** A delimiter may end the header, the record, or both. */
  private hasAllColumns(fields: readonly string[]): boolean {
    const named = this.names.findLastIndex((name) => name !== '') + 1;
    return fields.length >= named && fields.slice(named).every((field) => field.trim() === '');
  }

  /** Whether a record with too few or too many fields would, if read by its looks, be solved without its rules. */
  private wouldLoseSettings(fields: readonly string[]): boolean {
    if (this.isPlain || this.hasVerdicts || !fields.some(holdsPuzzle)) return false;
    return fields.some((field) => field.trim() !== '' && !holdsPuzzle(field) && Number.isNaN(Number(field)));
  }

  /**
   * A first field may start with `#` or `%`, as an id or a title may. A line is a comment only if its fields do not
   * fit, or if the mark stands before the puzzle itself or before a sentence.
   */
  private isComment(fields: readonly string[]): boolean {
    const [first] = fields;
    if (!COMMENT_MARK.test(first) || first.search(SPREADSHEET_ERROR) === 0) return false;
    if (
      !this.hasAllColumns(fields) ||
      holdsPuzzle(first) ||
      (/^\s*# ?[\w -]+:/.test(first) && !fields.some(holdsPuzzle))
    )
      return true;
    return !fields.some(holdsPuzzle) && (this.column === 0 || /^\s*\W+\s/.test(first));
  }

  /** An empty row, a total, a note that a spreadsheet has padded with empty fields, or the header of another table. */
  private isRemark(fields: readonly string[], column: number): boolean {
    const field = fields[column];
    if (field.search(SPREADSHEET_ERROR) === 0 || isPlainPuzzle(field)) return false;
    const filled = fields.filter((field) => field.trim() !== '');
    if (filled.length === 0) return true;
    const text = fields.join(this.delimiter);
    if (fields.some(isSolutionName) && mayBeHeader(text) && CsvTable.of(text)?.isSurelyHeader) return true;
    if (this.hasVerdicts || fields.some(holdsPuzzle) || /\d{9}|\.\./.test(plainText(field))) return false;
    return (
      /^(?:total|sum|mean|average)/i.test(filled[0]) || (filled.length === 1 && /\p{L}{3}/u.test(fields[0]))
    );
  }

  private candidates(): number[] {
    const columns = this.names.flatMap((name, at) => (isSolutionName(name) ? [] : at));
    return PUZZLE_NAMES.flatMap((pattern) => columns.filter((at) => pattern.test(this.names[at])));
  }

  private findColumn(fields: readonly string[]): number | undefined {
    return this.candidates().find((at) => holdsPuzzle(fields[at] ?? ''));
  }

  /** Whether the header is surely one, and no title such as `Sudoku, easy` or `Puzzle,1,,,`. */
  private get isSurelyHeader(): boolean {
    return (
      this.hasVerdicts || /^(?:[#%] ?[,;\t]?)?(?:"?[a-z_]+"?[,;\t])+"?[a-z_]+"?[,;\t]?$/i.test(this.header)
    );
  }

  /** The column of a puzzle too damaged to be known by its looks, in a record that holds no other. */
  private namedColumn(fields: readonly string[]): number | undefined {
    const grids = this.names.filter((_, at) => holdsPuzzle(fields[at] ?? ''));
    return (this.isSurelyHeader || grids.length > 0) && grids.every(isSolutionName)
      ? this.candidates()[0]
      : undefined;
  }
}

/**
 * The fields of one record, quoted as in RFC 4180. Quotes that do not enclose a whole field are text, as in `5" disk`.
 * Returns `undefined` if a quote is left open. The CSV libraries that tell these apart need Node's `Buffer`, or weigh
 * a quarter of the whole reader.
 */
export function splitRecord(text: string, delimiter: string): string[] | undefined {
  if (!text.includes('"')) return text.split(delimiter);
  const fields: string[] = [];
  for (let start = 0; start <= text.length; ) {
    const closing = text[start] === '"' ? closingQuote(text, start) : start - 1;
    if (closing === undefined) return undefined;
    const next = text.indexOf(delimiter, closing + 1);
    const end = next < 0 ? text.length : next;
    const isQuoted = closing > start && closing === end - 1;
    fields.push(isQuoted ? text.slice(start + 1, closing).replaceAll('""', '"') : text.slice(start, end));
    start = end + 1;
  }
  return fields;
}

function closingQuote(text: string, opening: number): number | undefined {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at < 0 ? undefined : at;
}
