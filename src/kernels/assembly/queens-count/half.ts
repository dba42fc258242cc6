import { reserve } from './memory';
import { nextSubset, Quarter } from './quarter';
import { DIAGONALS_BYTES, SIGNATURE_BYTES } from './squares';

/** Lists the ways to fill half a board, by joining each left quarter to the right ones that take the other rows. */
export class Half {
  /** For each subset of the rows, the 16-bit rank of the halves whose left quarter takes it. All 0 until written. */
  readonly ranks: usize;
  private readonly left: Quarter;
  private readonly right: Quarter;
  private allRows: u32 = 0;
  private leftQueens: u32 = 0;

  constructor(maxQueens: i32) {
    this.ranks = heap.alloc(2 << maxQueens);
    this.left = new Quarter(maxQueens);
    this.right = new Quarter(maxQueens);
  }

  forget(): void {
    this.left.forget();
    this.right.forget();
  }

  build(rows: u32, leftColumns: u32, rightColumns: u32): void {
    this.left.build(rows, leftColumns);
    this.right.build(rows, rightColumns);
    this.allRows = (1 << popcnt(rows)) - 1;
    this.leftQueens = popcnt(leftColumns);
  }

  /** Writes the signature of each way with a rank from `least` to below `end`, and returns where they end. */
  list(least: u32, end: u32, out: usize): usize {
    if (least >= end) return out;
    const left = this.left;
    const right = this.right;
    const all = this.allRows;
    for (let subset: u32 = (1 << this.leftQueens) - 1; subset <= all; subset = nextSubset(subset)) {
      if (u32(load<u16>(this.ranks + subset * 2)) - least >= end - least) continue;
      out = join(
        left.start(subset),
        left.end(subset),
        right.start(all ^ subset),
        right.end(all ^ subset),
        out,
      );
    }
    return out;
  }
}

// @inline
function join(leftStart: usize, leftEnd: usize, rightStart: usize, rightEnd: usize, out: usize): usize {
  const pairs = ((leftEnd - leftStart) / DIAGONALS_BYTES) * ((rightEnd - rightStart) / DIAGONALS_BYTES);
  reserve(out + pairs * SIGNATURE_BYTES);
  for (let leftAt = leftStart; leftAt < leftEnd; leftAt += DIAGONALS_BYTES) {
    const left = v128.load(leftAt);
    for (let rightAt = rightStart; rightAt < rightEnd; rightAt += DIAGONALS_BYTES) {
      const right = v128.load(rightAt);
      v128.store64_lane(out, v128.or(left, right), 0);
      out += usize(!v128.any_true(v128.and(left, right))) * SIGNATURE_BYTES;
    }
  }
  return out;
}
