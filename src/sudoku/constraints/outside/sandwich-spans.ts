/**
 * A sandwich as two variables: its span, which says where the crusts lie, and its filling, the set of digits between
 * them. Clauses tie each cell to the two. Unlike an automaton they explain a conflict by spans and fillings, so the
 * search learns to place the crusts first, as a player does.
 */

import { countBits } from '../../../runtime/bits.ts';
import { range } from '../../../runtime/range.ts';
import type { Cells } from '../../model/cells.ts';
import { digitBit } from '../../model/masks.ts';
import { fillingsWithTotal, greatestTotal, leastTotal } from '../digit-sets.ts';
import { maskWhere } from '../digits.ts';
import type { Literal, ModelWithVariables } from '../model.ts';

/** As many as a variable has values. Every 9x9 sandwich has fewer spans, and fewer fillings. */
const MOST_CHOICES = 32;

const not = ({ cell, digits }: Literal): Literal => ({ cell, digits: ~digits });

/** Makes a variable that picks one of `choices`. Returns the way to say that its pick passes a test. */
function addChoice<Choice>(
  model: ModelWithVariables,
  choices: readonly Choice[],
): (test: (choice: Choice) => boolean) => Literal {
  const cell = model.variable(choices.length);
  return (test) => ({ cell, digits: maskWhere(choices.length, (value) => test(choices[value - 1])) });
}

/** Returns false, and states nothing, if there are no spans or fillings, or too many. */
export function encodeBySpans(model: ModelWithVariables, cells: Cells, sum: number): boolean {
  const { size } = model;
  // A filling's digits run from 2 to `size - 1`, so it is a set from 1 to `size - 2` with each digit raised by 1.
  const lengths = range(size - 1).filter(
    (length) => leastTotal(length) <= sum - length && sum - length <= greatestTotal(length, size - 2),
  );
  const spans = lengths.flatMap((length) =>
    range(size - length - 1).map((first) => ({ first, last: first + length + 1, length })),
  );
  if (spans.length === 0 || spans.length > MOST_CHOICES) return false;
  const fillings: number[] = [];
  for (const length of lengths) {
    const sets = fillingsWithTotal(size, length, sum);
    if (!sets || fillings.push(...sets) > MOST_CHOICES) return false;
  }

  const spanIs = addChoice(model, spans);
  const fillingIs = addChoice(model, fillings);
  const equate = (one: Literal, other: Literal): void => {
    model.clause([not(one), other]);
    model.clause([one, not(other)]);
  };
  for (const length of lengths) {
    equate(
      spanIs((span) => span.length === length),
      fillingIs((set) => countBits(set) === length),
    );
  }
  const fillingHas = range(size).map((bit) => fillingIs((set) => (set & (1 << bit)) !== 0));
  for (const [at, cell] of cells.entries()) {
    const isCrust = spanIs(({ first, last }) => at === first || at === last);
    const isInside = spanIs(({ first, last }) => first < at && at < last);
    const isOutside = spanIs(({ first, last }) => at < first || last < at);
    equate({ cell, digits: digitBit(1) | digitBit(size) }, isCrust);
    for (let bit = 1; bit < size - 1; bit++) {
      const lacksDigit = { cell, digits: ~(1 << bit) };
      model.clause([lacksDigit, not(isInside), fillingHas[bit]]);
      model.clause([lacksDigit, not(isOutside), not(fillingHas[bit])]);
    }
  }
  return true;
}
