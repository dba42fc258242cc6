/** Automata: those for counting digits, and how any of them is unrolled for the kernel. */
import type { Automaton } from '../../constraints/model.ts';
import { digitBit } from '../../puzzle.ts';

/** Counts the cells that hold one of `digits`. `allowed` says, for each count from 0, whether it will do. */
export function counter(digits: number, allowed: readonly boolean[]): Automaton {
  const highest = allowed.lastIndexOf(true);
  // From here up every count will do, so they need not be told apart.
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

const START = 0;
const END = 1;
const DEAD = -1;

/**
 * The data of `assembly/general/automata.ts`, for at least one cell. It is the smallest graph that does the job:
 * states from which no digits are accepted are dropped, and those from which the same are accepted become one.
 */
export function unroll(automaton: Automaton, length: number, size: number): number[] {
  const { moves, finalStates } = explore(automaton, length, size);
  let numbers: number[] = finalStates.map((state) => (automaton.accepts(state) ? END : DEAD));
  let stateCount = END + 1;
  const layers: number[][] = [];
  for (let position = length - 1; position >= 0; position--) {
    const edges: number[] = [];
    const numbersByExits = new Map<string, number>();
    const earlier: number[] = [];
    for (let first = 0; first < moves[position].length; first += size) {
      const exits = exitsOf(moves[position], first, size, numbers);
      const key = exits.join();
      let from = exits.length === 0 ? DEAD : numbersByExits.get(key);
      if (from === undefined) {
        from = position === 0 ? START : stateCount++;
        numbersByExits.set(key, from);
        for (let at = 0; at < exits.length; at += 2) edges.push(from, exits[at], exits[at + 1]);
      }
      earlier.push(from);
    }
    layers[position] = edges;
    numbers = earlier;
  }
  const starts = [length + 2];
  for (const edges of layers) starts.push(starts[starts.length - 1] + edges.length);
  return [stateCount].concat(starts, ...layers);
}

/** For each position, and each state reached there and each digit: the index of the next state, or `DEAD`. */
function explore(
  automaton: Automaton,
  length: number,
  size: number,
): { moves: number[][]; finalStates: number[] } {
  const moves: number[][] = [];
  let states = [automaton.start];
  for (let position = 0; position < length; position++) {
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
