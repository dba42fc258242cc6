/**
 * JSON, and the literals of Python and JavaScript. `JSON.parse` takes what it can. The parser here is for the rest, and
 * for what no library does at a size that suits a web page: it gives each member its line, and it can pause.
 */

import type { Pausable } from '../../../runtime/pausable.ts';
import { MAX_NESTING, TOO_DEEP } from '../../../text/limits.ts';
import { isPauseDue } from '../block.ts';
import { straightenQuotes } from '../lookalikes.ts';
import { JsonTokens } from './tokens.ts';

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
