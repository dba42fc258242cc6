import { DEFAULT_LIMIT } from '../../../runtime/verdict.ts';
import { countSolutions, solveBoard } from '../../engines/solve.ts';
import { type BoardOptions, defineBoardOperation, gapBefore } from '../../operation.ts';
import type { RegionsResult } from '../../output/records.ts';
import { answerRecord, countLine, renderAnswer } from '../../output/result.ts';

export interface BoardQuestion extends BoardOptions {
  readonly one?: boolean;
  readonly count?: boolean;
  readonly limit?: number;
}

/** Where counting and listing stop. A limit of 0 is none. */
export const limitOf = ({ limit = DEFAULT_LIMIT }: BoardQuestion): number =>
  limit || Number.POSITIVE_INFINITY;

export const task = defineBoardOperation<BoardQuestion, never, RegionsResult>({
  name: 'regions-solve',

  *run(board, question, budget) {
    if (question.count) return { answer: yield* countSolutions(board, limitOf(question), budget) };
    return { answer: yield* solveBoard(board, question.one ? 1 : 2, budget) };
  },

  record: (item, { answer }) => answerRecord(item, answer),

  render(item, { answer }, { format, count }, colours) {
    if (count) return countLine(answer);
    const rendered = renderAnswer(item, answer, format, colours);
    return format === 'board' ? gapBefore(item) + rendered : rendered;
  },
});
