import { QueensLister } from '../../kernels/queens-list.ts';
import { type Effort, type Listing, STILL_SEARCHING } from '../engines/listing.ts';
import { type Endgame, endgamesOf } from './endgames.ts';
import type { Remainder } from './remainder.ts';
import type { Walk } from './walks.ts';

const NUMBERS_PER_BATCH = 65_536;

/** Every completion, in the order that the walk gives. */
export function* listCompletions(remainder: Remainder, walk: Walk, effort: Effort): Listing {
  if (remainder.rows.length === 0) return yield remainder.placed.slice();
  const { n } = remainder;
  const lister = new QueensLister(effort);
  const batch = new Int32Array(n * Math.ceil(NUMBERS_PER_BATCH / n));
  for (const endgame of endgamesOf(remainder, walk, effort)) {
    if (!endgame) {
      yield STILL_SEARCHING;
      continue;
    }
    for (lister.start(endgame); !lister.isFinished(); ) {
      const found = lister.advance();
      if (found === 0) yield STILL_SEARCHING;
      else if (endgame.rows.length === n) yield lister.placements();
      else yield* joined(endgame, lister.placements(), batch);
    }
  }
}

/** Makes whole placements of the kernel's, which cover only the endgame's rows. */
function* joined({ placed, rows }: Endgame, endings: Int32Array, batch: Int32Array): Listing {
  for (let next = 0; next < endings.length; ) {
    let end = 0;
    for (; end < batch.length && next < endings.length; end += placed.length) {
      batch.set(placed, end);
      for (let index = 0; index < rows.length; index++) batch[end + rows[index]] = endings[next++];
    }
    yield batch.subarray(0, end);
  }
}
