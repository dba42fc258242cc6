import type { Layout } from '../model/layout.ts';
import { constraintsOf, kindOf } from './index.ts';
import type { Model } from './model.ts';

/** States all that a layout says beyond its rows, columns, and boxes or regions. */
export function encodeLayout(layout: Layout, model: Model): void {
  for (const constraint of constraintsOf(layout)) {
    const kind = kindOf(constraint);
    for (const { cells } of kind.houses?.(constraint, layout) ?? []) model.allDifferent(cells);
    for (const cells of kind.distinct?.(constraint, layout) ?? []) model.allDifferent(cells);
    kind.encode(constraint, model, layout);
  }
}
