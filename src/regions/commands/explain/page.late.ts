/** The explanation of a board, as a part of the web page that also steps through a Sudoku. */

import { paragraph, slide } from '../../../draw/page.late.ts';
import { figuresSvg } from '../../../draw/sheet.ts';
import { regionFigure } from '../../draw/board-shapes.ts';
import { type BoardView, solvedView } from '../../draw/view.ts';
import type { RegionAnswer } from '../../engines/solve.ts';
import { levelOfMoves } from '../../logic/move.ts';
import type { SolvedByLogic } from '../../logic/path.ts';
import type { BoardItem } from '../../output/result.ts';
import { moveLines, moveTitle, moveView, playMoves } from '../../output/steps.ts';
import { answerMessage } from '../../output/words.ts';

const KEY =
  'Each row, column and region gets one queen, and no two touch. In a step, white discs mark the squares that it speaks of, and new queens and crosses are red.';

const pictureOf = (view: BoardView): string => figuresSvg([regionFigure(view)]);

export function regionsExplanationHtml(item: BoardItem, answer: RegionAnswer, found?: SolvedByLogic): string {
  const name = item.alone ? 'Board' : `Board ${item.index}`;
  const slides = found ? solvingSlides(name, found) : [failureSlide(name, item, answer)];
  return `<article class="puzzle">\n<h2>${name}</h2>\n${slides.join('\n')}\n</article>\n`;
}

function solvingSlides(name: string, { board, solution, moves }: SolvedByLogic): string[] {
  const level = paragraph(`Level: ${levelOfMoves(moves)}.`);
  const steps = playMoves(board, moves).map((played, at) =>
    slide({
      name: `${at + 1}. ${moveTitle(played.move)}`,
      heading: moveTitle(played.move),
      picture: pictureOf(moveView(played)),
      isSingle: played.move.technique === 'last-square',
      before: paragraph(`Step ${at + 1} of ${moves.length}`, 'number'),
      after: moveLines(played)
        .map((line) => paragraph(line))
        .join(''),
    }),
  );
  return [
    slide({ name, heading: name, picture: pictureOf({ board }), after: level + paragraph(KEY) }),
    ...steps,
    slide({
      name: 'Solution',
      heading: 'Solution',
      picture: pictureOf(solvedView(board, solution)),
      after: level,
    }),
  ];
}

const failureSlide = (name: string, { entry }: BoardItem, answer: RegionAnswer): string =>
  slide({
    name,
    heading: `${name} cannot be explained`,
    picture: entry.kind === 'board' ? pictureOf(entry) : undefined,
    after: paragraph(`${answer.verdict}: ${answerMessage(entry, answer) ?? ''}.`),
  });
