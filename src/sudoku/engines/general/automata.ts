/** Automata: those for counting digits, and how any of them is unrolled for the kernel. */

import { type KernelModel, MAX_VALUES } from '../../../kernels/general.ts';
import { TooLargeError } from '../../../runtime/errors.ts';
import { range } from '../../../runtime/range.ts';
import type { Automaton } from '../../constraints/model.ts';
import type { Cells } from '../../model/cells.ts';
import { digitBit } from '../../model/puzzle.ts';

/** Counts the cells that hold one of `digits`. `allowed` says, for each count from 0, whether it will do. */
export function counter(digits: number, allowed: readonly boolean[]): Automaton {
  const highest = allowed.lastIndexOf(true);
  // From here up every count is allowed, so they can share one state.
  const enough = allowed.lastIndexOf(false) + 1;
  return {
    start: 0,
    next(count, digit) {
      const next = Math.min(count + (digits & digitBit(digit) ? 1 : 0), enough);
      return next > highest ? undefined : next;
    },
    accepts: (count) => allowed[count],
  };
}

/** Accepts if the first `half` cells hold the digit as often as the rest do. */
export const balance = (digit: number, half: number): Automaton => ({
  start: 0,
  next(surplus, read, position) {
    const next = read !== digit ? surplus : position < half ? surplus + 1 : surplus - 1;
    return next < 0 ? undefined : next;
  },
  accepts: (surplus) => surplus === 0,
});

/**
 * Counts a digit in some groups of cells, each of which holds it once at most, and then reads that count plus 1.
 * `groupOf` has the group of each position. A state is twice the count, plus 1 if the group at hand has had the digit.
 */
export const groupCounter = (digit: number, groupOf: readonly number[], most: number): Automaton => ({
  start: 0,
  next(state, read, position) {
    const count = state >> 1;
    if (position === groupOf.length) return read === count + 1 ? 0 : undefined;
    const isTaken = state & 1 && groupOf[position] === groupOf[position - 1];
    if (read !== digit) return isTaken ? state : 2 * count;
    return isTaken || count === most ? undefined : 2 * count + 3;
  },
  accepts: () => true,
});

/** Reads the inputs of a function, and then its result. A state has 5 bits for each input so far, or else the result. */
export const functionTable = (length: number, resultOf: (...values: number[]) => number): Automaton => ({
  start: 0,
  next(state, value, position) {
    if (position === length) return value === state ? 0 : undefined;
    const inputs = state | ((value - 1) << (5 * position));
    return position < length - 1
      ? inputs
      : resultOf(...range(length).map((at) => ((inputs >> (5 * at)) & 31) + 1));
  },
  accepts: () => true,
});

const DEAD = -1;
const MAX_MOVES = 1_000_000;

/** An automaton's moves at one position, as triples: from a state, to a state, on some digits. */
export interface Layer {
  readonly edges: readonly number[];
  /** Of the states before it, which count from 0. After the last layer there is one state. */
  readonly stateCount: number;
}

/**
 * The smallest graph that accepts what the automaton does: states from which no digits are accepted are dropped, and
 * those from which the same are accepted become one. `sizes` has the number of values at each position.
 */
export function unroll(automaton: Automaton, sizes: readonly number[]): Layer[] {
  const { moves, finalStates } = exploreStates(automaton, sizes);
  let numbers: number[] = finalStates.map((state) => (automaton.accepts(state) ? 0 : DEAD));
  const layers: Layer[] = [];
  for (let position = sizes.length - 1; position >= 0; position--) {
    const size = sizes[position];
    const edges: number[] = [];
    const numbersByExits = new Map<string, number>();
    const earlier: number[] = [];
    for (let first = 0; first < moves[position].length; first += size) {
      const exits = exitsOf(moves[position], first, size, numbers);
      const key = exits.join();
      let from = exits.length === 0 ? DEAD : numbersByExits.get(key);
      if (from === undefined) {
        from = numbersByExits.size;
        numbersByExits.set(key, from);
        for (let at = 0; at < exits.length; at += 2) edges.push(from, exits[at], exits[at + 1]);
      }
      earlier.push(from);
    }
    layers.push({ edges, stateCount: numbersByExits.size });
    numbers = earlier;
  }
  return layers.reverse();
}

