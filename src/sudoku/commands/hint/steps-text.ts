/** The steps of a hint in words, cut down to what fits on a screen. */

import type { ChalkInstance } from 'chalk';
import { groupBy } from '../../../runtime/group-by.ts';
import { listed } from '../../../text/wording.ts';
import { total } from '../../constraints/digits.ts';
import { rankOf } from '../../logic/player/catalogue.ts';
import type { Candidate } from '../../logic/step.ts';
import { houseName, housesName, Names } from '../../model/names.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { areaOf } from '../../tutor/grounds.ts';
import type { Advice } from '../../tutor/hint.ts';
import type { Moment } from '../../tutor/moment.ts';
import { amount, INDENT, removalWords, wrapped } from '../../tutor/words/scene.ts';
import { stepHeading, stepLines, stepParagraphs } from '../../tutor/words/step-text.ts';
import { plainTitle, stepTitle } from '../../tutor/words/titles.ts';
import { ideaOf } from './ideas.ts';
import type { Reveal } from './record.ts';

export interface HintLook {
  readonly reveal: Reveal;
  /** Draws the board, with the hint marked on it. */
  readonly boards?: boolean;
  /** Puts what a step does before why, and leaves out blank lines, for a screen with little room. */
  readonly actionFirst?: boolean;
  readonly colours: ChalkInstance;
}

type StepAdvice = Extract<Advice, { kind: 'steps' }>;

/** With the heading of a puzzle among several and the blank line above it, a hint has at most 40. */
export const MOST_LINES = 38;

/** Of a longer way, only the key step and the last are told. */
const MOST_TOLD_STEPS = 5;

/** Longer lists of cells and of stale marks are counted. */
const MOST_NAMED = { cells: 4, marks: 30 };

/** What the notes above the steps may take. */
const OPENING_LINES = 6;

export function toldMoments({ moments, puzzle }: StepAdvice): readonly Moment[] {
  // A step also has a heading, and a blank line above it.
  const heightOf = (moment: Moment): number => wrapped(stepLines(moment, puzzle), INDENT).length + 2;
  const isNear =
    moments.length <= MOST_TOLD_STEPS && total(moments.map(heightOf)) <= MOST_LINES - OPENING_LINES;
  if (isNear || moments.length <= 2) return moments;
  const hardness = ({ move, style }: Moment): number =>
    (style === 'player' ? 1000 * rankOf(move.technique) : 0) + move.rating;
  const key = moments
    .slice(0, -1)
    .reduce((harder, moment) => (hardness(moment) >= hardness(harder) ? moment : harder));
  return [key, moments[moments.length - 1]];
}

/** The lines, with a note in place of so many from their middle that the rest take at most `height` when wrapped. */
export function withinHeight(
  lines: readonly string[],
  height: number,
  note: (count: number) => string,
  indent = '',
): readonly string[] {
  let shown = lines;
  for (
    let kept = Math.min(lines.length - 2, height);
    kept >= 2 && wrapped(shown, indent).length > height;
    kept--
  ) {
    const tail = Math.ceil(kept / 3);
    shown = [...lines.slice(0, kept - tail), note(lines.length - kept), ...lines.slice(-tail)];
  }
  return shown;
}

/** `r1c1, r1c2, r1c3 and five more cells`. */
export function someCells(cells: readonly number[], names: Names): string {
  if (cells.length <= MOST_NAMED.cells) return names.cells(cells);
  const named = cells.slice(0, MOST_NAMED.cells - 1).map(names.cell);
  return listed([...named, `${amount(cells.length - named.length)} more cells`]);
}

export function staleNote(stale: readonly Candidate[], puzzle: Puzzle, reveal: Reveal): string[] {
  if (stale.length === 0) return [];
  const advice = 'First erase the pencil marks that the digits on the board rule out';
  const isListed = reveal === 3 && stale.length <= MOST_NAMED.marks;
  return [isListed ? `${advice}: ${removalWords(stale, new Names(puzzle))}.` : `${advice}.`];
}

