import { countBits, lowestBitIndex } from '../../runtime/bits.ts';
import type { Square } from '../model/board.ts';
import {
  allSquaresOpen,
  choose,
  firstBits,
  isOpen,
  mirrorImage,
  nthMember,
  type OpenSquares,
  subsetAt,
  withBlock,
  withQueen,
} from './bit-sets.ts';
import { type Halves, HalvesCounter } from './halves-counter.ts';
import type { Split, SplitName } from './split.ts';
import { NOTHING, type Tally } from './tally.ts';

/** A half with more columns than this has its leftmost queens pinned, which bounds a case's time and memory. */
const MAX_FREE_COLUMNS = 12;
/** Up to this N, cases are short, and neighbours share enough work to be worth counting together. */
const LAST_SHORT_SIZE = 21;

export interface PinnedHalves extends Halves {
  readonly pinned?: readonly Square[];
}

interface WeightedHalves extends Halves {
  /** How many solutions each one of this case stands for. */
  readonly weight: bigint;
}

/**
 * The split for an empty board. A case says which columns have their queen in the top half, and stands for its
 * mirror images too.
 */
export class HalvesSplit implements Split {
  readonly name: SplitName = 'halves-1';
  readonly cases: bigint;
  readonly casesPerUnit: number;
  readonly hasLongCases: boolean;
  protected readonly counter = new HalvesCounter();
  /** The rows in a half. An odd board has a middle row besides. */
  private readonly height: number;
  private readonly pins: number;
  /** The ways to choose the top half's columns, one of which is always given. */
  private readonly choices: number;
  /** The board for each place of the middle row's queen. An even board has one, which is empty. */
  private readonly starts: OpenSquares[];

  constructor(
    protected readonly n: number,
    private readonly fundamental: boolean,
    maxFreeColumns = MAX_FREE_COLUMNS,
  ) {
    const height = n >> 1;
    this.height = height;
    this.pins = Math.max(0, height - maxFreeColumns);
    this.choices = n === 1 ? 1 : choose(2 * height - 1, height - 1);
    this.starts =
      n % 2 === 0 || n === 1
        ? [allSquaresOpen(n)]
        : Array.from({ length: height }, (_, at) => oddStart(n, at + 1));
    let pinnings = 1;
    for (let pin = 0; pin < this.pins; pin++) pinnings *= (height - pin) ** 2;
    this.cases = BigInt(this.choices * this.starts.length) * BigInt(pinnings);
    this.hasLongCases = n > LAST_SHORT_SIZE;
    this.casesPerUnit = this.hasLongCases ? 1 : 32;
  }

  count(index: bigint): Tally {
    const unpinnedCases = BigInt(this.choices * this.starts.length);
    const halves = this.halvesAt(Number(index % unpinnedCases));
    const rest = halves && this.pinned(halves, Number(index / unpinnedCases));
    if (!rest) return NOTHING;
    const { weight } = halves;
    const { halfTurn, quarterTurn } = this.fundamental
      ? countSymmetric({ ...halves, open: rest.open })
      : NOTHING;
    return {
      solutions: weight * this.countSolutions(halves, rest),
      halfTurn: weight * halfTurn,
      quarterTurn: weight * quarterTurn,
    };
  }

  /** `rest` is what is left of the case's halves once some queens are pinned. */
  protected countSolutions(_halves: Halves, rest: PinnedHalves): bigint {
    return this.counter.count(rest);
  }

  /** Nothing, if a mirror image stands for this choice of columns. */
  private halvesAt(index: number): WeightedHalves | undefined {
    const { n, height, choices, starts } = this;
    const start = Math.floor(index / choices);
    const middleQueen = n % 2 === 0 ? 0 : 1 << Math.min(start + 1, height);
    const offCentre = middleQueen !== 0 && middleQueen !== 1 << height;

    const columns = firstBits(n) & ~middleQueen;
    const given = offCentre ? 1 << height : columns & 1;
    const topColumns = given | subsetAt(columns & ~given, height - 1, index % choices);
    const weight = offCentre ? 8n : mirrorWeight(n, topColumns, columns);
    if (weight === 0n) return undefined;
    const top = { rows: firstBits(height), columns: topColumns };
    const bottom = { rows: top.rows << (n - height), columns: columns ^ topColumns };
    return { weight, open: starts[start], top, bottom };
  }

