import { blocksOf, type Cells } from '../../model/cells.ts';
import { LOOP_FIELDS, type OnLoop } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import type { LayoutView } from '../layout-view.ts';
import { equalTotals, needsBlocks } from '../meanings.ts';

/** The parts into which the borders of boxes or regions cut the line. */
export function regionSumParts({ cells, loop }: OnLoop, layout: LayoutView): Cells[] {
  const blocks = blocksOf(layout);
  const blockOf = cells.map((cell) => blocks.findIndex((block) => block.cells.includes(cell)));
  const parts: number[][] = [];
  for (const [at, cell] of cells.entries()) {
    if (blockOf[at] === blockOf[at - 1]) parts[parts.length - 1].push(cell);
    else parts.push([cell]);
  }
  const closesInOneBlock = loop && parts.length > 1 && blockOf[0] === blockOf.at(-1);
  return closesInOneBlock ? [[...parts[parts.length - 1], ...parts[0]], ...parts.slice(1, -1)] : parts;
}

export const regionSum: ConstraintKind<OnLoop> = {
  name: 'region sum line',
  fields: LOOP_FIELDS,
  objection: needsBlocks,
  ...equalTotals(regionSumParts),
};

export const regionSumForPlayers: KindForPlayers<OnLoop> = {
  marks: ({ cells, loop }) => [{ shape: 'line', cells, loop, hue: 'blue', key: 'RS' }],
  sentence: (_, { box }) => `${box ? 'box' : 'region'} borders cut it into parts with equal sums`,
};
