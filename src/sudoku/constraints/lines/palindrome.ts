import { LINE, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { areEqual, eachPair, mirroredPairs } from '../meanings.ts';
import { equalCellsReasoning } from '../reasoning/equal-cells.ts';

export const palindrome: ConstraintKind<OnCells> = {
  name: 'palindrome',
  fields: { cells: LINE },
  ...eachPair(mirroredPairs, () => areEqual),
  treatsDigitsAlike: () => true,
};

export const palindromeForPlayers: KindForPlayers<OnCells> = {
  marks: ({ cells }) => [{ shape: 'line', cells, hue: 'grey', key: 'P' }],
  sentence: () => 'the line reads the same from both ends',
  reasoning: (line, board) =>
    equalCellsReasoning(mirroredPairs(line), 'a palindrome reads the same from both ends', board),
};
