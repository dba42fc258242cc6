/** Reads a region board from a screenshot. Its regions are its colours, however many there are. */

import type { Pixels } from '../../picture/pixels.ts';
import { Fault } from '../../runtime/errors.ts';
import { range } from '../../runtime/range.ts';
import { counted } from '../../text/wording.ts';
import { pieceAround, REGION_LETTERS } from '../model/board.ts';
import { groupColours, isOneColour, lookAtSquares } from './colours.ts';
import { type BoardLattice, findLattices, pixelSpan } from './lattice.ts';

export interface SeenBoard {
  /** The rows, lettered in the order in which the colours first appear. */
  readonly regions: string[];
  /** Squares in reading order, from 0. */
  readonly doubtful: number[];
  readonly notes: string[];
}

const MOST_LATTICES_TRIED = 16;

export function readRegionPixels(pixels: Pixels): SeenBoard | Fault {
  const lattices = findLattices(pixels).slice(0, MOST_LATTICES_TRIED);
  for (const lattice of lattices) {
    const board = boardOn(pixels, lattice);
    if (!board) continue;
    if (lattices.some((other) => isAnother(other, lattice) && boardOn(pixels, other)))
      board.notes.push('the picture shows several boards, and only one was read; crop it to choose');
    return board;
  }
  return new Fault(
    lattices.length > 0 && isOneColour(lookAtSquares(pixels, lattices[0]))
      ? 'the board in the picture lacks colours, and regions cannot be read from their outlines alone'
      : 'found no board of coloured squares in the picture; it must be a screenshot of a whole board',
  );
}

function boardOn(pixels: Pixels, lattice: BoardLattice): SeenBoard | undefined {
  const { size } = lattice;
  const looks = lookAtSquares(pixels, lattice);
  if (looks.filter(({ isPlain }) => isPlain).length < looks.length / 2) return undefined;
  const { groupOf, doubtful } = groupColours(looks);
  // Otherwise it is some other grid: a table, a chessboard or a page of thumbnails.
  const colours = Math.max(...groupOf) + 1;
  if (
    doubtful.length > looks.length / 3 ||
    colours < 0.7 * size ||
    colours > Math.min(2 * size, REGION_LETTERS.length)
  )
    return undefined;
  const letters = groupOf.map((group) => REGION_LETTERS[group]).join('');
  const odd = oddSquares(size, groupOf);
  const marks = looks.filter(({ isMarked }) => isMarked).length;
  return {
    regions: range(size).map((row) => letters.slice(row * size, (row + 1) * size)),
    doubtful: range(looks.length).filter((square) => doubtful.includes(square) || odd.includes(square)),
    notes: marks > 0 ? [`only the colours were read, and not the marks on ${counted(marks, 'square')}`] : [],
  };
}

/** What a pop-up or a pointer may have recoloured: the rarest of too many colours, or else a region's lesser pieces. */
function oddSquares(size: number, regionOf: number[]): number[] {
  const areas = [...new Set(regionOf)].map((region) => regionOf.filter((each) => each === region).length);
  const spareArea = areas.toSorted((a, b) => b - a)[size] ?? 0;
  return range(size * size).filter((square) => {
    const area = areas[regionOf[square]];
    return spareArea ? area <= spareArea : pieceAround({ size, regionOf }, square).size <= area / 2;
  });
}

/** It lies elsewhere, and is no mere illustration of the rules. */
function isAnother(other: BoardLattice, board: BoardLattice): boolean {
  return range(2).some((axis) => {
    const [[from, to], [otherFrom, otherTo]] = [board, other].map(({ size, spacings }) =>
      pixelSpan(spacings[axis], 0, size),
    );
    return (otherFrom > to || from > otherTo) && otherTo - otherFrom > 0.6 * (to - from);
  });
}
