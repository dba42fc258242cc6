import { CLASSIC_CELLS } from '../../kernels/classic.ts';
import { Fault } from '../../runtime/errors.ts';
import { MAX_LINE_LENGTH } from '../../text/limits.ts';
import type { Block, BlockHost } from './block.ts';
import type { ReadContext } from './context.ts';
import { COMMENTED_HEADER, mayBeHeader } from './csv/header.ts';
import { type CsvTable, openTable } from './csv/table.late.ts';
import { EncodedText, findCodec } from './decode.ts';
import { readField } from './field.ts';
import { isFramedInHashes, withoutAnnotations, withoutHashBlanks } from './grid/bare-row.ts';
import { Column } from './grid/column.ts';
import { listRowsIn } from './grid/list-rows.ts';
import { GridReader } from './grid/reader.ts';
import { type Header, readCaption, readHeader, readRemark } from './headers.ts';
import { findLinePuzzle, hasStrangeBlanks, readLinePuzzle, roundedPuzzle } from './line.ts';
import { plainText, straightenQuotes, withoutExponents } from './lookalikes.ts';
import { MarkupComment, withoutMarkupComments } from './markup-comment.ts';
import { isPlainPuzzle } from './plain-run.ts';
import { SPREADSHEET_ERROR } from './spacing.ts';

