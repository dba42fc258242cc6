/** Cells that must hold some digits, as round a quadruple: where those digits can go. */

import { listed } from '../../../text/wording.ts';
import type { Cells } from '../../model/cells.ts';
import { digitBit, digitsIn } from '../../model/masks.ts';
import { maskOf } from '../digits.ts';
import { type GridView, type Reasoning, unionOf } from './reasoning.ts';

/** `title` is `the quadruple at r1c1`. A digit is listed as often as it is needed. */
export function heldDigitsReasoning(
  title: string,
  cells: Cells,
  digits: readonly number[],
  { name }: GridView,
): Reasoning {
  const all = maskOf(digits);
  const neededOf = (set: number): number[] => digits.filter((digit) => set & digitBit(digit));
  const sets = [...new Set([...digitsIn(all).map(digitBit), all])];
  return {
    cells,
    deduce(options) {
      const placesOf = (set: number): number[] => [...cells.keys()].filter((at) => options[at] & set);
      const missing = all & ~maskOf(digits.filter((digit) => options.includes(digitBit(digit))));
      // Digits that have only as many places as they need fill those places.
      const tight = [...new Set([...sets, missing])].filter(
        (set) => set !== 0 && placesOf(set).length <= neededOf(set).length,
      );
      const keep = options.map((own) => tight.reduce((left, set) => (own & set ? left & set : left), own));
      return {
        keep,
        mustHold: missing,
        reason(gone, elsewhere) {
          const owed = [...gone];
          const used = tight.filter((set) => {
            const isUsed = placesOf(set).some((at) => owed[at] & ~set);
            for (const at of placesOf(set)) owed[at] &= set;
            return isUsed;
          });
          const cellsOf = (set: number): string[] => placesOf(set).map((at) => name(cells[at]));
          // Digits that have the same places share a clause.
          const reaching = digitsIn(used.reduce((rest, set) => rest & ~set, elsewhere)).map(digitBit);
          const alike = reaching.map((bit) =>
            unionOf(reaching.filter((other) => `${placesOf(other)}` === `${placesOf(bit)}`)),
          );
          const clauses = [...new Set([...used, ...alike])].map((set) => {
            const [needed, places] = [neededOf(set), cellsOf(set)];
            if (needed.length === cells.length && !elsewhere) return 'they fill its cells';
            return `its ${listed(needed)} can only be in ${listed(places, needed.length < places.length ? 'or' : 'and')}`;
          });
          if (elsewhere) clauses.push('a cell that sees all the places of a digit cannot hold it');
          return { rule: `${title} holds ${listed(digits)}`, detail: clauses.join('; ') };
        },
      };
    },
  };
}
