/** What the rules, bars and empty lines around the cells say about a grid. */

import { range } from '../../../runtime/range.ts';
import { HEAVY_BAR } from '../../../text/lookalikes.ts';
import type { Box } from '../../model/layout.ts';
import { bareWord } from '../cells.ts';
import { ROW_STYLES, type Row } from './row.ts';

/** A gap is the sum of these: one or more rules, and each empty line or comment. */
export const RULE = 1;
export const EMPTY_LINE = 2;

const NEIGHBOURS = 8;

/** Whether a blank line is as wide as a row near it, and made of what that row uses for blanks. */
function isRowWithoutClues(rows: readonly Row[], at: number): boolean {
  const near = rows
    .slice(Math.max(at - NEIGHBOURS, 0), at + NEIGHBOURS + 1)
    .filter(({ kind }) => kind === 'cells');
  for (let style = 0; style < ROW_STYLES; style++) {
    const cells = rows[at].cells(style);
    if (!cells || cells.length < 4 || new Set(cells).size > 1) continue;
    // The last field is left out, as it is empty in every row that ends with a delimiter.
    const usesBlank = (row: Row): boolean => row.cells(style)?.slice(0, -1).includes(cells[0]) ?? false;
    const isGroup = (row: Row): boolean =>
      [...(row.cells(style) ?? '')].some((cell) => bareWord(cell).length > 2);
    if (near.some((row) => row.width(style) === cells.length && usesBlank(row) && !isGroup(row))) return true;
  }
  return false;
}

/** Whether a line parts the bands of a lone 9x9 grid, in which dashes stand for blanks and for rules alike. */
function partsBands(lines: readonly Row[], at: number): boolean {
  const letterAt = (index: number): string => {
    const { kind, gap } = lines[index] ?? { kind: 'prose', gap: 0 };
    return (gap > 0 ? ' ' : '') + (kind === 'cells' ? 'c' : kind === 'blank' ? '-' : ' ');
  };
  const around = range(17).map((offset) => letterAt(at - 8 + offset));
  return lines[at].text.includes('-') && /[ -]ccc-ccc-ccc[ -]/.test(around.join(''));
}

/** Lines of a grid, each with what parts it from the one before: 0 for nothing, equal numbers for equal gaps. */
export interface RowStack {
  readonly rows: readonly Row[];
  readonly gaps: readonly number[];
}

/** Turns into gaps the blank lines that are not rows. */
export function stackOf(lines: readonly Row[]): RowStack {
  const rows: Row[] = [];
  const gaps: number[] = [];
  let gap = 0;
  for (const [at, row] of lines.entries()) {
    gap = joinGaps(gap, row.gap);
    if (row.kind === 'blank' && (!isRowWithoutClues(lines, at) || partsBands(lines, at))) {
      gap = joinGaps(gap, /[-_*|]/.test(row.text) ? RULE : EMPTY_LINE);
      continue;
    }
    rows.push(row);
    gaps.push(gap);
    gap = 0;
  }
  return { rows, gaps };
}

export const joinGaps = (a: number, b: number): number => a + b - (a & b & RULE);

/**
 * The height of the bands into which gaps part a grid, which is its whole height if all gaps are alike.
 * Returns `undefined` if they follow no pattern. `gaps[0]` lies above the grid.
 */
export function bandHeight(gaps: readonly number[]): number | undefined {
  const differing = gaps.findIndex((gap, row) => row > 0 && gap !== gaps[1]);
  const isMarkdown = gaps.every((gap, row) => row === 0 || gap === (row === 1 ? RULE : 0));
  if (differing < 0 || isMarkdown) return gaps.length;
  const isRegular = gaps.every(
    (gap, row) => row === 0 || gap === gaps[row % differing === 0 ? differing : 1],
  );
  return isRegular && gaps.length % differing === 0 && gaps[differing] > gaps[1] ? differing : undefined;
}

/** Into how many stacks of boxes the bars part each row, if they agree. Heavy bars outrank light ones. */
function stackCount(texts: readonly string[]): number | undefined {
  const bar = [HEAVY_BAR, '||', '|'].find((candidate) => texts[0].trim().slice(1, -1).includes(candidate));
  if (!bar) return undefined;
  const counts = texts.map(
    (text) =>
      text
        .trim()
        .replace(/^[|‖]+|(?<![|‖])[|‖]+$/g, '')
        .split(bar).length,
  );
  return counts.every((count) => count === counts[0]) ? counts[0] : undefined;
}

/** The shape of the boxes, where the bars or the gaps show one and do not contradict each other. */
export function drawnBox(grid: readonly Row[], gaps: readonly number[], style: number): Box | undefined {
  const size = grid.length;
  const texts = grid.map((row) => row.label(style)?.rest ?? '');
  const heights = [stackCount(texts), bandHeight(gaps)].filter(
    (height): height is number => height !== undefined && height > 1 && height < size,
  );
  const [rows] = heights;
  if (rows === undefined || size % rows !== 0 || heights.some((height) => height !== rows)) return undefined;
  return { rows, columns: size / rows };
}
