/** A hint as text, as a record and as pictures. Below `reveal` 3, none of them shows a digit that the player lacks. */

import type { ChalkInstance } from 'chalk';
import { coloursFor } from '../../../draw/colours.ts';
import type { Figure } from '../../../draw/sheet.ts';
import { listed } from '../../../text/wording.ts';
import type { Item } from '../../batch.ts';
import { numberedFigure } from '../../draw/figure.late.ts';
import type { Proven } from '../../engines/solve.ts';
import type { Candidate } from '../../logic/step.ts';
import { houseName, housesName, Names } from '../../model/names.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { resultRecord } from '../../output/record.ts';
import { failureLine, failureText } from '../../output/result.ts';
import { areaOf } from '../../tutor/grounds.ts';
import type { Advice } from '../../tutor/hint.ts';
import type { Moment } from '../../tutor/moment.ts';
import { amount, removalWords, wrapped } from '../../tutor/words/scene.ts';
import { boardLegend, highlightsOf, markedBoard, stepBoard } from '../../tutor/words/step-board.ts';
import { stepHeading, stepLines, stepParagraphs, stepRecord } from '../../tutor/words/step-text.ts';
import { stepTitle } from '../../tutor/words/titles.ts';
import { ideaOf } from './ideas.ts';
import { mistakeLines, withoutMistakes } from './mistakes.ts';
import type { HintRecord, Reveal } from './record.ts';

const FINISHED = 'The puzzle is finished, and every digit is right.';

interface HintLook {
  readonly reveal: Reveal;
  /** Draws the board, with the hint marked on it. */
  readonly boards?: boolean;
  /** Puts what a step does before why, and leaves out blank lines, for a screen with little room. */
  readonly actionFirst?: boolean;
  readonly colours: ChalkInstance;
}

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
  const [first] = advice.moments;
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

/** The player's board with the hint marked on it: one board for each step. */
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
  return advice.moments.map((moment, at, { length }) => {
    const number = stepNumber(at, length);
    if (reveal < 3) {
      // Only these boards show the player's own marks, stale ones included.
      const opening = at === 0 ? staleNote(advice.stale, puzzle, reveal) : [];
      const caption = [...opening, number + pointer(moment, puzzle, reveal).join('\n')].join('\n');
      return numberedFigure(puzzle, { ...board, caption, highlights: { cells: areaOf(moment).cells } });
    }
    const caption = [number + stepHeading(moment, puzzle), ...stepLines(moment, puzzle)].join('\n');
    return numberedFigure(puzzle, {
      ...board,
      caption,
      candidates: moment.position.candidates,
      highlights: highlightsOf(moment),
    });
  });
}

function adviceLines(advice: Advice, look: HintLook, wrap: typeof wrapped): string[] {
  const { reveal, boards, actionFirst, colours } = look;
  const { puzzle, player, marks } = advice;
  const ownBoard = (cells: readonly number[]): string[] =>
    boards ? ['', markedBoard({ grid: player.clues, candidates: marks }, { cells }, puzzle, colours)] : [];
  if (advice.kind === 'finished') return [FINISHED, ...ownBoard([])];
  if (advice.kind === 'mistakes') {
    const { mistakes } = advice;
    return [
      ...wrap(mistakeLines(mistakes, puzzle, player, reveal)),
      ...ownBoard(mistakes.map(({ cell }) => cell)),
    ];
  }

  const { moments } = advice;
  const { length } = moments;
  const opening = wrap([
    ...staleNote(advice.stale, puzzle, reveal),
    ...(length > 1 ? [`There is no single yet. The way on takes ${amount(length)} steps.`] : []),
  ]);
  if (reveal < 3) {
    const pointers = moments.flatMap((moment, at) => {
      const number = stepNumber(at, length);
      const [where, ...idea] = pointer(moment, puzzle, reveal);
      return [...wrap([number + where]), ...wrap(idea, ' '.repeat(number.length))];
    });
    return [...opening, ...pointers, ...ownBoard(areaOf(moments[0]).cells)];
  }
  const steps = moments.flatMap((moment, at) => {
    const heading = colours.bold(stepNumber(at, length) + stepHeading(moment, puzzle));
    const paragraphs = stepParagraphs(moment, puzzle, colours, wrap);
    if (actionFirst) return [`${heading}. ${paragraphs.at(-1)}`, ...paragraphs.slice(0, -1)];
    return [
      ...(opening.length > 0 ? [''] : []),
      heading,
      ...paragraphs,
      ...(boards ? ['', stepBoard(moment, puzzle, colours)] : []),
    ];
  });
  return [...opening, ...steps, ...(boards ? ['', boardLegend(colours)] : [])];
}

function staleNote(stale: readonly Candidate[], puzzle: Puzzle, reveal: Reveal): string[] {
  if (stale.length === 0) return [];
  const advice = 'First erase the pencil marks that the digits on the board rule out';
  return [reveal === 3 ? `${advice}: ${removalWords(stale, new Names(puzzle))}.` : `${advice}.`];
}

const stepNumber = (at: number, count: number): string => (count > 1 ? `${at + 1}. ` : '');

function areaName(moment: Moment, names: Names): string {
  const { houses, cells } = areaOf(moment);
  if (houses.length === 0) return names.cells(cells);
  if (houses.every(({ kind }) => kind !== 'region')) return housesName(houses);
  // A region's number is hard to tell from the board, and these words name no cell that would help.
  return listed(
    houses.map((house) =>
      house.kind === 'region' ? `the region of ${names.cell(house.cells[0])}` : houseName(house),
    ),
  );
}

function pointer(moment: Moment, puzzle: Puzzle, reveal: Reveal): string[] {
  const look = `Look at ${areaName(moment, new Names(puzzle))}.`;
  return reveal === 1 ? [look] : [look, `${stepTitle(moment)}: ${ideaOf(moment.move)}.`];
}
