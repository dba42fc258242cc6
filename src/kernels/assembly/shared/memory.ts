/** Memory is handed out from the bottom up, and taken back all at once from some mark. Nothing checks bounds. */

const PAGE_BITS = 16;
const GROWTH_PAGES = 16;

export const BOTTOM: usize = (__heap_base + 7) & ~7;

/** The first free address. Always a multiple of 8. */
export let top: usize = BOTTOM;

/** Reserves `bytes`, which hold whatever they held before. */
export function allocate(bytes: usize): usize {
  const start = top;
  top = (start + bytes + 7) & ~7;
  const missingPages = i32(top >> PAGE_BITS) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages + GROWTH_PAGES) < 0) unreachable();
  return start;
}

export function releaseFrom(mark: usize): void {
  top = mark;
}

/** An array that is no more than the address of its first item. */
@unmanaged
export class Table<Item> {
  // @inline
  static at<Item>(address: usize): Table<Item> {
    return changetype<Table<Item>>(address);
  }

  static ofZeros<Item>(length: i32): Table<Item> {
    const table = Table.at<Item>(allocate(length * sizeof<Item>()));
    table.clear(length);
    return table;
  }

  clear(length: i32): void {
    memory.fill(changetype<usize>(this), 0, length * sizeof<Item>());
  }

  copyFrom(other: Table<Item>, length: i32): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), length * sizeof<Item>());
  }

  // @inline
  addressOf(index: i32): usize {
    return changetype<usize>(this) + (usize(index) << alignof<Item>());
  }

  // @inline
  @operator('[]')
  get(index: i32): Item {
    return load<Item>(this.addressOf(index));
  }

  // @inline
  @operator('[]=')
  set(index: i32, item: Item): void {
    store<Item>(this.addressOf(index), item);
  }
}

/** A growing list of integers. All zeros is an empty one. */
@unmanaged
export class List {
  items: Table<i32>;
  length: i32;
  capacity: i32;

  static withCapacity(capacity: i32): List {
    const list = Lists.empty(1)[0];
    list.items = Table.at<i32>(allocate(capacity * sizeof<i32>()));
    list.capacity = capacity;
    return list;
  }

  /** Adds up to 16 items, which the caller must fill in. Returns the address of the first. */
  // @inline
  extend(count: i32): usize {
    if (this.length + count > this.capacity) this.grow();
    this.length += count;
    return this.items.addressOf(this.length - count);
  }

  // @inline
  push(item: i32): void {
    store<i32>(this.extend(1), item);
  }

  private grow(): void {
    this.capacity = this.capacity * 2 + 16;
    const items = Table.at<i32>(allocate(this.capacity * sizeof<i32>()));
    items.copyFrom(this.items, this.length);
    this.items = items;
  }
}

/** An array of lists. */
@unmanaged
export class Lists {
  static empty(count: i32): Lists {
    return changetype<Lists>(Table.ofZeros<u8>(count * offsetof<List>()));
  }

  // @inline
  @operator('[]')
  get(index: i32): List {
    return changetype<List>(changetype<usize>(this) + index * offsetof<List>());
  }
}
