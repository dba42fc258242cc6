/** Solves a region board, counts its solutions or lists them. */

import type { ChalkInstance } from 'chalk';
import type { Rendered } from '../../../draw/sheet.ts';
import type { OperationOptions } from '../../../pipeline/operation.ts';
import { cappedListNote, limitOf, type SolutionOptions } from '../../../pipeline/options.ts';
import { defineTask } from '../../../pipeline/printer.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { noStats } from '../../../runtime/verdict.ts';
import { regionFigure } from '../../draw/board-shapes.ts';
import { regionBoardText } from '../../draw/board-text.ts';
import { solvedView } from '../../draw/view.ts';
import { countSolutions, listSolutions, type RegionAnswer, solveBoard } from '../../engines/solve.ts';
import { type BoardOperation, ifReadable, regions } from '../../game.ts';
import {
  answerRecord,
  type BoardItem,
  failureComment,
  failureFigure,
  gapBefore,
} from '../../output/result.ts';
import type { RegionsResult } from '../../output/types.ts';

export interface SolveBoardOptions extends OperationOptions, SolutionOptions {}

interface BoardSolution {
  readonly answer: RegionAnswer;
  /** It is the second or a later one of a list. */
  readonly isFurther?: boolean;
}

export const operation: BoardOperation<SolveBoardOptions, BoardSolution, RegionsResult> = {
  name: 'regions-solve',
  run(item, options, deadline) {
    if (options.all) return eachSolution(item, options, deadline);
    return ifReadable(item, options, deadline, function* (board, budget) {
      if (options.count) return { answer: yield* countSolutions(board, limitOf(options), budget) };
      return { answer: yield* solveBoard(board, options.one ? 1 : 2, budget) };
    });
  },
  record: (item, { answer }) => answerRecord(item, answer),
};

function* eachSolution(
  { entry }: BoardItem,
  options: SolveBoardOptions,
  deadline: Deadline,
): Generator<BoardSolution | 'paused', void> {
  const stats = noStats();
  let listed = 0;
  for (const answer of listSolutions(entry, limitOf(options), {
    deadline: deadline.within(options.timeout),
    effort: stats,
  }))
    yield answer === 'paused' ? answer : { answer: { ...answer, stats }, isFurther: listed++ > 0 };
}

export const task = /* @__PURE__ */ defineTask(regions, operation, {
  render(item, { answer, isFurther }, { format, count, all }, colours) {
    if (count) return countLine(answer);
    // In a list, that a solution is one of several goes without saying.
    const shown: RegionAnswer = all && answer.solution ? { ...answer, verdict: 'solved' } : answer;
    const rendered = renderAnswer(item, shown, format, colours);
    if (format === 'board') return (isFurther ? '\n' : gapBefore(item)) + rendered;
    return format === 'line' && all && !isFurther ? gapBefore(item) + rendered : rendered;
  },
  note: cappedListNote,
  isUnbounded: ({ all }) => all === true,
});

/** Text ends in a newline. */
function renderAnswer(
  item: BoardItem,
  answer: RegionAnswer,
  format: string | undefined,
  colours: ChalkInstance,
): Rendered {
  const { verdict, solution } = answer;
  const view = solution && item.entry.kind === 'board' ? solvedView(item.entry.board, solution) : undefined;
  const isOneOfSeveral = verdict === 'multiple';
  if (format === 'line')
    return `${solution ? `[${solution.join(', ')}]${isOneOfSeveral ? ' multiple' : ''}` : verdict}\n`;
  if (format === 'svg')
    return view
      ? regionFigure(view, isOneOfSeveral ? 'One of several solutions.' : undefined)
      : failureFigure(item, answer);
  return `${view ? regionBoardText(view, colours) : failureComment(item, answer)}\n`;
}

const countLine = ({ verdict, count, capped }: RegionAnswer): string =>
  `${count ?? verdict}${capped ? '+' : ''}\n`;
