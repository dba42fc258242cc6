/** The explanation of a Sudoku, as a part of the web page of steps. */

import { coloursFor } from '../../../draw/colours.ts';
import {
  type KeyEntry,
  keyList,
  paragraph,
  puzzleArticle,
  type Slide,
  stepLink,
} from '../../../draw/page/page.late.ts';
import { figuresSvg } from '../../../draw/sheet.ts';
import { escaped } from '../../../draw/svg.ts';
import type { Item } from '../../batch.ts';
import { HIGHLIGHT_SHADE } from '../../draw/board.ts';
import { type FigureContent, numberedFigure } from '../../draw/figure.late.ts';
import { colourWarning } from '../../draw/legend.ts';
import { DISC_COLOURS, GROUP_COLOUR, LINK_COLOUR, PART_FILLS } from '../../draw/pencil-marks.ts';
import type { Answer, Proven } from '../../engines/solve.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { setterLines } from '../../output/description.ts';
import { verdictDetails, verdictMessage } from '../../output/verdict.ts';
import { isSingle, type Moment } from '../../tutor/moment.ts';
import { patternOf } from '../../tutor/pattern.ts';
import type { Explanation } from '../../tutor/tutor.ts';
import { highlightsOf } from '../../tutor/words/step-board.ts';
import { stepHeading, stepLines } from '../../tutor/words/step-text.ts';
import { stepTitle } from '../../tutor/words/titles.ts';
import { NOTATION_KEY, puzzleName, ratingLine, regionKey, techniqueCounts } from './text.ts';

const LINK_KEY: readonly KeyEntry[] = [
  {
    sample: 'line',
    colours: [LINK_COLOUR],
    meaning: 'solid arrow: if the first is false, the second is true',
  },
  {
    sample: 'dashes',
    colours: [LINK_COLOUR],
    meaning: 'dashed arrow: if the first is true, the second is false',
  },
];

const PICTURE_KEY: readonly KeyEntry[] = [
  { sample: 'square', colours: [HIGHLIGHT_SHADE], meaning: 'yellow cell: part of the pattern' },
  { sample: 'disc', colours: [DISC_COLOURS.pattern], meaning: 'blue: a candidate that the step speaks of' },
  {
    sample: 'disc',
    colours: PART_FILLS.slice(1),
    meaning: 'yellow, purple, orange: other parts of the pattern',
  },
  { sample: 'disc', colours: [DISC_COLOURS.placed], meaning: 'green: the digit to place' },
  { sample: 'struck', colours: [DISC_COLOURS.eliminated], meaning: 'red, struck out: a candidate to remove' },
  ...LINK_KEY,
  { sample: 'band', colours: [GROUP_COLOUR], meaning: 'band: the digit in any of these cells' },
];

/** What the setter says stands once, among the words of the first step. */
const pictureOf = (puzzle: Puzzle, content?: FigureContent): string =>
  figuresSvg([numberedFigure({ ...puzzle, description: undefined, unread: undefined }, content)]);

const setterParagraphs = (puzzle: Puzzle): string =>
  [...setterLines(puzzle), ...colourWarning(puzzle)].map((text) => paragraph(text)).join('');

export function explanationHtml(item: Item, { answer, result }: Proven<Explanation>): string {
  const name = puzzleName(item);
  if (!result) return puzzleArticle(item.index, name, [failure(name, item, answer)]);
  const rating = `<p>${ratingLine(result, (words, step) => stepLink(item.index, step, words))}</p>`;
  return puzzleArticle(item.index, name, [
    opening(name, result, rating),
    ...result.moments.map((moment, at) => step(moment, at + 1, result)),
    ending(result, rating),
  ]);
}

function opening(name: string, { puzzle }: Explanation, rating: string): Slide {
  const notes = [NOTATION_KEY, ...regionKey(puzzle), 'Each picture shows the candidates before its step.'];
  const after =
    setterParagraphs(puzzle) + rating + notes.map((text) => paragraph(text)).join('') + keyList(PICTURE_KEY);
  return { name, heading: name, picture: pictureOf(puzzle), after };
}

function step(moment: Moment, number: number, { puzzle, moments }: Explanation): Slide {
  const { grid, candidates } = moment.position;
  const lines = stepLines(moment, puzzle);
  const action = lines.pop() ?? '';
  const highlights = highlightsOf(moment);
  // The links of a chain are the lines that are indented.
  const reasons = lines.map((line) => paragraph(line, line.startsWith(' ') ? 'link' : undefined));
  return {
    name: `${number}. ${stepTitle(moment)}`,
    heading: stepHeading(moment, puzzle),
    picture: pictureOf(puzzle, { solution: grid, candidates, highlights }),
    isMinor: isSingle(moment),
    before: paragraph(`Step ${number} of ${moments.length}`, 'number'),
    after: reasons.join('') + keyList(stepKey(moment)),
    conclusion: paragraph(action, moment.move.placements.length > 0 ? 'placed' : 'removed'),
  };
}

/** What differs from step to step: the colour of each part of the pattern, and whether there are arrows. */
function stepKey(moment: Moment): KeyEntry[] {
  const { parts, links } = patternOf(moment);
  const colours = parts.map(
    ({ name }, at): KeyEntry => ({
      sample: 'disc',
      colours: [PART_FILLS[at % PART_FILLS.length]],
      meaning: name,
    }),
  );
  return [...colours, ...(links.length > 0 ? LINK_KEY : [])];
}

function ending({ puzzle, solution, moments }: Explanation, rating: string): Slide {
  const rows = techniqueCounts(moments).map(
    ([title, count]) => `<tr><td>${count}</td><td>${escaped(title)}</td></tr>`,
  );
  const after = `${rating}<table>${rows.join('')}</table>`;
  return { name: 'Solution', heading: 'Solution', picture: pictureOf(puzzle, { solution }), after };
}

function failure(name: string, item: Item, answer: Answer): Slide {
  const { entry } = item;
  const message = verdictMessage(entry, answer) ?? '';
  const details = entry.kind === 'invalid' ? [entry.text] : verdictDetails(item, answer, coloursFor(false));
  const cells = answer.clashes?.flatMap((clash) => clash.cells);
  return {
    name,
    heading: `${name} cannot be explained`,
    picture: entry.kind === 'puzzle' ? pictureOf(entry.puzzle, { highlights: { cells } }) : undefined,
    after: `${paragraph(`${answer.verdict}: ${message}.`)}<pre>${details.map(escaped).join('\n')}</pre>${entry.kind === 'puzzle' ? setterParagraphs(entry.puzzle) : ''}`,
  };
}
