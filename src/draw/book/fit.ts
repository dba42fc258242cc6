/** How large boards come out, and whether they can be read at that size. */

import { quote } from '../../text/wording.ts';
import { CELL, type Shape } from '../shapes.ts';
import type { Canvas } from './canvas.ts';
import { millimetres, POINTS_PER_UNIT } from './design.ts';
import type { BookBoard, BookEntry, NumberedEntry } from './entries.ts';
import { captionSize, type Frame, type Slot, slotsOn } from './page.ts';
import type { Phrasebook } from './wording.ts';

export type BoardRole = 'puzzle' | 'answer';

type BoardSquare = Pick<Slot, 'x' | 'y' | 'side'>;

/** In points: the least cell that can be written in, or read. */
const SMALLEST_CELL = { puzzle: 4.2 * POINTS_PER_UNIT.mm, answer: 2.8 * POINTS_PER_UNIT.mm } as const;
/** In a board's units: how far its outline reaches past its square. */
const OUTLINE = 3;
/** In points. A PDF rounds its numbers. */
const TYPE_ALLOWANCE = 0.02;
/** A caption of more lines than this may run wider than its board. */
const NARROW_LINES = 5;
/** On A4. */
const EXAMPLE_SIDE = 150;
/** In a board's units. Small print that had to grow past this would crowd the digits of an example. */
const EXAMPLE_SMALL_PRINT = 13;

export const boardInRole = (entry: BookEntry, role: BoardRole): BookBoard => ({
  extent: entry.extent,
  margin: entry.margin,
  shapes: role === 'puzzle' ? entry.puzzleShapes : entry.answerShapes,
});

export const boardName = (words: Phrasebook, role: BoardRole, number: number): string =>
  words.say(role === 'puzzle' ? 'Puzzle {number}' : 'Answer {number}', { number });

/** Points for each of a board's units. Where the margins matter, its outline stays inside them. */
const boardScale = ({ isHandout }: Frame, extent: number, side: number): number =>
  side / (extent + (isHandout ? 0 : 2 * OUTLINE));

const smallestTypeIn = (shapes: readonly Shape[]): number =>
  shapes.reduce((least, shape) => ('style' in shape ? Math.min(least, shape.style.size) : least), CELL);

export function paintBoard(
  canvas: Canvas,
  frame: Frame,
  board: BookBoard,
  { x, y, side }: BoardSquare,
): void {
  const scale = boardScale(frame, board.extent, side);
  const inset = (side - board.extent * scale) / 2 + (board.margin ?? 0) * scale;
  const shapes = board.shapes((frame.smallestType + TYPE_ALLOWANCE) / scale);
  canvas.paint(shapes, { x: x + inset, y: y + inset, scale });
}

/** Small, but large enough to read; or `undefined` if that takes more than `room`. */
export function exampleSide(frame: Frame, { extent, shapes }: BookBoard, room: number): number | undefined {
  const units = extent + 2 * OUTLINE;
  const sideWith = (growth: number): number =>
    (units * (frame.smallestType + TYPE_ALLOWANCE)) / smallestTypeIn(shapes(growth));
  if (sideWith(CELL) > room) return undefined;
  return Math.min(room, Math.max(sideWith(EXAMPLE_SMALL_PRINT), EXAMPLE_SIDE * frame.scale));
}

/** The slots of a page, and the captions that were measured for them. */
export interface Fit {
  readonly slots: readonly Slot[];
  readonly side: number;
  /** Whether captions take the `reach` of their slots too. */
  readonly isWide: boolean;
}

/** Measures puzzles, or their answers, and remembers what it finds. */
export class BoardFitter {
  /** In each board's own units, once that type is enlarged as far as it can be. */
  private readonly smallestTypes = new Map<BookEntry, number>();
  private readonly wrapped = new Map<string, string[]>();

  constructor(
    private readonly canvas: Canvas,
    readonly frame: Frame,
    private readonly words: Phrasebook,
    readonly role: BoardRole,
  ) {}

