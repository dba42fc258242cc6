/** Grids in LaTeX. */

import { gridsAmong, type TableRows } from './grid.late.ts';

/** Takes the `sudoku` package's `|5|3| |.` rows, a `tabular`, an `array` or a matrix, or `\setrow` lines. */
export function gridsInLatex(text: string): string[] {
  const environments = text
    .replace(/(?<!\\)%.*/g, '')
    .split(/\\begin\b/)
    .slice(1);
  return gridsAmong(environments.map((environment) => latexRows(environment.split(/\\end\b/)[0])));
}

/** The name of the environment and its arguments, such as `{tabular}{|*{9}{c|}}`. */
const OPENING = /^(?:\[[^\]]*\]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})+/;

/** Rules and colours, whose arguments are not content. */
const DECORATION =
  /\\(?:cline|cmidrule|Xhline|hhline|noalign|specialrule|rule|h?phantom|\w*color)(?:\[[^\]]*\])?(?:\{[^{}]*\})?/g;

const latexCellText = (cell: string): string => cell.replace(/\\(?:[a-z]+|[ ,;])|[{}$~\s]/gi, '');

function latexRows(environment: string): TableRows {
  const body = environment.replace(OPENING, '').replace(DECORATION, '');
  if (body.includes('\\setrow')) return rowsSetIn(body);
  const isSudoku = !body.includes('&');
  const rows = body.split(isSudoku ? /\|\s*\./ : /\\\\(?:\[[^\]]*\])?|\\cr\b/);
  return rows
    .map((row) => (isSudoku ? row.split('|').slice(1) : row.split('&')).map(latexCellText))
    .filter((row) => row.length > 1);
}

/** The logicpuzzle package numbers its rows from the bottom: `\setrow{9}{5,3,{},...}`. */
function rowsSetIn(body: string): TableRows {
  const rows = [...body.matchAll(/\\setrow\{(\d+)\}\{(.*)\}/g)].sort((a, b) => Number(b[1]) - Number(a[1]));
  return rows.map(([, , cells]) => cells.split(',').map(latexCellText));
}
