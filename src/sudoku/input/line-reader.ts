/** Sudoku's side of the reader: records, and the lines of no standard format, such as comments, links and rows. */

import { CLASSIC_CELLS } from '../../kernels/classic.ts';
import { Fault } from '../../runtime/errors.ts';
import type { Block, DataRecord, GameReader, PuzzleLooks } from '../../text/documents/format.ts';
import type { DocumentReader } from '../../text/documents/reader.ts';
import { MAX_LINE_LENGTH } from '../../text/limits.ts';
import { listRowsIn } from '../../text/list-rows.ts';
import { plainText, SPREADSHEET_ERROR, straightenQuotes, withoutExponents } from '../../text/lookalikes.ts';
import type { CodecMatch } from './decode.ts';
import { EncodedText, findCodec, linkAside } from './decode.ts';
import { readField } from './field.ts';
import { isBareSudoku, isRulesFieldName, isSolutionName, PUZZLE_COLUMNS } from './field-names.ts';
import {
  isFramedInHashes,
  withoutAnnotations,
  withoutGluedProse,
  withoutHashBlanks,
} from './grid/bare-row.ts';
import { Column } from './grid/column.ts';
import { GridReader } from './grid/reader.ts';
import { kindOfLine } from './grid/row.ts';
import type { HeadedContext } from './headed-context.ts';
import { readHeader, readRemark } from './headers.ts';
import {
  doubtBeside,
  findLinePuzzle,
  findSmallPuzzle,
  hasStrangeBlanks,
  readLinePuzzle,
  roundedPuzzle,
} from './line.ts';
import { isPlainPuzzle } from './plain-run.ts';
import { isOneSudoku, isSolutionOrLink, isSudokuValue, isWholeSudoku } from './record/looks.late.ts';
import { readDataRecord, type TextReader } from './record/read.late.ts';
import { doubtIn } from './rule-names.ts';
import { areClassic, DESCRIPTION_FIELDS, emptyCells, keptDescription } from './settings.ts';

