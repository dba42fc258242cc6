/** The page's style sheet. Without its script, and on paper, the page is a list of all the steps. */
export const STYLE = `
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
