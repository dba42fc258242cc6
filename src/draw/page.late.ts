/** One web page that steps through the solves of any game, and needs no other file. */

import { escaped } from './svg.ts';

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

/** The page's style sheet. Without its script, and on paper, the page is a list of all the steps. */
const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f4f2ed; --card: #fff; --ink: #1d2126; --quiet: #5d646d; --rule: #dcd8cf;
  --accent: #154a9c; --accent-wash: #e6edf9; --placed: #17683a; --removed: #b3261e;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #16181c; --card: #21252b; --ink: #e8e6e1; --quiet: #a3a9b1; --rule: #383d45;
    --accent: #8fb6f5; --accent-wash: #26344d; --placed: #7fd6a0; --removed: #f59b93;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  margin: 0 auto; padding: 0 20px 20px; max-width: 1360px;
  background: var(--page); color: var(--ink); font: 17px/1.5 system-ui, sans-serif;
}
header {
  position: sticky; top: 0; z-index: 1; padding: 14px 0; background: var(--page);
  display: flex; flex-wrap: wrap; align-items: center; gap: 8px 14px;
}
h1 { margin: 0 auto 0 0; font-size: 20px; }
h2 { margin: 24px 0 12px; }
h3 { margin: 0 0 12px; font-size: 25px; line-height: 1.2; }
p { margin: 0 0 12px; }
button, select { font: inherit; color: inherit; cursor: pointer; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }

#controls { display: contents; font-size: 15px; }
#controls button, select {
  padding: 6px 14px; border: 1px solid var(--rule); border-radius: 8px; background: var(--card);
}
#controls #next { border-color: var(--accent); background: var(--accent); color: var(--card); }
#controls button[aria-disabled=true] { opacity: .4; cursor: default; }
#slider { flex: 0 1 240px; }
input { accent-color: var(--accent); }

.step {
  display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); gap: 20px; align-items: start;
  margin-bottom: 16px; padding: 14px; border: 1px solid var(--rule); border-radius: 14px; background: var(--card);
}
figure { margin: 0; }
figure svg { display: block; width: 100%; height: auto; max-height: calc(100vh - 160px); min-height: 260px; }
.words { padding: 14px 10px 0 0; overflow-wrap: anywhere; }
.number, .keys { color: var(--quiet); font-size: 14px; }
.number { margin-bottom: 2px; }
.link { margin: 0 0 6px; padding-left: 12px; border-left: 2px solid var(--rule); font-size: 15px; }
.link + p:not(.link) { margin-top: 12px; }
.placed { color: var(--placed); font-weight: 600; }
.removed { color: var(--removed); font-weight: 600; }
pre { overflow-x: auto; font-size: 14px; white-space: pre-wrap; }
td:first-child { padding-right: 12px; text-align: right; font-variant-numeric: tabular-nums; }

nav { max-height: calc(100vh - 130px); overflow-y: auto; position: relative; }
nav button {
  display: block; width: 100%; padding: 3px 10px; border: 0; border-radius: 6px; background: none;
  font-size: 14px; font-weight: 600; text-align: left;
}
nav button.single { color: var(--quiet); font-weight: 400; }
nav button:hover { background: var(--card); }
nav button[aria-current=step] { background: var(--accent-wash); color: var(--accent); }

@media screen {
  .stepping main { display: grid; grid-template-columns: minmax(0, 1fr) 210px; gap: 16px; align-items: start; }
  .stepping h2, .stepping .puzzle:not(.current), .stepping .step:not(.current) { display: none; }
  .stepping .words { max-height: calc(100vh - 160px); overflow-y: auto; }
}
@media screen and (max-width: 1000px) {
  .stepping main { display: block; }
  nav { display: none; }
}
@media screen and (max-width: 680px) {
  body { padding: 0 10px 10px; }
  h1 { display: none; }
  #slider { flex: 1 1 80px; min-width: 0; }
  .step { grid-template-columns: minmax(0, 1fr); gap: 0; padding: 6px; }
  .stepping .words { max-height: none; padding: 6px 10px; }
}
@media print {
  body { background: none; font-size: 12px; }
  header { position: static; }
  #controls, nav, .keys { display: none; }
  .step { grid-template-columns: 1fr 1fr; break-inside: avoid; }
  h3 { font-size: 16px; }
}
`;

/**
 * The page's script, which shows one step at a time. It finds all that it needs in the page, so nothing of the
 * puzzle is ever written into code. The URL's fragment holds the place, as `#2-15` for step 15 of puzzle 2.
 */
