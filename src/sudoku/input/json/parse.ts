/**
 * JSON, and the literals of Python and JavaScript. `JSON.parse` takes what it can. The parser here is for the rest, and
 * for what no library does at a size that suits a web page: it gives each member its line, and it can pause.
 */

import type { Pausable } from '../../../runtime/pausable.ts';
import { MAX_NESTING, TOO_DEEP } from '../../../text/limits.ts';
import { quote } from '../../../text/wording.ts';
import { isPauseDue } from '../block.ts';
import { straightenQuotes } from '../lookalikes.ts';
import { endOfString } from './document.ts';

export interface Parsed {
  readonly value: unknown;
  /** The line, from 0, on which a member of an array or object starts. */
  lineOf(container: object, key: string | number): number | undefined;
}

interface SyntaxProblem {
  readonly problem: string;
  /** From 0. */
  readonly line: number;
}

/** A longer line may keep `JSON.parse` for over a tenth of a second. */
const LONGEST_UNBROKEN_PARSE = 4 * 1024 * 1024;

/** Such as an id of 64 bits, which `JSON.parse` would round. */
const LONG_NUMBER = /:\s?\d{16}/;

export function* parseJson(lines: readonly string[]): Pausable<Parsed | SyntaxProblem> {
  if (lines.length === 1 && lines[0].length <= LONGEST_UNBROKEN_PARSE && !LONG_NUMBER.test(lines[0])) {
    try {
      return { value: JSON.parse(lines[0]), lineOf: () => 0 };
    } catch {
      // The lenient parser below either takes it or says what is wrong.
    }
  }
  const code = withoutTail(lines.join('\n'));
  const parsed = yield* parseWithLines(code);
  const straightened = 'value' in parsed ? code : straightenQuotes(code);
  return straightened === code ? parsed : yield* parseWithLines(straightened);
}

/** What closes the statement or the call around a literal is no part of it. */
function withoutTail(code: string): string {
  const end = Math.max(code.lastIndexOf(']'), code.lastIndexOf('}')) + 1;
  const hasTail = code[0] !== '(' && /^(?:, ?\w+=[\w.:'"]+)*[\s,;)]*$/.test(code.slice(end));
  return hasTail ? code.slice(0, end) : code;
}

type Container = unknown[] | Record<string, unknown>;

function* parseWithLines(text: string): Pausable<Parsed | SyntaxProblem> {
  const tokens = new JsonTokens(text);
  const lines = new Map<object, Map<string | number, number>>();
  const root: unknown[] = [];
  const open: Container[] = [root];
  let key = '';
  let expected: 'value' | 'name' | 'colon' | 'comma' = 'value';
  do {
    if (isPauseDue()) yield 'paused';
    const kind = tokens.next();
    const container = open[open.length - 1];
    const isArray = Array.isArray(container);
    const member = isArray ? 'value' : 'name';
    // A comma may follow the last member.
    if (
      kind === (isArray ? ']' : '}') &&
      container !== root &&
      (expected === 'comma' || expected === member)
    ) {
      open.pop();
      expected = 'comma';
    } else if (expected === 'comma' && kind === ',') {
      expected = member;
    } else if (expected === 'name' && (kind === 'value' || kind === 'word')) {
      key = String(tokens.value);
      expected = 'colon';
    } else if (expected === 'colon' && kind === ':') {
      expected = 'value';
    } else if (expected === 'value' && (kind === 'value' || kind === '[' || kind === '{')) {
      const value = kind === '[' ? [] : kind === '{' ? Object.create(null) : tokens.value;
      const place = isArray ? container.length : key;
      (container as Record<string, unknown>)[place] = value;
      // Noting the line of every cell would take most of the memory.
      const isCell = kind === 'value' && !(typeof value === 'string' && value.length >= 4);
      if (!isCell || lines.has(container))
        lines.set(container, (lines.get(container) ?? new Map()).set(place, tokens.line));
      if (kind !== 'value' && open.push(value) > MAX_NESTING + 1)
        return { problem: `it ${TOO_DEEP}`, line: tokens.line };
      expected = kind === '[' ? 'value' : kind === '{' ? 'name' : 'comma';
    } else {
      return { problem: `expected a ${expected}, but found ${tokens.description}`, line: tokens.line };
    }
  } while (open.length > 1);
  if (tokens.next() === '')
    return { value: root[0], lineOf: (container, at) => lines.get(container)?.get(at) };
  return { problem: `expected its end, but found ${tokens.description}`, line: tokens.line };
}

// The tokens of JSON, with the comments, quotes, tuples and words of Python and JavaScript.

const KEYWORDS = new Map<string, unknown>([
  ...['null', 'None', 'NaN', 'nan', 'undefined'].map((word): [string, unknown] => [word, null]),
  ...['true', 'True', 'false', 'False'].map((word): [string, unknown] => [word, word.length === 4]),
]);

/** Spaces, and then a line end, a comment or the mark that opens one, a word, any other character, or the end. */
const TOKEN = /[^\S\n]*(\n|(?:#|\/\/)[^\n]*|\/\*|[\w$.+-]+|\S|$)/y;
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d*)?(?:e[+-]?\d+)?$/i;

class JsonTokens {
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
