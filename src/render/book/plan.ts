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

/** The answers run on from one section to the next, until they need another size. */
export function answerPages(
  sections: readonly BookSection[],
  frame: Frame,
  design: BookDesign,
  warn: Warn,
): BoardPage[] {
  const runs: { count: number; slots: Slot[]; puzzles: NumberedEntry[] }[] = [];
  for (const { puzzles } of sections) {
    const fitter = new BoardFitter(frame, puzzles, 'answer');
    const count = design.answersPerPage ?? fitter.usualCount(design);
    const slots = fitter.checkedSlots(count, warn);
    const last = runs.at(-1);
    if (last?.count === count) last.puzzles.push(...puzzles);
    else runs.push({ count, slots, puzzles: [...puzzles] });
  }
  const mayGrow = !frame.isHandout && !design.answersPerPage;
  return runs
    .flatMap(({ count, slots, puzzles }) => {
      const roomy = mayGrow ? slotsOn(frame, fewestOnAsManyPages(puzzles.length, count), 0) : slots;
      return paginate(puzzles, roomy, 'answer', 'Answers');
    })
    .map((page, at) => ({ ...page, startsSection: at === 0 }));
}

/** Answers grow where that takes no more paper. */
function fewestOnAsManyPages(answers: number, count: number): number {
  const pages = Math.ceil(answers / count);
  return [1, 2, 4, 6, 9].find((fewer) => fewer * pages >= answers) ?? count;
}
