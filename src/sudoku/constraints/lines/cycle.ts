import { range } from '../../../runtime/range.ts';
import type { OnLoop } from '../fields.ts';
import type { Meaning } from '../kind.ts';
import { eachPair, pairsAlong } from '../meanings.ts';

/** The digits fall into `period` classes, and any `period` cells in a row have one of each. */
export function cycleOfClasses<Data extends OnLoop>(
  periodOf: (line: Data) => number,
  classOf: (digit: number, line: Data, size: number) => number,
): Meaning<Data> {
  const nearCellsDiffer = eachPair<Data>(
    (line) => range(periodOf(line) - 1).flatMap((gap) => pairsAlong(line, gap + 1)),
    (line, size) => (a, b) => classOf(a, line, size) !== classOf(b, line, size),
  );
  // This follows from the other, but a search that knows it guesses less.
  const classesRecur = eachPair<Data>(
    (line) => pairsAlong(line, periodOf(line)),
    (line, size) => (a, b) => classOf(a, line, size) === classOf(b, line, size),
  );
  return {
    ...nearCellsDiffer,
    encode(line, model, layout) {
      nearCellsDiffer.encode(line, model, layout);
      classesRecur.encode(line, model, layout);
    },
  };
}
