import type { Refusal } from '../../../pipeline/book.ts';
import { placeOf } from '../../../pipeline/report.ts';
import { levelOfMoves } from '../../logic/move.ts';
import { type BoardOptions, defineBoardOperation } from '../../operation.ts';
import { answerMessage } from '../../output/words.ts';
import { task as explain } from '../explain/regions-explain.task.ts';
import type { SolvedByLogic } from '../explain/text.ts';
import type { GradedBoard } from '../generate/generator.ts';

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
