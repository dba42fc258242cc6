import { blocksOf, type Cells, rectangle } from '../../model/cells.ts';
import { CELL_SET, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import type { LayoutView } from '../layout-view.ts';
import { type Lookup, lookups } from '../lookups.ts';
import { needsBlocks } from '../meanings.ts';

export interface Indexing extends OnCells {
  readonly by: 'row' | 'column' | 'box';
}

/** The cells that a digit counts along. One that gives a column number counts along its row. */
function houseOf(cell: number, by: Indexing['by'], layout: LayoutView): Cells {
  const { size } = layout;
  if (by === 'column') return rectangle(size, [Math.floor(cell / size), 0], [1, size]);
  if (by === 'row') return rectangle(size, [0, cell % size], [size, 1]);
  return blocksOf(layout).find(({ cells }) => cells.includes(cell))?.cells ?? [];
}

const LOOKS = {
  column: {
    hue: 'red',
    text: 'col',
    sentence: 'a digit V marked "col" in column C says that column V of its row holds C',
  },
  row: {
    hue: 'teal',
    text: 'row',
    sentence: 'a digit V marked "row" in row R says that row V of its column holds R',
  },
  box: {
    hue: 'green',
    text: 'box',
    sentence: 'a digit V marked "box" in cell P of its box says that cell V of that box holds P',
  },
} as const;

export const indexing: ConstraintKind<Indexing> = {
  name: 'indexing cell',
  fields: { cells: CELL_SET, by: { form: 'choice', choices: ['row', 'column', 'box'] } },
  objection: (marks, layout) => (marks.by === 'box' ? needsBlocks(marks, layout) : undefined),
  ...lookups<Indexing>(({ cells, by }, layout) =>
    cells.map((pointer): Lookup => {
      const house = houseOf(pointer, by, layout);
      return { pointer, house, digit: house.indexOf(pointer) + 1 };
    }),
  ),
};

export const indexingForPlayers: KindForPlayers<Indexing> = {
  marks: ({ cells, by }) => [
    { shape: 'shade', cells, hue: LOOKS[by].hue },
    { shape: 'label', cells, text: LOOKS[by].text },
  ],
  sentence: ({ by }) => LOOKS[by].sentence,
  ruleAt({ by }, cell, layout) {
    const digit = houseOf(cell, by, layout).indexOf(cell) + 1;
    const where = { column: 'column of its row', row: 'row of its column', box: 'cell of its box' }[by];
    return `says which ${where} holds the ${digit}`;
  },
};
