import { allocateLists, freeMemory, keepForCase, reserve } from './memory';
import { DIAGONALS_BYTES, diagonalsAt } from './squares';

/**
 * The lists of a larger half last for one case only. Such cases share little work, and to keep room for the longest
 * lists that each quarter has ever had would take hundreds of megabytes.
 */
const MOST_ROWS_KEPT = 10;

/** The next larger set with as many members (Gosper's hack). The empty set has no successor. */
// @inline
export function nextSubset(subset: u32): u32 {
  if (subset === 0) return u32.MAX_VALUE;
  const carried = subset + (subset & -subset);
  return carried | (((subset ^ carried) >> 2) >> ctz(subset));
}

/**
 * Every way to put queens in some columns of a half, listed by the subset of its rows that they take.
 *
 * Columns are added from the right, and the lists for each number of columns are kept. Successive calls mostly
 * differ in their leftmost columns, so most of the work is already done.
 */
export class Quarter {
  private readonly isKept: bool;
  private rows: u32 = 0;
  private columns: u32 = 0;
  /** For each subset of the rows, where its list starts and ends. Bit i of a subset is the i-th row. */
  private readonly spans: usize;
  /** For each number of columns, the memory of its lists: where it starts, its size, and the bytes in use. */
  private readonly levelStarts: StaticArray<usize>;
  private readonly levelSizes: StaticArray<usize>;
  private readonly levelBytes: StaticArray<usize>;
  private readonly rowNumbers: StaticArray<u32>;

  constructor(maxRows: i32) {
    this.isKept = maxRows <= MOST_ROWS_KEPT;
    this.spans = heap.alloc(8 << maxRows);
    this.levelStarts = new StaticArray<usize>(maxRows + 1);
    this.levelSizes = new StaticArray<usize>(maxRows + 1);
    this.levelBytes = new StaticArray<usize>(maxRows + 1);
    this.rowNumbers = new StaticArray<u32>(maxRows);
    const empty = allocateLists(DIAGONALS_BYTES);
    this.levelBytes[0] = DIAGONALS_BYTES;
    this.setSpan(0, empty, empty + DIAGONALS_BYTES);
  }

  // @inline
  start(subset: u32): usize {
    return load<usize>(this.spans + subset * 8);
  }

  // @inline
  end(subset: u32): usize {
    return load<usize>(this.spans + subset * 8, 4);
  }

  forget(): void {
    this.columns = 0;
  }

  build(rows: u32, columns: u32): void {
    if (rows !== this.rows) this.setRows(rows);
    if (!this.isKept) this.forget();
    const changed = columns ^ this.columns;
    let level = 0;
    for (let rest = columns; rest !== 0; level++) {
      const column = 31 - clz(rest);
      if (changed >> column !== 0) this.addColumn(level, column);
      rest ^= 1 << column;
    }
    this.columns = columns;
  }

  private setRows(rows: u32): void {
    this.rows = rows;
    this.forget();
    let index = 0;
    for (let rest = rows; rest !== 0; rest &= rest - 1) this.rowNumbers[index++] = ctz(rest);
  }

  private addColumn(level: i32, column: u32): void {
    const subsets: u32 = 1 << popcnt(this.rows);
    // Each placement so far can get the new queen in any of its empty rows.
    const first = this.roomFor(level + 1, this.levelBytes[level] * usize(popcnt(this.rows) - level));
    let out = first;
    for (let subset: u32 = (2 << level) - 1; subset < subsets; subset = nextSubset(subset)) {
      const start = out;
      for (let rest = subset; rest !== 0; rest &= rest - 1) {
        const queen = diagonalsAt(unchecked(this.rowNumbers[ctz(rest)]), column);
        const others = subset ^ (rest & -rest);
        if (v128.any_true(queen)) out = addQueen(queen, this.start(others), this.end(others), out);
      }
      this.setSpan(subset, start, out);
    }
    this.levelBytes[level + 1] = out - first;
    if (!this.isKept) keepForCase(out);
  }

  private roomFor(level: i32, bytes: usize): usize {
    if (!this.isKept) {
      reserve(freeMemory() + bytes);
      return freeMemory();
    }
    if (bytes > this.levelSizes[level]) {
      this.levelSizes[level] = bytes + bytes / 2;
      this.levelStarts[level] = allocateLists(bytes + bytes / 2);
    }
    return this.levelStarts[level];
  }

  // @inline
  private setSpan(subset: u32, start: usize, end: usize): void {
    store<usize>(this.spans + subset * 8, start);
    store<usize>(this.spans + subset * 8, end, 4);
  }
}

/** Every placement is written, and only those without a clash are kept: there is no branch to mispredict. */
// @inline
function addQueen(queen: v128, start: usize, end: usize, out: usize): usize {
  for (let at = start; at < end; at += DIAGONALS_BYTES) {
    const others = v128.load(at);
    v128.store(out, v128.or(others, queen));
    out += usize(!v128.any_true(v128.and(others, queen))) * DIAGONALS_BYTES;
  }
  return out;
}
