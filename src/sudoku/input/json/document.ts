import { MAX_NESTING, PART_SIZE } from '../../../text/limits.ts';
import { plainText } from '../lookalikes.ts';

const ASSIGNMENT = /^\s*[a-z_][\w ]{0,60}= ?(?:[\w.]{1,20}\()?\[/i;

/** The start of a string or a comment, or a bracket. */
const LANDMARKS = /["']|#|\/\/|[[\]{}()]/g;

/** The index after the quote that ends the string that starts at `start`, or -1. */
export function endOfString(text: string, start: number): number {
  for (let at = text.indexOf(text[start], start + 1); at >= 0; at = text.indexOf(text[start], at + 1)) {
    let slashes = 0;
    while (text[at - 1 - slashes] === '\\') slashes++;
    if (slashes % 2 === 0) return at + 1;
  }
  return -1;
}

/** Undoes what an editor did to the syntax, and leaves the strings as they are. */
export function plainOutsideStrings(text: string): string {
  if (!/[^\t -~]/.test(text)) return text;
  const quotes = /["']/g;
  let result = '';
  let done = 0;
  for (let match = quotes.exec(text); match; match = quotes.exec(text)) {
    const end = endOfString(text, match.index);
    if (end < 0) break;
    result += plainText(text.slice(done, match.index)) + text.slice(match.index, end);
    done = quotes.lastIndex = end;
  }
  return result + plainText(text.slice(done));
}

/** Gathers the lines of one JSON value, by counting its brackets. */
export class JsonDocument {
  readonly lines: string[] = [];
  size = 0;
  isTooDeep = false;
  private depth = 0;

  constructor(readonly firstLine: number) {}

  get isComplete(): boolean {
    return this.depth <= 0;
  }

  /** Whether it is a long array that has just finished an element, so that what it has so far can be read. */
  get canBeSplit(): boolean {
    const { size, depth, lines } = this;
    return (
      size > PART_SIZE &&
      depth === 1 &&
      lines[0][0] === '[' &&
      lines[lines.length - 1].trimEnd().endsWith(',')
    );
  }

  add(text: string): void {
    this.lines.push(text);
    this.size += text.length + 1;
    LANDMARKS.lastIndex = 0;
    while (LANDMARKS.test(text)) {
      const at = LANDMARKS.lastIndex - 1;
      const mark = text[at];
      if (mark === '#' || mark === '/') return;
      if (mark === '"' || mark === "'") {
        const end = endOfString(text, at);
        // No string spans lines. Were this the first line of many records, going on would swallow the others.
        if (end < 0 && this.lines.length === 1) this.depth = 0;
        if (end < 0) return;
        LANDMARKS.lastIndex = end;
      } else {
        this.depth += '[{('.includes(mark) ? 1 : -1;
        this.isTooDeep ||= this.depth > MAX_NESTING;
      }
    }
  }

  /** Whether a line shows that the value before it was cut short: it starts a record, a puzzle or a statement. */
  isEndedBy(text: string): boolean {
    if (/^[\d.]{81}/.test(text) || ASSIGNMENT.test(text)) return true;
    const [first] = this.lines;
    if (this.lines.length > 1 || text[0] !== first[0]) return false;
    if (first.trim().length === 1) return text.startsWith('{"');
    if (text.startsWith('{"') && !/[[:,]$/.test(first.trimEnd())) return true;
    const next = new JsonDocument(0);
    next.add(text);
    return next.isComplete && !text.trimEnd().endsWith(',');
  }
}
