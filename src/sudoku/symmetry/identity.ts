/** Recognises a puzzle that has been turned, reflected, rearranged or relabelled. */

import { range } from '../../runtime/range.ts';
import { constraintsOf, forPlayers, treatsDigitsAlike } from '../constraints/index.ts';
import type { Mark } from '../constraints/marks.ts';
import { type Box, blocksOf, type Cells } from '../model/cells.ts';
import { isClassic, isUnconstrained, type Layout } from '../model/layout.ts';
import { digitsIn, type Puzzle } from '../model/puzzle.ts';
import { canonicalForm } from './canonical.ts';
import { layoutImage } from './layout-image.late.ts';
import { type Permutation, reversedDigits, rigidMotions } from './transform.ts';

/** Above this size a grid has too many orders of its columns to try them all. */
const LARGEST_REARRANGED = 6;

/** A text that a puzzle shares with its equivalents, and with no other. It takes no search. */
export function identityOf(puzzle: Puzzle): string {
  const { layout, clues, candidates } = puzzle;
  const canonical = isClassic(layout) && !candidates ? canonicalForm(clues) : undefined;
  if (canonical) return canonical.text;
  const { size, box } = layout;
  if (box && size <= LARGEST_REARRANGED && isUnconstrained(layout)) return leastRearranged(puzzle, box);

  const cells = range(size * size);
  const mayRelabel = treatsDigitsAlike(layout);
  const reversed = mayRelabel ? undefined : layoutImage(layout, { cells, digits: reversedDigits(size) });
  const texts = rigidMotions(size).flatMap((images) => {
    const places = placesOfDigits(
      puzzle,
      cells.toSorted((a, b) => images[a] - images[b]),
    );
    const text = (of: Layout, byDigit: readonly string[]): string => `${byDigit};${layoutText(of, images)}`;
    if (mayRelabel) return text(layout, places.sort());
    return [text(layout, places), ...(reversed ? [text(reversed, places.toReversed())] : [])];
  });
  return least(texts);
}

const least = (texts: readonly string[]): string => texts.toSorted()[0];

/** For each digit, where in `cells` it is a clue or, with `?`, a pencil mark. To sort these forgets the digits' names. */
function placesOfDigits({ layout, clues, candidates }: Puzzle, cells: Cells): string[] {
  const places = range(layout.size).map(() => '');
  for (const [at, cell] of cells.entries()) {
    if (clues[cell] !== 0) places[clues[cell] - 1] += `${at} `;
    else if (candidates) for (const digit of digitsIn(candidates[cell])) places[digit - 1] += `${at}? `;
  }
  return places;
}

/** Tries every order of the rows and of the columns. Digits count only among those with the least pattern of clues. */
function leastRearranged(puzzle: Puzzle, box: Box): string {
  const { size } = puzzle.layout;
  const [height, width] = [box.rows, box.columns].sort((a, b) => a - b);
  // How far apart rows are, and columns: as the grid stands, or transposed, so that its boxes lie flat.
  const strides = [
    ...(box.rows === height ? [[size, 1]] : []),
    ...(box.columns === height ? [[1, size]] : []),
  ];
  const [rowOrders, columnOrders] = [height, width].map((group) => lineOrders(range(size), group));
  let best = { pattern: Number.POSITIVE_INFINITY, orders: [] as Cells[] };
  for (const [down, across] of strides) {
    for (const columns of columnOrders) {
      const lines = range(size).map((row) => columns.map((column) => row * down + column * across));
      const masks = lines.map((line) =>
        line.reduce((mask, cell) => 2 * mask + Math.sign(puzzle.clues[cell]), 0),
      );
      for (const rows of rowOrders) {
        const pattern = rows.reduce((bits, row) => bits * (1 << size) + masks[row], 0);
        if (pattern < best.pattern) best = { pattern, orders: [] };
        if (pattern === best.pattern) best.orders.push(rows.flatMap((row) => lines[row]));
      }
    }
  }
  return `${height};${least(best.orders.map((cells) => placesOfDigits(puzzle, cells).sort().join()))}`;
}

/** The orders that keep together each band or stack of so many lines. */
function lineOrders(lines: Cells, groupSize: number, previous = 0): Cells[] {
  if (lines.length === 0) return [[]];
  const groupOf = (line: number): number => Math.floor(line / groupSize);
  return lines
    .filter((line) => lines.length % groupSize === 0 || groupOf(line) === groupOf(previous))
    .flatMap((line) => {
      const others = lines.filter((other) => other !== line);
      return lineOrders(others, groupSize, line).map((rest) => [line, ...rest]);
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
    const expression = 'holds' in constraint ? constraint.holds : '';
    return (
      (rule + expression).replaceAll(' ', '') + marks.map((mark) => markText(mark, moved(mark.cells))).sort()
    );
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
