/** What an expression says, whatever its spelling: the number that a mark can show, and the rule that is left. */

import type { AnyNode } from 'acorn';
import { Expression, parseExpression, VARIABLES } from './expression.ts';

/** A comparison of the digits with a number, such as `a * b <= 24`. */
export interface RuleTarget {
  /** As a player reads it, with the number on the right: `≤`. */
  readonly sign: string;
  readonly number: number;
  readonly isProduct: boolean;
}

export interface RuleOutline {
  readonly target?: RuleTarget;
  /** Expressions with the same `rule` differ in nothing but their targets and their numbers of cells. */
  readonly rule: string;
  /** The numbers in it, besides the target. */
  readonly numbers: readonly number[];
}

/** An expression without its brackets, with its constants worked out, and with `a * b * c` as one operation. */
type ExpressionTerm =
  number | string | { readonly operator: string; readonly operands: readonly ExpressionTerm[] };

const CHAINS = ['+', '*', '&&', '||', 'min', 'max'];
const COMMUTATIVE = [...CHAINS, '==', '!='];
/** The sign for a number on the right, and on the left. */
const SIGNS: Readonly<Record<string, string>> = { '==': '==', '<': '<>', '<=': '≤≥', '>': '><', '>=': '≥≤' };

const leavesOf = (term: ExpressionTerm): (number | string)[] =>
  typeof term === 'object' ? term.operands.flatMap(leavesOf) : [term];

const letterCount = (term: ExpressionTerm): number =>
  new Set(leavesOf(term).filter((leaf) => typeof leaf === 'string')).size;

const operandsUnder = (operator: string, term: ExpressionTerm): readonly ExpressionTerm[] =>
  typeof term === 'object' && term.operator === operator ? term.operands : [term];

function termOf(node: AnyNode, source: string): ExpressionTerm {
  const text = source.slice(node.start, node.end);
  function operation(operator: string, nodes: readonly AnyNode[]): ExpressionTerm {
    const terms = nodes.map((each) => termOf(each, source));
    if (terms.every((term) => typeof term === 'number')) return new Expression(text, 0).valueAt([]);
    const operands = CHAINS.includes(operator)
      ? terms.flatMap((term) => operandsUnder(operator, term))
      : terms;
    return { operator, operands };
  }
  switch (node.type) {
    case 'ParenthesizedExpression':
      return termOf(node.expression, source);
    case 'UnaryExpression':
      return operation(node.operator, [node.argument]);
    case 'LogicalExpression':
    case 'BinaryExpression':
      return operation(node.operator.slice(0, 2), [node.left, node.right]);
    case 'ConditionalExpression':
      return operation('?', [node.test, node.consequent, node.alternate]);
    case 'CallExpression':
      return operation(source.slice(node.callee.start, node.callee.end), node.arguments);
    default:
      return node.type === 'Literal' ? Number(text) : text;
  }
}

/** One spelling for all. The product of every digit is `*()`, however many there are. */
function spelling(term: ExpressionTerm, arity: number): string {
  if (typeof term !== 'object') return String(term);
  const operands = term.operands.map((operand) => spelling(operand, arity));
  const list = String(COMMUTATIVE.includes(term.operator) ? operands.sort() : operands);
  const isOfAll = CHAINS.includes(term.operator) && list === String(VARIABLES.slice(0, arity));
  return `${term.operator}(${isOfAll ? '' : list})`;
}

/** With its letters in order of appearance, so that `b != c` is `a != b`. */
function relettered(clause: string): string {
  const letters = [...new Set(clause.match(/\b[a-f]\b/g))];
  return clause.replace(/\b[a-f]\b/g, (letter) => VARIABLES[letters.indexOf(letter)]);
}

interface Comparison {
  readonly clause: ExpressionTerm;
  /** What is compared with the number. */
  readonly subject: ExpressionTerm;
  readonly target: RuleTarget;
}

function comparisonIn(clause: ExpressionTerm, arity: number): Comparison[] {
  if (typeof clause !== 'object' || !SIGNS[clause.operator]) return [];
  const side = clause.operands.findIndex((operand) => Number.isSafeInteger(operand));
  if (side < 0) return [];
  const subject = clause.operands[1 - side];
  const [sign, spelled] = [SIGNS[clause.operator][1 - side], spelling(subject, arity)];
  const target = { sign, number: Number(clause.operands[side]), isProduct: spelled === '*()' };
  // A remainder is no number for a corner.
  return spelled.startsWith('%') ? [] : [{ clause, subject, target }];
}

/**
 * The target is the comparison that reads the most digits, if there is just one. Where the digits can change places,
 * each clause holds of any of them, so its letters do not matter.
 */
export function ruleOutline({ source, arity }: Expression, isSymmetric: boolean): RuleOutline {
  const clauses = operandsUnder('&&', termOf(parseExpression(source), source));
  const comparisons = clauses.flatMap((clause) => comparisonIn(clause, arity));
  const most = Math.max(...comparisons.map(({ clause }) => letterCount(clause)));
  const widest = comparisons.filter(({ clause }) => letterCount(clause) === most);
  const main = widest.length === 1 ? widest[0] : undefined;
  const terms = clauses.map((clause) => (clause === main?.clause ? main.subject : clause));
  const spellings = terms.map((term) => (term === main?.subject ? '#' : '') + spelling(term, arity));
  return {
    target: main?.target,
    rule: [...new Set(isSymmetric ? spellings.map(relettered) : spellings)].sort().join(' '),
    numbers: terms.flatMap(leavesOf).filter((leaf) => typeof leaf === 'number'),
  };
}