  /**
   * The halves take turns to pin a queen in their leftmost empty column. Each digit of `pinning`, lowest first,
   * picks one of the half's empty rows. Nothing, if the queens clash.
   */
  private pinned(unpinned: Halves, pinning: number): PinnedHalves | undefined {
    let result: PinnedHalves = unpinned;
    let digits = pinning;
    for (let pin = 0; pin < 2 * this.pins; pin++) {
      const side = pin % 2 === 0 ? 'top' : 'bottom';
      const { rows, columns } = result[side];
      const queen: Square = [nthMember(rows, digits % countBits(rows)), lowestBitIndex(columns)];
      if (!isOpen(result.open, queen)) return undefined;
      digits = Math.floor(digits / countBits(rows));
      const rest = { rows: rows & ~(1 << queen[0]), columns: columns & (columns - 1) };
      result = {
        ...result,
        open: withQueen(result.open, queen),
        [side]: rest,
        pinned: [...(result.pinned ?? []), queen],
      };
    }
    return result;
  }
}

/**
 * Unless one queen stands in the centre, the middle row and the middle column each have their own, at different
 * distances from it. Just one of a solution's eight images has the nearer on the left and the farther on top.
 */
function oddStart(n: number, column: number): OpenSquares {
  const middle = n >> 1;
  let open = withQueen(allSquaresOpen(n), [middle, column]);
  for (let row = column; row < middle; row++) open = withBlock(open, [row, middle]);
  return open;
}

/**
 * Turning the board upside down swaps the halves' columns, so column 0 is kept on top, which counts double. That
 * leaves a choice of columns and its mirror image: the smaller, as a binary number, counts for both.
 */
function mirrorWeight(n: number, topColumns: number, columns: number): bigint {
  if (n === 1) return 1n;
  const mirrored = mirrorImage(topColumns, n);
  const image = (mirrored & 1 ? mirrored : mirrored ^ columns) >>> 0;
  if (topColumns >>> 0 === image) return 2n;
  return topColumns >>> 0 < image ? 4n : 0n;
}

/**
 * The solutions of a case that survive half a turn of the board, and a quarter. Their top half settles the
 * bottom one, so they are few, and plain backtracking finds them.
 */
function countSymmetric({ open, top, bottom }: Halves): Omit<Tally, 'solutions'> {
  const n = open.length;
  const last = n - 1;
  if (mirrorImage(top.columns, n) !== bottom.columns) return { halfTurn: 0n, quarterTurn: 0n };

  // On an odd board, the middle row keeps its queen in the centre.
  const placement = open.map(() => n >> 1);
  let halfTurn = 0;
  let quarterTurn = 0;
  // A queen and her image lie on diagonals equally far from the centre, so one bit for each distance serves both.
  function place(rows: number, columns: number, falling: number, rising: number): void {
    if (rows === 0) {
      halfTurn++;
      if (placement.every((column, row) => placement[column] === last - row)) quarterTurn++;
      return;
    }
    const row = lowestBitIndex(rows);
    for (let choices = columns & open[row]; choices !== 0; choices &= choices - 1) {
      const column = lowestBitIndex(choices);
      const fall = 1 << Math.abs(row - column);
      const rise = 1 << Math.abs(row + column - last);
      if (falling & fall || rising & rise || !isOpen(open, [last - row, last - column])) continue;
      placement[row] = column;
      placement[last - row] = last - column;
      place(rows & (rows - 1), columns ^ (1 << column), falling | fall, rising | rise);
    }
  }
  // On a long diagonal, a queen would attack her own image.
  place(top.rows, top.columns, 1, 1);
  return { halfTurn: BigInt(halfTurn), quarterTurn: BigInt(quarterTurn) };
}
