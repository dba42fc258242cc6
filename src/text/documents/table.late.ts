/** A table in CSV whose header names the puzzle's column. Without a header, each line is read by its looks. */

import Papa from 'papaparse';
import { MAX_DOCUMENT_SIZE } from '../limits.ts';
import { plainText, SPREADSHEET_ERROR } from '../lookalikes.ts';
import type { SourceRecord } from '../records.ts';
import { counted } from '../wording.ts';
import { firstStep, missingField, severalHolders } from './finder.ts';
import type { Block, BlockHost, DataRecord, PuzzleLooks } from './format.ts';
import { addField, typedField } from './text-fields.ts';

/** The full-width ones part the fields only of a table whose header has no other. */
const DELIMITERS = [',', ';', '\t', '|'];
const WIDE_DELIMITERS = ['，', '；'];

/** A header with line breaks in its names is no longer than this. */
const MOST_HEADER_LINES = 100;

/** Returns `undefined` if the quotes of the record are amiss. */
function splitRecord(text: string, delimiter: string): string[] | undefined {
  if (!text.includes('"')) return text.split(delimiter);
  // With no line end to look for, the text is one record.
  const { data, errors } = Papa.parse(text, { delimiter, newline: '\r' });
  return errors.length === 0 ? data[0] : undefined;
}

/** The lines of a record or a header that has a line break in a quoted field. */
export function openQuotedRecord(host: BlockHost, firstLine: number, table: CsvTable | undefined): Block {
  const lines: string[] = [];
  let isOpen = false;
  let size = 0;
  return {
    get isComplete(): boolean {
      return !isOpen;
    },
    // A stray quote must not swallow the puzzles after it.
    takes: (text) =>
      table
        ? size < MAX_DOCUMENT_SIZE && !table.isNextRecord(text, lines[0])
        : lines.length < MOST_HEADER_LINES && (text.includes('"') || !/[\d.]{9}/.test(text)),
    idle: () => !table,
    add(_line: number, text: string): void {
      lines.push(text);
      size += text.length;
      if (text.split('"').length % 2 === 0) isOpen = !isOpen;
    },
    end(): undefined {
      const text = lines.join('\n');
      const hasOnePuzzle = !/[\d.]{9}/.test(lines.slice(1).join());
      const isSound = DELIMITERS.some((delimiter) => splitRecord(text, delimiter)?.[1] !== undefined);
      const isRecord = !isOpen && ((hasOnePuzzle && isSound) || table?.recordOf(firstLine, text));
      host.reread(firstLine, isRecord ? [text] : lines);
    },
  };
}

/** The header as one delimiter parts it. */
interface HeaderReading {
  readonly delimiter: string;
  /** As they are written, and in lower case. */
  readonly titles: readonly string[];
  readonly names: readonly string[];
}

export type { CsvTable };

/** The header's names begin at `start`. Returns `undefined` if no delimiter parts it. */
export function openTable(
  host: BlockHost,
  line: number,
  header: string,
  start: number,
): CsvTable | undefined {
  const readings = (/[,;\t|]/.test(header) ? DELIMITERS : WIDE_DELIMITERS).flatMap((delimiter) => {
    const names = splitRecord(header.slice(start), delimiter)?.map((name) =>
      plainText(name).trim().toLowerCase(),
    );
    const titles = splitRecord(header, delimiter) ?? [];
    return names && names.length > 1 ? { delimiter, titles, names } : [];
  });
  const { looks } = host.game;
  const isKnown = (name: string): boolean =>
    /^\w+$/.test(name) && (looks.isRuleField(name) || looks.columnNames.some((it) => it.test(name)));
  const known = ({ names }: HeaderReading): number => names.filter(isKnown).length;
  readings.sort((a, b) => known(b) - known(a) || b.names.length - a.names.length);
  return readings.length > 0 ? new CsvTable(host, line, header, readings) : undefined;
}

class CsvTable {
  private readonly looks: PuzzleLooks;
  private columns: HeaderReading;
  /** The puzzle's column, once a record has borne out the header. */
  private column: number | undefined;
  /** Whether a column is for rules, so that a glance at the cells of a record is not enough. */
  hasRules = false;
  /** The column that `--field` names, and the rest of its path. */
  private fieldStep: ReturnType<typeof firstStep>;

  constructor(
    private readonly host: BlockHost,
    readonly headerLine: number,
    private readonly header: string,
    /** A name may hold another delimiter, so only a record can settle which is meant. */
    private readonly readings: readonly HeaderReading[],
  ) {
    this.looks = host.game.looks;
    this.columns = this.adopt(readings[0]);
  }

  get names(): readonly string[] {
    return this.columns.names;
  }

  get isBorneOut(): boolean {
    return this.column !== undefined;
  }

  /** As opposed to a title such as `Sudoku,easy`. */
  get isSurelyTable(): boolean {
    return isSurelyHeader(this.header) && !/^[A-Z]\w*\W\w+$/.test(this.header);
  }

