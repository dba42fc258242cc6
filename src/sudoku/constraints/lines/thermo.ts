import { digitsIn } from '../../model/masks.ts';
import { LINE, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachPair, isLess, pairsAlong } from '../meanings.ts';
import { pairReasoning } from '../reasoning/pairs.ts';
import { type Masks, unionOf } from '../reasoning/reasoning.ts';

export const thermo: ConstraintKind<OnCells> = {
  name: 'thermometer',
  fields: { cells: LINE },
  distinct: ({ cells }) => [cells],
  ...eachPair<OnCells>(
    (line) => pairsAlong(line),
    () => isLess,
  ),

  proposal: { shape: 'line', lengths: [3, 6], on: (cells) => [{ cells }] },
};

export const thermoForPlayers: KindForPlayers<OnCells> = {
  marks: ({ cells }) => [{ shape: 'thermometer', cells }],
  sentence: () => 'digits rise from the bulb',

  reasoning: (line, board) =>
    pairReasoning(
      pairsAlong(line),
      {
        relation: isLess,
        isOrder: true,
        rule: 'digits rise along a thermometer',
        never: (gone) => byLength(gone, board.size),
      },
      board,
    ),
};

const COUNTS = 'two three four five six seven eight'.split(' ');

/** Why one digit goes, if it is too high for the cells that come after, or too low for those before. */
function byLength(gone: Masks, size: number): string | undefined {
  const [digit, ...others] = digitsIn(unionOf(gone));
  if (others.length > 0) return undefined;
  const placesOf = (count: number, end: string, side: string): string =>
    `${digit} can only sit ${count === 1 ? end : `in the ${side} ${COUNTS[count - 2] ?? count} cells`} of a thermometer`;
  if (gone.findIndex(Boolean) >= digit) return placesOf(digit, 'in the bulb', 'first');
  const room = size - digit + 1;
  return gone.findLastIndex(Boolean) < gone.length - room ? placesOf(room, 'on the tip', 'last') : undefined;
}
