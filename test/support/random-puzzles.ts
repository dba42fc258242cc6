/** Random layouts and candidates, built around a known solution so that most of them can be solved. */
import { range } from '../../src/runtime/range.ts';

/** Hands cells with the same digit from one region to another, which keeps `grid` a solution. */
export function randomRegions({ size, box }, grid, swaps, random) {
  const boxOf = (cell) =>
    Math.floor(cell / size / box.rows) * (size / box.columns) + Math.floor((cell % size) / box.columns);
  const labels = range(size * size).map((cell) => String.fromCharCode(97 + boxOf(cell)));
  for (let swap = 0; swap < swaps; swap++) {
    const digit = 1 + random.below(size);
    const [a, b] = random.shuffle(range(size * size).filter((cell) => grid[cell] === digit));
    [labels[a], labels[b]] = [labels[b], labels[a]];
  }
  return labels.join('');
}

/** Cages of up to `longest` cells, started from about `percent` of the cells. One in eight sets no total. */
export function randomCages(size, grid, longest, percent, random) {
  const free = new Set(range(size * size));
  const cages = [];
  for (const first of random.shuffle([...free])) {
    if (random.below(100) >= percent || !free.delete(first)) continue;
    const cells = [first];
    for (let more = random.below(longest); more > 0; more--) {
      const next = random
        .shuffle(cells.flatMap((cell) => [cell - 1, cell + 1, cell - size, cell + size]))
        .find((cell) => free.has(cell) && cells.every((other) => grid[other] !== grid[cell]));
      if (free.delete(next)) cells.push(next);
    }
    cages.push({ sum: random.below(8) === 0 ? 0 : cells.reduce((sum, cell) => sum + grid[cell], 0), cells });
  }
  return cages;
}

/** About `percent` of the cells are clues, and some of the others have pencil marks. */
export function randomCandidates(size, grid, percent, random) {
  const all = 2 ** size - 1;
  const markedPercent = random.below(3) * 15;
  return Uint32Array.from(grid, (digit) => {
    if (random.below(100) < percent) return 1 << (digit - 1);
    return random.below(100) < markedPercent ? (random.next() & all) | (1 << (digit - 1)) : all;
  });
}
