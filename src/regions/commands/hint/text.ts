/** A hint as text, as a record and as pictures. Below `reveal` 3, none of them shows a mark that the player lacks. */

import { coloursFor } from '../../../draw/colours.ts';
import type { Figure } from '../../../draw/sheet.ts';
import { counted } from '../../../text/wording.ts';
import { regionFigure } from '../../draw/board-shapes.ts';
import { regionBoardText } from '../../draw/board-text.ts';
import type { BoardView } from '../../draw/view.ts';
import type { RegionMove } from '../../logic/move.ts';
import { loneUnit } from '../../logic/techniques.ts';
import { REGION_UNIT, type RegionBoard, squaresOfUnits } from '../../model/board.ts';
import { squarePairs } from '../../output/result.ts';
import {
  MOVE_LEGEND,
  moveIdea,
  moveLines,
  moveRecord,
  movesText,
  moveTitle,
  moveView,
  playMoves,
  type StepLook,
  wrappedLines,
} from '../../output/steps.ts';
import type { RegionsHint } from '../../output/types.ts';
import { queenClashText, regionSquareName, squareNames, unitNames } from '../../output/words.ts';
import type { RegionAdvice, WrongMark } from './advice.ts';

/** The units to look at. For a what-if, that is the region in which a queen is supposed. */
function areaOfMove(board: RegionBoard, move: RegionMove): { name: string; squares: number[] } {
  const { kind, units } = move.consequences
    ? loneUnit(REGION_UNIT, board.regionOf[move.crosses[0]])
    : move.group;
  return { name: unitNames(board, kind, units), squares: squaresOfUnits(board, kind, units) };
}

function mistakeLine(board: RegionBoard, { square, kind, clash }: WrongMark, reveal: number): string {
  const mark = `The ${kind} on ${regionSquareName(board, square)} is wrong`;
  if (reveal < 3) return `${mark}.`;
  if (kind === 'cross') return `${mark}: a queen belongs there.`;
  return `${mark}: ${clash ? queenClashText(board, clash) : 'it breaks no rule yet, but the board cannot be finished with it'}.`;
}

/** All that is said, unless the hint is a whole step. */
function summaryLines(advice: RegionAdvice, reveal: number): string[] {
  const { board } = advice;
  if (advice.kind === 'finished') return ['The board is finished, and every queen is right.'];
  if (advice.kind === 'mistakes') {
    const { mistakes } = advice;
    const heading = `You have ${counted(mistakes.length, 'mistake')}.`;
    if (reveal > 1) return [heading, ...mistakes.map((mistake) => mistakeLine(board, mistake, reveal))];
    const squares = mistakes.map(({ square }) => square);
    return [`${heading} Look at ${squareNames(board, squares)}.`];
  }
  const [move] = advice.moves;
  return [
    `Look at ${areaOfMove(board, move).name}.`,
    ...(reveal > 1 ? [`${moveTitle(move)}: ${moveIdea(move)}.`] : []),
  ];
}

function summaryView(advice: RegionAdvice): BoardView {
  const view = { board: advice.board, isNumbered: true };
  if (advice.kind === 'mistakes') return { ...view, stressed: advice.mistakes.map(({ square }) => square) };
  return advice.kind === 'step'
    ? { ...view, pointed: areaOfMove(view.board, advice.moves[0]).squares }
    : view;
}

/** Without a final newline. */
export function adviceText(advice: RegionAdvice, reveal: number, look: StepLook): string {
  if (advice.kind === 'step' && reveal === 3) {
    const steps = movesText(playMoves(advice.board, advice.moves), look);
    return [...steps, ...(look.boards ? [MOVE_LEGEND] : [])].join('\n');
  }
  const picture = look.boards ? ['', regionBoardText(summaryView(advice), look.colours)] : [];
  return [...wrappedLines(summaryLines(advice, reveal)), ...picture].join('\n');
}

export function adviceFigures(advice: RegionAdvice, reveal: number): Figure[] {
  if (advice.kind !== 'step' || reveal < 3)
    return [regionFigure(summaryView(advice), summaryLines(advice, reveal).join('\n'))];
  return playMoves(advice.board, advice.moves).map((played) =>
    regionFigure(moveView(played), [moveTitle(played.move), ...moveLines(played)].join('\n')),
  );
}

export function adviceFields(advice: RegionAdvice, reveal: number, boards?: boolean): Partial<RegionsHint> {
  const { board } = advice;
  const fields = {
    hint: advice.kind,
    text: adviceText(advice, reveal, { boards, colours: coloursFor(false) }),
  };
  if (advice.kind === 'finished') return fields;
  if (advice.kind === 'mistakes') {
    const mistakes = advice.mistakes.map(({ square, kind }) => ({
      square: squarePairs(board, [square])[0],
      ...(reveal > 1 && { kind }),
    }));
    return { ...fields, mistakes };
  }
  const [first] = advice.moves;
  return {
    ...fields,
    squares: squarePairs(board, areaOfMove(board, first).squares),
    ...(reveal > 1 && { technique: first.technique }),
    ...(reveal === 3 && { steps: playMoves(board, advice.moves).map(moveRecord) }),
  };
}
