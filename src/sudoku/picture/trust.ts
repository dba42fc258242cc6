/** From probabilities to a puzzle: which cells are in doubt, and which of those the rules of the game decide. */
import { Deadline } from '../../runtime/deadline.ts';
import { range } from '../../runtime/range.ts';
import { solveRun } from '../engines/classic.ts';
import type { CellReading } from './cells.ts';

/** A cell is doubtful if its likeliest reading is less probable than this. */
const SURE = 0.97;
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
}

export const likeliestDigit = ({ digits }: CellReading): number => digits.indexOf(Math.max(...digits));

export const isHandwritten = (cell: CellReading): boolean => cell.handwritten > 0.5 && cell.digits[0] < 0.9;

export const isDoubtful = (cell: CellReading): boolean =>
  Math.max(...cell.digits) < SURE || isHandwritten(cell);

const lineOf = (digits: readonly number[]): string => digits.map((digit) => digit || '.').join('');

function hasOneSolution(digits: readonly number[]): boolean {
  const run = { bytes: new TextEncoder().encode(lineOf(digits)), count: 1, stride: 81 };
  return solveRun(run, { limit: 2, solutions: false }, Deadline.never).ones === 1;
}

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
  const doubtful = range(81).filter((cell) => isDoubtful(cells[cell]));
  const readings = readingsOf(cells, doubtful);
  const chosen = (isClassic && readings.length > 1 && readings.find(hasOneSolution)) || readings[0];
  const repaired = doubtful.filter((cell) => chosen[cell] !== readings[0][cell]);
  return { puzzle: lineOf(chosen), doubtful, repaired };
}
