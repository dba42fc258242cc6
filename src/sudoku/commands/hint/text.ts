/** A hint as text, as a record and as pictures. Below `reveal` 3, none of them shows a digit that the player lacks. */

import { coloursFor } from '../../../draw/colours.ts';
import type { Figure } from '../../../draw/sheet.ts';
import type { Item } from '../../batch.ts';
import { numberedFigure } from '../../draw/figure.late.ts';
import type { Proven } from '../../engines/solve.ts';
import { Names } from '../../model/names.ts';
import { resultRecord } from '../../output/record.ts';
import { failureLine, failureText } from '../../output/result.ts';
import { areaOf } from '../../tutor/grounds.ts';
import type { Advice } from '../../tutor/hint.ts';
import { wrapped } from '../../tutor/words/scene.ts';
import { boardLegend, highlightsOf, markedBoard, stepBoard } from '../../tutor/words/step-board.ts';
import { stepHeading, stepLines, stepRecord } from '../../tutor/words/step-text.ts';
import { mistakeLines, withoutMistakes } from './mistakes.ts';
import type { HintRecord, Reveal } from './record.ts';
import {
  type HintLook,
  MOST_LINES,
  pointer,
  pointerLine,
  staleNote,
  stepNumber,
  stepsLines,
  toldMoments,
  wayNote,
  withinHeight,
} from './steps-text.ts';

const FINISHED = 'The puzzle is finished, and every digit is right.';

export function hintRecord(
  item: Item,
  { answer, result: advice }: Proven<Advice>,
  reveal: Reveal,
  boards?: boolean,
): HintRecord {
  const verdict = resultRecord(item, { ...answer, solution: undefined });
  if (!advice) return verdict;
  const names = new Names(advice.puzzle);
  const text = plainAdvice(advice, { reveal, boards });
  const record = { ...verdict, hint: advice.kind, text };
  if (advice.kind === 'finished') return record;
  if (advice.kind === 'mistakes') {
    const mistakes = advice.mistakes.map(({ cell, kind, digit }) => ({
      cell: names.cell(cell),
      ...(reveal >= 2 && { kind }),
      ...(reveal === 3 && { digit }),
    }));
    return { ...record, mistakes };
  }
  const [first] = toldMoments(advice);
  const steps = advice.moments.map((moment) => stepRecord(moment, advice.puzzle));
  return {
    ...record,
    cells: areaOf(first).cells.map(names.cell),
    ...(reveal >= 2 && { technique: first.move.technique }),
    ...(reveal === 3 && {
      steps,
      placements: steps.flatMap(({ placements }) => placements),
      eliminations: steps.flatMap(({ eliminations }) => eliminations),
    }),
  };
}

/** Without colour, and with a line for each paragraph. */
export const plainAdvice = (advice: Advice, look: Omit<HintLook, 'colours'>): string =>
  adviceLines(advice, { ...look, colours: coloursFor(false) }, (lines) => [...lines]).join('\n');

/** Without a final newline. */
export function hintText(item: Item, { answer, result }: Proven<Advice>, look: HintLook): string {
  if (!result) return failureLine(item, answer);
  const heading = item.alone ? [] : [look.colours.bold(`Puzzle ${item.index}`)];
  return [...heading, ...adviceLines(result, look, wrapped)].join('\n');
}

/** The player's board with the hint marked on it: one board for each step that the text tells. */
export function hintFigures(
  item: Item,
  { answer, result: advice }: Proven<Advice>,
  reveal: Reveal,
): Figure[] {
  if (!advice) return [{ note: failureText(item, answer) }];
  const { puzzle, player, marks } = advice;
  const candidates = marks.map((mask, cell) => mask || (puzzle.candidates?.[cell] ?? 0));
  const board = { solution: player.clues, candidates };
  if (advice.kind === 'finished') return [numberedFigure(puzzle, { ...board, caption: FINISHED })];
  if (advice.kind === 'mistakes') {
    const { mistakes } = advice;
    const placed = reveal === 3 ? mistakes.filter(({ kind }) => kind === 'candidate') : [];
    const caption = mistakeLines(mistakes, puzzle, player, reveal).join('\n');
    const highlights = { cells: mistakes.map(({ cell }) => cell), placed };
    // A clue that was changed makes way for the player's digit, which the caption speaks of.
    const unchanged = { ...puzzle, clues: withoutMistakes(puzzle.clues, mistakes) };
    return [numberedFigure(unchanged, { ...board, caption, highlights })];
  }
  const { moments } = advice;
  const told = toldMoments(advice);
  return told.map((moment, at) => {
    const number = stepNumber(moments.indexOf(moment), moments.length);
    const way = at === 0 && told.length < moments.length ? wayNote(moments, told) : [];
    if (reveal < 3) {
      // Only these boards show the player's own marks, stale ones included.
      const opening = at === 0 ? staleNote(advice.stale, puzzle, reveal) : [];
      const caption = [...opening, ...way, number + pointer(moment, puzzle, reveal).join('\n')].join('\n');
      return numberedFigure(puzzle, { ...board, caption, highlights: { cells: areaOf(moment).cells } });
    }
    const caption = [...way, number + stepHeading(moment, puzzle), ...stepLines(moment, puzzle)].join('\n');
    return numberedFigure(puzzle, {
      ...board,
      caption,
      candidates: moment.position.candidates,
      highlights: highlightsOf(moment),
    });
  });
}

function adviceLines(advice: Advice, look: HintLook, wrap: typeof wrapped): string[] {
  const { reveal, boards, colours } = look;
  const { puzzle, player, marks } = advice;
  const ownBoard = (cells: readonly number[]): string[] =>
    boards ? ['', markedBoard({ grid: player.clues, candidates: marks }, { cells }, puzzle, colours)] : [];
  if (advice.kind === 'finished') return [FINISHED, ...ownBoard([])];
  if (advice.kind === 'mistakes') {
    const { mistakes } = advice;
    const lines = mistakeLines(mistakes, puzzle, player, reveal);
    const shown =
      reveal === 1 ? lines : wrap(withinHeight(lines, MOST_LINES, (count) => `  ... ${count} more ...`));
    return [...shown, ...ownBoard(mistakes.map(({ cell }) => cell))];
  }
  if (reveal === 1) return [pointerLine(advice), ...ownBoard(areaOf(toldMoments(advice)[0]).cells)];
  const lines = stepsLines(advice, look, wrap, (moment) =>
    boards ? ['', stepBoard(moment, puzzle, colours)] : [],
  );
  if (reveal === 2) return [...lines, ...ownBoard(areaOf(toldMoments(advice)[0]).cells)];
  return [...lines, ...(boards ? ['', boardLegend(colours)] : [])];
}
