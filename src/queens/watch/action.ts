import { treeFormatOf, withTreeFile } from '../../cli/tree-file.ts';
import type { QueensFlags } from '../commands/solve/search-action.ts';
import type { QueensBoard } from '../model/board.ts';
import { queensTreeDrawer } from './tree.ts';

/** Has `run` use the reference engine, and draws its search in the file at `path`. */
export function withQueensTree(
  path: string,
  board: QueensBoard,
  flags: QueensFlags,
  run: (board: QueensBoard, flags: QueensFlags) => Promise<void>,
): Promise<void> {
  const drawer = queensTreeDrawer(board, { format: treeFormatOf(path), depth: flags.depth });
  const search = (): Promise<void> => run(board, { ...flags, engine: 'reference', onStep: drawer.add });
  return withTreeFile(path, flags.output, search, drawer.draw);
}
