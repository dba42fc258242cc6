/** Which boards go on which page. */

import { InputError } from '../../runtime/errors.ts';
import type { BookDesign } from './design.ts';
import type { BookSection, NumberedEntry } from './entries.ts';
import type { BoardFitter, BoardRole, Fit } from './fit.ts';
import type { Slot } from './page.ts';

export interface PlacedBoard {
  readonly puzzle: NumberedEntry;
  readonly slot: Slot;
  readonly caption: { readonly x: number; readonly lines: readonly string[] };
}

export interface BoardPage {
  readonly role: BoardRole;
  /** Of the section that it belongs to. */
  readonly heading: string;
  readonly startsSection: boolean;
  readonly boards: readonly PlacedBoard[];
}

type Warn = (message: string) => void;

/** The numbers of boards that fill a page well. */
const COUNTS = [12, 9, 6, 4, 2, 1];
/** Unless told to, we do not put more boards on a page if that makes them smaller than this. */
const COMFORTABLE_SIDE = { puzzle: 185, answer: 125 } as const;
const SMALLEST_HANDOUT_SIDE = 130;
/** Answers that come at least this many to a page are all set at one size. */
const SMALL_ANSWERS = 4;
/** For the sake of one puzzle's caption, the other boards of its section shrink to no less than this share. */
const MOST_SHRINKING = 0.88;

export function puzzlePages(
  sections: readonly BookSection[],
  fitter: BoardFitter,
  design: BookDesign,
  warn: Warn,
): BoardPage[] {
  const isSingle = sections.length === 1 && sections[0].puzzles.length === 1;
  // In large print, no board is left small on a page that has room.
  const fillsPages = design.minType !== undefined && !design.perPage;
  return sections.flatMap(({ heading, puzzles }) => {
    const most = design.perPage ?? (isSingle ? 1 : usualCount(fitter, puzzles, design));
    const count = fillsPages ? fewestOnAsManyPages(puzzles.length, most) : most;
    const usual = withUsualCaptions(fitter, puzzles, count);
    const fit = checkedFit(fitter, usual, count, warn);
    const isUsual = new Set(usual);
    const pages: BoardPage[] = [];
    for (let start = 0; start < puzzles.length; ) {
      const next = puzzles.slice(start, start + count);
      const long = next.find((puzzle) => !isUsual.has(puzzle));
      const isAlone = fillsPages && count > 1 && next.length === 1;
      const own = isAlone
        ? checkedFit(fitter, next, 1, warn)
        : long
          ? roomierFit(fitter, next, fit, warn)
          : fit;
      const boards = next.slice(0, own.slots.length);
      if (long && design.perPage && boards.length < count && boards.includes(long))
        warn(
          `the text under puzzle ${long.number} is long, so its page holds ${boards.length} and not ${count}`,
        );
      pages.push({
        role: 'puzzle',
        heading,
        startsSection: start === 0,
        boards: placed(fitter, boards, own),
      });
      start += boards.length;
    }
    return pages;
  });
}

/** The puzzles but for the few, if any, whose captions would take much from every board. */
function withUsualCaptions(
  fitter: BoardFitter,
  puzzles: readonly NumberedEntry[],
  count: number,
): NumberedEntry[] {
  const fits = new Map<string, Fit>();
  const ownFits = puzzles.map((puzzle) => {
    const key = puzzle.captions.join('\n');
    const fit = fits.get(key) ?? fitter.fit([puzzle], count);
    fits.set(key, fit);
    return fit;
  });
  const median = ownFits.map(({ side }) => side).sort((a, b) => a - b)[puzzles.length >> 1];
  const isLong = (puzzle: NumberedEntry, fit: Fit): boolean =>
    fit.side < median &&
    (fit.side < MOST_SHRINKING * median || fitter.objection([puzzle], fit) !== undefined);
  return puzzles.filter((puzzle, at) => !isLong(puzzle, ownFits[at]));
}

/** For a page with a long caption in sight: as many of the `next` puzzles as keep about the usual size. */
function roomierFit(fitter: BoardFitter, next: readonly NumberedEntry[], usual: Fit, warn: Warn): Fit {
  for (const count of COUNTS.filter((fewer) => fewer > 1 && fewer < usual.slots.length)) {
    const puzzles = next.slice(0, count);
    const fit = fitter.fit(puzzles, count);
    if (fit.side >= MOST_SHRINKING * usual.side && !fitter.objection(puzzles, fit)) return fit;
  }
  return checkedFit(fitter, next.slice(0, 1), 1, warn);
}