  /** Whether it is our own output, in which every record stands for a puzzle. */
  private get hasVerdicts(): boolean {
    return this.columns.names.includes('verdict');
  }

  /** Whether a line is a record of its own, although the one that starts with `open` has left a quote open. */
  isNextRecord(text: string, open: string): boolean {
    const { delimiter, names } = this.columns;
    const fields = text.split(delimiter);
    if (text.includes('"') && !open.split(delimiter).some((field) => this.looks.isPuzzle(field)))
      return false;
    return (
      fields.length >= names.length &&
      this.looks.isPuzzle(fields[this.column ?? this.findColumn(fields) ?? 0])
    );
  }

  /** Returns `undefined` if the text is no record of this table. */
  recordOf(line: number, text: string): DataRecord | undefined {
    if (text === this.header || /^\|[|: -]+$/.test(text)) return undefined;
    if (this.column === undefined) this.settle(text);
    const { delimiter, names } = this.columns;
    const quoted = splitRecord(text, delimiter);
    const fields = quoted ?? text.split(delimiter);
    if (this.isComment(fields)) return undefined;
    const column = this.column ?? this.namedColumn(fields);
    // Quotes within a field, as in `"5" disk`, are text if they pair up.
    const isOpen = !quoted && fields.some((field) => field[0] === '"' && field.split('"').length % 2 === 0);
    if (this.hasAllColumns(fields) && !isOpen) {
      if (column === undefined) return this.unclearRecord(line, text, fields);
      return this.isRemark(fields, column) ? undefined : this.read(line, text, fields, column);
    }
    if (this.wouldLoseRules(fields)) {
      const counts = `has ${counted(fields.length, 'field')}, but the header has ${names.length}`;
      const problem = `the record ${isOpen ? 'leaves a quote open' : counts}, so its rules cannot be told`;
      return { format: 'csv', line, cells: text, problem, source: this.sourceOf(text, fields, column) };
    }
    // Otherwise the line is read by its looks, and if its puzzle is in place its fields are kept.
    const isInPlace =
      this.host.options.keepRecords && column !== undefined && this.looks.isPuzzle(fields[column]);
    return isInPlace
      ? { format: 'csv', line, cells: fields[column], source: this.sourceOf(text, fields, column) }
      : undefined;
  }

  private read(line: number, text: string, values: readonly string[], column: number): DataRecord {
    const { names } = this.columns;
    const fields: Record<string, unknown> = Object.create(null);
    for (const [at, name] of names.entries())
      if (at !== column && values[at]) addField(fields, name, typedField(values[at]));
    const source = this.sourceOf(text, values, column);
    let cells: unknown = values[column];
    // The rest of the path leads into JSON within the field.
    let path = this.fieldStep?.rest;
    if (path !== undefined) cells = typedField(values[column]);
    while (path !== undefined) {
      const step = firstStep(cells, path);
      if (!step) return { format: 'csv', line, cells: text, source, problem: missingField(path, cells) };
      [cells, path] = [Reflect.get(cells as object, step.key), step.rest];
    }
    return { format: 'csv', line, cells, fields, scope: { fields, holders: [] }, source };
  }

  /** A record with a puzzle, in a table whose header does not tell which column is meant. */
  private unclearRecord(line: number, text: string, fields: readonly string[]): DataRecord | undefined {
    const { field } = this.host.options;
    const { titles } = this.columns;
    const holders = this.columnsWithPuzzles(fields).map((at) => titles[at]);
    if (holders.length === 0 || (field === undefined && !this.hasRules)) return undefined;
    const problem =
      field === undefined ? severalHolders(holders) : missingField(field, this.titlesAsFields());
    return { format: 'csv', line, cells: text, problem, source: this.sourceOf(text, fields) };
  }

  private sourceOf(text: string, fields: readonly string[], column?: number): SourceRecord | undefined {
    if (!this.host.options.keepRecords) return undefined;
    const { titles } = this.columns;
    const others = [...fields.keys()].filter(
      (at) => at !== column && (at < titles.length || fields[at] !== ''),
    );
    const named = others.map((at) => [titles[at] ?? `column_${at + 1}`, fields[at]] as const);
    return { format: 'csv', text, header: this.header, fields: named };
  }

  private adopt(columns: HeaderReading): HeaderReading {
    this.hasRules = columns.names.some((name) => name === 'verdict' || this.looks.isRuleField(name));
    this.columns = columns;
    const { field } = this.host.options;
    this.fieldStep = field === undefined ? undefined : firstStep(this.titlesAsFields(), field);
    return columns;
  }

  /** Takes the first reading of the header under which the record has a puzzle in its place. */
  private settle(text: string): void {
    for (const columns of this.readings) {
      const fields = splitRecord(text, this.adopt(columns).delimiter) ?? [];
      this.column = this.hasAllColumns(fields) ? this.findColumn(fields) : undefined;
      if (this.column !== undefined) return;
    }
    this.adopt(this.readings.find(({ delimiter }) => text.includes(delimiter)) ?? this.readings[0]);
  }