/** `#12 ...` and `#a1,...` are an id before a puzzle, and no comment. */
const ID_AND_PUZZLE =
  /^\s*[#%](?:\d{1,7}[\s,;:]+|(?:[^\s,;][^,;\t]{0,28})?[,;\t]"?)(?![_*-]+$)[\d._*?xX-]{30}/;

/** In Lisp and Scheme `#(` and `#2A(` begin an array, and in Ruby `%w[` does. */
export const isComment = (text: string): boolean =>
  /^\s*(?:#(?!\d?A?\(+#?\(?[\d_])|\/\/|%(?![wi]\[))/.test(text) &&
  !(ID_AND_PUZZLE.test(text) || isFramedInHashes(text) || hasStrangeBlanks(text)) &&
  text.search(SPREADSHEET_ERROR) !== 0;

/** What `solve sudoku` prints in place of a puzzle that has no board. */
const NO_BOARD = /^\s*(?:# (none|invalid|timeout)(?::|\s*$)|(none|invalid|timeout)\s*$)/;

/** Where tabs part the cells, or spaces are the blanks, white space alone may be a row. */
const ROW_WITHOUT_CLUES = /\t{3}|^(?: {9}| {17,18})$/;

/** The sections of an .sdk file that hold a game in progress, and not the puzzle. */
const SAVED_GAME = /^\s*\[(?:state|pencilmarks|colou?rs|solution)\]\s*$/i;

/** The header of a table with a column for every cell. The cells of a puzzle would repeat. */
function namesEveryCell(text: string): boolean {
  const names = text.split(/[,;\t]/);
  return names.length >= CLASSIC_CELLS && new Set(names).size === names.length;
}

/** Reads the lines outside any block: records of a table, comments, encoded puzzles, one-line puzzles and rows. */
export class LineReader {
  readonly grids: GridReader;
  /** The table whose header came last. */
  table: CsvTable | undefined;
  private readonly context: ReadContext;
  private isInSavedGame = false;

  constructor(private readonly host: BlockHost) {
    this.context = host.context;
    this.grids = new GridReader(host.context);
  }

  /** A short cut for puzzles with one cell a line. Returns false for any other line. */
  readLoneCell(line: number, text: string): boolean {
    const isNext = this.grids.isInColumn && Column.takes(text);
    if (isNext) this.grids.add(line, text);
    return isNext;
  }

  /** Returns the block that the line has begun, if it may begin one, or its cells if it was a plain classic puzzle. */
  read(line: number, raw: string, mayBeginBlock = true): Block | string | undefined {
    const fields = this.table?.fieldsOf(raw);
    if (this.table && fields) {
      this.grids.flush(true);
      return this.table.read(line, raw, fields, this.context);
    }
    // None of the tests below concerns the commonest line, and compiling their patterns costs more than solving it.
    if (isPlainPuzzle(raw) && !this.isInSavedGame) return this.readCells(line, raw, raw);
    const plain = plainText(raw);
    const text = withoutAnnotations(plain) ?? withoutHashBlanks(plain);
    const isTooLong = text.length > MAX_LINE_LENGTH;
    if (!isTooLong && this.readNonPuzzle(line, text)) return undefined;
    const { rest, isOpen } = withoutMarkupComments(text);
    const match = findCodec(text);
    if (match && (rest === text || match.index < text.indexOf('<!--'))) {
      const encoded = new EncodedText(this.host, match, line, raw);
      if (mayBeginBlock && !encoded.isComplete) return encoded;
      if (encoded.addPuzzles()) return undefined;
    }
    if (rest !== text) {
      this.read(line, rest, false);
      return isOpen && mayBeginBlock ? new MarkupComment(this.host, line) : undefined;
    }
    if (isTooLong) return this.refuse(line, text, `the line is over ${MAX_LINE_LENGTH} characters long`);
    const cells = withoutExponents(straightenQuotes(text));
    return this.readList(line, cells) ? undefined : this.readCells(line, raw, cells);
  }

  /** A line of code holds rows of a grid, or one flat list of all its cells. Returns false for any other line. */
  private readList(line: number, text: string): boolean {
    const { settings } = this.context;
    const rows = settings.format === 'line' ? undefined : listRowsIn(text);
    if (!rows) return false;
    // The eighteen rows of a puzzle and its solution are one puzzle, as on any other line.
    for (const row of rows.length === 18 ? [rows.join(', ')] : rows) {
      if (findLinePuzzle(row, settings)) this.readCells(line, row, row);
      else this.grids.add(line, row);
    }
    return true;
  }

  /** Empty lines, comments, headers and sections. */
  private readNonPuzzle(line: number, text: string): boolean {
    const [, commented, bare] = NO_BOARD.exec(text) ?? [];
    const verdict = commented ?? bare;
    if (verdict) {
      this.refuse(line, text, `there is no puzzle here, only the verdict "${verdict}"`);
      return true;
    }
    const mayBeRow = (): boolean => this.context.settings.format !== 'line' && ROW_WITHOUT_CLUES.test(text);
    if (isComment(text) || (text.trim() === '' && !mayBeRow())) {
      this.isInSavedGame = false;
      const header = readHeader(text, line);
      if (header) this.declare(header);
      else if (COMMENTED_HEADER.test(text))
        this.readTableHeader(text, COMMENTED_HEADER.exec(text)?.[0].length);
      this.grids.addEmptyLine();
      return true;
    }
    const caption = readCaption(text, line);
    if (caption) {
      this.declare(caption);
      return true;
    }
    if (/^\s*\[[a-z]+\]\s*$/i.test(text)) this.isInSavedGame = SAVED_GAME.test(text);
    return this.isInSavedGame || (this.context.isAtStart && namesEveryCell(text));
  }

  private readTableHeader(text: string, start = 0): void {
    if (mayBeHeader(text)) this.table = openTable(text, start) ?? this.table;
  }

  private declare(header: Header): void {
    this.grids.flush();
    this.context.declare(header);
  }

  private readCells(line: number, raw: string, text: string): string | undefined {
    const { context, grids } = this;
    const { format } = context.settings;
    const cells =
      format === 'grid'
        ? undefined
        : (findLinePuzzle(text, context.settings) ?? roundedPuzzle(text) ?? this.emptyPuzzle(text));
    if (cells === undefined && format !== 'line') {
      this.readTableHeader(raw);
      grids.add(line, text);
      return undefined;
    }
    grids.flush(true);
    const remark = readRemark(typeof cells === 'string' ? text.replace(cells, '') : text, line);
    if (remark) context.declare(remark);
    const { settings, lineSize, isClassic } = context;
    const dotted = typeof cells === 'string' ? cells.replace(/[_*?x-]/gi, '.') : undefined;
    // A line that holds nothing but its cells is its own record.
    if (isPlainPuzzle(dotted) && (isClassic || (raw === dotted && context.isClassicButForRecords))) {
      context.addPlain(line, dotted);
      return dotted === cells && this.table?.isPlain !== false ? dotted : undefined;
    }
    const reading =
      cells === undefined ? readField(text, settings, lineSize) : readLinePuzzle(cells, settings, lineSize);
    const draft = settings.keepRecords ? this.table?.draftOfRagged(raw) : undefined;
    context.addLine(line, text, reading, draft ? { draft } : context.sourceOfLine(raw));
    return undefined;
  }

  /** A line of 81 dashes is a rule, unless it comes first. */
  private emptyPuzzle(text: string): string | undefined {
    return this.context.isAtStart && this.grids.isEmpty && /^([-_*])\1{80}$/.test(text) ? text : undefined;
  }

  private refuse(line: number, text: string, message: string): undefined {
    this.grids.flush();
    this.context.add(line, text, new Fault(message));
  }
}
