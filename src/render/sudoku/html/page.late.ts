/** Explanations as one web page that needs no other file: its start, a part for each puzzle, and its end. */
import type { Item } from '../../../sudoku/batch.ts';
import type { Proven } from '../../../sudoku/proven.ts';
import type { Answer } from '../../../sudoku/solve.ts';
import { isSingle, type Moment } from '../../../sudoku/tutor/moment.ts';
import type { Explanation } from '../../../sudoku/tutor/tutor.ts';
import { coloursFor } from '../../colours.ts';
import { escaped } from '../../svg.ts';
import { sheetSvg } from '../board-svg.ts';
import { KEY, ratingLine, regionKey, techniqueCounts } from '../tutor/explanation.ts';
import { highlightsOf } from '../tutor/step-board.ts';
import { stepHeading, stepLines } from '../tutor/step-text.ts';
import { stepTitle } from '../tutor/titles.ts';
import { verdictDetails, verdictMessage } from '../verdict.ts';
import { SCRIPT } from './script.ts';
import { STYLE } from './style.ts';

const PICTURE_KEY =
  'Each picture shows the candidates before its step. The cells of the pattern are yellow, the candidates that it speaks of are in colour, a digit to place is green, and candidates to remove are red.';

export const pageStart = (game = 'Sudoku'): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>${game}, step by step</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<h1>${game}, step by step</h1>
<div id="controls" hidden>
<select id="puzzles" class="several" aria-label="Puzzle"></select>
<label><input id="skip" type="checkbox"> Skip singles</label>
<input id="slider" type="range" min="0" aria-label="Step">
<span><button id="back">← Back</button> <button id="next">Next →</button></span>
</div>
</header>
<main>
<div aria-live="polite">
`;

export const pageEnd = (): string => `</div>
<nav id="steps" aria-label="Steps" hidden></nav>
</main>
<p class="keys" hidden>Keys: ← and → step, Home and End go to the ends, S skips singles<span class="several">, N and P go to the next and the previous puzzle</span>.</p>
<script type="module">${SCRIPT}</script>
</body>
</html>
`;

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

interface Slide {
  /** In the list of steps. */
  readonly name: string;
  readonly heading: string;
  /** SVG. */
  readonly picture?: string;
  readonly isSingle?: boolean;
  /** HTML, above and below the heading. */
  readonly before?: string;
  readonly after: string;
}

export function slide({ name, heading, picture, isSingle, before = '', after }: Slide): string {
  return [
    `<section class="step${isSingle ? ' single' : ''}" data-name="${escaped(name).replaceAll('"', '&quot;')}">`,
    ...(picture ? [`<figure role="img" aria-label="The board">${picture}</figure>`] : []),
    `<div class="words">${before}<h3>${escaped(heading)}</h3>${after}</div>`,
    '</section>',
  ].join('\n');
}

export const paragraph = (text: string, className?: string): string =>
  `<p${className ? ` class="${className}"` : ''}>${escaped(text.trim())}</p>`;

function opening(name: string, explanation: Explanation): string {
  const { puzzle } = explanation;
  const after = [ratingLine(explanation), KEY, ...regionKey(puzzle), PICTURE_KEY]
    .map((text) => paragraph(text))
    .join('');
  return slide({ name, heading: name, picture: sheetSvg([{ puzzle }]), after });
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
    picture: sheetSvg([{ puzzle, solution: grid, candidates, highlights: highlightsOf(moment) }]),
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
  return slide({ name: 'Solution', heading: 'Solution', picture: sheetSvg([{ puzzle, solution }]), after });
}

function failure(name: string, item: Item, answer: Answer): string {
  const { entry } = item;
  const message = verdictMessage(entry, answer) ?? '';
  const details = entry.kind === 'invalid' ? [entry.text] : verdictDetails(item, answer, coloursFor(false));
  const cells = answer.clashes?.flatMap((clash) => clash.cells);
  return slide({
    name,
    heading: `${name} cannot be explained`,
    picture:
      entry.kind === 'puzzle' ? sheetSvg([{ puzzle: entry.puzzle, highlights: { cells } }]) : undefined,
    after: `${paragraph(`${answer.verdict}: ${message}.`)}<pre>${details.map(escaped).join('\n')}</pre>`,
  });
}
