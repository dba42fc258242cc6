/** A whole logical solve, as text and as a record. */

import type { ChalkInstance } from 'chalk';
import { groupBy } from '../../../runtime/group-by.ts';
import { listed } from '../../../text/wording.ts';
import type { Item } from '../../batch.ts';
import { constraintName, ruleSentence } from '../../constraints/describe.ts';
import { type Constraint, cellsOf } from '../../constraints/index.ts';
import type { Proven } from '../../engines/solve.ts';
import { rankOf } from '../../logic/player/catalogue.ts';
import { ratingText } from '../../logic/rate.ts';
import { geometryOf } from '../../model/geometry.ts';
import type { Layout } from '../../model/layout.ts';
import { Names } from '../../model/names.ts';
import { digitBit, marksText, type Puzzle } from '../../model/puzzle.ts';
import { byline, setterLines } from '../../output/description.ts';
import { numberedBoard } from '../../output/numbered-board.late.ts';
import { resultRecord } from '../../output/record.ts';
import { failureLine } from '../../output/result.ts';
import { isSingle, type Moment } from '../../tutor/moment.ts';
import type { Explanation } from '../../tutor/tutor.ts';
import { INDENT, wrapped } from '../../tutor/words/scene.ts';
import { boardLegend, stepBoard } from '../../tutor/words/step-board.ts';
import { stepHeading, stepParagraphs, stepRecord } from '../../tutor/words/step-text.ts';
import { plainTitle } from '../../tutor/words/titles.ts';
import { ratingRecord } from '../rate/record.ts';
import type { ExplanationRecord } from './record.ts';

interface ExplanationStyle {
  /** Explains every single, instead of folding runs of them into a list. */
  readonly verbose?: boolean;
  /** Draws the candidates at each step that is harder than a single. */
  readonly boards?: boolean;
  readonly colours: ChalkInstance;
}

export const NOTATION_KEY =
  'The cell r1c3 is in row 1, column 3. Two cells "see" each other if the rules keep them from holding the same digit.';

export function explanationRecord(
  item: Item,
  { answer, result }: Proven<Explanation>,
  boards?: boolean,
): ExplanationRecord {
  if (!result) return resultRecord(item, answer);
  const { puzzle, moments, difficulty } = result;
  return {
    ...ratingRecord(item, { answer, result: difficulty }),
    steps: moments.map((moment) => ({
      ...stepRecord(moment, puzzle),
      ...(boards && { before: positionTexts(moment, puzzle) }),
    })),
  };
}

const positionTexts = ({ position: { grid, candidates } }: Moment, { symbols }: Puzzle): string[] =>
  Array.from(grid, (digit, cell) => marksText(digit === 0 ? candidates[cell] : digitBit(digit), symbols));

/** `Puzzle 2: Prime Time, by Anonymous`. One that comes alone has no number. */
export function puzzleName({ alone, index, entry }: Item): string {
  const name = entry.kind === 'puzzle' ? byline(entry.puzzle) : undefined;
  return alone ? (name ?? 'Puzzle') : `Puzzle ${index}${name ? `: ${name}` : ''}`;
}

