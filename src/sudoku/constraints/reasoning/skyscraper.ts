/** A tall building near a skyscraper clue hides too many. */

import type { Cells } from '../../model/cells.ts';
import { digitsFrom, type GridView, type Reasoning } from './reasoning.ts';

/** `title` is `the skyscraper clue (3) from r1c1`. The cells run from the clue. `rest` takes over once this is used up. */
export function skyscraperReasoning(
  title: string,
  cells: Cells,
  count: number,
  rest: Reasoning,
  { size, name }: GridView,
): Reasoning {
  const tallestAt = (at: number): number => size - count + at + 1;
  const bound = (at: number): string =>
    `${name(cells[at])} is at most ${tallestAt(at)}, to leave ${count - at - 1} taller to be seen`;
  return {
    cells,
    deduce(options) {
      const keep = options.map(
        (own, at) => own & digitsFrom(count === 1 && at === 0 ? size : 1, tallestAt(at)),
      );
      if (keep.every((own, at) => own === options[at])) return rest.deduce(options);
      return {
        keep,
        reason: (gone) => ({
          rule: `${title} sees ${count === 1 ? 'just one digit' : `${count} rising digits`}`,
          detail:
            count === 1
              ? `${name(cells[0])} is ${size}`
              : cells.flatMap((_, at) => (gone[at] ? bound(at) : [])).join('; '),
        }),
      };
    },
  };
}
