import { Fault } from '../../../runtime/errors.ts';
import { listRowsIn, withoutComment } from '../../../text/list-rows.ts';
import { HEAVY_BAR } from '../../../text/lookalikes.ts';
import { counted, quote } from '../../../text/wording.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { buildPuzzle } from '../build-puzzle.ts';
import { wrongCellCount } from '../cells.ts';
import { HeadedContext } from '../headed-context.ts';
import { type Header, readRemark } from '../headers.ts';
import { findSmallPuzzle, fragmentIn, isRegionMap, readLinePuzzle } from '../line.ts';
import { doubtIn } from '../rule-names.ts';
import { declaredSize, lacksBoxes, type PuzzleSettings } from '../settings.ts';
import { charactersOf } from '../spacing.ts';
import { bareRow, withoutAnnotations } from './bare-row.ts';
import { Column } from './column.ts';
import { EMPTY_LINE, joinGaps, type RowStack, RULE, stackOf } from './frame.ts';
import { kindOfLine, Row, type RowKind } from './row.ts';
import { areSamuraiRows, SAMURAI, SAMURAI_SIZE } from './samurai.ts';
import { type BrokenSegment, COSTS, type GridSegment, type Segment } from './segment.ts';
import { type Segmentation, segmentRows } from './segmentation.ts';

/** This many lines are held at most. All but the last `LOOK_AHEAD` of them are then decided. */
const WINDOW = 600;
const LOOK_AHEAD = 100;

const DISPUTED = new Fault(
  'cannot tell where this grid starts and ends, as a row near it is missing or extra',
);

const MAP_ALONE = 'this grid is a map of regions; put it on one line above its puzzle, after "# regions:"';

/** Takes the lines that are not puzzles in themselves, and makes grids of them. */
export class GridReader {
  private held: Row[] = [];
  private gap = 0;
  private column: Column | undefined;
  /** Of the last heading that was a number. */
  private lastNumber = 0;

  constructor(private readonly context: HeadedContext) {}

  get isEmpty(): boolean {
    return this.held.length === 0 && !this.column;
  }

  get isInColumn(): boolean {
    return this.column !== undefined;
  }

  addEmptyLine(): void {
    this.endColumn();
    this.gap += EMPTY_LINE;
  }

  add(line: number, whole: string): void {
    const text = bareRow(whole);
    if (Column.takes(text)) {
      this.column ??= new Column(line);
      this.column.add(text);
    } else {
      this.endColumn();
      const comment = whole === text ? '' : whole.slice(withoutComment(whole).length);
      const remark = comment ? readRemark(comment, line) : undefined;
      if (!remark && /[a-z]/i.test(whole)) this.context.doubt(line, doubtIn(whole));
      this.addRow(line, text, remark);
    }
  }

  private addRow(line: number, text: string, remark?: Header): void {
    const kind = this.kindOf(text);
    if (kind === 'rule') {
      this.gap = joinGaps(this.gap, RULE);
      return;
    }
    const small = kind === 'blank' ? undefined : findSmallPuzzle(text, this.context.settings);
    const row = new Row(line, text, this.gap, small ? 'cells' : kind, small, remark);
    this.gap = 0;
    if (small && this.cannotBeRow(small)) {
      this.flush();
      this.addAlone(row);
    } else {
      this.held.push(row);
      if (row.kind === 'cells' && text.length >= 18) this.refuseSamurai();
      if (this.held.length >= WINDOW) this.advance();
    }
  }

  /** Its rows would otherwise pass for a 21x21 grid, or for several broken ones. */
  private refuseSamurai(): void {
    const { held, context } = this;
    if (held.length < SAMURAI_SIZE || context.settings.size !== undefined) return;
    const { length } = charactersOf(held[held.length - 1].text);
    if (length !== 18 && length !== SAMURAI_SIZE) return;
    const rows = held.filter(({ kind }) => kind === 'cells').slice(-SAMURAI_SIZE);
    if (!areSamuraiRows(rows.map(({ text }) => charactersOf(text)))) return;
    this.held = held.slice(0, held.indexOf(rows[0]));
    this.flush();
    this.addGrid(rows, new Fault(SAMURAI));
  }

  private endColumn(): void {
    const { column } = this;
    if (!column) return;
    this.column = undefined;
    if (column.isPuzzle) {
      this.flush();
      column.addTo(this.context);
    } else {
      for (const [at, text] of column.cells.entries()) this.addRow(column.line + at, text);
    }
  }

