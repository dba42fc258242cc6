import { InputError } from '../../runtime/errors.ts';
import { ZERO } from '../../text/encoding.ts';
import { withCommas } from '../../text/wording.ts';
import { MAX_QUEENS } from '../model/board.ts';

const MAX_COLUMN = 2 ** 31 - 1;
/** A list of boards, a board, and a row. */
const MAX_DEPTH = 3;
const MAX_WORD_LENGTH = 100_000;
const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '(': ')', '{': '}' };
const NUMBER = /^[-+]?\d+(\.\d*)?(e[-+]?\d+)?$/i;
const SQUARES = /^[Qq♛♕xX.·_\s-]+$|^(?=.*[Qq])[Qq0]+$|^[01]{4,}$/;

interface ListListener {
  /** An innermost list of numbers, which holds good only until this returns. `depth` counts its brackets. */
  onNumbers(numbers: Int32Array, depth: number): void;
  /** A row of a drawing: `".Q.."` in a list of rows, or `[".", "Q", ".", "."]`. */
  onRow(row: string): void;
  /** The lists so far have been closed in a bracket, or have filled a line together. */
  onGroupEnd(): void;
}

/**
 * Reads lists as programs print them: `[1, 3, 0, 2]`, `1;3;0;2`, `"1.0","3.0"`, `{0: 1, 1: 3}`, `[".Q..", "...Q"]`,
 * and lists of those. It takes a line in pieces and keeps none of its text, because one line may hold every
 * placement of a large board.
 */
export class ListReader {
  private numbers = new Int32Array(64);
  private length = 0;
  /** The list so far, once it has proved to be a row of squares. */
  private squares = '';
  /** The brackets that are still to come, the innermost last. */
  private readonly closers: string[] = [];
  /** The item that is being read: its value while it is all digits, or else -1 and its text. */
  private value = -1;
  private word = '';
  private quote?: string;
  private last: 'opening' | 'item' | 'comma' | 'list' = 'opening';
  /** Whether the items here are lists, among which a bare number has no place. */
  private isAmongLists = false;
  private isDictionaryEntry = false;
  private semicolons = 0;
  private listsOnLine = 0;

  constructor(private readonly listener: ListListener) {}

  get isInsideBrackets(): boolean {
    return this.closers.length > 0;
  }

  read(text: string): void {
    for (let at = 0; at < text.length; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      if (this.quote === text[at]) this.endQuote();
      else if (this.quote) this.extendWord(text[at]);
      else if (digit < 0 || digit > 9 || this.word !== '') this.readMark(text[at]);
      else this.value = Math.max(this.value, 0) * 10 + digit;
    }
  }

  endLine(): void {
    if (this.quote) throw new InputError('the line ends before its closing quote');
    this.endItem();
    if (this.isInsideBrackets) return;
    this.endList();
    if (this.listsOnLine > 1) this.listener.onGroupEnd();
    this.listsOnLine = 0;
    this.last = 'opening';
    this.isAmongLists = false;
  }

  private readMark(mark: string): void {
    if (mark === ' ') this.endItem();
    else if (mark === ',' || mark === ';') this.separate(mark);
    else if (mark === '[' || mark === '(' || mark === '{') this.open(mark);
    else if (mark === ']' || mark === ')' || mark === '}') this.close(mark);
    else if (mark === '"' || mark === "'") this.startQuote(mark);
    else if (mark === ':') this.startEntry();
    else if (mark.trim() === '') this.endItem();
    else this.extendWord(mark);
  }

  private startQuote(mark: string): void {
    this.endItem();
    this.quote = mark;
  }

  private extendWord(character: string): void {
    this.word += this.value < 0 ? character : `${this.value}${character}`;
    this.value = -1;
    if (this.word.length > MAX_WORD_LENGTH) throw unexpected(this.word);
  }

  private endQuote(): void {
    const text = this.word.trim();
    this.quote = undefined;
    this.word = '';
    // A field of a table may hold a whole list.
    if (/^[[({]/.test(text)) this.read(text);
    else if (/\d[\s,;]/.test(text)) this.read(`[${text}]`);
    else this.addWord(text || '.');
  }

  private separate(mark: string): void {
    this.endItem();
    if (this.last === 'opening' || this.last === 'comma')
      throw new InputError(`a number is missing before a ${mark === ',' ? 'comma' : 'semicolon'}`);
    // In `0 1; 1 3` a semicolon ends a list, and in `1;3;0;2` a number.
    if (this.isDictionaryEntry || (mark === ';' && this.length > ++this.semicolons)) this.endList();
    this.last = 'comma';
  }

  private startEntry(): void {
    this.endItem();
    if (this.closers.at(-1) !== '}' || this.length !== 1) throw unexpected(':');
    this.isDictionaryEntry = true;
  }

  private open(bracket: string): void {
    this.endItem();
    if (this.length > 0 || this.closers.length === MAX_DEPTH) throw unexpected(bracket);
    this.closers.push(CLOSERS[bracket]);
    this.last = 'opening';
    this.isAmongLists = false;
  }

  private close(bracket: string): void {
    this.endItem();
    if (this.closers.at(-1) !== bracket) throw unexpected(bracket);
    const endsGroup = this.isDictionaryEntry || (this.length === 0 && this.squares === '');
    this.endList();
    this.closers.pop();
    if (endsGroup) this.listener.onGroupEnd();
    this.last = 'list';
    this.isAmongLists = true;
  }

  private endItem(): void {
    const { value, word } = this;
    this.value = -1;
    this.word = '';
    if (value >= 0) this.addNumber(value);
    else if (word !== '') this.addWord(word);
  }

  private addWord(word: string): void {
    if (SQUARES.test(word) && this.isInsideBrackets) this.addSquares(word);
    else if (/^(true|false)$/i.test(word)) this.addNumber(Number(word.toLowerCase() === 'true'));
    else if (NUMBER.test(word) && Number.isInteger(Number(word))) this.addNumber(Number(word));
    else throw unexpected(word);
  }

  private addSquares(text: string): void {
    const before = this.numbers.subarray(0, this.length);
    if (before.some((number) => number !== 0)) throw unexpected(text);
    this.last = 'item';
    if (text.length > 1 && this.length === 0 && this.squares === '') this.listener.onRow(text);
    else this.squares += '.'.repeat(before.length) + text;
    this.length = 0;
  }

  private addNumber(number: number): void {
    if (this.isAmongLists) throw new InputError('a number stands outside the brackets of a placement');
    if (Math.abs(number) > MAX_COLUMN) throw new InputError('a number is far too large to be a column');
    this.last = 'item';
    if (this.length === this.numbers.length) this.grow();
    if (this.squares === '') this.numbers[this.length++] = number;
    else this.squares += number;
  }

  private grow(): void {
    if (this.length === MAX_QUEENS)
      throw new InputError(`a placement has over ${withCommas(MAX_QUEENS)} queens`);
    const numbers = new Int32Array(Math.min(2 * this.length, MAX_QUEENS));
    numbers.set(this.numbers);
    this.numbers = numbers;
  }

  private endList(): void {
    if (this.squares !== '') this.listener.onRow(this.squares);
    if (this.length > 0) {
      this.listener.onNumbers(this.numbers.subarray(0, this.length), this.closers.length);
      this.listsOnLine++;
    }
    this.squares = '';
    this.length = 0;
    this.semicolons = 0;
    this.isDictionaryEntry = false;
  }
}

const unexpected = (text: string): InputError =>
  new InputError(`did not expect "${text.slice(0, 20)}"; a placement looks like [1, 3, 0, 2]`);