  /** The lines under a puzzle's board. */
  captionLines({ captions }: NumberedEntry, { slots: [{ side, reach }], isWide }: Fit): string[] {
    if (this.role === 'answer') return [];
    const size = captionSize(this.frame);
    const width = Math.max(side + (isWide ? 2 * reach : 0), 4 * size);
    return captions.flatMap((text) => {
      const key = `${width} ${text}`;
      const lines = this.wrapped.get(key) ?? this.canvas.wrap(text, { size }, width, '  ');
      this.wrapped.set(key, lines);
      return lines;
    });
  }

  /** The largest slots, `count` to a page, that leave room for the captions of all these puzzles. */
  fit(puzzles: readonly NumberedEntry[], count: number): Fit {
    const [narrow, lines] = this.fitCaptions(puzzles, count, false);
    if (lines <= NARROW_LINES) return narrow;
    const [wide] = this.fitCaptions(puzzles, count, true);
    return wide.side > narrow.side ? wide : narrow;
  }

  /** Smaller boards wrap their captions to more lines, which leaves less room again. */
  private fitCaptions(puzzles: readonly NumberedEntry[], count: number, isWide: boolean): [Fit, number] {
    for (let lines = 0; ; ) {
      const slots = slotsOn(this.frame, count, lines);
      const fit = { slots, side: slots[0].side, isWide };
      const needed = puzzles.reduce(
        (most, puzzle) => Math.max(most, this.captionLines(puzzle, fit).length),
        0,
      );
      if (needed <= lines || fit.side <= 0) return [fit, lines];
      lines = needed;
    }
  }

  /** Why some of these boards cannot be read in such slots, naming the puzzle that is to blame. */
  objection(puzzles: readonly NumberedEntry[], fit: Fit): string | undefined {
    const { role } = this;
    const small = puzzles.find(({ entry }) => this.fault(entry, fit.side));
    if (!small) return this.nameObjection(puzzles[puzzles.length - 1], fit);
    const fault = this.fault(small.entry, fit.side);
    const bare = this.fit([], fit.slots.length);
    if (this.fault(small.entry, bare.side)) return `${role} ${small.number} is too small to read: ${fault}`;
    const linesOf = (puzzle: NumberedEntry): number => this.captionLines(puzzle, bare).length;
    const longest = puzzles.reduce(
      (most, puzzle) => (linesOf(puzzle) > linesOf(most) ? puzzle : most),
      small,
    );
    const board = longest === small ? 'its board' : `puzzle ${small.number}`;
    const effect = fit.side > 0 ? `${board} too small to read: ${fault}` : 'no room for its board';
    return `the text under puzzle ${longest.number} leaves ${effect}`;
  }

  /** In large type, a board with no print of its own may still be too narrow for its name. */
  private nameObjection({ number }: NumberedEntry, { side }: Fit): string | undefined {
    const name = boardName(this.words, this.role, number);
    const width = this.canvas.measure(name, { size: this.frame.smallestType, bold: true });
    return width > side ? `${quote(name)} is wider than its board` : undefined;
  }

  private typeAt(entry: BookEntry, side: number): number {
    const units = this.smallestTypes.get(entry) ?? smallestTypeIn(boardInRole(entry, this.role).shapes(CELL));
    this.smallestTypes.set(entry, units);
    return units * boardScale(this.frame, entry.extent, side);
  }

  /** Figures are rounded down, so that one which falls short never reads the same as its limit. */
  private fault(entry: BookEntry, side: number): string | undefined {
    if (side <= 0) return 'there is no room for it';
    const { frame, role } = this;
    const type = this.typeAt(entry, side);
    if (type < frame.smallestType + 1e-4)
      return `it has type of ${Math.floor(type * 10 - 1e-3) / 10} pt, and the least is ${Number(frame.smallestType.toFixed(2))} pt`;
    const cell = CELL * boardScale(frame, entry.extent, side);
    if (cell >= SMALLEST_CELL[role]) return undefined;
    return `its cells are ${Math.floor((cell / POINTS_PER_UNIT.mm) * 10) / 10} mm wide, and the least is ${millimetres(SMALLEST_CELL[role])}`;
  }
}
