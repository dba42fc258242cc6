import { CELL_SET, type OnCells } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { letterOf, numberOf } from '../marks.ts';
import { NO_REPEATS } from '../meanings.ts';
import { tooManyToDiffer } from './cage.ts';

const REGION_HUES = ['blue', 'orange', 'purple', 'green', 'pink'] as const;

export const extraRegion: ConstraintKind<OnCells> = {
  name: 'extra region',
  fields: { cells: CELL_SET },
  objection: tooManyToDiffer,
  houses: (region, layout) =>
    region.cells.length === layout.size
      ? [{ kind: 'extra region', index: numberOf(region, layout), cells: region.cells }]
      : [],
  distinct: ({ cells }, { size }) => (cells.length === size ? [] : [cells]),
  ...NO_REPEATS,
};

export const extraRegionForPlayers: KindForPlayers<OnCells> = {
  marks: (region, layout) => [
    { shape: 'shade', cells: region.cells, hue: REGION_HUES[numberOf(region, layout) % REGION_HUES.length] },
    { shape: 'label', cells: region.cells, text: letterOf(region, layout) },
  ],
  sentence: () => 'digits do not repeat in the shaded cells that share a capital letter',
};
