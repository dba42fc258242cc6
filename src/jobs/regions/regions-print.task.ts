import type { GradedBoard } from '../../queens/regions/generate.ts';
import { levelOfMoves } from '../../queens/regions/logic/move.ts';
import type { SolvedByLogic } from '../../render/regions/explanation.ts';
import { answerMessage } from '../../render/regions/words.ts';
import type { Refusal } from '../book.ts';
import { placeOf } from '../report.ts';
import { type BoardOptions, defineBoardOperation } from './operation.ts';
import { task as explain } from './regions-explain.task.ts';

/** Proves and grades the boards of a book. */
export const task = defineBoardOperation<BoardOptions, SolvedByLogic, GradedBoard | Refusal>({
  name: 'regions-print',
  run: explain.run,

  record(item, { answer, found }) {
    if (found) return { board: found.board, solution: found.solution, level: levelOfMoves(found.moves) };
    const message = `${placeOf(item)}: ${answerMessage(item.entry, answer)}`;
    return { index: item.index, verdict: answer.verdict, message };
  },
});
