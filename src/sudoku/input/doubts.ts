/** Lines that may change a verdict and are not read. Each is named in a note on the puzzle that it stands beside. */

/** So many are plenty for a warning. */
const MOST_WAITING = 1000;

export interface Doubt {
  readonly line: number;
  /** As a note names it: `the line "Sudoku X"`. */
  readonly thing: string;
  /** Why it is `invalid`, if there is no puzzle to name it on. */
  readonly cause?: string;
  readonly paragraph: Paragraph;
}

/** Lines with no empty one among them. Its `end` is infinite until one has come. */
interface Paragraph {
  readonly start: number;
  end: number;
}

export class Doubts {
  private waiting: Doubt[] = [];
  private paragraph: Paragraph = { start: 1, end: Number.POSITIVE_INFINITY };

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  addEmptyLine(line: number): void {
    this.paragraph.end = line;
    this.paragraph = { start: line + 1, end: Number.POSITIVE_INFINITY };
  }

  add(line: number, thing: string, cause?: string): void {
    if (this.waiting.length < MOST_WAITING)
      this.waiting.push({ line, thing, cause, paragraph: this.paragraph });
  }

  /** Removes and returns those that pass a test. */
  take(test: (doubt: Doubt) => boolean): Doubt[] {
    const taken = this.waiting.filter(test);
    if (taken.length > 0) this.waiting = this.waiting.filter((doubt) => !test(doubt));
    return taken;
  }

  /** A line speaks of the next puzzle, unless it ends the paragraph of the one above, which ended on line `above`. */
  takeBelow(above: number, next: number): Doubt[] {
    return this.take(
      ({ line, paragraph }) => line < next && paragraph.start <= above && paragraph.end < next,
    );
  }
}
