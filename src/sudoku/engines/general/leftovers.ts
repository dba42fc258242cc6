/**
 * The law of leftovers. A band of `n` lines holds the same digits as any `n` regions, so the cells of the band
 * outside those regions hold the same digits as the cells of the regions outside the band.
 */

import { range } from '../../../runtime/range.ts';
import type { Cells } from '../../model/cells.ts';
import type { ModelBuilder } from './builder.ts';
import { keyOf } from './groups.ts';

export function addLeftovers(model: ModelBuilder, bands: readonly Cells[], regions: readonly Cells[]): void {
  const regionOf = new Uint8Array(model.size ** 2);
  for (const [region, cells] of regions.entries()) for (const cell of cells) regionOf[cell] = region;
  const seen = new Set<string>();
  for (const band of bands) {
    const sides = leftoversOf(band, regions, regionOf);
    if (!sides) continue;
    const key = sides.map(keyOf).sort().join('=');
    if (!seen.has(key)) model.shareDigits(...sides);
    seen.add(key);
  }
}

/** The two sets of leftovers between a band and the regions that fit it best, if they are worth stating. */
function leftoversOf(
  band: Cells,
  regions: readonly Cells[],
  regionOf: Uint8Array,
): [Cells, Cells] | undefined {
  const size = regions.length;
  const overlaps = new Uint8Array(size);
  for (const cell of band) overlaps[regionOf[cell]]++;
  const fitting = range(size)
    .sort((a, b) => overlaps[b] - overlaps[a])
    .slice(0, band.length / size);
  const count = fitting.reduce((left, region) => left - overlaps[region], band.length);
  if (count === 0 || count >= size) return undefined;
  const inBand = new Set(band);
  return [
    band.filter((cell) => !fitting.includes(regionOf[cell])),
    fitting.flatMap((region) => regions[region]).filter((cell) => !inBand.has(cell)),
  ];
}
