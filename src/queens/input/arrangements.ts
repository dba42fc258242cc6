/** Finds the placements in a text, a line at a time, and gives each line to the reader of its kind. */

import { atPlace, InputError } from '../../runtime/errors.ts';
import { decodeLine } from '../../text/encoding.ts';
import type { LineSink } from '../../text/lines.ts';
import { type Arrangement, arrangementOf, arrangementOfSquares, type Base } from '../engines/check.ts';
import { MAX_QUEENS, type Square } from '../model/board.ts';
import { Drawing, isFrameLine, isLabelledRow, withoutColour } from './drawing.ts';
import { parseLine } from './line.ts';
import { ListReader } from './lists.ts';
import { NumberGroup } from './number-group.ts';

/** Lines that are all data, as ours are, need no parting. */
const PLAIN_LIST = /^\[\d+,[\d ,]*\]$|^\d+(, ?| )\d[\d, ]*$/;
const PLAIN_ROW = /^[Q.x ]+$/;
const NUMPY_SCALAR = /np\.\w+\(([^()[]*)\)/g;
/** From `// `, or from a `# ` that is not a square of a row. */
const COMMENT = /(?<=\S) {1,40}\/\/ [^[\]]{0,200}$|^# (?!(\S)( (#|\1)){2,}$|(# )*(\S)( (#|\5))*$).*/;

/** Reads placements as lists, pairs, chess squares, matrices, drawings and our own pictures. */
export class ArrangementReader implements LineSink {
  private lineNumber = 1;
  private isInLongList = false;
  private drawing = new Drawing();
  private picture?: { readonly n: number; readonly queens: Square[] };
  private readonly group: NumberGroup;
  private readonly lists = new ListReader({
    onNumbers: (numbers, depth) => {
      this.endDrawing();
      this.group.add(numbers, depth, this.name);
    },
    onRow: (row) => this.readRow(row),
    onGroupEnd: () => this.endBlock(),
  });
  /** The name on this line, and the one in the caption above. */
  private name?: string;
  private heading?: string;
  private firstCaptionAt?: number;
  private firstNumber?: Arrangement;
  /** The size of the latest placement. */
  private n = 0;

  /** An arrangement holds good only until `onFound` returns. Numbers in the text count from `base`. */
  constructor(
    private readonly onFound: (arrangement: Arrangement, name?: string) => void,
    private readonly base: Base = 0,
  ) {
    this.group = new NumberGroup(base, this.found, (number, name) => {
      // A number alone is N or a count, unless it is all there is. No board has 3^n solutions.
      if (this.n === 0) this.firstNumber ??= arrangementOf([number], base);
      else if (number > 3 ** this.n) this.found(arrangementOf([number], base), name);
    });
  }

  readLine(line: number, text: string): undefined {
    this.lineNumber = line;
    atPlace(`line ${line}`, () => (this.isInLongList ? this.readList(text) : this.readWhole(text)));
    if (!this.lists.isInsideBrackets && this.drawing.n === 0) this.name = this.heading;
    this.isInLongList = false;
  }

  /** Only a list may be this long. It is read as it comes, up to the end of the last whole item. */
  readLongLine(line: number, start: Uint8Array): Uint8Array {
    const lastOf = (signs: string): number =>
      start.findLastIndex((byte) => signs.includes(String.fromCharCode(byte))) + 1;
    const end = lastOf(',') || lastOf('; \t') || start.length;
    this.isInLongList = true;
    atPlace(`line ${line}`, () => this.lists.read(decodeLine(start.subarray(0, end))));
    return start.subarray(end);
  }

  end(): void {
    if (this.lists.isInsideBrackets) throw new InputError('the input ends before its closing bracket');
    if (this.picture) throw new InputError('the input ends in the middle of a picture');
    this.readLine(this.lineNumber, '');
    if (this.n === 0 && this.firstNumber) this.found(this.firstNumber);
    if (this.n === 0 && this.firstCaptionAt)
      throw new InputError(`line ${this.firstCaptionAt}: found words, but no placement such as [1, 3, 0, 2]`);
  }

  private readWhole(text: string): void {
    const line = withoutColour(text).trim().replace(COMMENT, '');
    if (this.lists.isInsideBrackets || PLAIN_LIST.test(line)) this.readList(line);
    else if (this.picture || line.startsWith('<')) this.readPictureLine(line);
    else if (line === '' && text.includes('#')) this.group.end();
    else if (PLAIN_ROW.test(line) || isFrameLine(line)) this.readRow(line);
    else {
      const { kind, data, name } = parseLine(line, this.base, this.n);
      if (kind !== 'caption') this.name = name ?? this.name;
      if (kind === 'list') this.readList(data);
      else if (kind === 'row') this.readRow(data);
      else this.endBlock();
      if (kind === 'caption') this.heading = name;
      if (kind === 'caption' && line !== '') this.firstCaptionAt ??= this.lineNumber;
    }
  }

  private readList(line: string): void {
    this.lists.read(line.replace(NUMPY_SCALAR, '$1'));
    this.lists.endLine();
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
    this.n = arrangement.n;
    this.onFound(arrangement, name);
  };
}
