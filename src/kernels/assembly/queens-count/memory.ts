const PAGE_BITS = 16;

let heapEnd: usize = 0;
/** What the quarters of this case have taken above the heap. */
let caseBytes: usize = 0;

/** Grows the memory until it reaches `end`. Should that fail, the next store traps, so no count is ever short. */
// @inline
export function reserve(end: usize): void {
  const missing = i32(end >> PAGE_BITS) + 1 - memory.size();
  if (missing > 0) memory.grow(missing + (memory.size() >> 3));
}

/** Room for a quarter's lists, which is never freed. These are the last allocations: objects are made before. */
export function allocateLists(bytes: usize): usize {
  const start = heap.alloc(bytes);
  heapEnd = start + bytes;
  return start;
}

/** Above the heap lie the lists that last for one case, which can therefore grow as they are written. */
// @inline
export function freeMemory(): usize {
  return (heapEnd + caseBytes + 63) & ~63;
}

/** Keeps what has been written from `freeMemory()` up to `end`, until `beginCase`. */
export function keepForCase(end: usize): void {
  caseBytes = end - heapEnd;
}

export function beginCase(): void {
  caseBytes = 0;
}
