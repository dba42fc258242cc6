/** From probabilities to a puzzle: which cells are in doubt, and which of those the rules of the game decide. */
import { Deadline } from '../../runtime/deadline.ts';
import { range } from '../../runtime/range.ts';
import { solveRun } from '../engines/classic.ts';
import { findClashes } from '../model/clashes.ts';
import { CLASSIC } from '../model/layout.ts';
import { type CellReading, usualHeight } from './cells.ts';
import { cellSides, type Mesh, quadAt, strengthAt } from './mesh.ts';
import { type Plane, partWay, quadArea, quantile } from './plane.ts';

/** A cell is doubtful if its likeliest reading is less probable than this. */
const SURE = 0.97;
/** A misreading is likelier in a grid that has not one solution, and likelier still in a digit that clashes. */
const [SURE_IF_BROKEN, SURE_IF_CLASHING] = [0.995, 0.999];
/** The rules may choose no reading that is less probable than this. */
const POSSIBLE = 0.01;
/** So many of the likeliest readings of the grid are tried. */
const MOST_TRIALS = 64;

export interface Clues {
  /** 81 characters, with a dot for an empty cell. */
  readonly puzzle: string;
  /** The cells that were hard to read, from 0. */
  readonly doubtful: number[];
  /** Those of them in which the rules overruled the likeliest reading. */
  readonly repaired: number[];
  /** Under the classic rules, counted up to 2. */
  readonly solutions: number;
}

/** The reading with a share of its probability given to other digits. */
function hedged(cell: CellReading, share: number, others: readonly number[]): CellReading {
  const given = (digit: number): number => (others.includes(digit) ? share / others.length : 0);
  return { ...cell, digits: cell.digits.map((each, digit) => each * (1 - share) + given(digit)) };
}

/** The cells that lack two of the lines that others have. A pop-up, a thumb or glare may hide a digit there. */
function coveredCells(mesh: Mesh, plane: Plane): number[] {
  const strengths = cellSides(mesh).map(([a, b]) => strengthAt(plane, a, b));
  const least = quantile(strengths, 0.5) / 10 - 0.5;
  // Many apps draw no frame, so only inner lines count.
  const lacks = (side: number): boolean => side % 90 >= 9 && side % 90 < 81 && strengths[side] < least;
  const gaps = range(81).map((cell) => {
    const left = 90 + 9 * (cell % 9) + Math.floor(cell / 9);
    return [cell, cell + 9, left, left + 9].filter(lacks).length;
  });
  const covered = range(81).filter((cell) => gaps[cell] >= 2);
  // Where two highlights cross, one cell may lose two lines and yet be in plain view.
  return covered.filter((cell) => covered.length > 1 || gaps[cell] > 2);
}

/** Adds what the network cannot know from one cell: the other digits' size, and how well the cell could be seen. */
export function inContext(cells: readonly CellReading[], mesh: Mesh, plane: Plane): CellReading[] {
  const usual = usualHeight(cells);
  const covered = coveredCells(mesh, plane);
  return cells.map((cell, at) => {
    const [row, column] = [Math.floor(at / 9), at % 9];
    const quad = quadAt(mesh, row, column);
    const isCut = quad.some((corner, k) => !plane.contains(partWay(corner, quad[(k + 2) % 4], 0.3)));
    // A cell unlike its neighbour towards the middle has probably lost its lines.
    const growth =
      quadArea(quad) / quadArea(quadAt(mesh, row + Math.sign(4 - row), column + Math.sign(4 - column)));
    if (isCut || Math.max(growth, 1 / growth) > 1.35) return hedged(cell, 0.2, range(10));
    // Enough for a doubt, but too little for the rules to make up a digit.
    if (covered.includes(at)) return hedged(cell, 0.05, range(10));
    // What is much smaller than the other digits is a pencil mark, however like a digit it looks.
    const smallness = (0.68 - cell.height / usual) / 0.1;
    return hedged(cell, Math.max(0, Math.min(1, smallness)), [0]);
  });
}

export const likeliestDigit = ({ digits }: CellReading): number => digits.indexOf(Math.max(...digits));

export const isHandwritten = (cell: CellReading): boolean => cell.handwritten > 0.5 && cell.digits[0] < 0.9;

export const isDoubtful = (cell: CellReading): boolean =>
  Math.max(...cell.digits) < SURE || isHandwritten(cell);

const lineOf = (digits: readonly number[]): string => digits.map((digit) => digit || '.').join('');

function solutionsOf(digits: readonly number[]): number {
  const run = { bytes: new TextEncoder().encode(lineOf(digits)), count: 1, stride: 81 };
  return solveRun(run, { limit: 2, solutions: false }, Deadline.never).counts[0];
}

const hasOneSolution = (digits: readonly number[]): boolean => solutionsOf(digits) === 1;

/** Ways to read the whole grid that differ only in the doubtful cells, likeliest first. */
function readingsOf(cells: readonly CellReading[], doubtful: readonly number[]): number[][] {
  let readings = [{ digits: cells.map(likeliestDigit), probability: 1 }];
  for (const cell of doubtful) {
    const choices = range(10).filter((digit) => cells[cell].digits[digit] >= POSSIBLE);
    readings = readings
      .flatMap(({ digits, probability }) =>
        choices.map((choice) => ({
          digits: digits.map((digit, at) => (at === cell ? choice : digit)),
          probability: probability * cells[cell].digits[choice],
        })),
      )
      .sort((a, b) => b.probability - a.probability)
      .slice(0, MOST_TRIALS);
  }
  return readings.map(({ digits }) => digits);
}

/** The likeliest reading that has one solution, if the classic rules apply; or else the likeliest of all. */
export function settleClues(cells: readonly CellReading[], isClassic: boolean): Clues {
  const likeliest = cells.map(likeliestDigit);
  const isBroken = isClassic ? !hasOneSolution(likeliest) : solutionsOf(likeliest) === 0;
  const clashing = findClashes(CLASSIC, Uint8Array.from(likeliest)).flatMap((clash) => clash.cells);
  const isSuspect = (cell: number): boolean =>
    isBroken &&
    cells[cell].digits[likeliest[cell]] < (clashing.includes(cell) ? SURE_IF_CLASHING : SURE_IF_BROKEN);
  const doubtful = range(81).filter((cell) => isDoubtful(cells[cell]) || isSuspect(cell));
  const chosen = (isClassic && isBroken && readingsOf(cells, doubtful).find(hasOneSolution)) || likeliest;
  const repaired = doubtful.filter((cell) => chosen[cell] !== likeliest[cell]);
  return { puzzle: lineOf(chosen), doubtful, repaired, solutions: solutionsOf(chosen) };
}
