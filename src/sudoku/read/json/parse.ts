import type * as Jsonc from 'jsonc-parser';
import { loadLate } from '../../../host/node/package-files.ts';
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

/** Parses JSON, with comments and trailing commas, or the same written in Python. */
export function parseJson(lines: readonly string[]): Parsed | SyntaxProblem {
  if (lines.length === 1) {
    try {
      return { value: JSON.parse(lines[0]), lineOf: () => 0 };
    } catch {
      // The lenient parser below either takes it or says what is wrong.
    }
  }
  const code = lines.join('\n');
  // What closes the statement or the call around a literal is no part of it.
  const end = Math.max(code.lastIndexOf(']'), code.lastIndexOf('}')) + 1;
  const hasTail = code[0] !== '(' && /^(?:, ?dtype=[\w.]+)?[\s,;)]*$/.test(code.slice(end));
  return parseWithLines((hasTail ? code.slice(0, end) : code).split('\n').map(toJson).join('\n'));
}

type Container = unknown[] | Record<string, unknown>;

function parseWithLines(text: string): Parsed | SyntaxProblem {
  const { visit, printParseErrorCode } = loadLate<typeof Jsonc>('jsonc-parser');
  const lines = new Map<object, Map<string | number, number>>();
  const root: unknown[] = [];
  const open: Container[] = [root];
  let property = '';
  let problem: SyntaxProblem | undefined;

  const add = (value: unknown, line: number): void => {
    const container = open[open.length - 1];
    const key = Array.isArray(container) ? container.length : property;
    (container as Record<string, unknown>)[key] = value;
    // Noting the line of every cell would take most of the memory.
    const isCell =
      value === null || typeof value === 'number' || (typeof value === 'string' && value.length < 4);
    if (isCell && !lines.has(container)) return;
    lines.set(container, (lines.get(container) ?? new Map()).set(key, line));
  };
  const begin = (container: Container, line: number): void => {
    add(container, line);
    open.push(container);
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin(Object.create(null), line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (name) => {
        property = name;
      },
      onLiteralValue: (value, _offset, _length, line) => add(value, line),
      onError: (code, _offset, _length, line) => {
        problem ??= {
          problem: printParseErrorCode(code)
            .replace(/\B[A-Z]/g, ' $&')
            .toLowerCase(),
          line,
        };
      },
    },
    { allowTrailingComma: true },
  );
  return problem ?? { value: root[0], lineOf: (container, key) => lines.get(container)?.get(key) };
}
