import { allDigits } from '../../src/sudoku/model/puzzle.ts';

export const emptyGrid = ({ size }) => new Uint32Array(size * size).fill(allDigits(size));

/** Advances through any pauses. */
export function reach(search, target) {
  for (;;) {
    const outcome = search.advance(target);
    if (outcome !== 'paused') return outcome;
  }
}

/** The first solutions that an engine finds, up to `limit`. */
export function listSolutions(engine, layout, candidates, limit = Number.POSITIVE_INFINITY) {
  const search = engine(layout, candidates);
  const solutions = [];
  while (solutions.length < limit && reach(search, solutions.length + 1) === 'reached') {
    solutions.push(search.solution());
  }
  search.close();
  return solutions;
}

export function countSolutions(engine, layout, candidates, limit = Number.POSITIVE_INFINITY) {
  const search = engine(layout, candidates);
  reach(search, limit);
  search.close();
  return search.found;
}
