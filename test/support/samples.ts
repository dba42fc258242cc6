/** One puzzle for each verdict. */
export const UNIQUE = '..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..';
export const SOLUTION = '483921657967345821251876493548132976729564138136798245372689514814253769695417382';
export const FOUR_SOLUTIONS =
  '895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5';
export const UNSOLVABLE = `5${UNIQUE.slice(1)}`;
export const CLASHING = `3${UNIQUE.slice(1)}`;
export const EMPTY = '.'.repeat(81);
export const HARD = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';

/** The same puzzle with its digits renamed: nine different puzzles for `shift` 0 to 8. */
export const shifted = (grid, shift) =>
  grid.replace(/[1-9]/g, (digit) => ((Number(digit) + shift - 1) % 9) + 1);

/** The textbook algorithm proves this one unique in 11 nodes, and without naked twins in 101. */
export const GUESSY = '4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......';
