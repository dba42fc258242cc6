/** One web page that steps through the solves or the search of any game, and needs no other file. */

import { escaped } from '../svg.ts';
import { PAGE_SCRIPT } from './script.ts';
import { PAGE_STYLE } from './style.ts';

/** What a kind of page adds to the plain one. */
export interface PageParts {
  /** The steps that a reader may pass over. */
  readonly minorSteps?: string;
  readonly style?: string;
  /** HTML: buttons beside Back and Next, and what follows the sentence on keys. */
  readonly controls?: string;
  readonly keys?: string;
  /** It runs in the scope of the page's own script, before the first step is shown. */
  readonly script?: string;
}

export const pageStart = (
  subject: string,
  { minorSteps = 'singles', style = '', controls = '' }: PageParts = {},
): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>${subject}, step by step</title>
<style>${PAGE_STYLE}${style}</style>
</head>
<body>
<header>
<h1>${subject}, step by step</h1>
<div id="controls" hidden>
<span class="row">
<select id="puzzles" class="several" aria-label="Puzzle"></select>
<select id="menu" aria-label="Go to a step"></select>
<label><input id="skip" type="checkbox"> Skip ${minorSteps}</label>
</span>
<span class="row">
<input id="slider" type="range" min="0" aria-label="Step">
<button id="zoom" aria-pressed="false">Zoom</button>
${controls}<button id="back" aria-label="Back">←<span class="wide"> Back</span></button>
<button id="next">Next →</button>
</span>
</div>
</header>
<main>
<div id="stage" aria-live="polite">
`;

export const pageEnd = ({ minorSteps = 'singles', keys = '', script = '' }: PageParts = {}): string => `</div>
<nav id="steps" aria-label="Steps" hidden></nav>
</main>
<p class="keys" hidden>Keys: → or Space goes on, ← goes back, Home and End go to the ends, S skips ${minorSteps}<span class="several">, N and P go to the next and the previous puzzle</span>.${keys}</p>
<script type="module">${PAGE_SCRIPT}${script}begin();</script>
</body>
</html>
`;

export interface Slide {
  /** In the list of steps. A step without one is not listed. */
  readonly name?: string;
  readonly heading: string;
  /** SVG. */
  readonly picture?: string;
  readonly isMinor?: boolean;
  /** HTML, above and below the heading. */
  readonly before?: string;
  readonly after: string;
  /** HTML that ends the step, and stays in sight however long the rest is. */
  readonly conclusion?: string;
  /** For the script. */
  readonly data?: Readonly<Record<string, string | number | undefined>>;
}

/** The steps of puzzle number `index`, from 1. `panels` is HTML that stays beside them all. */
export function puzzleArticle(index: number, name: string, slides: readonly Slide[], panels = ''): string {
  const sections = slides.map((slide, at) => section(slide, `${index}-${at}`));
  return `<article class="puzzle">\n<h2>${escaped(name)}</h2>\n${panels}${sections.join('\n')}\n</article>\n`;
}

function section(slide: Slide, id: string): string {
  const { name, heading, picture, isMinor, before = '', after, conclusion, data } = slide;
  const attributes = Object.entries({ name, ...data })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` data-${key}="${escaped(String(value)).replaceAll('"', '&quot;')}"`);
  const ending = conclusion ? `<div class="conclusion">${conclusion}</div>` : '';
  return [
    `<section class="step${isMinor ? ' minor' : ''}" id="${id}"${attributes.join('')}>`,
    ...(picture ? [`<figure role="img" aria-label="The board">${picture}</figure>`] : []),
    `<div class="words">${before}<h3>${escaped(heading)}</h3>${after}${ending}</div>`,
    '</section>',
  ].join('\n');
}

export const paragraph = (text: string, className?: string): string =>
  `<p${className ? ` class="${className}"` : ''}>${escaped(text.trim())}</p>`;

export const stepLink = (puzzle: number, step: number, text: string): string =>
  `<a href="#${puzzle}-${step}">${escaped(text)}</a>`;

/** A mark in a picture, and what it means. */
export interface KeyEntry {
  readonly sample: 'square' | 'disc' | 'struck' | 'ring' | 'line' | 'dashes' | 'band';
  readonly colours: readonly string[];
  readonly meaning: string;
}

export function keyList(entries: readonly KeyEntry[]): string {
  const items = entries.map(({ sample, colours, meaning }) => {
    const samples = colours.map((colour) => `<i class="${sample}" style="color:${colour}"></i>`);
    return `<li>${samples.join('')}<span>${escaped(meaning)}</span></li>`;
  });
  return items.length > 0 ? `<ul class="key" aria-label="Key">${items.join('')}</ul>` : '';
}
