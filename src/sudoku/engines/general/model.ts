import type { Model } from '../../../kernels/general.ts';
import { distinctSetsOf } from '../../constraints/index.ts';
import { geometryOf } from '../../geometry.ts';
import type { Layout } from '../../layout.ts';
import { ModelBuilder } from './builder.ts';
import { addCages } from './cages.ts';
import { addLeftovers } from './leftovers.ts';
import { cutAlongHouses } from './pieces.ts';

/** Up to this size, and for plain grids, the overlaps of houses cost more time than they save. */
const LARGEST_UNCUT = 16;

/**
 * States a layout for the kernel. Clause learning is poor at counting, so beside the rules themselves the model
 * has what follows from them by counting: hidden houses, leftovers, and the totals of innies and outies.
 */
export function modelOf(layout: Layout): Model {
  const model = new ModelBuilder(geometryOf(layout));
  for (const cells of model.houses) model.exactlyOne(cells);
  for (const [cell, other] of layout.rules.flatMap((type) => distinctSetsOf({ type }, layout))) {
    if (!model.shareHouse(cell, other)) model.atLeastOne([~cell, ~other]);
  }
  if (layout.size > LARGEST_UNCUT && (layout.regions || layout.rules.length > 0)) {
    for (const cells of model.houses) cutAlongHouses(model, cells);
  }
  if (layout.regions) addLeftovers(model);
  if (layout.cages.length > 0) addCages(model, layout.cages);
  return model;
}
