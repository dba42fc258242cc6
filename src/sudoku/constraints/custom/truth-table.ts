/**
 * All the digits for which an expression holds, as the smallest automaton that reads its variables in turn.
 *
 * Each instruction runs as soon as its operands are known. What is still to come depends only on the registers that later
 * instructions read, so beginnings that agree on those are followed once: a product of six cells has few partial products.
 */

import { range } from '../../../runtime/range.ts';
import type { Automaton } from '../model.ts';
import { type Expression, execute, type Instruction } from './expression.ts';

const REJECT = 0;
const ACCEPT = 1;

/** For each number of variables read. More would cost more to look up than to follow again. */
const MOST_REMEMBERED = 50_000;
/** The cost of a look-up, in instructions. */
const LOOKUP_WORK = 30;

/** What can be done once so many variables are known. */
interface Stage {
  readonly instructions: readonly Instruction[];
  /** The registers known by then that are still needed. */
  readonly live: readonly number[];
  /** The state that each set of their values has led to. It is absent if no two beginnings can agree. */
  readonly states?: Map<number | string, number>;
}

function stagesOf({ instructions, variables, registers, result }: Expression): Stage[] {
  const knownAt = registers.map((_, register) => variables.indexOf(register) + 1);
  for (const { operands, target } of instructions)
    knownAt[target] = Math.max(...operands.map((operand) => knownAt[operand]));
  return range(variables.length + 1).map((stage) => {
    const needed = instructions.flatMap(({ operands, target }) => (knownAt[target] > stage ? operands : []));
    const live = [...new Set([...needed, result])].filter((at) => knownAt[at] > 0 && knownAt[at] <= stage);
    const mayAgree = variables.slice(0, stage).some((variable) => !live.includes(variable));
    return {
      instructions: instructions.filter(({ target }) => knownAt[target] === stage),
      live,
      states: mayAgree ? new Map() : undefined,
    };
  });
}

/** A key must tell 0 from -0, as a division does. */
const keyOf = (value: number): number | string => (Object.is(value, -0) ? '-0' : value);

export interface TruthTable extends Automaton {
  /** For each state, the state after each digit. */
  readonly moves: readonly (readonly number[])[];
  /** What it took to make, in instructions. */
  readonly work: number;
}

/** Gives up, with `undefined`, after `mostWork` instructions or at `mostMoves` moves. */
export function truthTableOf(
  expression: Expression,
  size: number,
  mostWork: number,
  mostMoves: number,
): TruthTable | undefined {
  const { variables, registers, result } = expression;
  const stages = stagesOf(expression);
  const moves = [REJECT, ACCEPT].map((state) => range(size).map(() => state));
  const statesByMoves = new Map(moves.map((row, state) => [row.join(), state]));
  let work = 0;
  const isOverLimit = (): boolean => work > mostWork || moves.length * size > mostMoves;

  function stateAt(stage: number): number {
    const { instructions, live, states } = stages[stage];
    work += 1 + execute(instructions, registers);
    if (stage === variables.length) return registers[result] ? ACCEPT : REJECT;
    if (!states) return newStateAt(stage);
    work += live.length === 1 ? 1 : LOOKUP_WORK;
    const key = live.length === 1 ? keyOf(registers[live[0]]) : live.map((at) => keyOf(registers[at])).join();
    const state = states.get(key) ?? newStateAt(stage);
    if (states.size < MOST_REMEMBERED) states.set(key, state);
    return state;
  }

  function newStateAt(stage: number): number {
    if (isOverLimit()) return REJECT;
    const row: number[] = [];
    for (let digit = 1; digit <= size; digit++) {
      registers[variables[stage]] = digit;
      row.push(stateAt(stage + 1));
    }
    work += LOOKUP_WORK;
    const key = row.join();
    const state = statesByMoves.get(key) ?? moves.push(row) - 1;
    statesByMoves.set(key, state);
    return state;
  }

  const start = stateAt(0);
  if (isOverLimit()) return undefined;
  return {
    start,
    next: (state, digit) => moves[state][digit - 1] || undefined,
    accepts: (state) => state === ACCEPT,
    moves,
    work,
  };
}

/** Whether the order of the digits that it reads makes no difference: any two in a row may change places. */
export function isSymmetric({ moves, start }: TruthTable, length: number): boolean {
  const digits = range(moves[0].length);
  let states = [start];
  for (let position = 0; position < length - 1; position++) {
    const commutes = (row: readonly number[]): boolean =>
      digits.every((x) => digits.every((y) => moves[row[x]][y] === moves[row[y]][x]));
    if (!states.every((state) => commutes(moves[state]))) return false;
    states = [...new Set(states.flatMap((state) => moves[state]))];
  }
  return true;
}