  private kindOf(text: string): RowKind {
    const { isAtStart, settings } = this.context;
    const number = Number(text);
    const isAtTop = isAtStart && this.held.every((row) => row.kind !== 'cells' && /\p{L}/u.test(row.text));
    const kind = kindOfLine(text, isAtTop || number === this.lastNumber + 1);
    if (kind === 'either' && Number.isInteger(number)) this.lastNumber = number;
    // Between the rows of a board with walls, a line may hold nothing but upright walls.
    return kind === 'blank' && (lacksBoxes(settings) || settings.cages) && text.includes(HEAVY_BAR)
      ? 'rule'
      : kind;
  }

  /** No row repeats a digit, so a line that does is a small puzzle, unless it lies in the midst of a grid. */
  private cannotBeRow(cells: string): boolean {
    // Regions leave no doubt of the size, and hold for this puzzle alone.
    const isSmall = this.context.settings.regions !== undefined || /([1-5a-e]).*\1/i.test(cells);
    return isSmall && this.held.every((row) => row.smallPuzzle || row.kind !== 'cells');
  }

  /** Ends the source. A number that is all there is cannot be a heading. */
  end(): void {
    this.endColumn();
    const { held, context } = this;
    const lone =
      context.isAtStart && held.length === 1 && /^\d{4,}$/.test(held[0].text) ? held.pop() : undefined;
    if (lone) this.addAlone(lone);
    this.flush();
  }

  /** Ends the grid in progress. `beforeLine` says that a one-line puzzle comes next. */
  flush(beforeLine = false): void {
    this.endColumn();
    if (this.isEmpty) return;
    const stack = stackOf(this.held);
    const result = segmentRows(stack, this.context.settings, false);
    this.held = [];
    for (const segment of result.segments) this.release(stack, result, segment, beforeLine);
  }

  /** Releases what is held if it ends in a whole puzzle, whose writer may be waiting for the answer. */
  idle(): void {
    const stack = stackOf(this.held);
    const result = segmentRows(stack, this.context.settings, false);
    const last = result.segments.findLast(({ kind }) => kind !== 'heading');
    if (!last || result.disputed.has(last) || !this.isComplete(stack, last)) return;
    this.releaseUpTo(last.end, stack, result);
  }

  private isComplete({ rows, gaps }: RowStack, segment: Segment): boolean {
    const height = segment.end - segment.start;
    // Among one-line puzzles, a short line is a damaged one, unless it may be the top of a 9x9 grid.
    if (segment.kind === 'broken')
      return height === 1 && this.context.lineSize !== undefined && segment.size !== 9;
    if (segment.kind !== 'grid') return true;
    // What looks like its first row may be the head of a table that still lacks its last.
    const { kind } = rows[segment.start];
    if (kind !== 'cells' && (gaps[segment.start + 1] > 0 || segment.cost >= COSTS.clash)) return false;
    // Column labels need not clash with a sparse grid, so only what follows can show them to be clues.
    const firstBlank = segment.digits instanceof Fault ? -1 : segment.digits.clues.indexOf(0);
    const mayHaveLabels = kind === 'either' && height >= 9 && firstBlank >= height;
    if (mayHaveLabels && segment.end === rows.length && this.gap === 0) return false;
    // The top band of a 16x16 or 25x25 grid can pass for a small grid of nonsense.
    return segment.cost < COSTS.strayGap && !(segment.digits instanceof Fault && height <= 5);
  }

  private advance(): void {
    const stack = stackOf(this.held);
    const result = segmentRows(stack, this.context.settings, true);
    const horizon = this.held[WINDOW - LOOK_AHEAD].line;
    const undecided = result.segments.find(
      ({ kind, start }) => kind === 'unfinished' || stack.rows[start].line >= horizon,
    );
    this.releaseUpTo(undecided?.start ?? stack.rows.length, stack, result);
    // A window full of rules holds too few rows to decide anything by.
    if (this.held.length > WINDOW - LOOK_AHEAD) this.flush();
  }

  private releaseUpTo(end: number, stack: RowStack, result: Segmentation): void {
    this.held = this.held.slice(this.held.indexOf(stack.rows[end - 1]) + 1);
    for (const segment of result.segments)
      if (segment.end <= end) this.release(stack, result, segment, false);
  }

