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

/** Leaves out what is empty. */
export function descriptionOf(title: unknown, author: unknown, prose: unknown): Description {
  const fields = Object.entries({ title, author, prose }).map(([name, value]) => [name, textOf(value)]);
  return Object.fromEntries(fields.filter(([, text]) => text !== ''));
}

/** The note and the `unread` list of a puzzle whose verdict is for its data alone. */
export function dataAlone(description: Description, passedOver: PassedOver): Annotations & Description {
  const { prose } = description;
  const drawings = passedOver.list();
  if (!prose && drawings.length === 0) return description;
  const unread = [...(prose ? [`${PROSE}: ${prose}`] : []), ...drawings];
  return { ...description, notes: [dataAloneNote(unread)], unread };
}

const PROSE = 'the rules in prose';

export function dataAloneNote(unread: readonly string[]): string {
  const parts = unread.map((thing) => (thing.startsWith(PROSE) ? PROSE : shorten(thing, 70)));
  return `the verdict is for the puzzle's data alone; not read: ${briefList(parts)}`;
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