/** `#12 ...` and `#a1,...` are an id before a puzzle, and no comment. */
const ID_AND_PUZZLE =
  /^\s*[#%](?:\d{1,7}[\s,;:]+|(?:[^\s,;][^,;\t]{0,28})?[,;\t]"?)(?![_*-]+$)[\d._*?xX-]{30}/;

/** In Lisp and Scheme `#(` and `#2A(` begin an array, and in Ruby `%w[` does. */
export const isComment = (text: string): boolean =>
  /^\s*(?:#(?!\d?A?\(+#?\(?[\d_])|\/\/|%(?![wi]\[))/.test(text) &&
  !(ID_AND_PUZZLE.test(text) || isFramedInHashes(text) || hasStrangeBlanks(text)) &&
  text.search(SPREADSHEET_ERROR) !== 0;

const SUDOKU_LOOKS: PuzzleLooks = {
  ownFields: ['puzzle'],
  columnNames: PUZZLE_COLUMNS,
  isRuleField: isRulesFieldName,
  isSolutionField: isSolutionName,
  isOnePuzzle: isOneSudoku,
  isBarePuzzle: isBareSudoku,
  isPuzzle: isSudokuValue,
  isComplete: isWholeSudoku,
  isSecondary: isSolutionOrLink,
  holdsCells: (text) =>
    Boolean(findLinePuzzle(text, {}) ?? findSmallPuzzle(text, {}) ?? listRowsIn(text) ?? findCodec(text)) ||
    kindOfLine(text, false) === 'cells',
  mayStateRules: (text) => doubtIn(text) !== undefined,
  isComment,
  // TOML's `rules = ["diagonal"]` is no list of puzzles, and SudokuPad has a form with keys that have no quotes.
  isOwnNotation: (text) =>
    (/= *\[+["'][a-z]/i.test(text) && !/[\d.]{9}/.test(text) && doubtIn(text) !== undefined) ||
    (/^\s*\{\w/.test(text) && findCodec(text)?.index === 0),
};

/** What `solve sudoku` prints in place of a puzzle that has no board. */
const NO_BOARD = /^\s*(?:# (none|invalid|timeout)(?::|\s*$)|(none|invalid|timeout)\s*$)/;

/** Where tabs part the cells, or spaces are the blanks, white space alone may be a row. */
const ROW_WITHOUT_CLUES = /\t{3}|^(?: {9}| {17,18})$/;

/** The sections of an .sdk file that hold a game in progress, and not the puzzle. */
const SAVED_GAME = /^\s*\[(?:state|pencilmarks|colou?rs|solution)\]\s*$/i;

/** A line such as `thermo: r1c1 r1c2`, which as a row would be a damaged one. */
const CAPTION = /^\s*(?:[;/*"'-]{1,2} ?)?[a-z][\w +-]{1,40}["']?[:=](?!.*(?:[\d._]{9}|(?:[\d.] ){4}))/i;

/** The header of a table with a column for every cell. The cells of a puzzle would repeat. */
function namesEveryCell(text: string): boolean {
  const names = text.split(/[,;\t]/);
  return names.length >= CLASSIC_CELLS && new Set(names).size === names.length;
}

export class LineReader implements GameReader {
  readonly looks = SUDOKU_LOOKS;
  readonly grids: GridReader;
  private isInSavedGame = false;
  private plain = { line: 0, cells: '' };

  constructor(
    private readonly context: HeadedContext,
    private readonly documents: () => DocumentReader,
    private readonly readText: TextReader,
  ) {
    this.grids = new GridReader(context);
  }

  /** The cells of a line if it was a plain classic puzzle, and any line like it would be one too. */
  plainCellsOf(line: number): string | undefined {
    const { table } = this.documents();
    if (this.plain.line !== line || table?.hasRules) return undefined;
    // Where this row has no title, the next may still have one.
    const mayBeDescribed = table?.names.some((name) => DESCRIPTION_FIELDS.includes(name));
    return mayBeDescribed && !this.context.settings.omitsDescription ? undefined : this.plain.cells;
  }

  /** To compile the patterns that other lines need costs more than to solve a puzzle. */
  readCommonLine(line: number, text: string): boolean {
    if (isPlainPuzzle(text) && !this.isInSavedGame) this.readCells(line, text, text);
    else if (this.grids.isInColumn && Column.takes(text)) this.grids.add(line, text);
    else return false;
    return true;
  }

  readRecord(record: DataRecord): void {
    const isRow = record.format === 'csv';
    this.grids.flush(isRow);
    const table = isRow ? this.documents().table : undefined;
    if (table) this.context.withdrawDoubt(table.headerLine);
    // The rows of a table are alike, but among variants a small puzzle after a 9x9 one is no accident.
    if (table?.hasRules) this.context.lineSize = undefined;
    const cells = readDataRecord(record, this.context, this.readText);
    if (cells !== undefined && isRow) this.plain = { line: record.line, cells };
  }

  /** Header lines that are all of a source speak of an empty grid, if its size is known. */
  addEmptyGrid(): void {
    const { context } = this;
    const { settings, isAtStart, lastHeaderLine: line } = context;
    const cells = emptyCells(settings);
    if (
      isAtStart &&
      line &&
      cells &&
      (settings.constraints ?? settings.cages ?? settings.rules?.length ?? settings.fault)
    )
      context.addLine(line, cells, readLinePuzzle(cells, settings));
  }

  readComment(line: number, text: string): void {
    this.context.doubt(line, doubtIn(text));
  }

  readLine(line: number, raw: string): Block | undefined {
    const whole = plainText(raw);
    const plain = withoutGluedProse(whole);
    if (plain !== whole) this.context.doubt(line, doubtIn(whole.slice(plain.length)));
    const text = withoutAnnotations(plain) ?? withoutHashBlanks(plain);
    const isTooLong = text.length > MAX_LINE_LENGTH;
    if (!isTooLong && this.readNonPuzzle(line, text, raw)) return undefined;
    const match = findCodec(text);
    if (!isTooLong && this.readAside(line, text, match)) return undefined;
    if (match) {
      this.grids.flush();
      const encoded = new EncodedText(this.context, this.documents(), match, line, raw);
      if (!encoded.isComplete) return encoded;
      if (encoded.addPuzzles()) return undefined;
    }
    if (isTooLong) return this.refuse(line, text, `the line is over ${MAX_LINE_LENGTH} characters long`);
    const cells = withoutExponents(straightenQuotes(text));
    if (!this.readList(line, cells)) this.readCells(line, raw, cells);
    return undefined;
  }

  /** A line of code holds rows of a grid, or one flat list of all its cells. Returns false for any other line. */
  private readList(line: number, text: string): boolean {
    const { settings } = this.context;
    const rows = settings.format === 'line' ? undefined : listRowsIn(text);
    if (!rows) return false;
    this.context.doubt(line, doubtIn(text));
    // The eighteen rows of a puzzle and its solution are one puzzle, as on any other line.
    for (const row of rows.length === 18 ? [rows.join(', ')] : rows) {
      if (findLinePuzzle(row, settings)) this.readCells(line, row, row);
      else this.grids.add(line, row);
    }
    return true;
  }

  /** Empty lines, comments and headers. */
  private readNonPuzzle(line: number, text: string, raw: string): boolean {
    const { context, grids } = this;
    const [, commented, bare] = NO_BOARD.exec(text) ?? [];
    const verdict = commented ?? bare;
    if (verdict) {
      this.refuse(line, text, `there is no puzzle here, only the verdict "${verdict}"`);
      return true;
    }
    const mayBeRow = (): boolean => context.settings.format !== 'line' && ROW_WITHOUT_CLUES.test(text);
    if (isComment(text) || (text.trim() === '' && !mayBeRow())) {
      this.isInSavedGame = false;
      const plain = readHeader(text, line);
      // A setter's words keep their own dashes, quotes and letters.
      const header = (plain?.settings.description && readHeader(raw, line)) || plain;
      if (header) {
        grids.flush();
        context.declare(header);
      } else {
        context.doubt(line, doubtIn(text));
      }
      grids.addEmptyLine();
      return true;
    }
    return false;
  }

  /** Captions, links that are only remarks, and sections. */
  private readAside(line: number, text: string, match: CodecMatch | undefined): boolean {
    const { context, grids } = this;
    const link = match && linkAside(text, match);
    const doubt = !match && CAPTION.test(text) ? doubtIn(text) : link?.doubt;
    if (link || doubt) {
      context.doubt(line, doubt, link?.cause);
      grids.addEmptyLine();
      return true;
    }
    if (/^\s*\[[a-z]+\]\s*$/i.test(text)) this.isInSavedGame = SAVED_GAME.test(text);
    return this.isInSavedGame || (context.isAtStart && namesEveryCell(text));
  }

  private readCells(line: number, raw: string, text: string): void {
    const { context, grids } = this;
    const { format } = context.settings;
    const cells =
      format === 'grid'
        ? undefined
        : (findLinePuzzle(text, context.settings) ?? roundedPuzzle(text) ?? this.emptyPuzzle(text));
    if (cells === undefined && format !== 'line') {
      grids.add(line, text);
      return;
    }
    grids.flush(true);
    const remark =
      cells === text
        ? undefined
        : readRemark(typeof cells === 'string' ? text.replace(cells, '') : text, line);
    if (remark) context.declare(remark);
    else if (cells !== text) context.doubt(line, doubtBeside(text, cells, format === 'line'));
    const { settings, lineSize } = context;
    const dotted = typeof cells === 'string' ? cells.replace(/[_*?x-]/gi, '.') : undefined;
    // A line that holds nothing but its cells is its own record.
    const isOwnRecord = raw === dotted && !keptDescription(settings) && !this.documents().table;
    if (
      isPlainPuzzle(dotted) &&
      areClassic(isOwnRecord ? { ...settings, keepRecords: undefined } : settings)
    ) {
      context.addPlain(line, dotted);
      if (dotted === cells && !keptDescription(settings)) this.plain = { line, cells };
      return;
    }
    const reading =
      cells === undefined ? readField(text, settings, lineSize) : readLinePuzzle(cells, settings, lineSize);
    context.addLine(line, text, reading, context.sourceOfLine(raw));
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
