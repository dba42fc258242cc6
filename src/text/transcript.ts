/** The lines of a table exactly as they came, so that `filter` can give them back. */

import { MAX_DOCUMENT_SIZE } from './limits.ts';
import type { VerbatimLine } from './records.ts';

/** Lines above a header are kept in case one comes, but not without end. */
const MOST_ABOVE_HEADER = 1000;

export class Transcript {
  private lines: (VerbatimLine & { readonly line: number })[] = [];
  private size = 0;

  constructor(private readonly isInTable: () => boolean) {}

  add(line: number, text: string, ending: string, byteLength: number): void {
    if (this.isInTable() ? this.size > MAX_DOCUMENT_SIZE : this.lines.length > MOST_ABOVE_HEADER)
      this.takeUpTo(line);
    // Only in Windows-1252 does a character beyond ASCII take one byte.
    const isWindows1252 = byteLength === text.length && /[^\0-\x7f]/.test(text);
    this.lines.push({ line, text, ending, isWindows1252 });
    this.size += byteLength;
  }

  /** The lines since the last that was taken, if they are those of a table. */
  takeUpTo(last: number): VerbatimLine[] | undefined {
    const taken = this.lines.splice(0, this.lines.findLastIndex(({ line }) => line <= last) + 1);
    this.size = 0;
    return this.isInTable() ? taken : undefined;
  }
}