  private release(stack: RowStack, { disputed }: Segmentation, segment: Segment, beforeLine: boolean): void {
    const rows = stack.rows.slice(segment.start, segment.end);
    if (segment.kind === 'grid') for (const { remark } of rows) if (remark) this.context.declare(remark);
    const { settings, lineSize } = this.context;
    if (segment.kind === 'small') {
      this.addAlone(rows[0]);
    } else if (segment.kind === 'grid') {
      const map = rows.map(({ text }) => charactersOf(text)).join('');
      if (isRegionMap(map))
        this.context.doubt(
          rows[0].line,
          `${quote(rows[0].text.trim())}, with the map of regions that it starts,`,
          MAP_ALONE,
        );
      else this.addGrid(rows, disputed.has(segment) ? DISPUTED : puzzleIn(rows, segment, settings));
    } else if (
      segment.kind === 'broken' &&
      areSeparateLines(rows, segment, beforeLine || lineSize !== undefined)
    ) {
      for (const row of rows) if (row.kind === 'cells') this.addAlone(row, segment.style);
    } else if (segment.kind === 'broken') {
      this.addGrid(rows, damageOf(rows, segment));
    }
  }

  private addGrid(rows: readonly Row[], reading: Puzzle | Fault): void {
    const echo = reading instanceof Fault ? rows.map(({ text }) => text).join(' ') : '';
    this.context.add(rows[0].line, echo, reading, { lastLine: rows[rows.length - 1].line });
    this.context.lineSize = undefined;
  }

  /** Takes a line for a one-line puzzle: a small one, or what is left of a larger one. */
  private addAlone(row: Row, style = 0): void {
    if (row.remark) this.context.declare(row.remark);
    const { settings, lineSize } = this.context;
    const isOneField = !/[\s,;|]/.test(row.text.trim());
    const found =
      (isOneField ? undefined : fragmentIn(row.text)?.length) ??
      (row.width(style) || charactersOf(row.text).length);
    const size = declaredSize(settings) ?? lineSize ?? 9;
    const cells =
      row.smallPuzzle ?? (found === size * size ? charactersOf(row.text) : wrongCellCount(found, size));
    this.context.addLine(row.line, row.text, readLinePuzzle(cells, settings, lineSize));
  }
}

/** Whether rows that make no grid are rather so many damaged one-line puzzles. */
function areSeparateLines(
  rows: readonly Row[],
  { size, style }: BrokenSegment,
  amongLines: boolean,
): boolean {
  const small = rows.filter(({ smallPuzzle }) => smallPuzzle).length;
  if (rows.length === 1 || small > rows.length / 2) return true;
  const fitting = rows.filter((row) => row.width(style) === size).length;
  return amongLines && (fitting < size / 3 || fitting <= rows.length / 2);
}

function damageOf(rows: readonly Row[], { size, style }: BrokenSegment): Fault {
  const at = rows.findIndex((row) => row.width(style) !== size);
  if (at < 0 || rows.length !== size) {
    return new Fault(
      `the grid has ${counted(rows.length, 'row')}, but with ${size} columns it needs ${size}`,
    );
  }
  const row = rows[at];
  const found =
    row.kind === 'prose'
      ? 'is not a row of cells'
      : `has ${counted(row.width(style) || charactersOf(row.text).length, 'cell')}, but needs ${size}`;
  return new Fault(`row ${at + 1} of the grid, on line ${row.line}, ${found}`);
}

function puzzleIn(
  rows: readonly Row[],
  { digits, box }: GridSegment,
  settings: PuzzleSettings,
): Puzzle | Fault {
  const row = digits instanceof Fault ? Math.floor((digits.cell ?? 0) / rows.length) : 0;
  if (digits instanceof Fault && row > 0) return new Fault(`on line ${rows[row].line}, ${digits.message}`);
  return buildPuzzle(digits, settings, box);
}

/** Reads lines that are known to be one grid, such as those within a field of a record. */
export function readGrid(lines: readonly string[], settings: PuzzleSettings): Puzzle | Fault {
  const context = new HeadedContext({
    ...settings,
    format: settings.format === 'candidates' ? 'candidates' : 'grid',
  });
  const reader = new GridReader(context);
  for (const [at, text] of lines.entries()) {
    if (text.trim() === '' && text.length < 4) reader.addEmptyLine();
    else for (const row of listRowsIn(text) ?? [withoutAnnotations(text) ?? text]) reader.add(at + 1, row);
  }
  reader.flush();
  const [first, ...others] = context.take();
  if (first?.kind === 'invalid') return new Fault(first.message.replace(/^on line \d+, |, on line \d+,/, ''));
  if (first?.kind === 'puzzle' && others.length === 0) return first.puzzle;
  return new Fault(`found ${counted(lines.length, 'row')}, which do not make one grid`);
}
