import { QueensLister } from '../../kernels/queens-list.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import { noEffort } from '../engines/listing.ts';
import type { QueensBoard } from '../model/board.ts';
import { endgamesOf } from './endgames.ts';
import { remainderOf } from './remainder.ts';
import { inQuickestOrder } from './walks.ts';

/** Kernels that no count is using. Counts that pause may overlap. */
const idle: QueensLister[] = [];

/** Counts the completions of a board, whose queens may come in any order. It uses no symmetry. */
export function* countCompletions(board: QueensBoard, deadline: Deadline): Pausable<bigint> {
  if (board.queens.length === board.n) return 1n;
  const lister = idle.pop() ?? new QueensLister();
  let total = 0n;
  for (const endgame of endgamesOf(remainderOf(board), inQuickestOrder, noEffort())) {
    deadline.check();
    yield 'paused';
    if (!endgame) continue;
    for (lister.start(endgame); !lister.isFinished(); deadline.check()) {
      total += BigInt(lister.advance());
      yield 'paused';
    }
  }
  idle.push(lister);
  return total;
}
