import { coloursFor } from '../../../draw/colours.ts';
import { solveBoard } from '../../engines/solve.ts';
import { levelOfMoves } from '../../logic/move.ts';
import { logicalPath } from '../../logic/path.ts';
import { type BoardOptions, defineBoardOperation, headingOf } from '../../operation.ts';
import type { RegionsExplanation } from '../../output/records.ts';
import { answerRecord, failureComment } from '../../output/result.ts';
import { moveRecord, playMoves } from '../../output/steps.ts';
import { regionsExplanationHtml } from './page.late.ts';
import { regionsExplanationText, type SolvedByLogic } from './text.ts';

export interface ExplainBoardOptions extends BoardOptions {
  readonly boards?: boolean;
}

export const task = defineBoardOperation<ExplainBoardOptions, SolvedByLogic, RegionsExplanation>({
  name: 'regions-explain',

  *run(board, _options, budget) {
    const answer = yield* solveBoard(board, 2, budget);
    const { verdict, solution } = answer;
    if (verdict !== 'unique' || !solution) return { answer };
    return {
      answer,
      found: { board, solution, moves: yield* logicalPath(board, solution, budget.deadline) },
    };
  },

  record: (item, { answer, found }, { format, boards }) => ({
    ...answerRecord(item, answer),
    ...(found && {
      level: levelOfMoves(found.moves),
      steps: playMoves(found.board, found.moves).map(moveRecord),
    }),
    ...(found &&
      format !== 'json' && { text: regionsExplanationText(found, { boards, colours: coloursFor(false) }) }),
  }),

  render(item, { answer, found }, { format, boards }, colours) {
    if (format === 'html') return regionsExplanationHtml(item, answer, found);
    const text = found ? regionsExplanationText(found, { boards, colours }) : failureComment(item, answer);
    return `${headingOf(item, colours)}${text}\n`;
  },
});
