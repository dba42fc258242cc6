/** Recognises a puzzle that has been turned, reflected, rearranged or relabelled. */

import { range } from '../../runtime/range.ts';
import { constraintsOf, forPlayers, treatsDigitsAlike } from '../constraints/index.ts';
import type { Mark } from '../constraints/marks.ts';
import { type Box, blocksOf, type Cells } from '../model/cells.ts';
import { isClassic, isUnconstrained, type Layout } from '../model/layout.ts';
import { digitsIn, type Grid, type Puzzle } from '../model/puzzle.ts';
import { canonicalForm } from './canonical.ts';
import { layoutImage } from './layout-image.late.ts';
import { type Permutation, reversedDigits, rigidMotions, sameDigits } from './transform.ts';

/** Above this size a grid has too many orders of its columns to try them all. */
const LARGEST_REARRANGED = 6;

/** A text that a puzzle with one solution shares with its equivalents, and with no other. */
export function identityOf(puzzle: Puzzle, solution: Grid): string {
  const { layout, clues, candidates } = puzzle;
  const canonical = isClassic(layout) && !candidates ? canonicalForm(clues) : undefined;
  if (canonical) return canonical.text;
  const { size, box } = layout;
  if (box && size <= LARGEST_REARRANGED && isUnconstrained(layout))
    return leastRearranged(puzzle, solution, box);

  const cells = range(size * size);
  const mayRelabel = treatsDigitsAlike(layout);
  const reversed = mayRelabel ? undefined : layoutImage(layout, { cells, digits: reversedDigits(size) });
  const texts = rigidMotions(size).flatMap((images) => {
    const sources = cells.toSorted((a, b) => images[a] - images[b]);
    const text = (of: Layout, digits: Permutation): string =>
      contentKey(puzzle, solution, sources, digits) + layoutText(of, images);
    const digits = mayRelabel ? numberedBy(solution, sources.slice(0, size)) : sameDigits(size);
    return [text(layout, digits), ...(reversed ? [text(reversed, reversedDigits(size))] : [])];
  });
  return least(texts);
}

const least = (texts: readonly string[]): string => texts.toSorted()[0];

/** The relabelling after which a row of the solution reads 1, 2, 3 and so on. */
function numberedBy(solution: Grid, row: Cells): Permutation {
  const digits = [0];
  for (const [at, cell] of row.entries()) digits[solution[cell]] = at + 1;
  return digits;
}

/** A letter for each digit of the solution, a capital for a clue, and any pencil marks in brackets. */
function contentKey(
  { clues, candidates }: Puzzle,
  solution: Grid,
  cells: Cells,
  digits: Permutation,
): string {
  const letter = (digit: number): string => String.fromCharCode(96 + digits[digit]);
  const cellText = (cell: number): string => {
    if (clues[cell] !== 0) return letter(clues[cell]).toUpperCase();
    const marks = candidates ? `(${digitsIn(candidates[cell]).map(letter).sort().join('')})` : '';
    return letter(solution[cell]) + marks;
  };
  return cells.map(cellText).join('');
}

/** Tries every order of the columns, numbered by every row. The rows and their bands can then be sorted. */
function leastRearranged(puzzle: Puzzle, solution: Grid, box: Box): string {
  const { size } = puzzle.layout;
  const [height, width] = [box.rows, box.columns].sort((a, b) => a - b);
  // How far apart rows are, and columns: as the grid stands, or transposed, so that its boxes lie flat.
  const strides = [
    ...(box.rows === height ? [[size, 1]] : []),
    ...(box.columns === height ? [[1, size]] : []),
  ];
  const texts = strides.flatMap(([down, across]) =>
    columnOrders(range(size), width).flatMap((columns) => {
      const rows = range(size).map((row) => columns.map((column) => row * down + column * across));
      return rows.map((first) => {
        const digits = numberedBy(solution, first);
        const lines = rows.map((row) => contentKey(puzzle, solution, row, digits));
        const bands = range(width).map((band) =>
          lines
            .slice(band * height, (band + 1) * height)
            .sort()
            .join(''),
        );
        return bands.sort().join('');
      });
    }),
  );
  return least(texts);
}

/** The orders that keep together each stack of `width` columns. */
function columnOrders(columns: Cells, width: number, previous = 0): Cells[] {
  if (columns.length === 0) return [[]];
  const stackOf = (column: number): number => Math.floor(column / width);
  return columns
    .filter((column) => columns.length % width === 0 || stackOf(column) === stackOf(previous))
    .flatMap((column) => {
      const others = columns.filter((other) => other !== column);
      return columnOrders(others, width, column).map((rest) => [column, ...rest]);
    });
}

/** The regions and constraints as a player sees them, whatever order they and their cells were listed in. */
function layoutText(layout: Layout, images: Permutation): string {
  const moved = (cells: Cells): number[] => cells.map((cell) => images[cell]);
  const constraints = constraintsOf(layout).map((constraint) => {
    const kind = forPlayers(constraint);
    const marks = kind.marks(constraint, layout);
    // A reflection turns one diagonal into the other, whose rule has other words.
    const rule = marks[0]?.shape === 'diagonal' ? '' : kind.sentence(constraint, layout);
    return rule + marks.map((mark) => markText(mark, moved(mark.cells))).sort();
  });
  return [...blocksOf(layout).map(({ cells }) => setText(moved(cells))), ...constraints].sort().join(';');
}

const setText = (cells: Cells): string => cells.toSorted((a, b) => a - b).join(' ');

function markText(mark: Mark, cells: Cells): string {
  const digits = 'digits' in mark ? setText(mark.digits ?? []) : '';
  return `${mark.shape}:${'text' in mark ? mark.text : ''}:${digits}:${placeText(mark, cells)}`;
}

function placeText(mark: Mark, cells: Cells): string {
  switch (mark.shape) {
    case 'thermometer':
    case 'hollow-thermometer':
    case 'arrow':
    case 'chevron':
    case 'outside':
      return cells.join(' ');
    case 'line':
    case 'thin-line': {
      const path = 'loop' in mark && mark.loop ? [...cells, cells[0]] : cells;
      const segments = path.slice(1).map((cell, at) => setText([path[at], cell]));
      return segments.sort().join('-');
    }
    default:
      return setText(cells);
  }
}
