/** The value of a literal of JavaScript, which with a few words is also one of Python. It is parsed, and never run. */

import { type AnyNode, parseExpressionAt } from 'acorn';
import { quote } from '../wording.ts';
import { MemberLines, type ParsedDocument, type SyntaxProblem } from './finder.ts';

const WORDS = new Map<string, unknown>([
  ...['None', 'NaN', 'nan', 'inf', 'Infinity', 'undefined'].map((word): [string, null] => [word, null]),
  ['True', true],
  ['False', false],
]);

/** With a zero before it, `010` would be octal. */
const DECIMAL = /^(?:0|[1-9]\d*)(?:\.\d*)?(?:e[+-]?\d+)?$/i;

export function parseLiteral(code: string): ParsedDocument | SyntaxProblem {
  const lines = new MemberLines(code);
  try {
    const tree = parseExpressionAt(code, 0, { ecmaVersion: 'latest' });
    const value = valueOfNode(tree, lines);
    if (code.slice(tree.end).trim() !== '') throw unexpectedAt(tree.end);
    return { value, lineOf: lines.lineOf };
  } catch (error) {
    if (!(error instanceof SyntaxError && 'pos' in error)) throw error;
    const offset = Number(error.pos);
    const [found] = code
      .slice(offset, offset + 1000)
      .trim()
      .split('\n');
    const cause = error.message.replace(/ \(\d+:\d+\)$/, '').toLowerCase();
    return { problem: found ? `${cause} at ${quote(found)}` : 'it is cut short', line: lines.lineAt(offset) };
  }
}

/** In the form of the parser's own errors. */
const unexpectedAt = (pos: number): SyntaxError =>
  Object.assign(new SyntaxError('Unexpected token'), { pos });

/** Under a key without quotes, a word needs none either: it is YAML's, or the name of a variable. */
function valueOfNode(node: AnyNode, lines: MemberLines, takesWords = false): unknown {
  const setMember = (container: object, key: string | number, member: AnyNode, isBare = takesWords): void => {
    const value = valueOfNode(member, lines, isBare);
    // A key may be `__proto__`.
    if (Array.isArray(container)) container.push(value);
    else
      Object.defineProperty(container, key, { value, enumerable: true, writable: true, configurable: true });
    lines.note(container, key, value, member.start);
  };
  if (node.type === 'ArrayExpression') {
    const array: unknown[] = [];
    for (const element of node.elements) {
      if (!element) throw unexpectedAt(node.start);
      setMember(array, array.length, element);
    }
    return array;
  }
  if (node.type === 'ObjectExpression') {
    const object = {};
    for (const property of node.properties) {
      if (property.type !== 'Property' || property.computed) throw unexpectedAt(property.start);
      const { key, value } = property;
      if (key.type === 'Identifier') setMember(object, key.name, value, true);
      else setMember(object, String(valueOfNode(key, lines)), value);
    }
    return object;
  }
  if (node.type === 'Identifier' && WORDS.has(node.name)) return WORDS.get(node.name);
  if (node.type === 'Identifier' && takesWords) return node.name;
  if (node.type === 'TemplateLiteral' && node.quasis.length === 1) return node.quasis[0].value.cooked;
  if (node.type === 'UnaryExpression' && node.operator === '-') {
    const value = valueOfNode(node.argument, lines);
    return typeof value === 'number' ? -value : value && `-${value}`;
  }
  if (node.type !== 'Literal' || node.regex || node.bigint) throw unexpectedAt(node.start);
  if (typeof node.value !== 'number') return node.value;
  const digits = node.raw ?? '';
  if (!DECIMAL.test(digits)) throw unexpectedAt(node.start);
  // A whole number too long for a double keeps its digits, as a string.
  return /\D/.test(digits) || Number.isSafeInteger(node.value) ? node.value : digits;
}
