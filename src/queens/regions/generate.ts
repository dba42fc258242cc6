/**
 * Makes boards with one solution. Each region starts as the square of its queen, and the squares that have no region
 * yet count as crossed out. Regions then grow by one square at a time, wherever the board can still be solved.
 */
import type { Deadline } from '../../runtime/deadline.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import type { Random } from '../../runtime/random.ts';
import { range } from '../../runtime/range.ts';
import {
  besideSquare,
  LETTERS,
  NO_MARKS,
  pieceAround,
  type RegionBoard,
  squaresOfPlacement,
} from './board.ts';
import { levelOfMoves, type RegionLevel } from './logic/move.ts';
import { logicalPath } from './logic/path.ts';
import { applyMove, directMove } from './logic/techniques.ts';
import { RegionPosition } from './position.ts';
import { noRegionEffort, searchRegions } from './search.ts';

export interface GradedBoard {
  readonly board: RegionBoard;
  readonly solution: readonly number[];
  readonly level: RegionLevel;
}

const NO_REGION = -1;
/** An attempt is given up after this many tests for each square of the board. */
const TESTS_PER_SQUARE = 12;

/** One attempt, at a board of this level or else of any level up to hard. It may come to nothing. */
export function* attemptBoard(
  size: number,
  wanted: RegionLevel | undefined,
  random: Random,
  deadline: Deadline,
): Pausable<GradedBoard | undefined> {
  const solution = randomPlacement(size, random);
  const growth = new RegionGrowth(solution, wanted ?? 'hard', random);
  while (!growth.isComplete) {
    if (growth.tests > TESTS_PER_SQUARE * size * size) return undefined;
    growth.grow();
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

/** A square, and a region beside it that could take it. */
type Extension = readonly [square: number, region: number];

class RegionGrowth {
  tests = 0;
  private readonly size: number;
  /** That of region k is in row k. */
  private readonly queens: readonly number[];
  private readonly regionOf: number[];
  private readonly areas: number[];
  /** For each square, a bit for each region that has failed to take it. More squares would not change that. */
  private readonly refusals: Int32Array;

  constructor(
    solution: readonly number[],
    private readonly level: RegionLevel,
    private readonly random: Random,
  ) {
    this.size = solution.length;
    this.queens = squaresOfPlacement(solution);
    this.regionOf = range(this.size ** 2).map((square) => this.queens.indexOf(square));
    this.areas = solution.map(() => 1);
    this.refusals = new Int32Array(this.size ** 2);
  }

  get isComplete(): boolean {
    return !this.regionOf.includes(NO_REGION);
  }

  grow(): void {
    const extensions = this.extensions();
    const untried = extensions.filter(([square, region]) => !(this.refusals[square] & (1 << region)));
    if (untried.length === 0) {
      this.force(this.anyOf(extensions));
      return;
    }
    const [square, region] = this.forSmallRegion(untried);
    this.assign(square, region);
    if (this.obstacles(square).length === 0) return;
    this.assign(square, NO_REGION);
    this.refusals[square] |= 1 << region;
  }

  /** The finished board, lettered in reading order so that the letters give no queen away. */
  lettered(): RegionBoard {
    const order = [...new Set(this.regionOf)];
    const regionOf = this.regionOf.map((region) => order.indexOf(region));
    return { size: this.size, regionOf, labels: LETTERS.slice(0, this.size), ...NO_MARKS };
  }

  private extensions(): Extension[] {
    const { regionOf, size } = this;
    const extensions: Extension[] = [];
    for (let square = 0; square < regionOf.length; square++) {
      if (regionOf[square] !== NO_REGION) continue;
      for (const next of besideSquare(square, size))
        if (regionOf[next] !== NO_REGION) extensions.push([square, regionOf[next]]);
    }
    return extensions;
  }

  /** A region of one square gives its queen away, so those grow first. After that, the smaller of two at random. */
  private forSmallRegion(extensions: readonly Extension[]): Extension {
    const ofSingles = extensions.filter(([, region]) => this.areas[region] === 1);
    if (ofSingles.length > 0) return this.anyOf(ofSingles);
    const [one, other] = [this.anyOf(extensions), this.anyOf(extensions)];
    return this.areas[one[1]] <= this.areas[other[1]] ? one : other;
  }

  /** No region can take any more squares, so one is made to, and others are given up until the board can be solved. */
  private force([forced, region]: Extension): void {
    this.assign(forced, region);
    for (let left = this.obstacles(forced); left.length > 0; left = this.obstacles(forced)) {
      const others = left.filter((square) => square !== forced);
      const losses = this.random
        .shuffle(others.length > 0 ? others : left)
        .map((square) => this.lostWith(square));
      const least = losses.reduce((best, loss) => (this.costOf(loss) < this.costOf(best) ? loss : best));
      for (const square of least) this.assign(square, NO_REGION);
    }
    this.refusals.fill(0);
  }

  /** A square, and those that only it joins to their queen. */
  private lostWith(square: number): number[] {
    const region = this.regionOf[square];
    const kept = pieceAround({ size: this.size, regionOf: this.regionOf }, this.queens[region], square);
    return range(this.size ** 2).filter((other) => this.regionOf[other] === region && !kept.has(other));
  }

  /** Squares are best given up where they are few, and another region could take them. */
  private costOf(loss: readonly number[]): number {
    const region = this.regionOf[loss[0]];
    const isOnBorder = (square: number): boolean =>
      besideSquare(square, this.size).some((next) => this.regionOf[next] !== region);
    const leavesSingle = this.areas[region] - loss.length === 1;
    return loss.length + (loss.some(isOnBorder) ? 0 : 4) + (leavesSingle ? 4 : 0);
  }

  /** Wrong squares that cannot be ruled out, now that a region has taken `added`. */
  private obstacles(added: number): number[] {
    this.tests++;
    const { size, queens } = this;
    const crosses: number[] = [];
    const regionOf = this.regionOf.map((region, square) => {
      if (region === NO_REGION) crosses.push(square);
      return Math.max(region, 0);
    });
    const board = { size, regionOf, labels: LETTERS, queens: [], crosses };
    const left = this.level === 'expert' ? rivalThrough(board, added) : leftByLogic(board, this.level);
    return left.filter((square) => !queens.includes(square));
  }

  private assign(square: number, region: number): void {
    if (region === NO_REGION) this.areas[this.regionOf[square]]--;
    else this.areas[region]++;
    this.regionOf[square] = region;
  }

  private anyOf<Element>(elements: readonly Element[]): Element {
    return elements[this.random.below(elements.length)];
  }
}

/** The squares that are still open when the moves of a level run out. */
function leftByLogic(board: RegionBoard, level: RegionLevel): number[] {
  const position = RegionPosition.of(board);
  for (let move = directMove(position, level); move; move = directMove(position, level))
    applyMove(position, move);
  return position.openWhere(() => -1);
}

/** The squares of a solution with a queen on `square`. What-ifs are too slow to try for every square that is added. */
function rivalThrough(board: RegionBoard, square: number): number[] {
  for (const placement of searchRegions({ ...board, queens: [square] }, noRegionEffort()))
    if (placement) return squaresOfPlacement(placement);
  return [];
}
