import { coloursFor } from '../../../draw/colours.ts';
import { pageEnd, pageStart } from '../../../draw/page/page.late.ts';
import type { OperationOptions } from '../../../pipeline/operation.ts';
import { defineTask } from '../../../pipeline/printer.ts';
import { counted } from '../../../text/wording.ts';
import { regionBoardText } from '../../draw/board-text.ts';
import { solvedView } from '../../draw/view.ts';
import { solveByLogic } from '../../engines/solve.ts';
import { type BoardOperation, type BoardOutcome, ifReadable, regions } from '../../game.ts';
import { levelOfMoves } from '../../logic/move.ts';
import type { SolvedByLogic } from '../../logic/path.ts';
import { answerRecord, boardHeading, failureComment } from '../../output/result.ts';
import {
  levelLine,
  MOVE_LEGEND,
  moveRecord,
  movesText,
  playMoves,
  type StepLook,
  wrappedLines,
} from '../../output/steps.ts';
import type { RegionsExplanation } from '../../output/types.ts';
import { regionsExplanationHtml } from './page.late.ts';

interface ExplainBoardOptions extends OperationOptions {
  readonly boards?: boolean;
}

export const operation: BoardOperation<
  ExplainBoardOptions,
  BoardOutcome<SolvedByLogic>,
  RegionsExplanation
> = {
  name: 'regions-explain',
  run: (item, options, deadline) => ifReadable(item, options, deadline, solveByLogic),
  record: (item, { answer, found }, { format, boards }) => ({
    ...answerRecord(item, answer),
    ...(found && {
      level: levelOfMoves(found.moves),
      steps: playMoves(found.board, found.moves).map(moveRecord),
    }),
    ...(found &&
      format !== 'json' && { text: regionsExplanationText(found, { boards, colours: coloursFor(false) }) }),
  }),
};

export const task = /* @__PURE__ */ defineTask(regions, operation, {
  render(item, { answer, found }, { format, boards }, colours) {
    if (format === 'html') return regionsExplanationHtml(item, answer, found);
    const text = found ? regionsExplanationText(found, { boards, colours }) : failureComment(item, answer);
    return `${boardHeading(item, colours)}${text}\n`;
  },
  header: ({ format }) => (format === 'html' ? pageStart('Queens') : ''),
  footer: ({ format }) => (format === 'html' ? pageEnd() : ''),
});

/** The board, its moves and its solution, without a final newline. */
function regionsExplanationText({ board, solution, moves }: SolvedByLogic, look: StepLook): string {
  return [
    regionBoardText({ board, isNumbered: true }, look.colours),
    '',
    ...(look.boards ? [MOVE_LEGEND, ''] : []),
    ...movesText(playMoves(board, moves), look),
    ...(look.boards || moves.length === 0 ? [] : ['']),
    regionBoardText({ ...solvedView(board, solution), isNumbered: true }, look.colours),
    '',
    ...wrappedLines([`Solved in ${counted(moves.length, 'step')}. ${levelLine(moves)}`]),
  ].join('\n');
}