  private findColumn(fields: readonly string[]): number | undefined {
    if (this.host.options.field !== undefined) {
      const step = this.fieldStep;
      return step && this.columns.titles.findIndex((title) => title.trim() === step.key);
    }
    const named = this.candidates().find((at) => this.looks.isPuzzle(fields[at]));
    if (named !== undefined || this.columns.names.some((name) => this.looks.columnNames[0].test(name)))
      return named;
    const holders = this.columnsWithPuzzles(fields).filter((at) => !this.looks.isSecondary(fields[at]));
    return holders.length === 1 ? holders[0] : undefined;
  }

  private titlesAsFields(): object {
    return Object.fromEntries(this.columns.titles.map((title) => [title.trim(), '']));
  }

  private columnsWithPuzzles(fields: readonly string[]): number[] {
    const { looks } = this;
    return this.columns.names.flatMap((name, at) =>
      !looks.isSolutionField(name) && !looks.isRuleField(name) && looks.isPuzzle(fields[at]) ? at : [],
    );
  }

  /** The columns whose names say that they may hold the puzzle, the likeliest first. */
  private candidates(): number[] {
    const { names } = this.columns;
    const columns = names.flatMap((name, at) => (this.looks.isSolutionField(name) ? [] : at));
    return this.looks.columnNames.flatMap((pattern) => columns.filter((at) => pattern.test(names[at])));
  }

  /** The column of a puzzle too damaged to be known by its looks, in a record that holds no other. */
  private namedColumn(fields: readonly string[]): number | undefined {
    if (this.host.options.field !== undefined) return undefined;
    const inPlace = this.findColumn(fields);
    const grids = this.columns.names.filter((_, at) => this.looks.isPuzzle(fields[at]));
    const isMeant =
      (isSurelyHeader(this.header) || this.hasVerdicts || grids.length > 0) &&
      grids.every(this.looks.isSolutionField);
    return inPlace ?? (isMeant ? this.candidates()[0] : undefined);
  }

  /** A delimiter may end the header, the record, or both. A column without a name may hold anything. */
  private hasAllColumns(fields: readonly string[]): boolean {
    const { names } = this.columns;
    const named = names.findLastIndex((name) => name !== '') + 1;
    return fields.length >= named && fields.slice(names.length).every((field) => field.trim() === '');
  }

  /** Whether a record that does not fit the header would, if read by its looks, be solved without its rules. */
  private wouldLoseRules(fields: readonly string[]): boolean {
    const isPuzzle = (field: string): boolean => this.looks.isPuzzle(field);
    if (!this.hasRules || this.hasVerdicts || !fields.some(isPuzzle)) return false;
    return fields.some((field) => field.trim() !== '' && !isPuzzle(field) && Number.isNaN(Number(field)));
  }

  /**
   * A first field may start with `#` or `%`, as an id or a title may. A line is a comment only if its fields do not
   * fit, or if the mark stands before the puzzle itself or before a sentence.
   */
  private isComment(fields: readonly string[]): boolean {
    const [first] = fields;
    if (!/^\s*(?:#|%|\/\/)/.test(first) || first.search(SPREADSHEET_ERROR) === 0) return false;
    if (!this.hasAllColumns(fields) || this.looks.isPuzzle(first)) return true;
    if (fields.some((field) => this.looks.isPuzzle(field))) return false;
    return this.column === 0 || /^\s*(?:\W+\s|# ?[\w -]+:)/.test(first);
  }

  /** An empty row, a total, a note that a spreadsheet has padded with empty fields, or the header of another table. */
  private isRemark(fields: readonly string[], column: number): boolean {
    const field = fields[column];
    if (/^[\d.]{9}/.test(field) || field.search(SPREADSHEET_ERROR) === 0) return false;
    const filled = fields.filter((other) => other.trim() !== '');
    if (filled.length === 0) return true;
    const { looks } = this;
    const text = fields.join(this.columns.delimiter);
    const namesPuzzle = fields.some((name) =>
      looks.columnNames.some((pattern) => pattern.test(name.toLowerCase())),
    );
    if (
      namesPuzzle &&
      isSurelyHeader(text) &&
      fields.some((name) => looks.isSolutionField(name) || looks.isRuleField(name))
    )
      return true;
    if (
      this.hasVerdicts ||
      fields.some((other) => looks.isPuzzle(other)) ||
      /\d{9}|\.\./.test(plainText(field))
    )
      return false;
    return (
      /^(?:total|sum|mean|average)/i.test(filled[0]) || (filled.length === 1 && /\p{L}{3}/u.test(fields[0]))
    );
  }
}

/** As opposed to a title such as `Sudoku, easy` or `Puzzle,1,,,`. */
const isSurelyHeader = (text: string): boolean =>
  /^(?:[#%] ?[,;\t]?)?(?:"?[a-z_]+"?[,;\t])+"?[a-z_]+"?[,;\t]?$/i.test(text);
