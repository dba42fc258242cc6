/** How many boards go on a page, and whether they can be read there. */

import { InputError } from '../../runtime/errors.ts';
import { wrapLine } from '../../text/wrap.ts';
import { CELL, type Shape } from '../shapes.ts';
import { type BookDesign, millimetres } from './design.ts';
import type { BookEntry } from './entry.ts';
import { captionSize, type Frame, type Slot, SMALLEST_TYPE, slotsOn } from './page.ts';
import type { NumberedEntry } from './sections.ts';

export type BoardRole = 'puzzle' | 'answer';

/** In points: the least cell that can be written in, or read. */
const SMALLEST_CELL = { puzzle: 12, answer: 8 } as const;
/** Unless told to, we do not put more boards on a page if that makes them smaller than this. */
const COMFORTABLE_SIDE = { puzzle: 185, answer: 125 } as const;
const SMALLEST_HANDOUT_SIDE = 130;
/** The usual width of a letter, as a share of the size of its type. */
const LETTER_WIDTH = 4.1 / 7.5;
/** In a board's units: how far its outline reaches past its square. */
const OUTLINE = 3;

export const shapesOf = (entry: BookEntry, role: BoardRole, smallestType: number): Shape[] =>
  role === 'puzzle' ? entry.puzzleShapes(smallestType) : entry.answerShapes(smallestType);

/** Points for each of a board's units. Where the margins matter, its outline stays inside them. */
export const boardScale = ({ isHandout }: Frame, { extent }: BookEntry, side: number): number =>
  side / (extent + (isHandout ? 0 : 2 * OUTLINE));

export const wrapCaptions = (frame: Frame, captions: readonly string[], width: number): string[] =>
  captions.flatMap((text) => wrapLine(text, Math.floor(width / (LETTER_WIDTH * captionSize(frame))), '  '));

const largest = <Item>(items: readonly Item[], measure: (item: Item) => number): number =>
  items.reduce((most, item) => Math.max(most, measure(item)), 0);

/** Finds the slots for a run of puzzles, or for their answers. */
export class BoardFitter {
  private readonly density: number;
  /** Of each board, in its own units, when it has grown as far as it can. */
  private readonly smallestTypes: readonly number[];

  constructor(
    private readonly frame: Frame,
    private readonly puzzles: readonly NumberedEntry[],
    private readonly role: BoardRole,
  ) {
    this.density = largest(puzzles, ({ entry }) => entry.density);
    this.smallestTypes = puzzles.map(({ entry }) =>
      Math.min(...shapesOf(entry, role, CELL).map((shape) => ('style' in shape ? shape.style.size : CELL))),
    );
  }

  /** The most boards that a page holds in comfort. */
  usualCount({ perPage = 1 }: BookDesign): number {
    const { density, role } = this;
    const mostPuzzles = density <= 12 ? 4 : 1;
    const mostAnswers = Math.max(perPage, density <= 10 ? 12 : density <= 16 ? 6 : 2);
    const suits = (count: number): boolean => {
      const [{ side }] = this.slots(count);
      return side > COMFORTABLE_SIDE[role] && !this.objection(side);
    };
    const most = role === 'puzzle' ? mostPuzzles : mostAnswers;
    return [12, 9, 6, 4, 2].find((count) => count <= most && suits(count)) ?? 1;
  }

  /** Throws if the boards cannot be read. A handout is printed all the same, with a warning. */
  checkedSlots(count: number, warn: (message: string) => void): Slot[] {
    const slots = this.slots(count);
    const [{ side }] = slots;
    const objection = this.objection(side);
    if (!objection) return slots;
    const fewer = [12, 9, 6, 4, 2, 1].find(
      (other) => other < count && !this.objection(this.slots(other)[0].side),
    );
    const remedy = fewer ? `${fewer} a page would fit` : 'it needs larger paper or smaller margins';
    const message = `at ${count} a page, ${objection}; ${remedy}`;
    if (!this.frame.isHandout || side < SMALLEST_HANDOUT_SIDE) throw new InputError(message);
    warn(message);
    return slots;
  }

  /** Smaller boards wrap their captions to more lines, which leaves less room again. */
  private slots(count: number): Slot[] {
    for (let lines = 0; ; ) {
      const slots = slotsOn(this.frame, count, lines);
      const [{ side }] = slots;
      if (this.role === 'answer' || side <= 0) return slots;
      const needed = largest(this.puzzles, ({ captions }) => wrapCaptions(this.frame, captions, side).length);
      if (needed <= lines) return slots;
      lines = needed;
    }
  }

  private objection(side: number): string | undefined {
    const { role } = this;
    if (side <= 0) {
      return role === 'puzzle' && this.puzzles.some(({ captions }) => captions.length > 0)
        ? 'the rules of a puzzle leave no room for its board'
        : `there is no room for the ${role}s`;
    }
    for (const [at, { entry, number }] of this.puzzles.entries()) {
      const scale = boardScale(this.frame, entry, side);
      const type = this.smallestTypes[at] * scale;
      const fault = `${role} ${number} is too small to read`;
      if (type < SMALLEST_TYPE)
        return `${fault}: it has type of ${Math.floor(type * 10) / 10} pt, and the least is ${SMALLEST_TYPE} pt`;
      if (CELL * scale < SMALLEST_CELL[role])
        return `${fault}: its cells are ${millimetres(CELL * scale)} wide, and the least is ${millimetres(SMALLEST_CELL[role])}`;
    }
    return undefined;
  }
}
