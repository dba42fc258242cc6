import { Random, seedFrom } from '../../../src/runtime/random.ts';
import { range } from '../../../src/runtime/range.ts';
import { fastEngine } from '../../../src/sudoku/engines/fast.ts';
import { defaultSymbols } from '../../../src/sudoku/model/puzzle.ts';
import { countSolutions, emptyGrid, listSolutions } from '../../support/searches.ts';
import { judgeOf, randomConstraint, withConstraint } from '../constraints/support.ts';

/** A puzzle on a plain layout with at least `least` solutions, and all of them. */
export function openPuzzle(layout, least) {
  const random = new Random(layout.size);
  const labels = random.shuffle(range(layout.size));
  const clues = listSolutions(fastEngine, layout, emptyGrid(layout), 1)[0].map(
    (digit) => labels[digit - 1] + 1,
  );
  const masks = () => Uint32Array.from(clues, (digit) => (digit ? 1 << (digit - 1) : 2 ** layout.size - 1));
  for (const cell of random.shuffle(range(clues.length))) {
    clues[cell] = 0;
    if (countSolutions(fastEngine, layout, masks(), least) === least) break;
  }
  const puzzle = { layout, clues: Uint8Array.from(clues), symbols: defaultSymbols(layout.size) };
  return { puzzle, grids: listSolutions(fastEngine, layout, masks()) };
}

/** The puzzle with random constraints of some types, which if possible keep some of its solutions and not all. */
export function constrained({ puzzle, grids }, types, seed) {
  const random = new Random(seedFrom(`${types} ${seed}`));
  for (let tries = 10; ; tries--) {
    let { layout } = puzzle;
    for (const type of types) {
      const constraint = randomConstraint(type, layout, random);
      if (!constraint) return undefined;
      layout = withConstraint(layout, constraint);
    }
    const kept = grids.filter(judgeOf(layout));
    if (tries === 1 || (kept.length > 0 && kept.length < grids.length))
      return { puzzle: { ...puzzle, layout }, kept };
  }
}