/** The answers run on from one section to the next, until they need a very different size. */
export function answerPages(
  sections: readonly BookSection[],
  ofPuzzles: readonly BoardPage[],
  fitter: BoardFitter,
  design: BookDesign,
  heading: string,
  warn: Warn,
): BoardPage[] {
  const runs: { count: number; puzzles: NumberedEntry[] }[] = [];
  for (const { puzzles } of sections) {
    const count = design.answersPerPage ?? usualCount(fitter, puzzles, design);
    checkedFit(fitter, puzzles, count, warn);
    const last = runs.at(-1);
    if (last && (last.count === count || Math.min(last.count, count) >= SMALL_ANSWERS)) {
      last.count = Math.min(last.count, count);
      last.puzzles.push(...puzzles);
    } else {
      runs.push({ count, puzzles: [...puzzles] });
    }
  }
  const mayGrow = !fitter.frame.isHandout && !design.answersPerPage;
  const largestSide = answerLimits(ofPuzzles, design);
  const pages: BoardPage[] = [];
  for (const { count, puzzles } of runs) {
    const fit = fitter.fit([], mayGrow ? fewestOnAsManyPages(puzzles.length, count) : count);
    for (let start = 0; start < puzzles.length; start += fit.slots.length) {
      const boards = placed(fitter, puzzles.slice(start, start + fit.slots.length), fit).map((board) => ({
        ...board,
        slot: noWiderThan(board.slot, largestSide(board.puzzle)),
      }));
      pages.push({ role: 'answer', heading, startsSection: pages.length === 0, boards });
    }
  }
  return pages;
}

/** An answer is no larger than its puzzle, unless the design says how many go on a page or the book is a plain classic one. */
function answerLimits(
  ofPuzzles: readonly BoardPage[],
  design: BookDesign,
): (puzzle: NumberedEntry) => number {
  const boards = ofPuzzles.flatMap((page) => page.boards);
  const isPlain = !design.minType && !design.forPrint && boards.every(({ puzzle }) => puzzle.entry.isClassic);
  const sides = new Map(
    isPlain || design.answersPerPage ? [] : boards.map(({ puzzle, slot }) => [puzzle, slot.side]),
  );
  return (puzzle) => sides.get(puzzle) ?? Infinity;
}

const noWiderThan = (slot: Slot, side: number): Slot =>
  slot.side > side ? { ...slot, x: slot.x + (slot.side - side) / 2, side } : slot;

/** Fewer, and so larger, boards on a page, if that takes no more pages. */
function fewestOnAsManyPages(boards: number, count: number): number {
  const pages = Math.ceil(boards / count);
  return [1, 2, 4, 6, 9].find((fewer) => fewer < count && fewer * pages >= boards) ?? count;
}

const placed = (fitter: BoardFitter, puzzles: readonly NumberedEntry[], fit: Fit): PlacedBoard[] =>
  puzzles.map((puzzle, at) => {
    const slot = fit.slots[at];
    const x = slot.x - (fit.isWide ? slot.reach : 0);
    return { puzzle, slot, caption: { x, lines: fitter.captionLines(puzzle, fit) } };
  });

/** The most boards on a page that leaves them a comfortable size. */
function usualCount(
  fitter: BoardFitter,
  puzzles: readonly NumberedEntry[],
  { perPage = 1 }: BookDesign,
): number {
  const density = puzzles.reduce((most, { entry }) => Math.max(most, entry.density), 0);
  const mostPuzzles = density <= 12 ? 4 : 1;
  const mostAnswers = Math.max(perPage, density <= 10 ? 12 : density <= 16 ? 6 : 2);
  const suits = (count: number): boolean => {
    const usual = withUsualCaptions(fitter, puzzles, count);
    const fit = fitter.fit(usual, count);
    return fit.side > COMFORTABLE_SIDE[fitter.role] && !fitter.objection(usual, fit);
  };
  const most = fitter.role === 'puzzle' ? mostPuzzles : mostAnswers;
  return COUNTS.find((count) => count <= most && suits(count)) ?? 1;
}

/** Throws if the boards cannot be read. A handout is printed all the same, with a warning. */
function checkedFit(fitter: BoardFitter, puzzles: readonly NumberedEntry[], count: number, warn: Warn): Fit {
  const fit = fitter.fit(puzzles, count);
  const objection = fitter.objection(puzzles, fit);
  if (!objection) return fit;
  const message = `at ${count} a page, ${objection}; ${remedy(fitter, puzzles, count)}`;
  if (!fitter.frame.isHandout || fit.side < SMALLEST_HANDOUT_SIDE) throw new InputError(message);
  warn(message);
  return fit;
}

function remedy(fitter: BoardFitter, puzzles: readonly NumberedEntry[], count: number): string {
  const fewer = COUNTS.find(
    (other) => other < count && !fitter.objection(puzzles, fitter.fit(puzzles, other)),
  );
  if (fewer) return `${fewer} a page would fit`;
  const isText = !fitter.objection(puzzles, fitter.fit([], 1));
  return `it needs ${isText ? 'a shorter text, ' : ''}larger paper or smaller margins`;
}
