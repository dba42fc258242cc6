/** One column, with the board on top: a phone, or any window that is taller than it is wide. */
export const UPRIGHT = '@media screen and (orientation: portrait)';

/**
 * The page's style sheet. While it steps, the page fills the window, and only the words scroll. Without its script, and
 * on paper, it is a list of all the steps.
 */
export const PAGE_STYLE: string = `
:root {
  color-scheme: light dark;
  --page: #f4f2ed; --card: #fff; --ink: #1d2126; --quiet: #5d646d; --rule: #dcd8cf;
  --accent: #154a9c; --accent-wash: #e6edf9; --placed: #17683a; --removed: #b3261e;
  font: 17px/1.5 system-ui, sans-serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #16181c; --card: #21252b; --ink: #e8e6e1; --quiet: #a3a9b1; --rule: #383d45;
    --accent: #8fb6f5; --accent-wash: #26344d; --placed: #7fd6a0; --removed: #f59b93;
  }
}
@media screen and (min-width: 1500px) and (min-height: 800px) { :root { font-size: min(1.2vw, 2.2vh); } }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0 auto; padding: 0 1rem; max-width: 84rem; background: var(--page); color: var(--ink); }
header { padding: .6rem 0; display: flex; flex-wrap: wrap; align-items: center; gap: .3rem .8rem; }
h1 { margin: 0 auto 0 0; font-size: 1.15rem; }
h2 { margin: 1.4rem 0 .7rem; }
h3 { margin: 0 0 .6rem; font-size: 1.45rem; line-height: 1.2; }
p { margin: 0 0 .7rem; }
a { color: var(--accent); }
button, select { font: inherit; color: inherit; cursor: pointer; touch-action: manipulation; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }

#controls { display: contents; font-size: .88rem; white-space: nowrap; }
.row { display: flex; align-items: center; gap: .5rem; }
#controls button, select {
  height: 2.2rem; padding: 0 .8rem; border: 1px solid var(--rule); border-radius: 8px; background: var(--card);
}
#controls #next, #controls [aria-pressed=true] { border-color: var(--accent); background: var(--accent); color: var(--card); }
#controls button[aria-disabled=true] { opacity: .4; cursor: default; }
#menu { width: 12rem; }
#slider { width: 12rem; }
#menu, #zoom { display: none; }
input { accent-color: var(--accent); }

.step {
  display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); gap: 1rem;
  margin-bottom: 1rem; padding: .6rem; border: 1px solid var(--rule); border-radius: 14px; background: var(--card);
}
figure { margin: 0; touch-action: pan-y pinch-zoom; user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent; }
figure svg { display: block; width: 100%; height: auto; max-height: 80vh; }
.words { padding: .7rem .6rem 0 0; overflow-wrap: anywhere; }
.words:only-child { grid-area: 1 / 1 / -1 / -1; }
.number, .keys { color: var(--quiet); font-size: .82rem; }
.number { margin-bottom: 2px; }
.keys { margin: .4rem 0; }
.link { margin: 0 0 .35rem; padding-left: .7rem; border-left: 2px solid var(--rule); font-size: .88rem; }
.link + p:not(.link) { margin-top: .7rem; }
.conclusion { position: sticky; bottom: -1px; padding: .4rem 0; border-top: 1px solid var(--rule); background: var(--card); }
.conclusion p { margin: 0; }
.placed { color: var(--placed); font-weight: 600; }
.removed { color: var(--removed); font-weight: 600; }
pre { overflow-x: auto; font-size: .82rem; white-space: pre-wrap; }
td:first-child { padding-right: .7rem; text-align: right; font-variant-numeric: tabular-nums; }

.key { margin: 0 0 .7rem; padding: 0; color: var(--quiet); font-size: .82rem; }
.key li { display: flex; align-items: baseline; gap: 2px; }
.key span { margin-left: .4em; }
.key i { flex: none; width: 1.1em; height: 1.1em; translate: 0 .2em; background: currentColor; print-color-adjust: exact; }
.key .square { box-shadow: inset 0 0 0 1px #0003; }
.key .disc, .key .struck, .key .ring { border-radius: 50%; }
.key .struck { background: linear-gradient(135deg, currentColor 45%, #b3261e 0 55%, currentColor 0); }
.key .ring { background: #fff; border: 2px solid; }
.key .line, .key .dashes { height: 0; translate: 0 -.25em; background: none; border-top: 2px solid; }
.key .dashes { border-top-style: dashed; }
.key .band { height: .45em; translate: 0 -.1em; }

nav { overflow-y: auto; position: relative; }
nav button {
  display: block; width: 100%; padding: 3px 10px; border: 0; border-radius: 6px; background: none;
  font-size: .82rem; font-weight: 600; text-align: left;
}
nav button.minor { color: var(--quiet); font-weight: 400; }
nav button:hover { background: var(--card); }
nav button[aria-current=step] { background: var(--accent-wash); color: var(--accent); }

/* Laying out every step, only for the script to hide them, would take seconds. */
@media screen and (scripting: enabled) { body:not(.stepping) main { display: none; } }
@media screen {
  .stepping { height: 100dvh; min-height: 18rem; display: grid; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr); }
  .stepping main { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) 12.5rem; gap: 1rem; }
  .stepping h2, .stepping .puzzle:not(.current), .stepping .step:not(.current) { display: none; }
  .stepping .puzzle, .stepping .step, .stepping figure svg { height: 100%; max-height: none; margin: 0; }
  .stepping .step { grid-template: minmax(0, 1fr) / min(100dvh - 7rem, 58%) minmax(0, 1fr); }
  .stepping .words { overflow-y: auto; overscroll-behavior: contain; }
  .zoomed figure { overflow: auto; touch-action: auto; }
  .zoomed figure svg { width: 180%; height: auto; }
}
@media screen and (max-width: 1000px) {
  .stepping main { grid-template-columns: minmax(0, 1fr); }
  nav, .stepping h1 { display: none; }
  #menu, #zoom { display: block; }
  .row, #menu, #slider { flex: 1 1 auto; min-width: 0; }
  #menu, #slider { width: 4rem; }
}
@media screen and (max-width: 680px), screen and (max-height: 480px) {
  :root { font-size: 15px; }
  body { padding: 0; }
  header { padding: .3rem .5rem; }
  h3 { margin-bottom: .3rem; font-size: 1.2rem; }
  #controls button, select { min-width: 44px; height: 40px; padding: 0 .6rem; }
  .wide { display: none; }
  .step { padding: 0; border-width: 1px 0 0; border-radius: 0; }
}
@media screen and (max-height: 480px) {
  .stepping .step { grid-template-columns: min(100dvh - 3.4rem, 58%) minmax(0, 1fr); }
  .keys { display: none; }
}
@media (hover: none) { .keys { display: none; } }
${UPRIGHT} {
  .row { min-width: 100%; }
  .step { grid-template-columns: minmax(0, 1fr); gap: 0; }
  .stepping .step { grid-template: min(100vw, 58dvh) minmax(0, 1fr) / minmax(0, 1fr); }
  .words { padding: .2rem .8rem 0; }
}
@media print {
  :root { font-size: 12px; }
  body { background: none; }
  #controls, nav, .keys { display: none; }
  .step { grid-template-columns: 1fr 1fr; break-inside: avoid; }
}
`;
