/** The explanation of a board, as a part of the web page that also steps through a Sudoku. */

import { keyList, paragraph, puzzleArticle, type Slide, stepLink } from '../../../draw/page/page.late.ts';
import { INK } from '../../../draw/shapes.ts';
import { figuresSvg } from '../../../draw/sheet.ts';
import { regionFigure, STRESS } from '../../draw/board-shapes.ts';
import { type BoardView, solvedView } from '../../draw/view.ts';
import type { RegionAnswer } from '../../engines/solve.ts';
import type { SolvedByLogic } from '../../logic/path.ts';
import type { BoardItem } from '../../output/result.ts';
import { levelLine, moveLines, moveTitle, moveView, playMoves } from '../../output/steps.ts';
import { answerMessage } from '../../output/words.ts';

const RULES =
  'Each row, column and region gets one queen, and no two touch. The square r1c3 is in row 1, column 3, and a region is named by its letter.';

const pictureOf = (view: BoardView): string => figuresSvg([regionFigure({ ...view, isNumbered: true })]);

export function regionsExplanationHtml(item: BoardItem, answer: RegionAnswer, found?: SolvedByLogic): string {
  const name = item.alone ? 'Board' : `Board ${item.index}`;
  const slides = found ? solvingSlides(item.index, name, found) : [failureSlide(name, item, answer)];
  return puzzleArticle(item.index, name, slides);
}

function solvingSlides(index: number, name: string, { board, solution, moves }: SolvedByLogic): Slide[] {
  const level = `<p>${levelLine(moves, (words, step) => stepLink(index, step, words))}</p>`;
  const key = keyList([
    { sample: 'ring', colours: [INK], meaning: 'the squares that a step speaks of' },
    { sample: 'disc', colours: [STRESS], meaning: 'its new queen, or its new crosses' },
  ]);
  const steps = playMoves(board, moves).map((played, at): Slide => {
    const { move } = played;
    const lines = moveLines(played);
    // The last sentence says what to mark.
    const [argument, action] = (lines.pop() ?? '').split(/(?<=\.) (?=[^.]*\.$)/);
    return {
      name: `${at + 1}. ${moveTitle(move)}`,
      heading: moveTitle(move),
      picture: pictureOf(moveView(played)),
      isMinor: move.technique === 'last-square',
      before: paragraph(`Step ${at + 1} of ${moves.length}`, 'number'),
      after: [...lines, argument].map((line) => paragraph(line)).join(''),
      conclusion: paragraph(action, move.queen === undefined ? 'removed' : 'placed'),
    };
  });
  return [
    { name, heading: name, picture: pictureOf({ board }), after: level + paragraph(RULES) + key },
    ...steps,
    { name: 'Solution', heading: 'Solution', picture: pictureOf(solvedView(board, solution)), after: level },
  ];
}

const failureSlide = (name: string, { entry }: BoardItem, answer: RegionAnswer): Slide => ({
  name,
  heading: `${name} cannot be explained`,
  picture: entry.kind === 'board' ? pictureOf(entry) : undefined,
  after: paragraph(`${answer.verdict}: ${answerMessage(entry, answer) ?? ''}.`),
});
