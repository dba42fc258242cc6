/** Cells that hold the same digit, as the two ends of a palindrome do. */

import { countBits } from '../../../runtime/bits.ts';
import { listed } from '../../../text/wording.ts';
import type { Cells } from '../../model/cells.ts';
import { choiceText, type GridView, type Masks, type Reasoning, unionOf } from './reasoning.ts';

/** The cells of each group are equal. There is no reasoning if a cell comes twice. */
export function equalCellsReasoning(
  groups: readonly Cells[],
  rule: string,
  { name }: GridView,
): Reasoning | undefined {
  const cells = groups.flat();
  if (new Set(cells).size < cells.length) return undefined;
  const inGroup = (masks: Masks, group: Cells): number[] => group.map((cell) => masks[cells.indexOf(cell)]);
  return {
    cells,
    deduce(options) {
      const shared = groups.map((group) => inGroup(options, group).reduce((all, digits) => all & digits));

      function clause(group: Cells, kept: number, gone: Masks): string {
        const losers = group.filter((_, at) => gone[at] !== 0);
        const settled = group.find((cell) => options[cells.indexOf(cell)] === kept);
        const [left, lost] = [choiceText(kept), choiceText(unionOf(gone))];
        if (countBits(kept) === 1 && settled !== undefined)
          return `${name(settled)} is ${left}, so ${listed(losers.map(name))} ${losers.length > 1 ? 'are' : 'is'} ${left}`;
        const [all, none] = group.length > 2 ? ['all are', 'none is'] : ['both are', 'neither is'];
        return `${group.map(name).join(' = ')}, so ${left.length <= lost.length ? `${all} ${left}` : `${none} ${lost}`}`;
      }

      return {
        keep: groups.flatMap((group, at) => group.map(() => shared[at])),
        reason: (gone) => ({
          rule,
          detail: groups
            .flatMap((group, at) => {
              const own = inGroup(gone, group);
              return own.some(Boolean) ? clause(group, shared[at], own) : [];
            })
            .join('; '),
        }),
      };
    },
  };
}
