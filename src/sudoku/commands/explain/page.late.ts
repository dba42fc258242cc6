/** The explanation of a Sudoku, as a part of the web page of steps. */

import { coloursFor } from '../../../draw/colours.ts';
import { paragraph, slide } from '../../../draw/page.late.ts';
import { figuresSvg } from '../../../draw/sheet.ts';
import { escaped } from '../../../draw/svg.ts';
import type { Item } from '../../batch.ts';
import { type FigureContent, sudokuFigure } from '../../draw/figure.late.ts';
import type { Answer, Proven } from '../../engines/solve.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { verdictDetails, verdictMessage } from '../../output/verdict.ts';
import { isSingle, type Moment } from '../../tutor/moment.ts';
import type { Explanation } from '../../tutor/tutor.ts';
import { highlightsOf } from '../../tutor/words/step-board.ts';
import { stepHeading, stepLines } from '../../tutor/words/step-text.ts';
import { stepTitle } from '../../tutor/words/titles.ts';
import { NOTATION_KEY, ratingLine, regionKey, techniqueCounts } from './text.ts';

const PICTURE_KEY =
  'Each picture shows the candidates before its step. The cells of the pattern are yellow, the candidates that it speaks of are in colour, a digit to place is green, and candidates to remove are red.';

const pictureOf = (puzzle: Puzzle, content?: FigureContent): string =>
  figuresSvg([sudokuFigure(puzzle, content)]);

export function explanationHtml(item: Item, { answer, result }: Proven<Explanation>): string {
  const name = item.alone ? 'Puzzle' : `Puzzle ${item.index}`;
  const steps = result
    ? [
        opening(name, result),
        ...result.moments.map((moment, at) => step(moment, at + 1, result)),
        ending(result),
      ]
    : [failure(name, item, answer)];
  return `<article class="puzzle">\n<h2>${name}</h2>\n${steps.join('\n')}\n</article>\n`;
}

function opening(name: string, explanation: Explanation): string {
  const { puzzle } = explanation;
  const after = [ratingLine(explanation), NOTATION_KEY, ...regionKey(puzzle), PICTURE_KEY]
    .map((text) => paragraph(text))
    .join('');
  return slide({ name, heading: name, picture: pictureOf(puzzle), after });
}

function step(moment: Moment, number: number, { puzzle, moments }: Explanation): string {
  const { grid, candidates } = moment.position;
  const lines = stepLines(moment, puzzle);
  const conclusion = moment.move.placements.length > 0 ? 'placed' : 'removed';
  // The links of a chain are the lines that are indented.
  const classOf = (line: string, at: number): string | undefined =>
    at === lines.length - 1 ? conclusion : line.startsWith(' ') ? 'link' : undefined;
  return slide({
    name: `${number}. ${stepTitle(moment)}`,
    heading: stepHeading(moment, puzzle),
    picture: pictureOf(puzzle, { solution: grid, candidates, highlights: highlightsOf(moment) }),
    isSingle: isSingle(moment),
    before: paragraph(`Step ${number} of ${moments.length}`, 'number'),
    after: lines.map((line, at) => paragraph(line, classOf(line, at))).join(''),
  });
}

function ending(explanation: Explanation): string {
  const { puzzle, solution, moments } = explanation;
  const rows = techniqueCounts(moments).map(
    ([title, count]) => `<tr><td>${count}</td><td>${escaped(title)}</td></tr>`,
  );
  const after = `${paragraph(ratingLine(explanation))}<table>${rows.join('')}</table>`;
  return slide({ name: 'Solution', heading: 'Solution', picture: pictureOf(puzzle, { solution }), after });
}

function failure(name: string, item: Item, answer: Answer): string {
  const { entry } = item;
  const message = verdictMessage(entry, answer) ?? '';
  const details = entry.kind === 'invalid' ? [entry.text] : verdictDetails(item, answer, coloursFor(false));
  const cells = answer.clashes?.flatMap((clash) => clash.cells);
  return slide({
    name,
    heading: `${name} cannot be explained`,
    picture: entry.kind === 'puzzle' ? pictureOf(entry.puzzle, { highlights: { cells } }) : undefined,
    after: `${paragraph(`${answer.verdict}: ${message}.`)}<pre>${details.map(escaped).join('\n')}</pre>`,
  });
}
