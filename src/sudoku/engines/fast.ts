import { isClassic } from '../layout.ts';
import { referenceEngine } from '../reference/engine.ts';
import { classicEngine } from './classic.ts';
import type { Engine } from './engine.ts';
import { generalEngine } from './general.ts';

/** The 9x9 kernel where it applies, and the general solver for all the rest. */
export const fastEngine: Engine = (layout, candidates) => {
  if (isClassic(layout)) return classicEngine(layout, candidates);
  const isEncoded =
    layout.constraints.length === 0 && !layout.rules.some((rule) => /^(non?|global)-/.test(rule));
  return (isEncoded ? generalEngine : referenceEngine())(layout, candidates);
};
