/**
 * The game ids of Solo, in Simon Tatham's puzzle collection: `3x3:a3b4_1...`. Before the colon stand the rows and
 * columns of a box, or the size and `j` for a jigsaw, then `x` for diagonals and `k` for a killer. After it come the
 * clues, a jigsaw's regions, and a killer's cages and sums, parted by commas.
 */

import { InputError } from '../../runtime/errors.ts';
import { range } from '../../runtime/range.ts';
import { quote } from '../../text/wording.ts';
import { wrongCellCount } from '../input/cells.ts';
import { MAX_SIZE, MIN_SIZE } from '../model/layout.ts';
import { cellName, cellNames, defaultSymbols } from '../model/puzzle.ts';
import type { Decoded } from './codec.ts';
import { groupsOf } from './draft.ts';

export function decodeSolo(id: string): Decoded {
  const [, rows, columns, flags, description] =
    /^(\d+)(?:x(\d+))?(\w*)(?::(.*))?/.exec(decodeURIComponent(id)) ?? [];
  if (description === undefined)
    throw new InputError('this is a random seed of Solo, which holds no puzzle; copy its game id instead');
  const size = Number(rows) * Number(columns ?? 1);
  if (size < MIN_SIZE || size > MAX_SIZE)
    throw new InputError(`grids run from ${MIN_SIZE} to ${MAX_SIZE} cells a side; this one has ${size}`);
  // `dx` is a level of difficulty.
  const [isJigsaw, hasDiagonals, isKiller] = [/j/, /(?<!d)x/, /k/].map((flag) => flag.test(flags));
  const [clues, ...parts] = description.split(',');
  const wanted = 1 + Number(isJigsaw) + 2 * Number(isKiller);
  if (parts.length + 1 !== wanted)
    throw new InputError(`this kind of Solo id has ${wanted} parts between commas; got ${parts.length + 1}`);
  const digits = numbersOf(clues, size);
  const bad = digits.findIndex((digit) => digit > size);
  if (bad >= 0)
    throw new InputError(`${cellName(bad, size)} holds ${digits[bad]}, but the values are 1 to ${size}`);
  const areas = isJigsaw ? areasWithinWalls(parts[0], size) : undefined;
  const labels = [...new Set(areas)];
  return {
    record: {
      puzzle: digits.map((digit) => `.${defaultSymbols(size)}`[digit]).join(''),
      symbols: '1-9A-P',
      rules: hasDiagonals ? ['diagonal'] : [],
      box: areas ? undefined : `${rows}x${columns}`,
      regions: areas?.map((area) => String.fromCharCode(97 + labels.indexOf(area))).join(''),
      cages: isKiller ? soloCages(parts.slice(-2), size) : undefined,
    },
  };
}

const runLength = (letter: string): number => (letter === '_' ? 0 : letter.charCodeAt(0) - 96);

/** A number a cell. The letters `a` to `z` stand for 1 to 26 blanks, and `_` parts two numbers. */
function numbersOf(text: string, size: number): number[] {
  const numbers = (text.slice(0, 4 * size * size).match(/\d+|[a-z]/g) ?? []).flatMap((token) =>
    token < 'a' ? Number(token) : range(runLength(token)).map(() => 0),
  );
  if (numbers.length !== size * size) throw new InputError(wrongCellCount(numbers.length, size).message);
  return numbers;
}

/**
 * For each cell, a number that it shares with the others of its area. The text runs over the upright edges row by
 * row, then over the level ones column by column, and ends on an extra wall. Each letter counts the open edges before
 * a wall, from `_` for none; `z` is 25 with no wall after them.
 */
function areasWithinWalls(text: string, size: number): number[] {
  const upright = size * (size - 1);
  const isOpen = [...text.slice(0, 2 * upright + 2)].flatMap((letter) =>
    letter === 'z'
      ? range(25).map(() => true)
      : [...range(Math.max(runLength(letter), 0)).map(() => true), false],
  );
  if (/[^a-z_]/.test(text) || isOpen.length !== 2 * upright + 1)
    throw new InputError(`the walls ${quote(text)} do not fit a grid of ${size} cells a side`);
  let areas = range(size * size);
  for (const edge of range(2 * upright).filter((at) => isOpen[at])) {
    const [line, place] = [Math.floor((edge % upright) / (size - 1)), edge % (size - 1)];
    const [cell, step] = edge < upright ? [line * size + place, 1] : [place * size + line, size];
    const [kept, joined] = [areas[cell], areas[cell + step]];
    areas = areas.map((area) => (area === joined ? kept : area));
  }
  return areas;
}

/** One cell of each cage holds its sum. */
function soloCages([walls, sumsText]: string[], size: number): { sum: number; cells: string[] }[] {
  const areas = areasWithinWalls(walls, size);
  const sums = numbersOf(sumsText, size);
  return groupsOf(areas).map((cells) => ({
    sum: Math.max(...cells.map((cell) => sums[cell])),
    cells: cellNames(cells, size),
  }));
}
