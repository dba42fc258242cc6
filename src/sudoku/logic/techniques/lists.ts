/** Many short lists of numbers in one array: list `i` runs from `starts[i]` up to `starts[i + 1]`. */
export class Lists {
  starts = new Int32Array(64);
  items = new Int32Array(256);
  count = 0;
  private length = 0;

  /** Forgets the lists and keeps their memory. */
  clear(): void {
    this.count = 0;
    this.length = 0;
  }

  /** Adds to the list that is open. */
  push(item: number): void {
    if (this.length === this.items.length) this.items = doubled(this.items);
    this.items[this.length++] = item;
  }

  /** Ends the open list, and begins the next. */
  close(): void {
    if (++this.count === this.starts.length) this.starts = doubled(this.starts);
    this.starts[this.count] = this.length;
  }

  sizeOf(index: number): number {
    return this.starts[index + 1] - this.starts[index];
  }

  holds(index: number, item: number): boolean {
    for (let at = this.starts[index]; at < this.starts[index + 1]; at++)
      if (this.items[at] === item) return true;
    return false;
  }

  list(index: number): number[] {
    const list: number[] = [];
    for (let at = this.starts[index]; at < this.starts[index + 1]; at++) list.push(this.items[at]);
    return list;
  }
}

function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}
