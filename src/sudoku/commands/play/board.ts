/** The board as lines of a terminal: its walls, then a variant's marks, then what the cells hold. */

import { range } from '../../../runtime/range.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { walledBoard } from '../../output/walled-board.late.ts';
import { glyphs, type Ink, type Palette, TextCanvas } from './canvas.ts';
import { cellPainter } from './cells.ts';
import { type BoardShape, type Piece, type Sketch, sketchOf } from './sketch.ts';
import type { PlayState } from './state.ts';

const LABEL_WIDTH = 3;

/** Where everything lies on a board of one shape. */
export class BoardPlan {
  readonly sketch: Sketch;
  readonly columns: number;
  readonly rows: number;
  /** Of the grid's top left corner. */
  private readonly left: number;
  private readonly top: number;
  private readonly rowsBetweenWalls: number;

  constructor(
    readonly puzzle: Puzzle,
    readonly shape: BoardShape,
  ) {
    const { size, box } = puzzle.layout;
    this.sketch = sketchOf(puzzle, shape);
    const outside = this.sketch.pieces.filter(({ role }) => role === 'outside');
    const widthAt = (side: number): number =>
      Math.max(0, ...outside.map(({ column, text }) => (column === side ? text.length + 1 : 0)));
    const heightAt = (side: number): number => Number(outside.some(({ row }) => row === side));
    this.rowsBetweenWalls = shape.isCompact && box ? box.rows : 1;
    this.left = LABEL_WIDTH + widthAt(-1);
    this.top = 1 + heightAt(-1);
    this.columns = this.x(size - 0.5) + 1 + widthAt(size);
    this.rows = this.y(size - 0.5) + 1 + heightAt(size);
  }

  /** The middle of a column of cells; or, for a half, the wall between two. */
  x(column: number): number {
    return this.left + (column + 0.5) * (this.shape.cellWidth + 1);
  }

  /** The same for a row. */
  y(row: number): number {
    const { cellHeight } = this.shape;
    const below = Math.ceil(row);
    const wall = this.top + below * cellHeight + Math.floor(below / this.rowsBetweenWalls);
    return row === below ? wall + 1 + (cellHeight >> 1) : wall;
  }

  hasWallAbove(row: number): boolean {
    return row % this.rowsBetweenWalls === 0;
  }
}

/** Lines of one width, with the rows and columns numbered. */
export function boardLines(state: PlayState, plan: BoardPlan, palette: Palette): string[] {
  const canvas = new TextCanvas(plan.columns, plan.rows);
  drawLabels(canvas, plan);
  drawWalls(canvas, plan);
  for (const role of ['shade', 'arm', 'brackets', 'sign', 'outside'])
    for (const piece of plan.sketch.pieces) if (piece.role === role) drawPiece(canvas, plan, piece);
  drawCells(canvas, plan, state);
  return canvas.lines(palette);
}

/** Beside outside clues, bare numbers would pass for more of them. */
function drawLabels(canvas: TextCanvas, plan: BoardPlan): void {
  const { size } = plan.puzzle.layout;
  const [r, c] = plan.sketch.pieces.some(({ role }) => role === 'outside') ? 'rc' : ['', ''];
  for (const at of range(size)) {
    const number = at + 1;
    canvas.put(0, plan.y(at), glyphs(`${r}${number}`.padStart(LABEL_WIDTH - 1), 'faint'));
    canvas.put(plan.x(at) + 1 - `${c}${number}`.length, 0, glyphs(`${c}${number}`, 'faint'));
  }
}

/** Cells get faint lines between them, unless those would pass for cages or hide a variant's lines. */
const hasCellLines = ({ puzzle, sketch }: BoardPlan): boolean =>
  puzzle.layout.cages.length === 0 && !sketch.pieces.some(({ role }) => role === 'arm');

function drawWalls(canvas: TextCanvas, plan: BoardPlan): void {
  const { layout } = plan.puzzle;
  const { cellWidth, cellHeight } = plan.shape;
  const blanks = new Array<string>(layout.size ** 2).fill(' '.repeat(cellWidth - 2));
  const faintLines = hasCellLines(plan) ? ['┼─', '│ '] : ['  ', '  '];
  for (const [at, line] of walledBoard(layout, blanks, cellWidth - 2)
    .split('\n')
    .entries()) {
    const isWall = at % 2 === 0;
    if (isWall && !plan.hasWallAbove(at / 2)) continue;
    const text = [...line].flatMap((character, x) =>
      character === ' '
        ? glyphs(faintLines[at % 2][x % (cellWidth + 1) === 0 ? 0 : 1], 'faint')
        : glyphs(character),
    );
    for (const offset of isWall ? [0] : around(cellHeight))
      canvas.put(plan.x(-0.5), plan.y((at - 1) / 2) + offset, text);
  }
}

/** `-1, 0, 1` for 3. */
const around = (length: number): number[] => range(length).map((at) => at - (length >> 1));

function drawPiece(canvas: TextCanvas, plan: BoardPlan, piece: Piece): void {
  const { size } = plan.puzzle.layout;
  const { cellWidth, cellHeight } = plan.shape;
  const { row, column, text } = piece;
  const [x, y] = [plan.x(column), plan.y(row)];
  const [reach, rise] = [cellWidth >> 1, cellHeight >> 1];
  const ink: Ink = piece.hue ?? 'clue';
  const put = (atX: number, atY: number, part = text): void => canvas.put(atX, atY, glyphs(part, ink));
  switch (piece.role) {
    case 'shade':
      for (const offset of around(cellHeight)) put(x - reach, y + offset, text.repeat(cellWidth));
      break;
    case 'brackets':
      put(x - reach, y, text[0].padEnd(cellWidth - 1) + text[1]);
      break;
    case 'arm': {
      const [down, across] = piece.towards;
      if (down === 0) for (const step of range(reach + 1)) put(x + across * step, y);
      else put(x + across * reach, y + down * rise);
      break;
    }
    case 'sign': {
      let start = x - (text.length >> 1);
      // In a narrow cell, a cage's sum reaches the middle of the wall.
      while (text.length === 1 && /\d/.test(canvas.at(start, y).character)) start++;
      put(start, y);
      break;
    }
    case 'outside': {
      const [left, right] = [plan.x(-0.5) - 1 - text.length, plan.x(size - 0.5) + 2];
      const atY = row < 0 ? plan.y(-0.5) - 1 : row === size ? plan.y(size - 0.5) + 1 : y;
      put(column < 0 ? left : column === size ? right : x - (text.length >> 1), atY);
    }
  }
}

function drawCells(canvas: TextCanvas, plan: BoardPlan, state: PlayState): void {
  const { size } = plan.puzzle.layout;
  const { shape, sketch } = plan;
  const paint = cellPainter(state, shape, sketch, hasCellLines(plan) && !shape.isCompact ? ' ' : '·');
  for (const cell of range(size * size)) {
    const [x, y] = [plan.x(cell % size), plan.y(Math.floor(cell / size))];
    const ground = around(shape.cellHeight).map((down) =>
      around(shape.cellWidth).map((across) => canvas.at(x + across, y + down)),
    );
    for (const [at, line] of paint(cell, ground).entries())
      canvas.put(x - (shape.cellWidth >> 1), y - (shape.cellHeight >> 1) + at, line);
  }
}
