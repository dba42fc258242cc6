import { UPRIGHT } from '../page/style.ts';

/** What the page of a search adds to the style of the page of steps. A step's board and words join the panels in one grid. */
export const SEARCH_STYLE: string = `
.definitions { position: absolute; width: 0; height: 0; }
code, #algorithm { font-family: ui-monospace, 'DejaVu Sans Mono', Menlo, Consolas, monospace; }
code { font-size: .95em; }
mark { border-radius: 4px; background: var(--accent-wash); color: var(--accent); font-weight: 700; }
#algorithm { position: relative; margin: 0; padding: .5rem 0; list-style: none; font-size: .8rem; white-space: pre; overflow: auto; }
#algorithm li { padding: 0 .5rem; border-left: 3px solid transparent; color: var(--quiet); }
#algorithm [aria-current] { border-color: var(--accent); background: var(--accent-wash); color: var(--ink); font-weight: 700; }
.cause { margin: 0; padding: .1rem .4rem; border-left: 2px solid var(--rule); font-size: .88rem; line-height: 1.35; cursor: pointer; }
.cause.chosen { border-color: var(--accent); background: var(--accent-wash); }
.aside { display: none; }
#play { width: 4.2rem; }

.open { --line: var(--accent); --fill: var(--accent-wash); }
.pruned { --line: var(--removed); --fill: var(--card); --dashes: 3 2; }
.dead, .unfinished { --line: var(--quiet); --fill: var(--rule); }
.on-path { --line: var(--placed); --fill: var(--card); --weight: 2.5; }
.solved { --line: var(--placed); --fill: var(--placed); --weight: 2.5; --text: var(--card); }
#growth { display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); border-top: 1px solid var(--rule); }
#tree { overflow: hidden auto; cursor: pointer; }
#tree svg { display: block; font-size: .72rem; text-anchor: middle; dominant-baseline: central; }
#tree text { fill: var(--text, var(--ink)); }
#tree .level { fill: var(--quiet); text-anchor: start; }
#tree .edges { fill: none; stroke: var(--line); stroke-width: var(--weight, 1); opacity: .6; }
#tree .edges.pruned { opacity: .35; }
#tree .open { --weight: 2.5; }
#tree .dots { stroke: var(--line); stroke-linecap: round; }
#tree rect { fill: var(--fill); stroke: var(--line); stroke-width: var(--weight, 1.2); stroke-dasharray: var(--dashes); }
#tree .here { fill: #ffd84d; stroke: none; }
.legend { margin: 0; padding: .1rem 0; color: var(--quiet); font-size: .76rem; text-align: center; }
.legend i { display: inline-block; width: 1em; height: 1em; margin: 0 .3em -.15em .6em; border: 1.5px solid var(--line); border-radius: 50%; background: var(--fill); }
.legend .pruned { border-style: dashed; }
.legend .on-path { border-width: 2.5px; }

@media screen {
  body { max-width: none; }
  nav, #zoom { display: none; }
  #menu { display: block; }
  .stepping main { grid-template-columns: minmax(0, 1fr); }
  .stepping .puzzle {
    display: grid; gap: 0 .8rem; padding: .5rem; border: 1px solid var(--rule); border-radius: 14px; background: var(--card);
    grid-template:
      'board words algorithm' var(--words, minmax(0, 1.2fr))
      'board tree tree' minmax(0, 1fr) / min(100dvh - 7rem, var(--board, 46%)) minmax(0, 1fr) auto;
  }
  .puzzle:has(.chessboard) { --words: 11.5rem; --board: 40%; }
  .stepping .step { display: contents; }
  .stepping figure { grid-area: board; }
  .stepping .words { grid-area: words; padding-top: .3rem; }
  .stepping h3 { margin-bottom: .3rem; font-size: 1.25rem; }
  .stepping .words > p:not(.cause) { margin-bottom: .3rem; }
  #algorithm { grid-area: algorithm; }
  #growth { grid-area: tree; }
}
/* A projector of 1024 by 768 has no room for three columns. */
@media screen and (min-width: 1001px) and (max-width: 1250px) and (orientation: landscape) {
  h1 { display: none; }
  .stepping .puzzle {
    grid-template: 'board words' var(--words, 45%) 'board tree' minmax(0, 1fr) 'algorithm tree' 30% / 44% minmax(0, 1fr);
  }
  #algorithm { padding: 0; line-height: 1.35; }
}
/* Where there is little room, the algorithm is a window on its line at work. */
@media screen and (max-width: 1000px), screen and (orientation: portrait) {
  .stepping .puzzle {
    padding: 0; border-width: 1px 0 0; border-radius: 0;
    grid-template: 'board words' minmax(0, 1fr) 'board algorithm' 1.3rem 'board tree' minmax(0, 1fr) / 40% minmax(0, 1fr);
  }
  .stepping #algorithm { padding: 0; line-height: 1.3rem; overflow: hidden; }
  .stepping h3 { display: inline; font-size: 1.1rem; }
  .stepping .number { float: right; }
  #controls button, select { padding: 0 .4rem; }
}
/* The words take the room that they need, and the tree the rest. Words that still scroll fade out at the edge. */
${UPRIGHT} {
  .stepping .puzzle {
    grid-template:
      'board' min(100vw, var(--board-height, 45dvh)) 'algorithm' auto
      'words' minmax(6.4rem, max-content) 'tree' minmax(max(4.2rem, 40dvh - 15rem), 1fr) / minmax(0, 1fr);
  }
  .puzzle:has(.chessboard) { --board-height: 36dvh; }
  .stepping .words { padding-bottom: .5rem; line-height: 1.35; mask: linear-gradient(to top, transparent, #000 .7rem); }
  .stepping .key { margin: 0; }
  .stepping #algorithm { height: 1.3rem; }
}
@media screen and (orientation: portrait) and (min-height: 950px) {
  .stepping #algorithm { height: auto; }
}
@media print { #growth { display: none; } }
`;
