import { allocate, Table } from '../shared/memory';

/** A record whose fields are all zero. */
export function create<Fields>(): Fields {
  return changetype<Fields>(Table.ofZeros<u8>(offsetof<Fields>()));
}

/** A growing list of numbers. It moves when it grows, so `items` lasts only until the next addition. */
@unmanaged
export class Vector<Item> {
  items: Table<Item>;
  length: i32;
  private capacity: i32;

  /** Makes room for `count` more items, which a tight loop may then write straight into `items`. */
  // @inline
  reserve(count: i32): Table<Item> {
    if (this.length + count > this.capacity) this.grow(2 * (this.length + count));
    return this.items;
  }

  // @inline
  push(item: Item): void {
    const items = this.reserve(1);
    items[this.length++] = item;
  }

  append(other: Vector<Item>, start: i32, end: i32): void {
    this.reserve(end - start);
    Table.at<Item>(this.addressOf(this.length)).copyFrom(Table.at<Item>(other.addressOf(start)), end - start);
    this.length += end - start;
  }

  includes(item: Item): bool {
    for (let at = 0; at < this.length; at++) if (this.items[at] === item) return true;
    return false;
  }

  /** An insertion sort, for the lists are short. */
  sort(): void {
    const items = this.items;
    for (let next = 1; next < this.length; next++) {
      const item = items[next];
      let at = next;
      for (; at > 0 && items[at - 1] > item; at--) items[at] = items[at - 1];
      items[at] = item;
    }
  }

  // @inline
  @operator('[]')
  get(index: i32): Item {
    return this.items[index];
  }

  // @inline
  addressOf(index: i32): usize {
    return this.items.addressOf(index);
  }

  private grow(capacity: i32): void {
    const items = Table.at<Item>(allocate(capacity * sizeof<Item>()));
    items.copyFrom(this.items, this.length);
    this.items = items;
    this.capacity = capacity;
  }
}

/** An array of records, which lie side by side. */
@unmanaged
export class RecordTable<Fields> {
  static ofZeros<Fields>(length: i32): RecordTable<Fields> {
    return changetype<RecordTable<Fields>>(Table.ofZeros<u8>(length * offsetof<Fields>()));
  }

  // @inline
  @operator('[]')
  get(index: i32): Fields {
    return changetype<Fields>(changetype<usize>(this) + index * offsetof<Fields>());
  }
}

/** A growing list of records. A record lasts only until the next is added. */
@unmanaged
export class Records<Fields> {
  private bytes: Vector<u8>;
  length: i32;

  static empty<Fields>(): Records<Fields> {
    const records = create<Records<Fields>>();
    records.bytes = create<Vector<u8>>();
    return records;
  }

  add(): Fields {
    this.bytes.length = this.length * offsetof<Fields>();
    this.bytes.reserve(offsetof<Fields>());
    return this.get(this.length++);
  }

  // @inline
  @operator('[]')
  get(index: i32): Fields {
    return changetype<Fields>(this.bytes.addressOf(index * offsetof<Fields>()));
  }
}
