import { NO_MARKS } from '../../queens/regions/board.ts';
import { adviseOn, type RegionAdvice } from '../../queens/regions/hint.ts';
import { readProgress } from '../../queens/regions/read/progress.ts';
import type { RegionsHint } from '../../queens/regions/records.ts';
import { adviceFields, adviceFigures, adviceText } from '../../render/regions/hint.ts';
import { answerRecord, failureComment, failureFigure } from '../../render/regions/result.ts';
import { type BoardOptions, defineBoardOperation, headingOf } from './operation.ts';

export interface HintBoardOptions extends BoardOptions {
  readonly reveal: number;
  readonly boards?: boolean;
  /** The text of the player's marks. */
  readonly progress?: string;
}

export const task = defineBoardOperation<HintBoardOptions, RegionAdvice, RegionsHint>({
  name: 'regions-hint',

  *run(board, { progress }, budget, { index }) {
    if (progress === undefined) return yield* adviseOn(board, NO_MARKS, budget);
    const marks =
      index > 1 ? '--progress goes with one board, and this is a further one' : readProgress(progress, board);
    if (typeof marks === 'string') return { answer: { verdict: 'invalid', cause: marks } };
    return yield* adviseOn(board, marks, budget);
  },

  record: (item, { answer, found }, { reveal, boards }) => ({
    ...answerRecord(item, { ...answer, solution: undefined, other: undefined }),
    ...(found && adviceFields(found, reveal, boards)),
  }),

  render(item, { answer, found }, { format, reveal, boards }, colours) {
    if (format === 'svg') return found ? adviceFigures(found, reveal) : failureFigure(item, answer);
    const text = found ? adviceText(found, reveal, { boards, colours }) : failureComment(item, answer);
    return `${headingOf(item, colours)}${text}\n`;
  },
});
