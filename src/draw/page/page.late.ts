/** One web page that steps through the solves of any game, and needs no other file. */

import { escaped } from '../svg.ts';
import { SCRIPT } from './script.ts';
import { STYLE } from './style.ts';

export const pageStart = (game: string): string => `<!doctype html>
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