/** Without a final newline. */
export function explanationText(
  item: Item,
  { answer, result }: Proven<Explanation>,
  style: ExplanationStyle,
): string {
  if (!result) return failureLine(item, answer);
  const { puzzle, solution, moments } = result;
  const { colours } = style;
  const sections = [
    [colours.bold(puzzleName(item)), numberedBoard(puzzle, { colours })],
    wrapped(setterLines(puzzle)),
    constraintList(puzzle.layout),
    keyLines(result, style),
    ...stepSections(result, style),
    [colours.bold('Solution'), numberedBoard(puzzle, { solution, colours })],
    [...wrapped([ratingLine(result)]), ...tally(moments)],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

/** What the reader must know to follow the steps. A text board does not show the further rules. */
function keyLines(
  { puzzle, moments }: Explanation,
  { verbose, boards, colours }: ExplanationStyle,
): string[] {
  const { rules } = puzzle.layout;
  const hasHarderSteps = !moments.every(isSingle);
  return [
    ...(rules.length > 0
      ? wrapped([`Played with the ${listed(rules)} ${rules.length > 1 ? 'rules' : 'rule'}.`])
      : []),
    ...(hasHarderSteps || verbose ? wrapped([NOTATION_KEY]) : []),
    ...(hasHarderSteps || verbose ? wrapped(regionKey(puzzle)) : []),
    ...(hasHarderSteps && boards ? [boardLegend(colours)] : []),
  ];
}

/** A board shows the walls of its regions, but not the numbers that the steps call them by. */
export function regionKey(puzzle: Puzzle): string[] {
  const { cell } = new Names(puzzle);
  const regions = geometryOf(puzzle.layout).houses.filter(({ kind }) => kind === 'region');
  const starts = regions.map(({ cells }, at) => `${at + 1} at ${cell(cells[0])}`);
  return starts.length > 0 ? [`Regions are numbered by their first cells: ${listed(starts)}.`] : [];
}

function stepSections(
  { puzzle, moments }: Explanation,
  { verbose, boards, colours }: ExplanationStyle,
): string[][] {
  const sections: string[][] = [];
  for (let at = 0; at < moments.length; ) {
    const moment = moments[at];
    let end = at + 1;
    if (isSingle(moment) && !verbose) {
      while (end < moments.length && isSingle(moments[end])) end++;
      sections.push(singlesSection(moments.slice(at, end), at + 1, puzzle, colours));
    } else {
      sections.push([
        colours.bold(`${end}. ${stepHeading(moment, puzzle)}`),
        ...stepParagraphs(moment, puzzle, colours),
      ]);
      if (boards && !isSingle(moment)) sections.push([stepBoard(moment, puzzle, colours)]);
    }
    at = end;
  }
  return sections;
}

function singlesSection(
  singles: readonly Moment[],
  first: number,
  puzzle: Puzzle,
  colours: ChalkInstance,
): string[] {
  const heading =
    singles.length === 1 ? `${first}. Single` : `${first}-${first + singles.length - 1}. Singles`;
  const placements = singles.flatMap(({ move }) => move.placements).map(new Names(puzzle).placement);
  return [colours.bold(heading), ...wrapped([placements.join(', ')], INDENT)];
}

/** `mention` writes the words that point at a step, given its number. */
export function ratingLine(
  { difficulty, moments }: Explanation,
  mention: (words: string, step: number) => string = (words) => words,
): string {
  const { rating, beyond, level } = difficulty;
  const unrated = beyond ? 'No level.' : `Level: ${level}.`;
  const scale = rating === undefined ? unrated : `Rating: ${ratingText({ rating, beyond })} (${level}).`;
  if (moments.length === 0) return `${scale} The grid was full already.`;
  const trial = moments.findIndex(({ move }) => move.technique === 'trial-and-error') + 1;
  if (trial > 0)
    return `${scale} The techniques alone do not finish this one: see ${mention(`step ${trial}`, trial)}.`;
  const hardest = moments.reduce((harder, moment) => (byDifficulty(moment, harder) > 0 ? moment : harder));
  const step = moments.indexOf(hardest) + 1;
  return `${scale} Hardest step: ${mention(`${plainTitle(hardest)} (step ${step})`, step)}.`;
}

const byDifficulty = (a: Moment, b: Moment): number =>
  (a.style === 'player' ? rankOf(a.move.technique) - rankOf(b.move.technique) : 0) ||
  a.move.rating - b.move.rating;

/** How often each technique was used, the easiest first. */
export function techniqueCounts(moments: readonly Moment[]): [title: string, count: number][] {
  return Array.from(groupBy(moments.toSorted(byDifficulty), plainTitle), ([title, own]) => [
    title,
    own.length,
  ]);
}

const tally = (moments: readonly Moment[]): string[] =>
  techniqueCounts(moments).map(([title, count]) => `${String(count).padStart(5)}  ${title}`);

/** What a text board cannot show: each rule once, and under it the constraints of that kind, with all their cells. */
function constraintList(layout: Layout): string[] {
  const byRule = groupBy(layout.constraints, (constraint) => ruleSentence(constraint, layout));
  const isLocal = (constraint: Constraint): boolean => cellsOf(constraint, layout).length < layout.size ** 2;
  const line = (constraint: Constraint): string =>
    `  ${constraintName(constraint, layout, Number.POSITIVE_INFINITY)}`;
  return wrapped([...byRule].flatMap(([rule, own]) => [rule, ...own.filter(isLocal).map(line)]));
}
