/** Which boards go on which page. */

import { range } from '../../runtime/range.ts';
import type { BookDesign } from './design.ts';
import { BoardFitter, type BoardRole } from './fit.ts';
import { type Frame, type Slot, slotsOn } from './page.ts';
import type { BookSection, NumberedEntry } from './sections.ts';

export interface BoardPage {
  readonly role: BoardRole;
  /** Of the section that it belongs to. */
  readonly heading: string;
  readonly startsSection: boolean;
  readonly boards: readonly { readonly puzzle: NumberedEntry; readonly slot: Slot }[];
}

type Warn = (message: string) => void;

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

/** Answers grow where that takes no more paper. */
function fewestOnAsManyPages(answers: number, count: number): number {
  const pages = Math.ceil(answers / count);
  return [1, 2, 4, 6, 9].find((fewer) => fewer * pages >= answers) ?? count;
}
