/** Recognises a puzzle that has been turned, reflected or relabelled. */
import { range } from '../runtime/range.ts';
import { blocksOf, type Cells } from './cells.ts';
import { constraintsOf, kindOf, treatsDigitsAlike } from './constraints/index.ts';
import type { Mark } from './constraints/marks.ts';
import { digitsIn, type Grid, type Puzzle } from './puzzle.ts';

/** A text that a puzzle with one solution shares with its equivalents, and with no other. */
export function identityOf(puzzle: Puzzle, solution: Grid): string {
  const mayRelabel = treatsDigitsAlike(puzzle.layout);
  const [least] = symmetriesOfSquare(puzzle.layout.size)
    .map((images) => digitsText(puzzle, solution, images, mayRelabel) + layoutText(puzzle, images))
    .sort();
  return least;
}

/** For each of the eight rotations and reflections, where it takes each cell. */
export function symmetriesOfSquare(size: number): Cells[] {
  return range(8).map((flips) =>
    range(size * size).map((cell) => {
      const [row, column] = [Math.floor(cell / size), cell % size];
      const down = flips & 1 ? size - 1 - row : row;
      const across = flips & 2 ? size - 1 - column : column;
      return flips & 4 ? across * size + down : down * size + across;
    }),
  );
}

/** The solution, clues and pencil marks. Relabelling numbers the digits in the order of the first row. */
function digitsText(
  { layout, clues, candidates }: Puzzle,
  solution: Grid,
  images: Cells,
  mayRelabel: boolean,
): string {
  const sources = range(images.length).sort((a, b) => images[a] - images[b]);
  const firstRow = sources.slice(0, layout.size).map((cell) => solution[cell]);
  const name = (digit: number): string =>
    String.fromCharCode(97 + (mayRelabel ? firstRow.indexOf(digit) : digit - 1));
  const cellText = (cell: number): string => {
    if (clues[cell] !== 0) return name(clues[cell]).toUpperCase();
    const marks = candidates ? `(${digitsIn(candidates[cell]).map(name).sort().join('')})` : '';
    return name(solution[cell]) + marks;
  };
  return sources.map(cellText).join('');
}

/** The regions and constraints as a player sees them, whatever order they and their cells were listed in. */
function layoutText({ layout }: Puzzle, images: Cells): string {
  const moved = (cells: Cells): number[] => cells.map((cell) => images[cell]);
  const constraints = constraintsOf(layout).map((constraint) => {
    const kind = kindOf(constraint);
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
