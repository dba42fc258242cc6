/** The tokens of JSON, with the comments, quotes, tuples and words of Python and JavaScript. */

import { quote } from '../../../text/wording.ts';
import { endOfString } from './document.ts';

const KEYWORDS = new Map<string, unknown>([
  ...['null', 'None', 'NaN', 'nan', 'undefined'].map((word): [string, unknown] => [word, null]),
  ...['true', 'True', 'false', 'False'].map((word): [string, unknown] => [word, word.length === 4]),
]);

/** Spaces, and then a line end, a comment or the mark that opens one, a word, any other character, or the end. */
const TOKEN = /[^\S\n]*(\n|(?:#|\/\/)[^\n]*|\/\*|[\w$.+-]+|\S|$)/y;
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d*)?(?:e[+-]?\d+)?$/i;

export class JsonTokens {
  /** Of the last token, from 0. */
  line = 0;
  /** Of the last `value` or `word`. */
  value: unknown;
  private token = '';
  private at = 0;

  constructor(private readonly text: string) {}

  get description(): string {
    if (/^["']$/.test(this.token)) return 'a string that is cut short or has a bad escape';
    return this.token === '' ? 'its end' : quote(this.token);
  }

  /** Returns `value`, `word` for a name without quotes, an empty string at the end, or else the character. */
  next(): string {
    const { text } = this;
    for (;;) {
      TOKEN.lastIndex = this.at;
      const token = (TOKEN.exec(text) as RegExpExecArray)[1];
      this.token = token;
      this.at = TOKEN.lastIndex;
      if (token === '\n') this.line++;
      else if (token === '/*') this.skipComment();
      else if (token === '"' || token === "'") return this.readString();
      else if (/^[\w$.+-]/.test(token)) return this.readWord(token);
      else if (!/^(?:#|\/\/)/.test(token)) return token === '(' ? '[' : token === ')' ? ']' : token;
    }
  }

  private skipComment(): void {
    const end = this.text.indexOf('*/', this.at);
    const comment = this.text.slice(this.at, end < 0 ? undefined : end + 2);
    this.line += comment.split('\n').length - 1;
    this.at += comment.length;
  }

  private readString(): string {
    const end = endOfString(this.text, this.at - 1);
    const body = this.text.slice(this.at, end - 1);
    if (end < 0 || body.includes('\n')) return 'damaged';
    const asJson = (part: string): string =>
      part === '"' ? '\\"' : part === "\\'" ? "'" : part.replace('x', 'u00');
    try {
      this.value = body.includes('\\') ? JSON.parse(`"${body.replace(/\\.|"/g, asJson)}"`) : body;
    } catch {
      return 'damaged';
    }
    this.token = body || '""';
    this.at = end;
    return 'value';
  }

  private readWord(word: string): string {
    const isNumber = NUMBER.test(word);
    // A whole number too long for a double keeps its digits, as a string.
    const isExact = isNumber && (/\D/.test(word) || Number.isSafeInteger(Number(word)));
    this.value = isExact ? Number(word) : KEYWORDS.has(word) ? KEYWORDS.get(word) : word;
    return isNumber || KEYWORDS.has(word) ? 'value' : 'word';
  }
}
