/** Finds where a JSON value ends among the lines of a source, by counting its brackets. */

import { MAX_NESTING, PART_SIZE } from '../limits.ts';
import { plainText } from '../lookalikes.ts';

const ASSIGNMENT = /^\s*[a-z_][\w ]{0,60}= ?(?:[\w.]{1,20}\()?\[/i;

/** The start of a string or a comment, or a bracket. */
const LANDMARKS = /["'`]|#|\/[/*]|[[\]{}()]/g;

/** The index after the quote that ends the string that starts at `start`, or -1. */
function endOfString(text: string, start: number): number {
  for (let at = text.indexOf(text[start], start + 1); at >= 0; at = text.indexOf(text[start], at + 1)) {
    let slashes = 0;
    while (text[at - 1 - slashes] === '\\') slashes++;
    if (slashes % 2 === 0) return at + 1;
  }
  return -1;
}

export class BracketedLines {
  /** As they came. */
  readonly lines: string[] = [];
  /** The same as JavaScript: Python's tuples are arrays, comments are gone, and hard spaces and the like are plain. */
  readonly code: string[] = [];
  readonly comments: string[] = [];
  size = 0;
  isTooDeep = false;
  private depth = 0;
  private isInComment = false;

  constructor(readonly firstLine: number) {}

  get isComplete(): boolean {
    return this.depth <= 0;
  }

  /** Whether it is a long array that has just finished an element, so that what it has so far can be read. */
  get canBeSplit(): boolean {
    const { size, depth, code } = this;
    return (
      size > PART_SIZE && depth === 1 && code[0][0] === '[' && code[code.length - 1].trimEnd().endsWith(',')
    );
  }

  add(text: string): void {
    this.lines.push(text);
    this.size += text.length + 1;
    let code = '';
    let done = this.isInComment ? this.skipComment(text, 0) : 0;
    const copyUpTo = (end: number): void => {
      code += plainText(text.slice(done, end));
    };
    for (LANDMARKS.lastIndex = done; LANDMARKS.test(text); ) {
      const end = LANDMARKS.lastIndex;
      const mark = text[end - 1];
      if (`"'\``.includes(mark)) {
        copyUpTo(end - 1);
        const closing = endOfString(text, end - 1);
        // No string spans lines. Were this the first line of many records, going on would swallow the others.
        if (closing < 0 && this.lines.length === 1) this.depth = 0;
        done = LANDMARKS.lastIndex = closing < 0 ? text.length : closing;
        code += text.slice(end - 1, done);
      } else if ('#/*'.includes(mark)) {
        copyUpTo(end - (mark === '#' ? 1 : 2));
        if (mark !== '*') this.comments.push(text.slice(end));
        done = LANDMARKS.lastIndex = mark === '*' ? this.skipComment(text, end) : text.length;
      } else {
        this.depth += '[{('.includes(mark) ? 1 : -1;
        this.isTooDeep ||= this.depth > MAX_NESTING;
        if (mark !== '(' && mark !== ')') continue;
        copyUpTo(end - 1);
        // One parenthesis too many closes the call around the literal.
        code += mark === '(' ? '[' : this.depth < 0 ? ')' : ']';
        done = end;
      }
    }
    copyUpTo(text.length);
    this.code.push(code);
  }

  private skipComment(text: string, start: number): number {
    const end = text.indexOf('*/', start);
    this.isInComment = end < 0;
    this.comments.push(text.slice(start, end < 0 ? undefined : end));
    return end < 0 ? text.length : end + 2;
  }

  /** Whether a line shows that the value before it was cut short: it starts a record, a puzzle or a statement. */
  isEndedBy(text: string): boolean {
    if (/^[\d.]{81}/.test(text) || ASSIGNMENT.test(text)) return true;
    const [first] = this.lines;
    if (this.lines.length > 1 || text[0] !== first[0]) return false;
    if (first.trim().length === 1) return text.startsWith('{"');
    if (text.startsWith('{"') && !/[[:,]$/.test(first.trimEnd())) return true;
    const next = new BracketedLines(0);
    next.add(text);
    return next.isComplete && !text.trimEnd().endsWith(',');
  }
}
