import { InputError } from '../../runtime/errors.ts';
import type { ReadContext } from './context.ts';
import { CsvTable } from './csv.ts';
import { EncodedText, findCodec } from './decode.ts';
import { plainText, straightenQuotes, withoutExponents } from './encoding.ts';
import { Fault } from './fault.ts';
import { readField } from './field.ts';
import { GridReader } from './grid/reader.ts';
import { isFramedInHashes } from './grid/row.ts';
import { readHeader } from './headers.ts';
import { documentStart, JsonDocument } from './json/document.ts';
import { parseDocument, readJson } from './json/reader.ts';
import { MAX_DOCUMENT_SIZE, MAX_LINE_LENGTH, TOO_LARGE } from './limits.ts';
import { findLinePuzzle, hasStrangeBlanks, readLinePuzzle, roundedPuzzle } from './line.ts';
import { CELLS, isPlainPuzzle } from './plain-run.ts';
import { startsXml, XmlDocument } from './xml.ts';

/** `#12 ...` numbers a puzzle, and is no comment. */
const COMMENT = /^\s*(?:#(?!\d{1,7}[\s,;:]+(?![_*-]+$)[\d._*?xX-]{30})|\/\/|%)/;

/** What `solve sudoku` prints in place of a puzzle that has no board. */
const NO_BOARD = /^\s*(?:# (none|invalid|timeout)(?::|\s*$)|(none|invalid|timeout)\s*$)/;

/** Where tabs part the cells, or spaces are the blanks, white space alone may be a row. */
const ROW_WITHOUT_CLUES = /\t{3}|^(?: {9}| {17,18})$/;

/** The sections of an .sdk file that hold a game in progress, and not the puzzle. */
const SAVED_GAME = /^\s*\[(?:state|pencilmarks|colou?rs|solution)\]\s*$/i;

/** The header of a table with a column for every cell. The cells of a puzzle would repeat. */
function namesEveryCell(text: string): boolean {
  const names = text.split(/[,;\t]/);
  return names.length >= CELLS && new Set(names).size === names.length;
}

/** Hands each line to the reader of the format that it belongs to. Formats may alternate within a source. */
export class TextReader {
  private readonly grids: GridReader;
  private json: JsonDocument | undefined;
  private xml: XmlDocument | undefined;
  private encoded: EncodedText | undefined;
  private table: CsvTable | undefined;
  /** The lines so far of a CSV record with a line break in a field. */
  private record: { line: number; lines: string[] } | undefined;
  private isInSavedGame = false;

  constructor(private readonly context: ReadContext) {
    this.grids = new GridReader(context);
  }

  /** Returns the cells of the line if it was a plain classic puzzle, and any line like it would be one too. */
  read(line: number, raw: string): string | undefined {
    const text = plainText(raw);
    if (this.continueDocument(line, text) || this.startDocument(line, text)) return undefined;
    return this.readLine(line, text);
  }

  /** Whether a bracket at the start of the next line would open a JSON document. */
  get mayStartJson(): boolean {
    return (
      !(this.json ?? this.xml ?? this.record ?? this.encoded) &&
      (this.isAuto || this.context.settings.format === 'json')
    );
  }

  idle(): void {
    if (this.encoded?.mayBeComplete) this.endEncoded();
    this.grids.idle();
  }

  end(): void {
    this.endJson();
    this.endRecord();
    this.endEncoded();
    this.xml?.end();
    this.grids.end();
  }

  private get isAuto(): boolean {
    const { format = 'auto' } = this.context.settings;
    return format === 'auto' || format === 'candidates';
  }

  private continueDocument(line: number, text: string): boolean {
    if (this.json?.isEndedBy(text)) this.endJson();
    if (this.record && !this.table?.isUnfinished(this.record.lines, text)) this.endRecord();
    if (this.encoded && !this.encoded.isContinuedBy(text)) this.endEncoded();
    if (this.encoded) {
      this.encoded.add(text);
      if (this.encoded.isComplete) this.endEncoded();
    } else if (this.json) {
      this.extendJson(this.json, text);
    } else if (this.xml) {
      this.xml.add(line, text);
      if (this.xml.isComplete) this.xml = undefined;
    } else if (this.record) {
      this.record.lines.push(text);
      if (!this.table?.isUnfinished(this.record.lines)) this.endRecord();
    } else {
      return false;
    }
    return true;
  }

  private startDocument(line: number, text: string): boolean {
    const { isAuto } = this;
    const { format } = this.context.settings;
    const hasContent = (): boolean => text.trim() !== '' && !COMMENT.test(text);
    const json =
      format === 'json' && hasContent() ? text.trimStart() : isAuto ? documentStart(text) : undefined;
    if (json !== undefined) {
      this.json = new JsonDocument(line);
      this.extendJson(this.json, json);
      return true;
    }
    if (format === 'xml' ? hasContent() : isAuto && startsXml(text)) {
      this.grids.flush();
      this.xml = new XmlDocument(this.context);
      return this.continueDocument(line, text);
    }
    if (!text.includes('"') || !this.table?.isUnfinished([text])) return false;
    this.record = { line, lines: [text] };
    return true;
  }

  private extendJson(json: JsonDocument, text: string): void {
    json.add(text);
    if (json.size > MAX_DOCUMENT_SIZE) {
      throw new InputError(`the JSON from line ${json.firstLine} ${TOO_LARGE}; write one puzzle a line`);
    }
    if (json.isComplete || json.isTooDeep) this.endJson();
    else if (json.canBeSplit) this.splitJson(json);
  }

  private splitJson(json: JsonDocument): void {
    const rest = new JsonDocument(json.firstLine + json.lines.length - 1);
    rest.add('[');
    json.add(']');
    this.endJson();
    this.json = rest;
  }

  private endJson(): void {
    const { json } = this;
    if (!json) return;
    this.json = undefined;
    const parsed = parseDocument(json, this.context.settings.format !== 'json');
    if (parsed) {
      this.grids.flush();
      readJson(parsed, json, this.context);
    } else {
      for (const [at, text] of json.lines.entries()) this.readLine(json.firstLine + at, text);
    }
  }

  private endRecord(): void {
    const { record } = this;
    if (!record) return;
    this.record = undefined;
    const fields = this.table?.fieldsOf(record.lines.join('\n'));
    if (this.table && fields) return void this.readRecord(record.line, fields, this.table);
    for (const [at, text] of record.lines.entries()) this.readLine(record.line + at, text);
  }

  private endEncoded(): void {
    const { encoded, context } = this;
    if (!encoded) return;
    this.encoded = undefined;
    this.grids.flush();
    context.add(encoded.firstLine, encoded.text, encoded.read(context.settings));
    context.lineSize = undefined;
  }

  private readLine(line: number, text: string): string | undefined {
    const isTooLong = text.length > MAX_LINE_LENGTH;
    if (!isTooLong && !isFramedInHashes(text) && this.readMarkup(line, text)) return undefined;
    const fields = this.table?.fieldsOf(text);
    if (this.table && fields) return this.readRecord(line, fields, this.table);
    const found = findCodec(text);
    if (found) {
      this.endEncoded();
      this.encoded = new EncodedText(found, line);
      if (this.encoded.isComplete) this.endEncoded();
    } else if (isTooLong) {
      this.refuse(line, text, `the line is over ${MAX_LINE_LENGTH} characters long`);
    } else {
      return this.readCells(line, withoutExponents(straightenQuotes(text)));
    }
    return undefined;
  }

  private readRecord(line: number, fields: string[], table: CsvTable): string | undefined {
    this.grids.flush(true);
    return table.read(line, fields, this.context);
  }

  /** Empty lines, comments, headers and sections. */
  private readMarkup(line: number, text: string): boolean {
    const [, commented, bare] = NO_BOARD.exec(text) ?? [];
    const verdict = commented ?? bare;
    if (verdict) {
      this.refuse(line, text, `there is no puzzle here, only the verdict "${verdict}"`);
      return true;
    }
    const mayBeRow = (): boolean => this.context.settings.format !== 'line' && ROW_WITHOUT_CLUES.test(text);
    if ((COMMENT.test(text) && !hasStrangeBlanks(text)) || (text.trim() === '' && !mayBeRow())) {
      this.isInSavedGame = false;
      const header = readHeader(text, line);
      if (header) {
        this.grids.flush();
        this.context.declare(header);
      }
      this.grids.addEmptyLine();
      return true;
    }
    if (/^\s*\[[a-z]+\]\s*$/i.test(text)) this.isInSavedGame = SAVED_GAME.test(text);
    return this.isInSavedGame || (this.context.isAtStart && namesEveryCell(text));
  }

  private readCells(line: number, text: string): string | undefined {
    const { context, grids } = this;
    const { format } = context.settings;
    const cells =
      format === 'grid'
        ? undefined
        : (findLinePuzzle(text, context.settings) ?? roundedPuzzle(text) ?? this.emptyPuzzle(text));
    if (cells === undefined && format !== 'line') {
      this.table = CsvTable.of(text) ?? this.table;
      grids.add(line, text);
      return undefined;
    }
    grids.flush(true);
    const { settings, lineSize, isClassic } = context;
    const dotted = typeof cells === 'string' ? cells.replace(/[_*?x-]/gi, '.') : undefined;
    if (isClassic && isPlainPuzzle(dotted)) {
      context.addPlain(line, dotted);
      return dotted === cells && this.table?.isPlain !== false ? dotted : undefined;
    }
    const reading =
      cells === undefined ? readField(text, settings, lineSize) : readLinePuzzle(cells, settings, lineSize);
    context.addLine(line, text, reading);
    return undefined;
  }

  /** A line of 81 dashes is a rule, unless it comes first. */
  private emptyPuzzle(text: string): string | undefined {
    return this.context.isAtStart && this.grids.isEmpty && /^([-_*])\1{80}$/.test(text) ? text : undefined;
  }

  private refuse(line: number, text: string, message: string): void {
    this.grids.flush();
    this.context.add(line, text, new Fault(message));
  }
}
