/** Finds the placements in a text, and skips the captions and labels that programs print around them. */

import { InputError } from '../../runtime/errors.ts';
import { decodeLine } from '../../text/encoding.ts';
import type { LineSink } from '../../text/lines.ts';
import { type Arrangement, arrangementOfSquares, type Base } from '../engines/check.ts';
import { Drawing, isFrameLine, isLabelledRow, onLine, SvgBoard, withoutColour } from './drawing.ts';
import { ListReader } from './lists.ts';
import { NumberGroup } from './number-group.ts';

/** Only a list may be longer, and is read as it comes. */
const LONGEST_WHOLE_LINE = 100_000;
/** Longer lines of words are not passed over. */
const MAX_CAPTION_LENGTH = 500;

/** Our own formats, which need none of the slower tests. */
const PLAIN_LIST = /^\[\d+,[\d ,]*\]$/;
const PLAIN_ROW = /^[Q.x ]+$/;
/** It opens a bracket, or starts with a number and has no mark that only a drawing would. */
const LIST = /^[[({]|^["']?([[(]|true|false)|^["']?-?\d(?!.*([Qq♛♕|│]|[\s,][._-](\s|,|$)|\.\.))/i;
/** One digit a row, as in `1302`, or a row of a matrix, as in `0100`. */
const DIGIT_A_ROW = /^(\d{4,10}|[01]{4,})$/;
/** A row with brackets round each square: `[ ][Q][ ][ ]` or `[0] [1] [0] [0]`. */
const BOXED_ROW = /^(\[\s*([^\d\s[\]]\s*)?\]\s*){2,}$|^(\[\s*[01Q]\s*\]\s*){4,}$/;
/** As in LeetCode's examples. */
const COMMENT = /(?<=\S) {1,40}\/\/ [^[\]]{0,200}$/;
/** NumPy's wrappers. */
const NUMPY_SCALAR = /np\.\w+\(([^()]*)\)/g;
const NUMPY_ARRAY = /^(np\.)?array(?=\()/;

/** Two numbers side by side, or the start of a drawn row. A line that has these is never passed over. */
const DATA = /\d[.)"']?[\s,;]+(np\.\w+\()?["']?-?\d|[._-] ?Q ?[._-]|Q( ?[._-]){3}|([._-] ?){3}Q\b/;
/** A word that is not just queens and blocked squares, or an `N =`. */
const WORD = /(?![qx]+(?!\p{L}))\p{L}{2}|\bn\s*[=:]/iu;
/** Names of columns: `a b c d`, or `q0,q1,q2,q3`. */
const COLUMN_NAMES = /^[\s|]*a[\s|,;]+b([\s|,;]+[c-z])*[\s|]*$|^([a-z])\d+([\s,;]+\2\d+)+$/i;
/** All that stands before a list in brackets, or else before the last `:` or `=`. */
const LABEL = /^[^[({]*?(?=[[({][\s[({"']*[-\d.Q_])|^[^[({]*[:=]/;
const THOUSANDS = /\b\d{1,3}(,\d{3})+\b/g;

/** Reads placements as lists, pairs, matrices, drawings and our own pictures. */
export class ArrangementReader implements LineSink {
  private lineNumber = 1;
  private line = '';
  private isInLongList = false;
  private drawing = new Drawing();
  private picture?: SvgBoard;
  /** A line such as `0 1 2 3`, which is a placement unless it stands by a board with numbered rows. */
  private columnNumbers?: string;
  private followsLabelledRow = false;
  private readonly group: NumberGroup;
  private readonly lists: ListReader;
  private firstCaptionAt?: number;
  private hasFound = false;

  /** The argument of `onFound` is valid only until it returns. Numbers in the text count from `base`. */
  constructor(
    private readonly onFound: (arrangement: Arrangement) => void,
    base: Base = 0,
  ) {
    this.group = new NumberGroup(base, (arrangement) => this.found(arrangement));
    this.lists = new ListReader({
      onNumbers: (numbers, depth) => {
        this.endDrawing();
        this.group.add(numbers, depth);
      },
      onRow: (row) => this.readRow(row),
      onGroupEnd: () => this.endBlock(),
    });
  }

  readLine(line: number, text: string, ending: string): undefined {
    onLine(line, () => {
      this.readPiece(text);
      if (ending) this.endLine();
    });
    if (ending) this.lineNumber++;
  }

  readLongLine(line: number, start: Uint8Array): Uint8Array {
    // The last character may not have all of its bytes yet.
    const end = start.findLastIndex((byte) => byte < 0x80) + 1 || start.length;
    onLine(line, () => this.readPiece(decodeLine(start.subarray(0, end))));
    return start.subarray(end);
  }

  end(): void {
    onLine(this.lineNumber, () => this.endLine());
    if (this.lists.isInsideBrackets) throw new InputError('the input ends before its closing bracket');
    if (this.picture) throw new InputError('the input ends in the middle of a picture');
    onLine(this.lineNumber, () => this.readTrimmed(''));
    if (this.firstCaptionAt && !this.hasFound) {
      throw new InputError(`line ${this.firstCaptionAt}: found words, but no placement such as [1, 3, 0, 2]`);
    }
  }

  private readPiece(piece: string): void {
    if (this.isInLongList) {
      this.lists.read(piece);
      return;
    }
    this.line += piece;
    if (this.line.length <= LONGEST_WHOLE_LINE) return;
    const start = this.line.trimStart().slice(0, MAX_CAPTION_LENGTH);
    if (!this.lists.isInsideBrackets && start !== '' && !LIST.test(start))
      throw new InputError('this is neither a placement nor a row of a board');
    this.settleColumnNumbers(start);
    this.isInLongList = start !== '';
    this.lists.read(this.line);
    this.line = '';
  }

  private endLine(): void {
    if (this.isInLongList) this.lists.endLine();
    else if (this.columnNumbers === undefined && PLAIN_LIST.test(this.line)) this.readList(this.line);
    else this.readTrimmed(withoutColour(this.line).replace(COMMENT, '').trim());
    this.line = '';
    this.isInLongList = false;
  }

  private readTrimmed(line: string): void {
    this.settleColumnNumbers(line);
    if (this.lists.isInsideBrackets) this.readList(line);
    else if (this.picture || line.startsWith('<')) this.readPictureLine(line);
    else if (line === '') this.endBlock();
    else if (PLAIN_ROW.test(line)) this.readRow(line);
    else if (line.startsWith('# ')) this.group.end();
    else if (isColumnNumbers(line)) this.columnNumbers = this.followsLabelledRow ? undefined : line;
    else if (line.length > MAX_CAPTION_LENGTH) this.readData(line);
    else if (!isCaption(line)) this.readData(withoutLabel(line.replace(NUMPY_ARRAY, '')));
    else if (/[[({]$/.test(line)) this.readList(line.replace(/^[^[({]*/, ''));
    else {
      this.firstCaptionAt ??= this.lineNumber;
      this.endBlock();
    }
  }

  private settleColumnNumbers(nextLine: string): void {
    const line = this.columnNumbers;
    this.columnNumbers = undefined;
    if (line === undefined) return;
    const startsBoard = isFrameLine(nextLine) || (isLabelledRow(nextLine) && !LIST.test(nextLine));
    if (!startsBoard) this.readList(line);
  }

  private readData(line: string): void {
    if (DIGIT_A_ROW.test(line)) this.readList([...line].join(' '));
    else if (BOXED_ROW.test(line)) this.readRow(line.replace(/\]\s*\[|[[\]]/g, '|'));
    else if (LIST.test(line)) this.readList(line);
    else this.readRow(line);
  }

  private readList(line: string): void {
    this.followsLabelledRow = false;
    this.lists.read(line.includes('np.') ? line.replace(NUMPY_SCALAR, '$1') : line);
    this.lists.endLine();
  }

  private readRow(line: string): void {
    this.group.end();
    if (!isFrameLine(line)) this.followsLabelledRow = isLabelledRow(line);
    this.drawing.addLine(line);
    this.reportDrawingIfWhole();
  }

  private readPictureLine(line: string): void {
    this.endBlock();
    this.picture ??= new SvgBoard(line);
    this.picture.addLine(line);
    if (!this.picture.isWhole) return;
    this.found(arrangementOfSquares(this.picture.n, this.picture.queens));
    this.picture = undefined;
  }

  /** Nothing that follows belongs to the same placement. */
  private endBlock(): void {
    this.followsLabelledRow = false;
    this.group.end();
    this.endDrawing();
  }

  private endDrawing(): void {
    this.drawing.end();
    this.reportDrawingIfWhole();
  }

  private reportDrawingIfWhole(): void {
    if (!this.drawing.isWhole) return;
    this.found(arrangementOfSquares(this.drawing.n, this.drawing.queens));
    this.drawing = new Drawing();
  }

  private found(arrangement: Arrangement): void {
    this.hasFound = true;
    this.onFound(arrangement);
  }
}

/** Whether a line is a title, a count or the names of columns, and holds no placement. */
const isCaption = (line: string): boolean =>
  COLUMN_NAMES.test(line) ||
  (hasWord(line) && !endsInPlacement(line) && !DATA.test(line.replace(THOUSANDS, '')));

/** `Solution 1: [1, 3, 0, 2]` without its label. */
function withoutLabel(line: string): string {
  const [label = ''] = LABEL.exec(line) ?? [];
  const isLabel = (hasWord(label) || /^\w+\s*[:=]\s*$|^\d+[.)]\s+$/.test(label)) && !DATA.test(label);
  return isLabel ? line.slice(label.length).trim() : line;
}

/** Whether a line is `0 1 2 3` or `1 2 3 4`, as above a board whose rows are numbered too. */
function isColumnNumbers(line: string): boolean {
  if (!/^[\s|]*(0[\s|]+1|1[\s|]+2)[\s|\d]+$/.test(line)) return false;
  const numbers = (line.match(/\d+/g) ?? []).map(Number);
  return numbers.every((number, index) => number === numbers[0] + index);
}

/** Tells `Solution: 1302`, with each column once, from `Solutions: 2680`. */
function endsInPlacement(line: string): boolean {
  const digits = [...(/[:=]\s*(\d{4,10})$/.exec(line)?.[1] ?? '')].sort().join('');
  return digits !== '' && ('0123456789'.startsWith(digits) || '123456789'.startsWith(digits));
}

const hasWord = (text: string): boolean => WORD.test(text.replace(/\b(true|false)\b/gi, ''));
