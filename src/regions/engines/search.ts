/** The search that completes N-Queens boards, with regions in place of diagonals. */

import { backtrack } from '../../queens/completion/backtrack.ts';
import { indexSquares, type Lines, QueensPosition, TAKEN } from '../../queens/completion/position.ts';
import type { SearchStats } from '../../runtime/verdict.ts';
import { CoverMatching, KIND_PAIRS, outsideGroup } from '../logic/groups.ts';
import { attackersOfAll } from '../logic/techniques.ts';
import {
  COLUMN_UNIT,
  NO_MARKS,
  REGION_UNIT,
  type RegionBoard,
  ROW_UNIT,
  UNIT_KINDS,
} from '../model/board.ts';
import { RegionPosition } from '../model/position.ts';

/** Deduction costs as much as many guesses, so it starts only after so many dead ends without a solution. */
const PATIENCE = 40;

/**
 * Every solution that keeps the marks of a board, whose queens must not clash. In between it yields `undefined` now
 * and then. A placement is valid only until the next is asked for.
 */
export function* searchRegions(
  board: RegionBoard,
  effort: SearchStats,
): Generator<number[] | undefined, void> {
  const { size } = board;
  const search = new RegionSearch(board);
  const placement = new Array<number>(size).fill(0);
  let pruningsBefore = effort.prunings;
  const narrow = (): boolean => effort.prunings - pruningsBefore >= PATIENCE && search.closeByDeduction();
  function guess(): number {
    effort.guesses++;
    return search.guess();
  }
  for (const isSolved of backtrack(search, guess, size, effort, narrow)) {
    if (isSolved) {
      pruningsBefore = effort.prunings;
      for (const queen of search.queens) placement[(queen / size) | 0] = queen % size;
    }
    yield isSolved ? placement : undefined;
  }
}

/** The lines of a square are its three units, which need a queen, and its block of 2 by 2, which has room for one. */
function linesOfBoard({ size, regionOf }: RegionBoard): Lines {
  const blocksAcross = Math.ceil(size / 2);
  const entries: number[] = [];
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const block = (row >> 1) * blocksAcross + (column >> 1);
      entries.push(row, size + column, 2 * size + regionOf[row * size + column], 3 * size + block);
    }
  }
  return { size, needed: 3 * size, ...indexSquares(entries, 3 * size + blocksAcross ** 2) };
}

class RegionSearch extends QueensPosition {
  /** One more than the number of dead ends at which each unit was left empty. */
  private readonly weights: Float64Array;
  private unmarked?: RegionPosition;

  constructor(private readonly board: RegionBoard) {
    super(linesOfBoard(board));
    this.weights = new Float64Array(this.lines.needed).fill(1);
    for (const square of board.crosses) this.closeIfOpen(square);
    // A marked queen becomes the last square of its row, so that the search places it like any other.
    for (const queen of board.queens) {
      const first = queen - (queen % board.size);
      for (let square = first; square < first + board.size; square++)
        if (square !== queen) this.closeIfOpen(square);
    }
  }

  override place(queen: number): void {
    const { size, squareCount } = this.lines;
    const column = queen % size;
    for (let beside = queen - size; beside <= queen + size; beside += 2 * size) {
      if (beside < 0 || beside >= squareCount) continue;
      if (column > 0) this.closeIfOpen(beside - 1);
      if (column < size - 1) this.closeIfOpen(beside + 1);
    }
    super.place(queen);
  }

  override tightestLine(): number {
    const line = super.tightestLine();
    if (this.openOnLine[line] === 0) this.weights[line]++;
    return line;
  }

  /** In the unit with the fewest squares for its weight, the square that leaves the most room. */
  guess(): number {
    const { openOnLine, weights } = this;
    const { needed, firstMember, members, linesOf } = this.lines;
    let unit = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let line = 0; line < needed; line++) {
      if (openOnLine[line] >= TAKEN || openOnLine[line] >= least * weights[line]) continue;
      unit = line;
      least = openOnLine[line] / weights[line];
    }
    let best = 0;
    least = Number.POSITIVE_INFINITY;
    for (let member = firstMember[unit]; member < firstMember[unit + 1]; member++) {
      const square = members[member];
      if (!this.isOpen(square)) continue;
      const entry = 4 * square;
      const rivals =
        openOnLine[linesOf[entry + ROW_UNIT]] *
        openOnLine[linesOf[entry + COLUMN_UNIT]] *
        openOnLine[linesOf[entry + REGION_UNIT]];
      if (rivals >= least) continue;
      best = square;
      least = rivals;
    }
    return best;
  }

  /** Closes what a player could cross out without supposing anything, and says whether there was any. */
  closeByDeduction(): boolean {
    const { openCount } = this;
    const position = this.asPosition();
    const closeAll = (squares: readonly number[]): void => {
      for (const square of squares) this.closeIfOpen(square);
    };
    for (const pair of KIND_PAIRS.slice(0, 3)) {
      const matching = new CoverMatching(position, pair);
      if (matching.shortage) {
        closeAll(position.openIn(matching.shortage.kind, matching.shortage.units));
        return true;
      }
      for (const group of matching.tightGroups()) closeAll(outsideGroup(position, group));
    }
    for (const kind of UNIT_KINDS) {
      for (let rest = position.pending[kind]; rest !== 0; rest &= rest - 1)
        closeAll(attackersOfAll(position, position.openIn(kind, rest & -rest)));
    }
    return this.openCount < openCount;
  }

  private asPosition(): RegionPosition {
    this.unmarked ??= RegionPosition.of({ ...this.board, ...NO_MARKS });
    const position = this.unmarked.copy();
    for (let at = 0; at < this.queenCount; at++) position.place(this.queens[at]);
    for (let at = this.openCount; at < this.squares.length; at++) position.close(this.squares[at]);
    return position;
  }

  protected override markTaken(queen: number, change: number): void {
    super.markTaken(queen, change);
    this.openOnLine[this.lines.linesOf[4 * queen + REGION_UNIT]] += change;
  }

  private closeIfOpen(square: number): void {
    if (this.isOpen(square)) this.close(square);
  }
}
