import type { Cells } from '../../model/cells.ts';
import { digitBit } from '../../model/masks.ts';
import { CELL_PAIR, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachPair, isGreater, isLess } from '../meanings.ts';
import { pairReasoning } from '../reasoning/pairs.ts';
import { type Masks, unionOf } from '../reasoning/reasoning.ts';

export const greaterThan: ConstraintKind<OnCells> = {
  name: 'inequality sign',
  fields: { cells: CELL_PAIR },
  ...eachPair<OnCells>(
    ({ cells }) => [cells],
    () => isGreater,
  ),

  proposal: { shape: 'inner-pair', on: (cells) => [{ cells }, { cells: cells.toReversed() }] },
};

export const greaterThanForPlayers: KindForPlayers<OnCells> = {
  marks: ({ cells }) => [{ shape: 'chevron', cells }],
  sentence: () => 'it points to the smaller digit',

  isReadWith: (one, other) => one.cells.some((cell) => other.cells.includes(cell)),

  reasoning(_, board, signs) {
    const pairs = signs.map(({ cells }) => cells.toReversed());
    function never(gone: Masks, cells: Cells): string | undefined {
      const isAllOn = (side: number, digit: number): boolean =>
        unionOf(gone) === digitBit(digit) &&
        cells.every((cell, at) => gone[at] === 0 || pairs.some((pair) => pair[side] === cell));
      if (isAllOn(0, board.size)) return `${board.size} cannot be on the pointed side of a sign`;
      return isAllOn(1, 1) ? '1 cannot be on the open side of a sign' : undefined;
    }
    const rule = 'a sign points to the smaller digit';
    return pairReasoning(pairs, { relation: isLess, isOrder: true, rule, never }, board);
  },
};
