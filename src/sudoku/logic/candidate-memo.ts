/** What was last worked out from some cells. It holds until their candidates change. */
export class CandidateMemo<Result> {
  private seen: number[] | undefined;
  private result!: Result;

  constructor(private readonly cells: readonly number[]) {}

  get({ grid, candidates }: { grid: Uint8Array; candidates: Uint32Array }, compute: () => Result): Result {
    const { cells, seen } = this;
    let isSame = seen !== undefined;
    for (let at = 0; seen && isSame && at < cells.length; at++)
      isSame = seen[at] === (candidates[cells[at]] || -grid[cells[at]]);
    if (!isSame) {
      this.result = compute();
      this.seen = cells.map((cell) => candidates[cell] || -grid[cell]);
    }
    return this.result;
  }
}
