/**
 * The law of leftovers. A band of `n` lines holds the same digits as any `n` regions, so the cells of the band
 * outside those regions hold the same digits as the cells of the regions outside the band.
 */
import { range } from '../../../runtime/range.ts';
import { type Cells, keyOf, type ModelBuilder } from './builder.ts';

/** The position of a cell's region among its houses. */
const REGION = 2;

export function addLeftovers(model: ModelBuilder): void {
  const seen = new Set<string>();
  for (const band of model.bands()) {
    const sides = leftoversOf(model, band);
    if (!sides) continue;
    const key = sides.map(keyOf).sort().join('=');
    if (seen.has(key)) continue;
    seen.add(key);
    const place = model.newPlace();
    for (const cells of sides) gather(model, cells, place);
  }
}

/** The two sets of leftovers between a band and the regions that fit it best, if they are worth stating. */
function leftoversOf({ size, houses, housesOf }: ModelBuilder, band: Cells): Cells[] | undefined {
  const overlaps = new Uint8Array(houses.length);
  for (const cell of band) overlaps[housesOf[cell][REGION]]++;
  const regions = range(size)
    .map((index) => REGION * size + index)
    .sort((a, b) => overlaps[b] - overlaps[a])
    .slice(0, band.length / size);
  const count = regions.reduce((left, region) => left - overlaps[region], band.length);
  if (count === 0 || count >= size) return undefined;
  const inBand = new Set(band);
  return [
    band.filter((cell) => !regions.includes(housesOf[cell][REGION])),
    regions.flatMap((region) => houses[region]).filter((cell) => !inBand.has(cell)),
  ];
}

/** Makes `place` hold just the digits of `cells`, which may repeat. */
function gather(model: ModelBuilder, cells: Cells, place: number): void {
  if (model.allDiffer(cells)) {
    model.exactlyOne([...cells, ~place]);
    return;
  }
  model.atLeastOne([...cells, ~place]);
  for (const cell of cells) model.atLeastOne([~cell, place]);
}