const LONGEST_WHOLE = 9;
const PIECE_LENGTH = 3;

/**
 * Gives the kernel a graph with at least one path. A long one is cut into pieces, which meet in a variable for the
 * state there. Then a change to one cell wakes one piece, and a conflict is explained by states and not by all the cells.
 */
export function addGraph(kernel: KernelModel, cells: Cells, layers: readonly Layer[]): void {
  let variables: number[] = [];
  let piece: Layer[] = [];
  for (const [position, layer] of layers.entries()) {
    const { stateCount } = layer;
    if (cells.length > LONGEST_WHOLE && piece.length > PIECE_LENGTH && stateCount <= MAX_VALUES) {
      const state = kernel.addVariable(stateCount);
      const states = range(stateCount);
      const leave = { edges: states.flatMap((from) => [from, 0, 1 << from]), stateCount };
      kernel.add('automaton', [...variables, state], dataOf([...piece, leave]));
      variables = [state];
      piece = [{ edges: states.flatMap((to) => [0, to, 1 << to]), stateCount: 1 }];
    }
    variables.push(cells[position]);
    piece.push(layer);
  }
  kernel.add('automaton', variables, dataOf(piece));
}

/** As `assembly/general/automata.ts` lays it out, with the states numbered through all the layers. */
function dataOf(layers: readonly Layer[]): number[] {
  const stateCount = layers.reduce((count, layer) => count + layer.stateCount, 1);
  const edgeStarts = layers.length + 2;
  const data = new Array<number>(edgeStarts + stateCount).fill(0);
  let first = 0;
  for (const [position, layer] of layers.entries()) {
    const { edges } = layer;
    data[1 + position] = first;
    for (let at = 0; at < edges.length; at += 3) {
      data[edgeStarts + first + edges[at]] ||= data.length;
      data.push(first + edges[at], first + layer.stateCount + edges[at + 1], edges[at + 2]);
    }
    first += layer.stateCount;
  }
  data[0] = stateCount;
  data[edgeStarts + first] = data.length;
  return data;
}

/** For each position, and each state reached there and each digit: the index of the next state, or `DEAD`. */
function exploreStates(
  automaton: Automaton,
  sizes: readonly number[],
): { moves: number[][]; finalStates: number[] } {
  const moves: number[][] = [];
  let states = [automaton.start];
  let moveCount = 0;
  for (const [position, size] of sizes.entries()) {
    moveCount += states.length * size;
    if (moveCount > MAX_MOVES) throw new TooLargeError();
    const indexes = new Map<number, number>();
    const targets: number[] = [];
    for (const state of states) {
      for (let digit = 1; digit <= size; digit++) {
        const next = automaton.next(state, digit, position);
        let index = next === undefined ? DEAD : indexes.get(next);
        if (index === undefined) {
          index = indexes.size;
          indexes.set(next as number, index);
        }
        targets.push(index);
      }
    }
    moves.push(targets);
    states = [...indexes.keys()];
  }
  return { moves, finalStates: states };
}

/** In pairs: each live state that one state's moves lead to, and the digits that lead there. */
function exitsOf(
  moves: readonly number[],
  first: number,
  size: number,
  numbers: readonly number[],
): number[] {
  const exits: number[] = [];
  for (let bit = 0; bit < size; bit++) {
    const to = moves[first + bit] === DEAD ? DEAD : numbers[moves[first + bit]];
    if (to === DEAD) continue;
    let at = 0;
    while (at < exits.length && exits[at] !== to) at += 2;
    if (at === exits.length) exits.push(to, 0);
    exits[at + 1] |= 1 << bit;
  }
  return exits;
}
