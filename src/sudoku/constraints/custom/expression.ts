/** The expression of a custom constraint, as a list of steps. It is parsed, and never run as code. */

import { type AnyNode, type CallExpression, parseExpressionAt } from 'acorn';
import { InputError } from '../../../runtime/errors.ts';
import { counted, listed, quote } from '../../../text/wording.ts';
import {
  BINARY,
  conditional,
  costOf,
  FUNCTIONS_OF_MANY,
  FUNCTIONS_OF_ONE,
  type Operator,
  UNARY,
} from './operators.ts';

export const VARIABLES = ['a', 'b', 'c', 'd', 'e', 'f'];

/** Computes one register from up to three earlier ones. */
export interface Instruction {
  readonly operator: Operator;
  readonly operands: readonly number[];
  readonly target: number;
}

/** Returns the work that it took. */
export function execute(instructions: readonly Instruction[], registers: number[]): number {
  let work = 0;
  for (const { operator, operands, target } of instructions) {
    const x = registers[operands[0]];
    registers[target] = operator(x, registers[operands[1] ?? 0], registers[operands[2] ?? 0]);
    work += costOf(operator, x);
  }
  return work;
}

const ORDERINGS = ['<', '<=', '>', '>='];

/** Our operators, and how mathematics and other languages spell them. */
const OTHER_SPELLINGS: Readonly<Record<string, RegExp>> = {
  '<=': /[≤⩽]|=</,
  '>=': /[≥⩾]|=>/,
  '!=': /≠|<>|[~/]=/,
  '==': /(?<![=!<>])=(?!=)/,
  '&&': /\band\b|∧|(?<!&)&(?!&)/i,
  '||': /\bor\b|∨|(?<!\|)\|(?!\|)/i,
  '!': /\bnot\b|¬/i,
  '*': /[×·⋅∗]|(?<=[\w)] )x(?= [\w(])/,
  '/': /÷/,
  '-': /[−–]/,
  '%': /\bmod\b/i,
  '**': /[\^²³]/,
};

export class Expression {
  /** The digits of `a` to `f`, and then the numbers and the results of the instructions. */
  readonly registers = VARIABLES.map(() => 0);
  readonly instructions: Instruction[] = [];
  /** The variables that it uses, in the order in which they first occur. */
  readonly variables: number[] = [];
  /** The register of its value. */
  readonly result: number;

  /** Throws an `InputError` that names the first thing that is not allowed. */
  constructor(
    readonly source: string,
    readonly arity: number,
  ) {
    this.result = this.compile(parseExpression(source));
  }

  valueAt(digits: readonly number[]): number {
    for (const variable of this.variables) this.registers[variable] = digits[variable];
    execute(this.instructions, this.registers);
    return this.registers[this.result];
  }

  readonly holds = (digits: readonly number[]): boolean => Boolean(this.valueAt(digits));

  /** Returns the register that will hold the node's value. */
  private compile(node: AnyNode): number {
    const text = this.source.slice(node.start, node.end);
    switch (node.type) {
      case 'ParenthesizedExpression':
        return this.compile(node.expression);
      case 'Identifier':
        return this.variable(text);
      case 'Literal':
        if (/^(?:0|[1-9]\d*)$/.test(text) && Number.isSafeInteger(node.value))
          return this.registers.push(Number(text)) - 1;
        throw unsupported(quote(text), 'it takes whole numbers below 2 ** 53, in digits');
      case 'UnaryExpression':
        return this.apply(operatorOf(UNARY, node.operator), [node.argument]);
      case 'LogicalExpression':
      case 'BinaryExpression':
        // JavaScript would compare the truth of the first comparison with the third number.
        if ([node, node.left].every((each) => 'operator' in each && ORDERINGS.includes(each.operator)))
          throw unsupported(`the chain ${quote(text)}`, 'join two comparisons with &&');
        return this.apply(operatorOf(BINARY, node.operator), [node.left, node.right]);
      case 'ConditionalExpression':
        return this.apply(conditional, [node.test, node.consequent, node.alternate]);
      case 'CallExpression':
        return this.call(node, text);
      default:
        throw unsupported(quote(text));
    }
  }

  private variable(name: string): number {
    const names = VARIABLES.slice(0, this.arity);
    const variable = names.indexOf(name);
    if (variable < 0)
      throw unsupported(quote(name), `it speaks of ${counted(this.arity, 'cell')}, called ${listed(names)}`);
    if (!this.variables.includes(variable)) this.variables.push(variable);
    return variable;
  }

  private call({ callee, arguments: operands }: CallExpression, text: string): number {
    const name = this.source.slice(callee.start, callee.end);
    const [ofOne, ofMany] = [FUNCTIONS_OF_ONE.get(name), FUNCTIONS_OF_MANY.get(name)];
    if (ofOne && operands.length === 1) return this.apply(ofOne, operands);
    if (ofMany && operands.length > 0)
      return operands.map((node) => this.compile(node)).reduce((x, y) => this.emit(ofMany, [x, y]));
    if (ofOne ?? ofMany) throw unsupported(quote(text), `${name} takes one number${ofOne ? '' : ' or more'}`);
    const names = [...FUNCTIONS_OF_ONE.keys(), ...FUNCTIONS_OF_MANY.keys()];
    throw unsupported(`the function ${quote(name)}`, `there are ${listed(names)}`);
  }

  private apply(operator: Operator, nodes: readonly AnyNode[]): number {
    const operands = nodes.map((node) => this.compile(node));
    return this.emit(operator, operands);
  }

  private emit(operator: Operator, operands: readonly number[]): number {
    const target = this.registers.push(0) - 1;
    this.instructions.push({ operator, operands, target });
    return target;
  }
}

const unsupported = (thing: string, advice?: string): InputError =>
  new InputError(`"holds" has ${thing}, which is not supported${advice ? `; ${advice}` : ''}`);

function operatorOf(operators: ReadonlyMap<string, Operator>, sign: string): Operator {
  const operator = operators.get(sign);
  if (operator) return operator;
  throw unsupported(`the operator "${sign}"`);
}

/** Far less than would overflow the parser's stack. */
const MOST_NESTED = 50;

export function parseExpression(source: string): AnyNode {
  for (const [ours, pattern] of Object.entries(OTHER_SPELLINGS)) {
    const [theirs] = pattern.exec(source) ?? [];
    if (theirs) throw unsupported(`the operator "${theirs}"`, `did you mean ${ours}?`);
  }
  let depth = 0;
  for (const character of source) {
    depth += Number('([{'.includes(character)) - Number(')]}'.includes(character));
    if (depth > MOST_NESTED) throw new InputError(`"holds" nests more than ${MOST_NESTED} brackets`);
  }
  const unreadable = (offset: number): InputError => {
    const rest = source.slice(offset).trim();
    return new InputError(rest ? `"holds" cannot be read from ${quote(rest)} on` : '"holds" is cut short');
  };
  try {
    const tree = parseExpressionAt(source, 0, {
      ecmaVersion: 'latest',
      preserveParens: true,
      onComment(_isBlock, _text, start, end) {
        throw unsupported(`the comment ${quote(source.slice(start, end))}`);
      },
    });
    if (source.slice(tree.end).trim() !== '') throw unreadable(tree.end);
    return tree;
  } catch (error) {
    throw error instanceof SyntaxError && 'pos' in error ? unreadable(Number(error.pos)) : error;
  }
}
