/** What a stretch of consecutive rows might be, and how unlikely that is. */

import { Fault } from '../../../runtime/errors.ts';
import { type Box, defaultBox, MAX_SIZE, MIN_SIZE } from '../../model/layout.ts';
import { digitBit, type Grid } from '../../model/puzzle.ts';
import { type ParsedCells, readCells } from '../cells.ts';
import { declaredSize, lacksBoxes, type PuzzleSettings } from '../settings.ts';
import { bandHeight, drawnBox, EMPTY_LINE, type RowStack } from './frame.ts';
import { isLabelled, LEFT_LABELLED, ROW_STYLES, type Row, sheetStylesLike } from './row.ts';

/**
 * Only the order of the sums matters. An empty line within a grid is likelier than two broken grids
 * (`strayGap + clash < 2 * broken`), unless the next grid then starts without a gap and clues clash as well.
 * Taking rows without clues for gaps is not worth a broken grid (`2 * startWithoutGap < broken`).
 */
export const COSTS = {
  /** A line taken for a 4x4 puzzle, where it could be a row of a 16x16 one. All 16 together only break a tie. */
  smallPuzzle: 1 / 64,
  /** A line of dashes or empty fields taken for a row, where it could be a gap. It too only breaks a tie. */
  blankRow: 1 / 16,
  /** A line of text or a number that is passed over. A grid that costs less than this has no flaw. */
  heading: 2,
  /** For each row of a broken grid that has too few or too many cells. */
  wrongWidth: 4,
  /** A grid that touches the one above it. */
  startWithoutGap: 5.5,
  /** A grid with a bad cell, or a digit twice in a column or box, as rows of two puzzles nearly always have. */
  clash: 8,
  /** Rows that make no grid. */
  broken: 12,
  /** A gap within a grid that parts no bands. */
  strayGap: 14,
};

interface Span {
  readonly start: number;
  readonly end: number;
  readonly cost: number;
}

export interface GridSegment extends Span {
  readonly kind: 'grid';
  readonly digits: ParsedCells | Fault;
  readonly box?: Box;
}

/** A grid of `size` with the wrong number of rows, or with rows of the wrong width when read in `style`. */
export interface BrokenSegment extends Span {
  readonly kind: 'broken';
  readonly size: number;
  readonly style: number;
}

/** An `unfinished` segment is the start of a grid whose other rows have not been read yet. */
export type Segment =
  GridSegment | BrokenSegment | (Span & { readonly kind: 'heading' | 'small' | 'unfinished' });

const isSize = (size: number): boolean => size >= MIN_SIZE && size <= MAX_SIZE;

const ORDINAL_OF_I = Number.parseInt('I', 36);

/** Labels count up or down by one, and may leave out the letter I. */
function labelsFollow(above: Row | undefined, below: Row | undefined, style: number): boolean {
  const [first, second] = [above, below].map((row) => row?.label(style)?.ordinal ?? Number.NaN);
  return Math.abs(second - first) === 1 || (first === ORDINAL_OF_I - 1 && second === ORDINAL_OF_I + 1);
}

const areLabelled = (rows: readonly Row[], style: number): boolean =>
  rows.every((row, at) => at === 0 || labelsFollow(rows[at - 1], row, style)) &&
  new Set(rows.map((row) => row.label(style)?.ordinal)).size === rows.length;

const haveWidth = (rows: readonly Row[], style: number, width: number): boolean =>
  rows.every((row) => row.width(style) === width);

function makeGrid(rows: readonly Row[], style: number): boolean {
  if (!haveWidth(rows, style, rows.length)) return false;
  if (rows.every(({ kind }) => kind === 'blank')) return false;
  if (isLabelled(style)) return areLabelled(rows, style);
  // Labels beside an empty last column would pass for a first column, and a delimiter at the end of each row.
  const hasLabels = areLabelled(rows, LEFT_LABELLED) && haveWidth(rows, LEFT_LABELLED, rows.length);
  if (hasLabels && sheetStylesLike(style).includes(style)) return false;
  // Labels above and beside a grid would pass for a grid that is one larger.
  return !(rows[0].kind === 'either' && areLabelled(rows.slice(1), LEFT_LABELLED));
}

/** The likeliest whole grid that starts at a row, for each size that fits. */
export function* gridsAt(stack: RowStack, start: number, settings: PuzzleSettings): Generator<GridSegment> {
  if (isEmptyHead(stack, start)) return;
  const sizes: number[] = [];
  for (let style = 0; style < ROW_STYLES; style++) {
    if (isLabelled(style) && !labelsFollow(stack.rows[start], stack.rows[start + 1], style)) continue;
    const size = stack.rows[start].width(style);
    if (!isSize(size) || sizes.includes(size) || start + size > stack.rows.length) continue;
    const rows = stack.rows.slice(start, start + size);
    if (!makeGrid(rows, style) || labelsColumns(stack, start, size) || isMiscounted(rows, style, settings))
      continue;
    const segment = gridSegment(rows, stack.gaps.slice(start, start + size), style, start, settings);
    // Words that could all be headings are a grid only if they make sense as one.
    if (segment.digits instanceof Fault && !rows.some(({ kind }) => kind === 'cells')) continue;
    sizes.push(size);
    yield segment;
  }
}

