import { createScanner } from 'jsonc-parser';
import type { Pausable } from '../../../runtime/pausable.ts';
import { isPauseDue } from '../block.ts';
import { straightenQuotes } from '../encoding.ts';
import { quote } from '../fault.ts';
import { MAX_NESTING, TOO_DEEP } from '../limits.ts';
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

const PYTHON_WORDS: Readonly<Record<string, string>> = {
  None: 'null',
  NaN: 'null',
  nan: 'null',
  True: 'true',
  False: 'false',
  '(': '[',
  ')': ']',
};

/** Rewrites what Python and JavaScript spell otherwise, and leaves every line where it was. */
function toJson(line: string): string {
  const outsideStrings = (code: string): string =>
    code
      .replace(/(?<![\w.])\w+(?=\s*:)/g, '"$&"')
      .replace(/\b(?:None|NaN|nan|True|False)\b|[()]/g, (word) => PYTHON_WORDS[word]);
  const landmarks = /["'#]|\/\//g;
  let result = '';
  let done = 0;
  for (let match = landmarks.exec(line); match; match = landmarks.exec(line)) {
    result += outsideStrings(line.slice(done, match.index));
    if (match[0] === '#' || match[0] === '//') return result;
    done = endOfString(line, match.index);
    if (done < 0) return result + line.slice(match.index);
    const body = line.slice(match.index + 1, done - 1);
    result += `"${match[0] === '"' ? body : body.replace(/\\.|"/g, (it) => ({ '"': '\\"', "\\'": "'" })[it] ?? it)}"`;
    landmarks.lastIndex = done;
  }
  return result + outsideStrings(line.slice(done));
}

/** `JSON.parse` is the fastest, but it cannot pause, and a line longer than this may keep it for over 0.1 s. */
const LONGEST_UNBROKEN_PARSE = 4 * 1024 * 1024;

/** Parses JSON, with comments and trailing commas, or the same written in Python or with curly quotes. */
export function* parseJson(lines: readonly string[]): Pausable<Parsed | SyntaxProblem> {
  if (lines.length === 1 && lines[0].length <= LONGEST_UNBROKEN_PARSE && !/:\s?\d{16}/.test(lines[0])) {
    try {
      return { value: JSON.parse(lines[0]), lineOf: () => 0 };
    } catch {
      // The lenient parser below either takes it or says what is wrong.
    }
  }
  const code = withoutTail(lines.join('\n'));
  const asJson = yield* parseWithLines(code);
  if ('value' in asJson) return asJson;
  const asLiteral = yield* parseLiteral(code);
  const straightened = straightenQuotes(code);
  return 'value' in asLiteral || straightened === code ? asLiteral : yield* parseLiteral(straightened);
}

/** What closes the statement or the call around a literal is no part of it. */
function withoutTail(code: string): string {
  const end = Math.max(code.lastIndexOf(']'), code.lastIndexOf('}')) + 1;
  const hasTail = code[0] !== '(' && /^(?:, ?dtype=[\w.]+)?[\s,;)]*$/.test(code.slice(end));
  return hasTail ? code.slice(0, end) : code;
}

function* parseLiteral(code: string): Pausable<Parsed | SyntaxProblem> {
  const lines: string[] = [];
  for (const line of code.split('\n')) {
    lines.push(toJson(line));
    if (isPauseDue()) yield 'paused';
  }
  return yield* parseWithLines(lines.join('\n'));
}

type Container = unknown[] | Record<string, unknown>;

/** The value of a number or a keyword, or `undefined` for any other token. */
function literalOf(token: string): unknown {
  // An id of 64 bits would lose its last digits.
  if (/^\d{16,}$/.test(token) && !Number.isSafeInteger(Number(token))) return token;
  if (/^-?\d/.test(token)) return Number(token);
  return token === 'null' ? null : token === 'true' ? true : token === 'false' ? false : undefined;
}

/** Builds the value from jsonc-parser's tokens, as its own parser can neither pause nor give lines without a tree. */
function* parseWithLines(text: string): Pausable<Parsed | SyntaxProblem> {
  const scanner = createScanner(text, true);
  const lines = new Map<object, Map<string | number, number>>();
  const root: unknown[] = [];
  const open: Container[] = [root];
  let key = '';
  let expected: 'value' | 'name' | 'colon' | 'comma' = 'value';
  for (;;) {
    if (isPauseDue()) yield 'paused';
    scanner.scan();
    const first: string | undefined = text[scanner.getTokenOffset()];
    const line = scanner.getTokenStartLine();
    const container = open[open.length - 1];
    const isArray = Array.isArray(container);
    const member = isArray ? 'value' : 'name';
    const problem = (wanted: string): SyntaxProblem => {
      const found = first === undefined ? 'its end' : quote(scanner.getTokenValue() || first);
      return { problem: `expected ${wanted}, but found ${found}`, line };
    };
    if (scanner.getTokenError() !== 0) return problem(first === '"' ? 'a whole string' : 'a value');
    if (container === root && root.length > 0) {
      if (first !== undefined) return problem('its end');
      return { value: root[0], lineOf: (of, at) => lines.get(of)?.get(at) };
    }
    if (
      first === (isArray ? ']' : '}') &&
      container !== root &&
      (expected === 'comma' || expected === member)
    ) {
      open.pop();
      expected = 'comma';
    } else if (expected === 'comma' && first === ',') {
      expected = member;
    } else if (expected === 'name' && first === '"') {
      key = scanner.getTokenValue();
      expected = 'colon';
    } else if (expected === 'colon' && first === ':') {
      expected = 'value';
    } else if (expected === 'value') {
      const inner: Container | undefined =
        first === '[' ? [] : first === '{' ? Object.create(null) : undefined;
      const value = inner ?? (first === '"' ? scanner.getTokenValue() : literalOf(scanner.getTokenValue()));
      if (value === undefined) return problem('a value');
      const place = isArray ? container.length : key;
      (container as Record<string, unknown>)[place] = value;
      // Noting the line of every cell would take most of the memory.
      const isCell = !inner && !(typeof value === 'string' && value.length >= 4);
      if (!isCell || lines.has(container))
        lines.set(container, (lines.get(container) ?? new Map()).set(place, line));
      if (inner && open.push(inner) > MAX_NESTING + 1) return { problem: `it ${TOO_DEEP}`, line };
      expected = first === '[' ? 'value' : first === '{' ? 'name' : 'comma';
    } else {
      return problem(`a ${expected}`);
    }
  }
}
