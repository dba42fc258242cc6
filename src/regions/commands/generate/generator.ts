/**
 * Makes boards with one solution. At first every region but one is just the square of its queen, which is easily
 * solved. Squares then pass from larger regions to smaller ones, wherever the board can still be solved at its level.
 */

import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import { range } from '../../../runtime/range.ts';
import { noStats } from '../../../runtime/verdict.ts';
import { searchRegions } from '../../engines/search.ts';
import { levelOfMoves, type RegionLevel } from '../../logic/move.ts';
import { logicalPath } from '../../logic/path.ts';
import { applyMove, directMove } from '../../logic/techniques.ts';
import {
  besideSquare,
  NO_MARKS,
  pieceAround,
  REGION_LETTERS,
  type RegionBoard,
  squaresOfPlacement,
} from '../../model/board.ts';
import { RegionPosition } from '../../model/position.ts';

export interface GradedBoard {
  readonly board: RegionBoard;
  readonly solution: readonly number[];
  readonly level: RegionLevel;
}

/** One attempt, at a board of this level or else of any level up to hard. It may come to nothing. */
export function* attemptBoard(
  size: number,
  wanted: RegionLevel | undefined,
  random: Random,
  deadline: Deadline,
): Pausable<GradedBoard | undefined> {
  const solution = randomPlacement(size, random);
  const growth = new RegionGrowth(solution, wanted ?? 'hard', random);
  while (growth.grow()) {
    deadline.check();
    yield 'paused';
  }
  const board = growth.lettered();
  const level = levelOfMoves(yield* logicalPath(board, solution, deadline));
  return level === (wanted ?? level) ? { board, solution, level } : undefined;
}

/** About one order of the columns in seven has no two queens touching. */
function randomPlacement(size: number, random: Random): number[] {
  for (;;) {
    const columns = random.shuffle(range(size));
    if (columns.every((column, row) => row === 0 || Math.abs(column - columns[row - 1]) > 1)) return columns;
  }
}

/** A square, and a smaller region beside it that could take it. */
type Transfer = readonly [square: number, region: number];

class RegionGrowth {
  private readonly board: RegionBoard & { readonly regionOf: number[] };
  /** That of region k is in row k. */
  private readonly queens: readonly number[];
  private readonly areas: number[];
  /** For each square, a bit for each region that has failed to take it since a square beside it last changed. */
  private readonly refusals: Int32Array;

  constructor(
    solution: readonly number[],
    private readonly level: RegionLevel,
    private readonly random: Random,
  ) {
    const size = solution.length;
    const largest = random.below(size);
    this.queens = squaresOfPlacement(solution);
    const regionOf = range(size * size).map((square) =>
      this.queens.includes(square) ? Math.floor(square / size) : largest,
    );
    this.board = { size, regionOf, labels: REGION_LETTERS.slice(0, size), ...NO_MARKS };
    this.areas = range(size).map((region) => (region === largest ? size * size - size + 1 : 1));
    this.refusals = new Int32Array(size * size);
  }

  /** Tries one transfer, and says whether any was left. Each evens out the areas, so they come to an end. */
  grow(): boolean {
    const transfers = this.untriedTransfers();
    if (transfers.length === 0) return false;
    const [square, region] = this.forSmallRegion(transfers);
    const { size, regionOf } = this.board;
    const donor = regionOf[square];
    this.refusals[square] |= 1 << region;
    if (this.holdsTogether(square)) return true;
    regionOf[square] = region;
    if (this.isSolvable(square)) {
      this.areas[donor]--;
      this.areas[region]++;
      for (const next of besideSquare(square, size)) this.refusals[next] = 0;
    } else {
      regionOf[square] = donor;
    }
    return true;
  }

  /** The finished board, lettered in reading order so that the letters give no queen away. */
  lettered(): RegionBoard {
    const order = [...new Set(this.board.regionOf)];
    return { ...this.board, regionOf: this.board.regionOf.map((region) => order.indexOf(region)) };
  }

  private untriedTransfers(): Transfer[] {
    const { areas, refusals, queens } = this;
    const { size, regionOf } = this.board;
    const transfers: Transfer[] = [];
    for (let square = 0; square < regionOf.length; square++) {
      if (square === queens[regionOf[square]]) continue;
      for (const next of besideSquare(square, size)) {
        const region = regionOf[next];
        if (areas[region] + 1 < areas[regionOf[square]] && !(refusals[square] & (1 << region)))
          transfers.push([square, region]);
      }
    }
    return transfers;
  }

  /** A region of one square gives its queen away, so those grow first. After that, the smaller of two at random. */
  private forSmallRegion(transfers: readonly Transfer[]): Transfer {
    const anyOf = (some: readonly Transfer[]): Transfer => some[this.random.below(some.length)];
    const toSingles = transfers.filter(([, region]) => this.areas[region] === 1);
    if (toSingles.length > 0) return anyOf(toSingles);
    const [one, other] = [anyOf(transfers), anyOf(transfers)];
    return this.areas[one[1]] <= this.areas[other[1]] ? one : other;
  }

  /** Whether its region would fall apart without a square. */
  private holdsTogether(square: number): boolean {
    const region = this.board.regionOf[square];
    return pieceAround(this.board, this.queens[region], square).size < this.areas[region] - 1;
  }

  /** What-ifs are too slow to try at every transfer, so an expert board need only keep its one solution. */
  private isSolvable(moved: number): boolean {
    return this.level === 'expert' ? !hasQueenOn(this.board, moved) : isSolvedAt(this.board, this.level);
  }
}

function isSolvedAt(board: RegionBoard, level: RegionLevel): boolean {
  const position = RegionPosition.of(board);
  for (let move = directMove(position, level); move; move = directMove(position, level))
    applyMove(position, move);
  return position.isSolved;
}

/** Whether any solution has a queen on a square. One that a transfer has made possible must use the square that moved. */
function hasQueenOn(board: RegionBoard, square: number): boolean {
  for (const placement of searchRegions({ ...board, queens: [square] }, noStats()))
    if (placement) return true;
  return false;
}