function gridSegment(
  rows: Row[],
  gaps: number[],
  style: number,
  start: number,
  settings: PuzzleSettings,
): GridSegment {
  const size = rows.length;
  const readings = rows.map((row) => row.cells(style) ?? '');
  const digits = readCells(
    typeof readings[0] === 'string' ? readings.join('') : ([] as string[]).concat(...readings),
    settings,
  );
  // A 9x9 grid has only one shape of box.
  const box = size === 9 ? undefined : drawnBox(rows, gaps, style);
  const shape = [settings.box, box, defaultBox(size)].find((it) => it && it.rows * it.columns === size);
  const isSound =
    !(digits instanceof Fault) &&
    (lacksBoxes(settings)
      ? !hasRepeats(digits.clues, size)
      : shape && !hasRepeats(digits.clues, size, shape));
  const blankRows = rows.filter(({ kind }) => kind === 'blank').length;
  const cost =
    blankRows * COSTS.blankRow + (isSound ? 0 : COSTS.clash) + (bandHeight(gaps) ? 0 : COSTS.strayGap);
  return { kind: 'grid', start, end: start + size, cost, digits, box };
}

/** Whether a row is the empty header of a Markdown table, which starts no grid. */
const isEmptyHead = ({ rows, gaps }: RowStack, at: number): boolean =>
  rows[at].kind === 'blank' && gaps[at + 1] > gaps[at + 2];

/** Whether a row is column labels above a full height of rows, the last of which is without clues. */
const labelsColumns = ({ rows, gaps }: RowStack, start: number, size: number): boolean =>
  rows[start].kind === 'either' && rows[start + size]?.kind === 'blank' && gaps[start + size] === 0;

/**
 * Where blanks leave no mark, a margin looks like a row or a column without clues, and so a grid of the usual size
 * can pass for one that is a little smaller or larger. Only a value that the usual size lacks shows that it is.
 */
function isMiscounted(rows: readonly Row[], style: number, settings: PuzzleSettings): boolean {
  const size = rows.length;
  const usual = declaredSize(settings) ?? Math.round(Math.sqrt(size)) ** 2;
  if (size === usual || Math.abs(size - usual) > 2) return false;
  const cells = rows.flatMap((row) => [...(row.cells(style) ?? '')]);
  if (cells.some((cell) => Number.parseInt(cell, /\d/.test(cell) ? 10 : 36) > usual)) return false;
  if (!cells.includes('')) return size > usual && rows.some(({ kind }) => kind === 'blank');
  return size > usual || sheetStylesLike(style).some((other) => haveWidth(rows, other, usual));
}

/** Rows of different puzzles, taken for one, nearly always repeat a digit in a column or a box. */
function hasRepeats(clues: Grid, size: number, box: Box = { rows: 1, columns: size }): boolean {
  const inColumn = new Int32Array(size);
  const inBox = new Int32Array(size);
  for (let cell = 0; cell < clues.length; cell++) {
    if (clues[cell] === 0) continue;
    const bit = digitBit(clues[cell]);
    const column = cell % size;
    const block = Math.floor(cell / size / box.rows) * box.rows + Math.floor(column / box.columns);
    if ((inColumn[column] | inBox[block]) & bit) return true;
    inColumn[column] |= bit;
    inBox[block] |= bit;
  }
  return false;
}

/** The likeliest broken grid that starts at a row, for each length. */
export function brokenGridsAt(stack: RowStack, start: number): BrokenSegment[] {
  if (isEmptyHead(stack, start)) return [];
  const { rows } = stack;
  const byLength: BrokenSegment[] = [];
  // Any row can be a broken grid by itself, so there is always a segmentation, but longer ones are preferred.
  if (rows[start].kind === 'cells') {
    byLength[1] = { kind: 'broken', start, end: start + 1, cost: COSTS.broken + 1, size: 9, style: 0 };
  }
  // Of three rows, at least one has the true width, even if the first two are damaged.
  const sample = rows.slice(start, start + 3);
  for (let style = 0; style < ROW_STYLES; style++) {
    if (isLabelled(style) && !sample.some((row, at) => labelsFollow(row, sample[at + 1], style))) continue;
    for (const size of new Set(sample.map((row) => row.width(style)).filter(isSize))) {
      for (const segment of brokenGrids(stack, start, style, size)) {
        const length = segment.end - start;
        if (segment.cost < (byLength[length]?.cost ?? Number.POSITIVE_INFINITY)) byLength[length] = segment;
      }
    }
  }
  return byLength.filter(() => true);
}

/** Grids that lack rows, have one too many, or have rows of the wrong width. */
function* brokenGrids(
  { rows, gaps }: RowStack,
  start: number,
  style: number,
  size: number,
): Generator<BrokenSegment> {
  const tallestBand = Math.floor(Math.sqrt(size)) + 1;
  let misfits = 0;
  let hasCells = false;
  let hasTitle = false;
  let hasEmptyLine = false;
  let paragraph = 0;
  let longestParagraph = 0;
  for (let length = 1; length <= size + 1 && start + length <= rows.length; length++) {
    const row = rows[start + length - 1];
    const gap = length === 1 ? 0 : gaps[start + length - 1];
    const fits = row.width(style) === size;
    if (!fits) misfits++;
    hasCells ||= row.kind === 'cells';
    hasTitle ||= !fits && row.kind !== 'cells';
    hasEmptyLine ||= gap >= EMPTY_LINE;
    paragraph = gap === 0 ? paragraph + 1 : 1;
    longestParagraph = Math.max(longestParagraph, paragraph);
    // A title counts as a ruined row only where it leaves the grid with its full height.
    if (!hasCells || (length === size ? misfits === 0 : hasTitle)) continue;
    // A bad row beyond the full height is more likely not this grid's, and the full height is a sign that they are.
    const damage = misfits * COSTS.wrongWidth * (length > size ? 2 : 1) - (length === size ? 1 : 0);
    // A row that stands apart below a full height of rows is rather all that is left of the next grid.
    const isApart = length > size && gap > gaps[start + size - 1];
    const stray = isApart || (hasEmptyLine && longestParagraph > tallestBand) ? COSTS.strayGap : 0;
    yield { kind: 'broken', start, end: start + length, cost: COSTS.broken + damage + stray, size, style };
  }
}
