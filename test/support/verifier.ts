/** Judges Sudoku solutions from the rules as a player would state them. It shares no code with `src`. */

/** Why two cells, each given as [row, column], may not hold the same digit, if they may not. */
function bond({ size, box, regions, rules }, [r1, c1], [r2, c2]) {
  const [down, across] = [Math.abs(r1 - r2), Math.abs(c1 - c2)];
  const sameBand = (a, b, width) => Math.floor(a / width) === Math.floor(b / width);
  // Windows are separated from the edge and from each other by gutters one cell wide.
  const period = Math.sqrt(size) + 1;
  const sameWindow = (a, b) => a % period !== 0 && b % period !== 0 && sameBand(a, b, period);
  const rank = (row, column) =>
    regions.slice(0, row * size + column).split(regions[row * size + column]).length;

  if (down === 0) return 'row';
  if (across === 0) return 'column';
  if (box && sameBand(r1, r2, box.rows) && sameBand(c1, c2, box.columns)) return 'box';
  if (regions && regions[r1 * size + c1] === regions[r2 * size + c2]) return 'region';
  const broken = {
    diagonal: () => (r1 === c1 && r2 === c2) || (r1 + c1 === size - 1 && r2 + c2 === size - 1),
    windoku: () => sameWindow(r1, r2) && sameWindow(c1, c2),
    'anti-knight': () => down * across === 2,
    'anti-king': () => down * across === 1,
    'rising-diagonal': () => r1 + c1 === size - 1 && r2 + c2 === size - 1,
    'falling-diagonal': () => r1 === c1 && r2 === c2,
    'disjoint-groups': () =>
      box ? down % box.rows === 0 && across % box.columns === 0 : rank(r1, c1) === rank(r2, c2),
  };
  return rules.find((rule) => broken[rule]?.());
}

/** The first rule about the values of nearby digits that a 2x2 square breaks. Its digits are in reading order. */
function faultInSquare({ size, rules }, [a, b, c, d]) {
  const third = Math.round(size / 3);
  const variety = (classOf) => new Set([a, b, c, d].map(classOf)).size;
  const broken = {
    'non-consecutive': [a - b, c - d, a - c, b - d].some((gap) => gap * gap === 1),
    'global-entropy': variety((digit) => (digit > third) + (digit > size - third)) < 3,
    'global-modularity': variety((digit) => digit % 3) < 3,
  };
  return rules.find((rule) => broken[rule]);
}

/**
 * The first thing wrong with `grid` (digits from 1, row by row) as a solution, or `undefined` if nothing is.
 * `candidates`, if given, holds for each cell a mask whose bit 0 allows the digit 1.
 */
export function faultIn(layout, grid, candidates?) {
  const { size, cages } = layout;
  if (grid.length !== size * size) return `${grid.length} cells`;
  const place = (cell) => [Math.floor(cell / size), cell % size];
  for (let cell = 0; cell < grid.length; cell++) {
    const digit = grid[cell];
    if (!(digit >= 1 && digit <= size)) return `cell ${cell} holds ${digit}`;
    if (candidates && !((candidates[cell] >> (digit - 1)) & 1)) return `cell ${cell} may not hold ${digit}`;
    const square = [cell - size - 1, cell - size, cell - 1, cell].map((corner) => grid[corner]);
    const rule = cell > size && cell % size > 0 && faultInSquare(layout, square);
    if (rule) return `the square that ends at cell ${cell} breaks ${rule}`;
    for (let other = 0; other < cell; other++) {
      const reason = grid[other] === digit && bond(layout, place(cell), place(other));
      if (reason) return `cells ${other} and ${cell} both hold ${digit}: ${reason}`;
    }
  }
  for (const { sum, cells } of cages) {
    const digits = cells.map((cell) => grid[cell]);
    if (new Set(digits).size < digits.length) return `the cage at cell ${cells[0]} repeats a digit`;
    const total = digits.reduce((a, b) => a + b, 0);
    if (sum !== 0 && total !== sum) return `the cage at cell ${cells[0]} adds up to ${total}, not ${sum}`;
  }
  return undefined;
}
