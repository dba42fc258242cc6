/** Which boards go on which page: how many fit, and whether they can be read at that size. */

import { InputError } from '../../runtime/errors.ts';
import { range } from '../../runtime/range.ts';
import { wrapLine } from '../../text/wording.ts';
import { CELL, type Shape } from '../shapes.ts';
import { type BookDesign, millimetres } from './design.ts';
import type { BookEntry, BookSection, NumberedEntry } from './entries.ts';
import { captionSize, type Frame, type Slot, SMALLEST_TYPE, slotsOn } from './page.ts';

export type BoardRole = 'puzzle' | 'answer';

export interface BoardPage {
  readonly role: BoardRole;
  /** Of the section that it belongs to. */
  readonly heading: string;
  readonly startsSection: boolean;
  readonly boards: readonly { readonly puzzle: NumberedEntry; readonly slot: Slot }[];
}

type Warn = (message: string) => void;

export function puzzlePages(
  sections: readonly BookSection[],
  frame: Frame,
  design: BookDesign,
  warn: Warn,
): BoardPage[] {
  const isSingle = sections.length === 1 && sections[0].puzzles.length === 1;
  return sections.flatMap(({ heading = 'Puzzles', puzzles }) => {
    const fitter = new BoardFitter(frame, puzzles, 'puzzle');
    const count = design.perPage ?? (isSingle ? 1 : fitter.usualCount(design));
    return paginate(puzzles, fitter.checkedSlots(count, warn), 'puzzle', heading);
  });
}

/** Answers that come at least this many to a page are all set at one size. */
const SMALL_ANSWERS = 4;

/** The answers run on from one section to the next, until they need a very different size. */
export function answerPages(
  sections: readonly BookSection[],
  frame: Frame,
  design: BookDesign,
  warn: Warn,
): BoardPage[] {
  const runs: { count: number; puzzles: NumberedEntry[] }[] = [];
  for (const { puzzles } of sections) {
    const fitter = new BoardFitter(frame, puzzles, 'answer');
    const count = design.answersPerPage ?? fitter.usualCount(design);
    fitter.checkedSlots(count, warn);
    const last = runs.at(-1);
    if (last && (last.count === count || Math.min(last.count, count) >= SMALL_ANSWERS)) {
      last.count = Math.min(last.count, count);
      last.puzzles.push(...puzzles);
    } else {
      runs.push({ count, puzzles: [...puzzles] });
    }
  }
  const mayGrow = !frame.isHandout && !design.answersPerPage;
  return runs
    .flatMap(({ count, puzzles }) => {
      const slots = slotsOn(frame, mayGrow ? fewestOnAsManyPages(puzzles.length, count) : count, 0);
      return paginate(puzzles, slots, 'answer', 'Answers');
    })
    .map((page, at) => ({ ...page, startsSection: at === 0 }));
}

/** Fewer, and so larger, answers on a page, if that takes no more pages. */
function fewestOnAsManyPages(answers: number, count: number): number {
  const pages = Math.ceil(answers / count);
  return [1, 2, 4, 6, 9].find((fewer) => fewer * pages >= answers) ?? count;
}

function paginate(
  puzzles: readonly NumberedEntry[],
  slots: readonly Slot[],
  role: BoardRole,
  heading: string,
): BoardPage[] {
  return range(Math.ceil(puzzles.length / slots.length)).map((page) => ({
    role,
    heading,
    startsSection: page === 0,
    boards: puzzles
      .slice(page * slots.length, (page + 1) * slots.length)
      .map((puzzle, at) => ({ puzzle, slot: slots[at] })),
  }));
}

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
class BoardFitter {
  private readonly density: number;
  /** The smallest type on each board, in its own units, once that type is enlarged as far as it can be. */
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

  /** The most boards on a page that leaves them a comfortable size. */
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
  checkedSlots(count: number, warn: Warn): Slot[] {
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