const SCRIPT = `
const byId = (id) => document.getElementById(id);
const puzzles = [...document.querySelectorAll('.puzzle')];
const stepsOf = (puzzle) => [...puzzles[puzzle].querySelectorAll('.step')];
const within = (index, list) => Math.max(0, Math.min(index, list.length - 1));
let place = { puzzle: -1, step: 0 };

function listSteps(steps) {
  const buttons = steps.map((step, at) => {
    const button = document.createElement('button');
    button.textContent = step.dataset.name;
    button.classList.toggle('single', step.classList.contains('single'));
    button.onclick = () => show(place.puzzle, at);
    return button;
  });
  byId('steps').replaceChildren(...buttons);
}

function show(wantedPuzzle, wantedStep) {
  const puzzle = within(wantedPuzzle, puzzles);
  const steps = stepsOf(puzzle);
  const step = within(wantedStep, steps);
  if (puzzle !== place.puzzle) listSteps(steps);
  place = { puzzle, step };

  for (const element of document.querySelectorAll('.current')) element.classList.remove('current');
  for (const element of [puzzles[puzzle], steps[step]]) element.classList.add('current');
  const list = byId('steps');
  [...list.children].forEach((button, at) => button.setAttribute('aria-current', at === step && 'step'));
  list.scrollTop = list.children[step].offsetTop - list.clientHeight / 2;
  Object.assign(byId('slider'), { max: steps.length - 1, value: step });
  byId('puzzles').selectedIndex = puzzle;
  byId('back').ariaDisabled = puzzle === 0 && step === 0;
  byId('next').ariaDisabled = puzzle === puzzles.length - 1 && step === steps.length - 1;
  history.replaceState(null, '', '#' + (puzzle + 1) + '-' + step);
}

/** Goes one step back or on, and past either end to the puzzle there. */
function move(direction) {
  const steps = stepsOf(place.puzzle);
  let step = place.step + direction;
  while (byId('skip').checked && steps[step]?.classList.contains('single')) step += direction;
  if (steps[step]) show(place.puzzle, step);
  else if (puzzles[place.puzzle + direction]) show(place.puzzle + direction, direction > 0 ? 0 : Infinity);
}

function showAddress() {
  const [, puzzle = 1, step = 0] = /^#(\\d+)-(\\d+)$/.exec(location.hash) ?? [];
  show(puzzle - 1, Number(step));
}

const KEYS = {
  ArrowRight: () => move(1),
  ArrowLeft: () => move(-1),
  ' ': () => move(1),
  Home: () => show(place.puzzle, 0),
  End: () => show(place.puzzle, Infinity),
  n: () => puzzles[place.puzzle + 1] && show(place.puzzle + 1, 0),
  p: () => puzzles[place.puzzle - 1] && show(place.puzzle - 1, 0),
  s: () => byId('skip').click(),
};

addEventListener('keydown', (event) => {
  const pressesControl = event.key === ' ' && event.target.matches('button, input, select');
  if (!KEYS[event.key] || pressesControl || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
});
addEventListener('hashchange', showAddress);
byId('back').onclick = () => move(-1);
byId('next').onclick = () => move(1);
for (const figure of document.querySelectorAll('figure')) figure.onclick = () => move(1);
byId('slider').oninput = ({ target }) => show(place.puzzle, Number(target.value));
byId('puzzles').onchange = ({ target }) => show(target.selectedIndex, 0);
for (const puzzle of puzzles) byId('puzzles').add(new Option(puzzle.querySelector('h2').textContent));

for (const element of document.querySelectorAll('[hidden]')) element.hidden = false;
for (const element of document.querySelectorAll('.several')) element.hidden = puzzles.length < 2;
document.body.classList.add('stepping');
showAddress();
`;
