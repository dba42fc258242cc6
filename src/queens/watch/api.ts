/** The textbook search for queens as a class studies it. */

import type { TreePicture } from '../../draw/tree/picture.ts';
import { checkOptions } from '../../pipeline/checks.ts';
import {
  LIMIT_CHECKS,
  type SearchLimits,
  TREE_CHECKS,
  type TreeOptions,
} from '../../pipeline/tree-options.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { CONSTRAINT_CHECKS, type QueensConstraints } from '../commands/solve/api.ts';
import { noEffort } from '../engines/listing.ts';
import { findPlacements } from '../engines/solve.ts';
import { makeBoard } from '../model/board.ts';
import { queensTreeDrawer } from './tree.ts';

export interface QueensTreeOptions extends QueensConstraints, SearchLimits, TreeOptions {}

/** The state-space tree of the search for `n` queens. After `timeout`, it is the part that was seen. */
export function drawQueensTree(n: number, options: QueensTreeOptions = {}): TreePicture {
  checkOptions(options, { ...LIMIT_CHECKS, ...TREE_CHECKS, ...CONSTRAINT_CHECKS });
  const { one, limit } = options;
  const board = makeBoard(n, options.queens, options.blocked);
  const drawer = queensTreeDrawer(board, options);
  const deadline = Deadline.after(options.timeout);
  for (const _ of findPlacements(board, { one, limit, onStep: drawer.add }, noEffort()))
    if (deadline.passed()) break;
  return drawer.draw();
}
