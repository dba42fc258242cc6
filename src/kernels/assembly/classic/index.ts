/** The kernel for classic 9x9 Sudoku. Read `fields`, `board`, `triads`, `propagate` and `search`, in that order. */
import { found, guesses, nodes, prunings } from './search';

export { BATCH_BYTES, BATCH_PUZZLES, COUNTS, onesCount, PUZZLES, SOLUTIONS, solveBatch } from './batch';
export { resetStats } from './search';
export { advance, CANDIDATES, GRID, start, writeGrid } from './single';

export function foundCount(): f64 {
  return <f64>found;
}

export function nodeCount(): f64 {
  return <f64>nodes;
}

export function guessCount(): f64 {
  return <f64>guesses;
}

export function pruningCount(): f64 {
  return <f64>prunings;
}