export const stepNumber = (at: number, count: number): string => (count > 1 ? `${at + 1}. ` : '');

function areaName(moment: Moment, names: Names, isBrief: boolean): string {
  const { houses, cells } = areaOf(moment);
  if (houses.length === 0) return isBrief ? someCells(cells, names) : names.cells(cells);
  if (houses.every(({ kind }) => kind !== 'region')) return housesName(houses);
  // A region's number is hard to tell from the board, and these words name no cell that would help.
  return listed(
    houses.map((house) =>
      house.kind === 'region' ? `the region of ${names.cell(house.cells[0])}` : houseName(house),
    ),
  );
}

export function pointer(moment: Moment, puzzle: Puzzle, reveal: Reveal): string[] {
  const look = `Look at ${areaName(moment, new Names(puzzle), reveal === 1)}.`;
  return reveal === 1 ? [look] : [look, `${stepTitle(moment)}: ${ideaOf(moment.move)}.`];
}

/** All of `reveal` 1. */
export function pointerLine(advice: StepAdvice): string {
  const { puzzle, moments, stale } = advice;
  const [first] = toldMoments(advice);
  const [look] = pointer(first, puzzle, 1);
  const place = `step ${moments.indexOf(first) + 1} of ${moments.length}`;
  const further =
    moments.length > 1 ? [`That is ${first === moments[0] ? place : `the key, ${place}`}.`] : [];
  return [...staleNote(stale, puzzle, 1), look, ...further].join(' ');
}

export function wayNote(moments: readonly Moment[], told: readonly Moment[]): string[] {
  if (moments.length === 1) return [];
  const opening = `There is no single yet. The way on takes ${amount(moments.length)} steps.`;
  if (told.length === moments.length) return [opening];
  const untold = moments.filter((moment) => !told.includes(moment));
  const counts = Array.from(groupBy(untold, plainTitle), ([title, own]) => `${title} (${own.length})`);
  const others = untold.length > 1 ? `other ${amount(untold.length)}` : 'other';
  return [`${opening} Here are the key one and the last. The ${others}: ${counts.join(', ')}.`];
}

/** For `reveal` 2 and 3. `after` gives the lines that follow a step, which are not counted. */
export function stepsLines(
  advice: StepAdvice,
  { reveal, actionFirst, colours }: HintLook,
  wrap: typeof wrapped,
  after: (moment: Moment) => string[],
): string[] {
  const { puzzle, moments, stale } = advice;
  const told = toldMoments(advice);
  const opening = [...staleNote(stale, puzzle, reveal), ...wayNote(moments, told)];
  const leftOut = (count: number): string => `  ... ${count} lines, which the step has in JSON ...`;

  /** With at most `room` lines for the argument of each step. */
  function linesWith(room: number, wrapOwn: typeof wrapped, follow: typeof after): string[] {
    const cut: typeof wrapped = (lines, indent) =>
      wrapOwn(withinHeight(lines, room, leftOut, indent), indent);
    const steps = told.flatMap((moment) => {
      const number = stepNumber(moments.indexOf(moment), moments.length);
      if (reveal < 3) {
        const [look, ...idea] = pointer(moment, puzzle, reveal);
        return [...wrapOwn([number + look]), ...wrapOwn(idea, ' '.repeat(number.length))];
      }
      const heading = colours.bold(number + stepHeading(moment, puzzle));
      const paragraphs = stepParagraphs(moment, puzzle, colours, cut);
      if (actionFirst) return [`${heading}. ${paragraphs.at(-1)}`, ...paragraphs.slice(0, -1)];
      return [...(opening.length > 0 ? [''] : []), heading, ...paragraphs, ...follow(moment)];
    });
    return [...wrapOwn(opening), ...steps];
  }

  let room = MOST_LINES;
  while (room > 1 && linesWith(room, wrapped, () => []).length > MOST_LINES) room--;
  return linesWith(room, wrap, after);
}
