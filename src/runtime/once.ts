/** A function that works out its result once for each object, and keeps it for as long as that object lives. */
export function once<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  let results: WeakMap<Key, Result> | undefined;
  return (key) => {
    results ??= new WeakMap();
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Result;
  };
}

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
