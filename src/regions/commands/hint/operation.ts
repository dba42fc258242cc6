import type { OperationOptions } from '../../../pipeline/operation.ts';
import { defineTask } from '../../../pipeline/printer.ts';
import { type BoardOperation, type BoardOutcome, ifReadable, regions } from '../../game.ts';
import { readPlayerMarks } from '../../input/progress.ts';
import { NO_MARKS } from '../../model/board.ts';
import { answerRecord, boardHeading, failureComment, failureFigure } from '../../output/result.ts';
import type { RegionsHint } from '../../output/types.ts';
import { adviseOn, type RegionAdvice } from './advice.ts';
import { adviceFields, adviceFigures, adviceText } from './text.ts';

interface HintBoardOptions extends OperationOptions {
  readonly reveal: number;
  readonly boards?: boolean;
  /** The text of the player's marks. */
  readonly progress?: string;
}

export const operation: BoardOperation<HintBoardOptions, BoardOutcome<RegionAdvice>, RegionsHint> = {
  name: 'regions-hint',
  run: (item, { progress, timeout }, deadline) =>
    ifReadable(item, { timeout }, deadline, function* (board, budget) {
      if (progress === undefined) return yield* adviseOn(board, NO_MARKS, budget);
      const marks =
        item.index > 1
          ? '--progress goes with one board, and this is a further one'
          : readPlayerMarks(progress, board);
      if (typeof marks === 'string') return { answer: { verdict: 'invalid', cause: marks } };
      return yield* adviseOn(board, marks, budget);
    }),
  record: (item, { answer, found }, { reveal, boards }) => ({
    ...answerRecord(item, { ...answer, solution: undefined, other: undefined }),
    ...(found && adviceFields(found, reveal, boards)),
  }),
};

export const task = /* @__PURE__ */ defineTask(regions, operation, {
  render(item, { answer, found }, { format, reveal, boards }, colours) {
    if (format === 'svg') return found ? adviceFigures(found, reveal) : failureFigure(item, answer);
    const text = found ? adviceText(found, reveal, { boards, colours }) : failureComment(item, answer);
    return `${boardHeading(item, colours)}${text}\n`;
  },
});
