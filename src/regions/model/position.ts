import { lowestBitIndex } from '../../runtime/bits.ts';
import { COLUMN_UNIT, REGION_UNIT, type RegionBoard, ROW_UNIT, type UnitKind } from './board.ts';

/** The squares on which a queen may still stand, as a bit for each column of each row: what deductions work on. */
export class RegionPosition {
  readonly size: number;
  readonly open: Int32Array;
  /** For each kind of unit, a bit for each one that still needs its queen. */
  readonly pending: number[];
  /** The answers of `meets`, at `3 * (kind * size + index) + other`. */
  private readonly meetings: Int32Array;
  private areMeetingsStale = true;

  /** The position after the marks of a board, whose queens must not clash. */
  static of(board: RegionBoard): RegionPosition {
    const { size, regionOf, queens, crosses } = board;
    const regionRows = new Int32Array(size * size);
    for (let square = 0; square < size * size; square++)
      regionRows[regionOf[square] * size + ((square / size) | 0)] |= 1 << (square % size);
    const position = new RegionPosition(board, regionRows);
    for (const square of crosses) position.close(square);
    for (const square of queens) position.place(square);
    return position;
  }

  private constructor(
    readonly board: RegionBoard,
    /** At `region * size + row`, the columns that the region has in that row. */
    private readonly regionRows: Int32Array,
  ) {
    this.size = board.size;
    const all = (1 << this.size) - 1;
    this.open = new Int32Array(this.size).fill(all);
    this.pending = [all, all, all];
    this.meetings = new Int32Array(9 * this.size);
  }

  copy(): RegionPosition {
    const copy = new RegionPosition(this.board, this.regionRows);
    copy.open.set(this.open);
    copy.pending.splice(0, 3, ...this.pending);
    return copy;
  }

  get isSolved(): boolean {
    return this.pending[ROW_UNIT] === 0;
  }

  isOpen(square: number): boolean {
    return (this.open[(square / this.size) | 0] & (1 << (square % this.size))) !== 0;
  }

  close(square: number): void {
    this.open[(square / this.size) | 0] &= ~(1 << (square % this.size));
    this.areMeetingsStale = true;
  }

  place(square: number): void {
    const { size, pending } = this;
    for (let row = 0; row < size; row++) this.open[row] &= ~this.attackedBy(square, row);
    this.close(square);
    pending[ROW_UNIT] &= ~(1 << ((square / size) | 0));
    pending[COLUMN_UNIT] &= ~(1 << (square % size));
    pending[REGION_UNIT] &= ~(1 << this.board.regionOf[square]);
  }

  /** The columns of `row` that a queen on `square` rules out. Its own square is not among them. */
  attackedBy(square: number, row: number): number {
    const { size } = this;
    const rowsAway = row - ((square / size) | 0);
    const column = 1 << (square % size);
    if (rowsAway === 0) return ~column;
    const near = rowsAway === 1 || rowsAway === -1 ? (column << 1) | (column >> 1) : 0;
    return column | near | this.regionRows[this.board.regionOf[square] * size + row];
  }

  /** The open squares among the columns that `columnsIn` gives for each row. */
  openWhere(columnsIn: (row: number) => number): number[] {
    const squares: number[] = [];
    for (let row = 0; row < this.size; row++) {
      if (this.open[row] === 0) continue;
      for (let columns = this.open[row] & columnsIn(row); columns !== 0; columns &= columns - 1)
        squares.push(row * this.size + lowestBitIndex(columns));
    }
    return squares;
  }

  /** The columns of `row` that lie in some units of one kind, given as bits. */
  columnsOf(kind: UnitKind, units: number, row: number): number {
    if (kind === ROW_UNIT) return units & (1 << row) ? -1 : 0;
    if (kind === COLUMN_UNIT) return units;
    let columns = 0;
    for (let rest = units; rest !== 0; rest &= rest - 1)
      columns |= this.regionRows[lowestBitIndex(rest) * this.size + row];
    return columns;
  }

  openIn(kind: UnitKind, units: number): number[] {
    return this.openWhere((row) => this.columnsOf(kind, units, row));
  }

  /** A bit for each unit of the kind `other` that shares an open square with this one. */
  meets(kind: UnitKind, index: number, other: UnitKind): number {
    if (this.areMeetingsStale) this.findMeetings();
    return this.meetings[3 * (kind * this.size + index) + other];
  }

  private findMeetings(): void {
    const { size, open, meetings } = this;
    const { regionOf } = this.board;
    meetings.fill(0);
    for (let row = 0; row < size; row++) {
      meetings[3 * row + COLUMN_UNIT] = open[row];
      for (let columns = open[row]; columns !== 0; columns &= columns - 1) {
        const column = lowestBitIndex(columns);
        const region = regionOf[row * size + column];
        meetings[3 * row + REGION_UNIT] |= 1 << region;
        meetings[3 * (size + column) + ROW_UNIT] |= 1 << row;
        meetings[3 * (size + column) + REGION_UNIT] |= 1 << region;
        meetings[3 * (2 * size + region) + ROW_UNIT] |= 1 << row;
        meetings[3 * (2 * size + region) + COLUMN_UNIT] |= 1 << column;
      }
    }
    this.areMeetingsStale = false;
  }
}
