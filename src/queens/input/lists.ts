import { InputError } from '../../runtime/errors.ts';
import { ZERO } from '../../text/encoding.ts';
import { withCommas } from '../../text/wording.ts';
import { MAX_QUEENS } from '../model/board.ts';
import { isMarks } from './drawing.ts';

const MAX_COLUMN = 2 ** 31 - 1;
/** A list of boards, a board, and a row. */
const MAX_DEPTH = 3;
const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '(': ')', '{': '}' };
const NUMBER = /^[-+]?\d+(\.\d*)?(e[-+]?\d+)?$/i;
/** A plain list or many plain numbers, at once for speed; a quotation; a sign; or a word. */
const TOKEN =
  /\[(?:\d{1,9}, ?){1,999}\d{1,9}\]|(?<!: ?)(?:\d+, ?){1,999}\d+(?=[,\]])|"[^"]*"?|'[^']*'?|[[\](){},;:]|[^\s[\](){},;:"']+/g;

interface ListListener {
  /** An innermost list of numbers. `depth` counts its brackets. */
  onNumbers(numbers: number[], depth: number): void;
  /** A row of a drawing: `".Q.."` in a list of rows, or `[".", "Q", ".", "."]`. */
  onRow(row: string): void;
  /** The lists so far have been closed in a bracket, or have filled a line together. */
  onGroupEnd(): void;
}

/**
 * Reads lists as programs print them: `[1, 3, 0, 2]`, `1;3;0;2`, `"1.0","3.0"`, `{0: 1, 1: 3}`, `[".Q..", "...Q"]`,
 * and lists of those. It takes a line in pieces, because one line may hold every placement of a large board.
 */
export class ListReader {
  private numbers: number[] = [];
  /** The list so far, once it has proved to be a row of squares. */
  private squares = '';
  /** The brackets that are still to come, the innermost last. */
  private readonly closers: string[] = [];
  private wantsItem = true;
  /** Whether the items here are lists, among which a bare number has no place. */
  private isAmongLists = false;
  private isDictionaryEntry = false;
  private semicolons = 0;
  private listsOnLine = 0;

  constructor(private readonly listener: ListListener) {}

  get isInsideBrackets(): boolean {
    return this.closers.length > 0;
  }

  /** A piece of a line, which does not end inside an item. */
  read(text: string): void {
    for (const token of text.match(TOKEN) ?? []) {
      if (token[0] === '"' || token[0] === "'") this.readQuoted(token);
      else if (token[0] === '[' && token.length > 1) this.readPlainList(token);
      else if (token.indexOf(',') > 0) for (const number of numbersIn(token)) this.addNumber(number);
      else if (token === ',' || token === ';') this.separate(token);
      else if ('[({'.includes(token)) this.open(token);
      else if ('])}'.includes(token)) this.close(token);
      else if (token === ':' && this.closers.at(-1) === '}' && this.numbers.length === 1)
        this.isDictionaryEntry = true;
      else this.addWord(token);
    }
  }

  endLine(): void {
    if (this.isInsideBrackets) return;
    this.endList();
    if (this.listsOnLine > 1) this.listener.onGroupEnd();
    this.listsOnLine = 0;
    this.wantsItem = true;
    this.isAmongLists = false;
  }

  private readPlainList(list: string): void {
    this.open('[');
    if (this.squares !== '') throw unexpected('[');
    this.numbers = numbersIn(list);
    this.close(']');
  }

  /** A field of a table may hold a whole list. */
  private readQuoted(quoted: string): void {
    if (!quoted.includes(quoted[0], 1)) throw new InputError('the line ends before its closing quote');
    const text = quoted.slice(1, -1).trim();
    if (/^[[({]/.test(text)) this.read(text);
    else if (/\d[\s,;]/.test(text)) this.read(`[${text}]`);
    else this.addWord(text || '.', true);
  }

  private separate(mark: string): void {
    if (this.wantsItem)
      throw new InputError(`a number is missing before a ${mark === ',' ? 'comma' : 'semicolon'}`);
    // In `0 1; 1 3` a semicolon ends a list, and in `1;3;0;2` a number.
    if (this.isDictionaryEntry || (mark === ';' && this.numbers.length > ++this.semicolons)) this.endList();
    this.wantsItem = true;
  }

  private open(bracket: string): void {
    if (this.numbers.length > 0 || this.closers.length === MAX_DEPTH) throw unexpected(bracket);
    this.closers.push(CLOSERS[bracket]);
    this.wantsItem = true;
    this.isAmongLists = false;
  }

  private close(bracket: string): void {
    if (this.closers.at(-1) !== bracket) throw unexpected(bracket);
    const endsGroup = this.isDictionaryEntry || (this.numbers.length === 0 && this.squares === '');
    this.endList();
    this.closers.pop();
    if (endsGroup) this.listener.onGroupEnd();
    this.wantsItem = false;
    this.isAmongLists = true;
  }

  private addWord(word: string, isQuoted = false): void {
    const isBits = isQuoted && this.isInsideBrackets && /^[01]{4,}$/.test(word);
    const number = NUMBER.test(word) ? Number(word) : { false: 0, true: 1 }[word.toLowerCase()];
    const isSquares = isMarks(word) && !/[1-9:]/.test(word) && !this.numbers.some(Boolean);
    if (!isBits && Number.isInteger(number)) this.addNumber(number as number);
    else if (isBits || (isSquares && this.isInsideBrackets)) this.addSquares(word);
    else throw unexpected(word);
  }

  private addSquares(word: string): void {
    this.wantsItem = false;
    if ([...word].length > 1 && this.numbers.length === 0 && this.squares === '') this.listener.onRow(word);
    else this.squares += this.numbers.splice(0).join('') + word;
  }

  private addNumber(number: number): void {
    if (this.isAmongLists) throw new InputError('a number stands outside the brackets of a placement');
    if (Math.abs(number) > MAX_COLUMN) throw new InputError('a number is far too large to be a column');
    this.wantsItem = false;
    if (this.squares !== '') this.squares += number;
    else checkQueenCount(this.numbers.push(number));
  }

  private endList(): void {
    if (this.squares !== '') this.listener.onRow(this.squares);
    if (this.numbers.length > 0) {
      this.listener.onNumbers(this.numbers, this.closers.length);
      this.listsOnLine++;
    }
    this.squares = '';
    this.numbers = [];
    this.semicolons = 0;
    this.isDictionaryEntry = false;
  }
}

const PLAIN = /^\[\d{1,9}(?:(?:, ?| )\d{1,9}){1,999}\]$|^\d{1,9}(?:(?:, ?| )\d{1,9}){1,999}$/;

/** The numbers of a short list that has nothing else in it. This is several times quicker than a `ListReader`. */
export const plainNumbers = (text: string): number[] | undefined =>
  PLAIN.test(text) ? numbersIn(text) : undefined;

/** Every run of digits. */
function numbersIn(text: string): number[] {
  const numbers: number[] = [];
  let number = -1;
  for (let at = 0; at <= text.length; at++) {
    const digit = at < text.length ? text.charCodeAt(at) - ZERO : -1;
    if (digit >= 0 && digit <= 9) number = number < 0 ? digit : 10 * number + digit;
    else if (number >= 0) {
      numbers.push(number);
      number = -1;
    }
  }
  return numbers;
}

export function checkQueenCount(count: number): void {
  if (count > MAX_QUEENS) throw new InputError(`a placement has over ${withCommas(MAX_QUEENS)} queens`);
}

const unexpected = (text: string): InputError =>
  new InputError(`did not expect "${text.slice(0, 20)}"; a placement looks like [1, 3, 0, 2]`);
