/**
 * What every search gives: batches of whole placements, n numbers each, end to end. A batch holds good only until
 * the next is asked for. A search with nothing to show yields an empty batch every few milliseconds, so it needs
 * no deadline of its own: its caller can stop it, draw progress or give another search a turn.
 */
export type Listing = Generator<Int32Array, void>;

export const STILL_SEARCHING = new Int32Array(0);

/** The work of a search, which it adds to as it goes. */
export interface Effort {
  /** Queens tried on a square. */
  nodes: number;
  /** Those of them that were seen at once to lead nowhere. */
  prunings: number;
}

export const noEffort = (): Effort => ({ nodes: 0, prunings: 0 });

export function* placementsIn(batch: Int32Array, n: number): Generator<Int32Array, void> {
  for (let start = 0; start < batch.length; start += n) yield batch.subarray(start, start + n);
}

/** The first `limit` placements of a listing. */
export function* take(listing: Listing, n: number, limit: number): Listing {
  let wanted = limit * n;
  for (const batch of listing) {
    yield batch.length > wanted ? batch.subarray(0, wanted) : batch;
    wanted -= batch.length;
    if (wanted <= 0) return;
  }
}

/** The placements of a listing that pass a test. */
export function* filter(listing: Listing, n: number, passes: (placement: Int32Array) => boolean): Listing {
  for (const batch of listing) {
    let end = 0;
    for (const placement of placementsIn(batch, n)) {
      if (!passes(placement)) continue;
      batch.set(placement, end);
      end += n;
    }
    yield batch.subarray(0, end);
  }
}
