import { isClassic } from '../model/layout.ts';
import { classicEngine } from './classic.ts';
import type { Engine } from './engine.ts';
import { generalEngine } from './general/engine.late.ts';

/** The 9x9 kernel where it applies, and the general solver for all the rest. */
export const fastEngine: Engine = (layout, candidates) =>
  (isClassic(layout) ? classicEngine : generalEngine)(layout, candidates);
