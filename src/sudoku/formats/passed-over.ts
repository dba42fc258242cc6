/** What comes with a puzzle whose constraints are data: its prose, its drawings and its solution. */

import { counted, shorten } from '../../text/wording.ts';
import { type Description, defaultSymbols } from '../model/puzzle.ts';
import type { Annotations } from './codec.ts';
import { briefList, textOf } from './values.ts';

/** Counts the things of each kind that a reader passes over. */
export class PassedOver {
  private readonly counts = new Map<string, number>();

  /** `thing` is a singular noun phrase, and `rest` follows it: `2 cages` `with text for a sum`. */
  add(thing: string, count = 1, rest = ''): void {
    const key = `${thing}\n${rest}`;
    if (count > 0) this.counts.set(key, (this.counts.get(key) ?? 0) + count);
  }

  list(): string[] {
    return [...this.counts].map(([key, count]) => {
      const [thing, rest] = key.split('\n');
      return `${counted(count, thing)} ${rest}`.trim();
    });
  }
}

/** The note and the `unread` list of a puzzle whose verdict is for its data alone. */
export function dataAlone(
  description: Description | undefined,
  passedOver: PassedOver,
): Annotations & Description {
  const prose = description?.prose;
  const drawings = passedOver.list();
  if (!prose && drawings.length === 0) return { ...description };
  const unread = [...(prose ? [unreadProse(prose)] : []), ...drawings];
  return { ...description, notes: [dataAloneNote(unread)], unread };
}

export const PROSE = 'the rules in prose';

export const unreadProse = (prose?: string): string => (prose ? `${PROSE}: ${prose}` : PROSE);

/** Longer than the rules of any real puzzle. */
export const LONGEST_PROSE = 5000;

/** The prose comes last, and whole, so that the user can judge what the verdict is worth. */
export function dataAloneNote(unread: readonly string[]): string {
  const others = unread.filter((thing) => !thing.startsWith(PROSE)).map((thing) => shorten(thing, 200));
  const prose = unread.filter((thing) => thing.startsWith(PROSE)).slice(0, 1);
  const parts = [
    ...(others.length > 0 ? [briefList(others)] : []),
    ...prose.map((text) => shorten(text, LONGEST_PROSE).replace(/\s*\n\s*/g, ' / ')),
  ];
  return `the verdict is for the puzzle's data alone; not read: ${parts.join(', and ')}`;
}

/** A solution that comes as a digit for each cell, or as text, with `.` for anything that is no digit. */
export function solutionOf(value: unknown, size: number): Pick<Annotations, 'solution'> {
  const symbols = defaultSymbols(size);
  const text = textOf(value).toUpperCase();
  const cells = Array.isArray(value) ? value : text.length === size * size ? [...text] : text.split(/[\s,]+/);
  if (cells.length !== size * size) return {};
  const symbolOf = (cell: string): string =>
    symbols[Number(cell) - 1] ?? (cell.length === 1 && symbols.includes(cell) ? cell : '.');
  const solution = cells.map((cell) => symbolOf(textOf(cell))).join('');
  return /[^.]/.test(solution) ? { solution } : {};
}
