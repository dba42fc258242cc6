import { DIGITS, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { heldDigitsReasoning } from '../reasoning/held-digits.ts';
import { contains, containsForPlayers } from './contains.ts';

export interface Quadruple extends OnCells {
  readonly digits: readonly number[];
}

const span = (numbers: readonly number[]): number => Math.max(...numbers) - Math.min(...numbers);

export const quadruple: ConstraintKind<Quadruple> = {
  name: 'quadruple',
  fields: { cells: { form: 'cells', least: 2, most: 4 }, digits: DIGITS },
  objection({ cells, digits }, { size }) {
    if (
      span(cells.map((cell) => cell % size)) > 1 ||
      span(cells.map((cell) => Math.floor(cell / size))) > 1
    ) {
      return 'its cells must lie round one corner; for other cells, use "contains"';
    }
    return digits.length > 4 ? 'it lists more than four digits' : undefined;
  },
  conditions: contains.conditions,
  treatsDigitsAlike: () => false,
  encode: contains.encode,
};

export const quadrupleForPlayers: KindForPlayers<Quadruple> = {
  marks: (group, layout) =>
    group.cells.length === 4
      ? [{ shape: 'quadruple', cells: group.cells, digits: group.digits }]
      : containsForPlayers.marks(group, layout),
  sentence: (group, layout) =>
    group.cells.length === 4
      ? 'the digits in a circle are all in the four cells round it'
      : containsForPlayers.sentence(group, layout),
  reasoning: ({ cells, digits }, board) =>
    heldDigitsReasoning(`the quadruple at ${cells.map(board.name).join('-')}`, cells, digits, board),
};
