/** Up to this size an automaton can afford a state for each set of digits. */
const LARGEST_WITH_SETS = 9;

/** The part of an automaton's state that adds up digits of one row or column. It starts at 0. */
export interface RunningTotal {
  /** Nothing, if the digit is known to have been added before. */
  add(state: number, digit: number): number | undefined;
  sumOf(state: number): number;
}

export const AS_SUM: RunningTotal = { add: (sum, digit) => sum + digit, sumOf: (sum) => sum };

const AS_SET: RunningTotal = {
  add: (set, digit) => (set & (1 << digit) ? undefined : set | (1 << digit)),
  sumOf(set) {
    let sum = 0;
    for (let rest = set; rest !== 0; rest &= rest - 1) sum += 31 - Math.clz32(rest & -rest);
    return sum;
  },
};

/** On small grids it remembers the digits themselves, and so rules out totals that would need one twice. */
export const runningTotal = (size: number): RunningTotal => (size <= LARGEST_WITH_SETS ? AS_SET : AS_SUM);
