/** Finds the placements in a text, a line at a time, and gives each line to the reader of its kind. */

import { atPlace, InputError, withPlace } from '../../runtime/errors.ts';
import { decodeLine } from '../../text/encoding.ts';
import { MAX_LINE_LENGTH } from '../../text/limits.ts';
import type { LineSink } from '../../text/lines.ts';
import { withoutColours } from '../../text/wording.ts';
import { type Arrangement, arrangementOf, arrangementOfSquares, type Base } from '../engines/check.ts';
import { MAX_QUEENS, type Square } from '../model/board.ts';
import { Drawing, isFrameLine, isLabelledRow } from './drawing.ts';
import { nameIn, type ParsedLine, parseLine } from './line.ts';
import { ListReader, plainNumbers } from './lists.ts';
import { NumberGroup } from './number-group.ts';
import { ObjectLines, type PlacementField, PlacementTable, startsObject } from './records.ts';
import { shapeOf } from './shape.ts';

/** Most lines need no parsing: `1 3 0 2` or `[1, 3, 0, 2]`, perhaps after `Solution 1: `, and `. Q . .`. */
const PLAIN_LABEL = /^(?:[a-z]{2,}(?: [a-z]+)?(?: #?\d+)?:|\d+[:.]) +(?=\[?\d+(?:,? \d+|,\d+){3})/i;
const PLAIN_ROW = /^[Q.x ]+$/;
/** `0,1,2` or `q1,q2,q3`, which may be in the header of a table although they look like data. */
const QUEEN_KEYS = /^(?=.{0,9999}$).*1\W+[a-z_]* ?2\W+[a-z_]* ?3/i;
/** The header of a data frame as pandas prints it: indented further than its columns are apart. */
const INDENTED_RULER = /^ {1,9}( {2,9})0\1(?:\d+ +){2,}\d+ *$/;
const NUMPY_SCALAR = /np\.\w+\(([^()[]*)\)/g;
/** From `// `, or from a `# ` that is not a square of a row. */
const COMMENT = /(?<=\S) {1,40}\/\/ [^[\]]{0,200}$|^# (?!(\S)( (#|\1)){2,}$|(# )*(\S)( (#|\5))*$).*/;

const hasWords = (text: string): boolean =>
  /\p{L}{2}/u.test(text) && shapeOf(text.replace(NUMPY_SCALAR, '$1')).shape.includes('w');

/** Reads placements as lists, pairs, chess squares, matrices, drawings and our own pictures. */
export class ArrangementReader implements LineSink {
  private lineNumber = 1;
  private text = '';
  private isInLongList = false;
  private drawing = new Drawing();
  private picture?: { readonly n: number; readonly queens: Square[] };
  private table?: PlacementTable;
  private hasTableRows = false;
  private object?: ObjectLines;
  private readonly group: NumberGroup;
  private readonly lists = new ListReader({
    onNumbers: (numbers, depth) => this.addNumbers(numbers, depth),
    onRow: (row) => this.readRow(row),
    onGroupEnd: () => this.endBlock(),
  });
  /** The name on this line, and the one in the caption above. */
  private name?: string;
  private heading?: string;
  private hasLabel = false;
  /** The N that a record states for the placements in it. */
  private statedSize?: number;
  private firstCaptionAt?: number;
  private hasDamaged = false;
  private firstNumber?: Arrangement;
  /** The size of the latest placement. */
  private n = 0;

  /**
   * An arrangement holds good only until `onFound` returns. Numbers in the text count from `base`.
   * `onDoubt` is told how to get another reading of a line that has failed.
   */
  constructor(
    private readonly onFound: (arrangement: Arrangement, name?: string) => void,
    private readonly base: Base = 0,
    onDoubt: (message: string) => void = () => {},
  ) {
    this.group = new NumberGroup(base, { onFound: this.found, onDoubt }, (number, name) => {
      // A number alone is N or a count, unless it is all there is. No board has 3^n solutions.
      if (this.n === 0) this.firstNumber ??= arrangementOf([number], base);
      else if (number > 3 ** this.n) this.found(arrangementOf([number], base), name);
    });
  }

  readLine(line: number, text: string): undefined {
    this.lineNumber = line;
    this.text = text;
    this.hasLabel = false;
    try {
      if (this.isInLongList) this.readList(text);
      else if (!this.readPlain(text)) this.readWhole(text);
    } catch (error) {
      // Not `atPlace`, which would cost a string and a closure for every line.
      throw withPlace(`line ${line}`, error);
    }
    if (!this.lists.isInsideBrackets && this.drawing.n === 0) this.name = this.heading;
    this.isInLongList = false;
  }

  /** Only JSON or a list may be this long. A list is read as it comes, up to the end of the last whole item. */
  readLongLine(line: number, start: Uint8Array): Uint8Array {
    if (this.object || (!this.isInLongList && startsObject(decodeLine(start.subarray(0, 200))))) return start;
    const lastOf = (signs: string): number =>
      start.findLastIndex((byte) => signs.includes(String.fromCharCode(byte))) + 1;
    const end = lastOf(',') || lastOf('; \t') || start.length;
    this.isInLongList = true;
    atPlace(`line ${line}`, () => this.lists.read(decodeLine(start.subarray(0, end))));
    return start.subarray(end);
  }

  /**
   * Judges a line that is held for the next, because its writer has paused. A person who types, or a program that
   * narrates in words, may pause in the middle of a placement.
   */
  stopWaiting(isTyped: boolean): void {
    if (!this.lists.isInsideBrackets) this.group.stopWaiting(isTyped || /[a-z]/i.test(this.text));
  }

  end(): void {
    if (this.lists.isInsideBrackets || this.object)
      throw new InputError('the input ends before its closing bracket');
    if (this.picture) throw new InputError('the input ends in the middle of a picture');
    this.readLine(this.lineNumber, '');
    if (this.n === 0 && this.firstNumber) this.found(this.firstNumber);
    if (this.n === 0 && this.firstCaptionAt && !this.hasDamaged)
      throw new InputError(`line ${this.firstCaptionAt}: found words, but no placement such as [1, 3, 0, 2]`);
  }

  private readWhole(text: string): void {
    const line = withoutColours(text).trim().replace(COMMENT, '');
    if (this.object || startsObject(line)) this.readObjectLine(line);
    else if (this.lists.isInsideBrackets) this.readList(line);
    else if (this.picture || line.startsWith('<')) this.readPictureLine(line);
    else if (line === '' && text.includes('#')) this.group.end();
    else if (PLAIN_ROW.test(line) || isFrameLine(line)) this.readRow(line);
    else if (!this.readTableRow(line)) this.readOther(line);
    if (INDENTED_RULER.test(text))
      [this.table, this.hasTableRows] = [PlacementTable.under(`#  ${line}`), false];
  }

  /** A short cut, for speed. Returns whether the line was plain. */
  private readPlain(text: string): boolean {
    if (this.object || this.picture || this.table || this.lists.isInsideBrackets) return false;
    if (PLAIN_ROW.test(text) && text[0] !== ' ') {
      this.group.meetDrawing('row');
      this.drawing.addPlainRow(text);
      if (this.drawing.isWhole) this.endDrawing();
      return true;
    }
    const label = (text[0] !== '[' && PLAIN_LABEL.exec(text)?.[0]) || '';
    const numbers = plainNumbers(text.slice(label.length));
    if (!numbers) return false;
    this.hasLabel = label !== '';
    if (this.hasLabel) this.name = nameIn(label) ?? this.name;
    this.addNumbers(numbers, Number(text.endsWith(']')));
    return true;
  }

  private readOther(line: string): void {
    const parsed = this.parse(line);
    const mayBeHeader = parsed.kind === 'caption' ? line !== '' : QUEEN_KEYS.test(line);
    const table = mayBeHeader ? PlacementTable.under(line) : undefined;
    if (parsed.kind !== 'caption' && !table?.hasQueenKeys) {
      // A caption with a comma in it only looked like a header.
      if (!this.hasTableRows) this.table = undefined;
      this.readParsed(parsed);
      return;
    }
    this.endBlock();
    if (table || line === '') [this.table, this.hasTableRows] = [table, false];
    this.heading = parsed.kind === 'caption' ? parsed.name : undefined;
    if (line !== '') this.firstCaptionAt ??= this.lineNumber;
  }

  private parse(line: string): ParsedLine {
    if (line === '') return { kind: 'caption', data: '' };
    return plainNumbers(line) ? { kind: 'list', data: line } : parseLine(line, this.base, this.n);
  }

  private readParsed({ kind, data, name, hasLabel }: ParsedLine): void {
    this.name = name ?? this.name;
    this.hasLabel ||= hasLabel === true;
    const numbers = this.lists.isInsideBrackets ? undefined : plainNumbers(data);
    if (kind === 'damaged') this.addDamaged(data);
    else if (kind === 'row') this.readRow(data);
    else if (numbers) this.addNumbers(numbers, Number(data.endsWith(']')));
    else this.readList(data);
  }

  private readTableRow(line: string): boolean {
    const answers = (line.length <= MAX_LINE_LENGTH && this.table?.answersIn(line)) || [];
    if (answers.length === 0) return false;
    if (!this.hasTableRows) this.group.dropRuler();
    this.hasTableRows = true;
    for (const answer of answers) this.readAnswer(answer);
    return true;
  }

  private readObjectLine(line: string): void {
    this.object ??= new ObjectLines();
    const answers = this.object.add(line);
    if (!answers) return;
    this.object = undefined;
    this.firstCaptionAt ??= this.lineNumber;
    for (const answer of answers) this.readAnswer(answer);
  }

  private readAnswer({ text, name, n, isDamaged }: PlacementField): void {
    const isWhole = name !== undefined || n !== undefined;
    if (isWhole) this.endBlock();
    [this.name, this.statedSize, this.hasLabel] = [name, n, true];
    const parsed = this.parse(text);
    // A field is all data: words in it are not passed over.
    const isList = parsed.kind === 'list' && !parsed.hasLabel;
    if (isDamaged || hasWords(isList ? parsed.data : text)) this.addDamaged(text);
    else if (isList) this.readParsed(parsed);
    else this.readList(text);
    if (isWhole) this.endBlock();
    this.statedSize = undefined;
  }

  /** An answer that is no placement keeps its place among the results. */
  private addDamaged(unreadable: string): void {
    this.endBlock();
    this.hasDamaged = true;
    this.onFound({ ...arrangementOfSquares(this.n, []), unreadable }, this.name);
  }

  private readList(line: string): void {
    this.lists.read(line.replace(NUMPY_SCALAR, '$1'));
    this.lists.endLine();
  }

  /** After a label, a list has no line number of its own, just as if it stood in brackets. */
  private addNumbers(numbers: number[], depth: number): void {
    this.endDrawing();
    this.group.add(numbers, depth || Number(this.hasLabel && numbers.length > 2), this.name);
  }

  private readRow(line: string): void {
    this.group.meetDrawing(isFrameLine(line) ? 'frame' : isLabelledRow(line) ? 'labelled row' : 'row');
    this.drawing.addLine(line);
    if (this.drawing.isWhole) this.endDrawing();
  }

  /** Our own SVG, and no other: one element a line, measured in squares. */
  private readPictureLine(line: string): void {
    this.endBlock();
    this.picture ??= { n: Number(/^<svg .* data-n="(\d+)"/.exec(line)?.[1]), queens: [] };
    const { n, queens } = this.picture;
    if (!(n >= 1 && n <= MAX_QUEENS)) throw new InputError('this is no picture that solve drew');
    const queen = /^<use href="#queen" x="(\d+)" y="(\d+)"/.exec(line);
    if (queen) queens.push([Number(queen[2]), Number(queen[1])]);
    if (line !== '</svg>') return;
    this.picture = undefined;
    this.found(arrangementOfSquares(n, queens), this.name);
  }

  /** Nothing that follows belongs to the same placement. */
  private endBlock(): void {
    this.group.end();
    this.endDrawing();
  }

  private endDrawing(): void {
    this.drawing.end();
    if (!this.drawing.isWhole) return;
    this.found(arrangementOfSquares(this.drawing.n, this.drawing.read('placement').queens), this.name);
    this.drawing = new Drawing();
  }

  private readonly found = (arrangement: Arrangement, name?: string): void => {
    this.n = this.statedSize ?? arrangement.n;
    if (!(Number.isInteger(this.n) && this.n >= 1 && this.n <= MAX_QUEENS))
      throw new InputError(`no board has the size ${this.n}`);
    this.onFound(this.n === arrangement.n ? arrangement : { ...arrangement, n: this.n }, name);
  };
}
