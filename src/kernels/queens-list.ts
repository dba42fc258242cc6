import binary from '#kernels/queens-list';
import { loadKernel } from './load.ts';

interface QueensListExports {
  readonly memory: WebAssembly.Memory;
  readonly rowPositions: WebAssembly.Global;
  readonly columnPositions: WebAssembly.Global;
  readonly openSquares: WebAssembly.Global;
  readonly placements: WebAssembly.Global;
  readonly tried: WebAssembly.Global;
  readonly pruned: WebAssembly.Global;
  start(rows: number): void;
  advance(): number;
  isFinished(): number;
  unpack(): void;
}

/** The most rows that the kernel takes. */
export const KERNEL_ROWS = 16;

/** Some rows and as many columns of a board, in rising order, and for each row its open columns as bits. */
export interface SmallBoard {
  readonly rows: ArrayLike<number>;
  readonly columns: ArrayLike<number>;
  readonly open: ArrayLike<number>;
}

/** Finds the placements of a small board in lexicographic order, a few at a time. */
export class QueensLister {
  private readonly kernel = loadKernel<QueensListExports>(binary);
  private readonly words = new Int32Array(this.kernel.memory.buffer);
  private readonly lanes = new Uint16Array(this.kernel.memory.buffer);
  private readonly placementsAt: number = this.kernel.placements.value / 4;
  private size = 0;
  private found = 0;

  /** `effort` is added to: the queens tried, and those that left a row or column without a square. */
  constructor(private readonly effort = { nodes: 0, prunings: 0 }) {}

  start({ rows, columns, open }: SmallBoard): void {
    const { kernel, words } = this;
    const columnsAt = kernel.columnPositions.value / 4;
    this.size = rows.length;
    words.set(rows, kernel.rowPositions.value / 4);
    // The kernel compares all 16 positions, so the spare ones are put out of any queen's reach.
    words.fill(2 ** 30, columnsAt, columnsAt + KERNEL_ROWS).set(columns, columnsAt);
    this.lanes.set(open, kernel.openSquares.value / 2);
    kernel.start(this.size);
  }

  isFinished(): boolean {
    return this.kernel.isFinished() !== 0;
  }

  /** Searches on for a moment, and returns how many placements that found. */
  advance(): number {
    this.found = this.kernel.advance();
    this.effort.nodes += this.kernel.tried.value;
    this.effort.prunings += this.kernel.pruned.value;
    return this.found;
  }

  /** What the last `advance` found, end to end. The next call overwrites it. */
  placements(): Int32Array {
    this.kernel.unpack();
    return this.words.subarray(this.placementsAt, this.placementsAt + this.found * this.size);
  }
}
