import { pictureRemarks, placeOf } from '../../../pipeline/batch.ts';
import type { Refusal } from '../../../pipeline/book.ts';
import type { OperationOptions } from '../../../pipeline/operation.ts';
import { defineTask } from '../../../pipeline/printer.ts';
import { printable } from '../../../text/wording.ts';
import { solveByLogic } from '../../engines/solve.ts';
import { type BoardOperation, type BoardOutcome, ifReadable, regions } from '../../game.ts';
import { levelOfMoves } from '../../logic/move.ts';
import type { SolvedByLogic } from '../../logic/path.ts';
import { answerMessage } from '../../output/words.ts';
import type { GradedBoard } from '../generate/generator.ts';

export interface ProofreadBoard extends GradedBoard {
  readonly reading?: string;
  readonly warnings?: readonly string[];
}

/** Proves and grades the boards of a book. */
export const operation: BoardOperation<
  OperationOptions,
  BoardOutcome<SolvedByLogic>,
  ProofreadBoard | Refusal
> = {
  name: 'regions-print',
  run: (item, options, deadline) => ifReadable(item, options, deadline, solveByLogic),
  record(item, { answer, found }) {
    const remarks = pictureRemarks(item.entry);
    const [reading, ...warnings] = remarks.map((text) => printable(`${placeOf(item)}: ${text}`));
    if (found)
      return {
        board: found.board,
        solution: found.solution,
        level: levelOfMoves(found.moves),
        reading,
        warnings,
      };
    const message = `${placeOf(item)}: ${[answerMessage(item.entry, answer), ...remarks].join('; ')}`;
    return { index: item.index, verdict: answer.verdict, message };
  },
};

export const task = /* @__PURE__ */ defineTask(regions, operation);
