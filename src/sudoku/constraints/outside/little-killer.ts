import { type Cells, cellAt, ray } from '../../model/cells.ts';
import { total } from '../digits.ts';
import { SUM } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { sumReasoning } from '../reasoning/sums.ts';

const STEPS = {
  'down-right': [1, 1],
  'down-left': [1, -1],
  'up-right': [-1, 1],
  'up-left': [-1, -1],
} as const;

export interface LittleKiller {
  /** The first cell of the diagonal. */
  readonly cell: number;
  readonly direction: keyof typeof STEPS;
  readonly sum: number;
}

export const littleKillerCells = ({ cell, direction }: LittleKiller, size: number): Cells =>
  ray(size, cell, STEPS[direction]);

export const littleKiller: ConstraintKind<LittleKiller> = {
  name: 'little killer',
  fields: { cell: { form: 'cell' }, direction: { form: 'choice', choices: Object.keys(STEPS) }, sum: SUM },
  objection({ cell, direction }, { size }) {
    const [down, across] = STEPS[direction];
    const startsAtEdge = cellAt(size, cell, [-down, -across]) === undefined;
    return startsAtEdge
      ? undefined
      : `a diagonal that runs ${direction} does not enter the grid at its "cell"`;
  },

  conditions: (clue, { size }) => [
    { cells: littleKillerCells(clue, size), holds: (digits) => total(digits) === clue.sum },
  ],
  treatsDigitsAlike: () => false,
  encode: (clue, model) => model.sum(littleKillerCells(clue, model.size), clue.sum),
};

export const littleKillerForPlayers: KindForPlayers<LittleKiller> = {
  marks: (clue, { size }) => [
    {
      shape: 'outside',
      cells: littleKillerCells(clue, size),
      step: STEPS[clue.direction],
      text: `${clue.sum}`,
    },
  ],
  sentence: () => 'a number with an arrow is the sum of that diagonal, on which digits may repeat',

  reasoning(clue, board) {
    const name = `the diagonal that runs ${clue.direction} from ${board.name(clue.cell)}`;
    return sumReasoning({ name, terms: littleKillerCells(clue, board.size), total: clue.sum }, board);
  },
};
