import lzString from 'lz-string';
import { range } from '../../../src/runtime/range.ts';
import { showSudoku } from '../../../src/sudoku/commands/show/api.ts';
import { unpack } from '../../../src/sudoku/formats/lz.ts';

/** A 4x4 puzzle that has one solution with its thermometer, and several without. */
export const THERMO = {
  puzzle: '..3.......12....',
  constraints: [{ type: 'thermo', cells: ['r1c1', 'r1c2', 'r2c2', 'r2c1'] }],
};
export const THERMO_SOLUTION = '1234432134122143';

export const packed = (json) =>
  lzString.compressToBase64(typeof json === 'string' ? json : JSON.stringify(json));

/** The rows of cells that f-puzzles and SudokuPad have, with `clue(digit)` for each clue. */
export function rowsOfCells(puzzle, clue) {
  const size = Math.sqrt(puzzle.length);
  const cells = [...puzzle].map((symbol) => (symbol === '.' ? {} : clue(Number(symbol))));
  return range(size).map((row) => cells.slice(row * size, (row + 1) * size));
}

export const fpuzzles = (fields, puzzle = '.'.repeat(81)) => ({
  size: Math.sqrt(puzzle.length),
  grid: rowsOfCells(puzzle, (value) => ({ value, given: true })),
  ...fields,
});

export const recordOf = (input) => JSON.parse(showSudoku(input, { format: 'json', asRead: true }));

/** The rules, cages and constraints that were read, each in a few words: `thermo r1c1 r1c2`. */
export function summaryOf(input) {
  const { rules = [], cages = [], constraints = [], message } = recordOf(input);
  const words = (constraint) => Object.values(constraint).flat(2).join(' ');
  return (
    message ?? [...rules, ...cages.map((cage) => `cage ${words(cage)}`), ...constraints.map(words)].join('; ')
  );
}

export const jsonOfLink = (link) => JSON.parse(unpack(link.replace(/.*?(?:load=|fpuzzles)/, '')));
