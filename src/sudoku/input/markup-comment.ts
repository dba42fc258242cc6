/** `<!-- -->` hides a puzzle in HTML, Markdown and any XML, whether or not the document says what it is. */

import { Fault } from '../../runtime/errors.ts';
import type { Block, BlockHost } from './block.ts';

const [OPENING, CLOSING] = ['<!--', '-->'];

/** A line without the comments that it holds whole, and whether it leaves one open. */
export function withoutMarkupComments(text: string): { rest: string; isOpen: boolean } {
  let rest = '';
  for (let at = 0; ; ) {
    const start = text.indexOf(OPENING, at);
    if (start < 0) return { rest: rest + text.slice(at), isOpen: false };
    rest += text.slice(at, start);
    const end = text.indexOf(CLOSING, start + OPENING.length);
    if (end < 0) return { rest, isOpen: true };
    at = end + CLOSING.length;
  }
}

/** The lines of a comment that began on `firstLine`. */
export class MarkupComment implements Block {
  private last: { line: number; rest: string } | undefined;

  constructor(
    private readonly host: BlockHost,
    private readonly firstLine: number,
  ) {}

  get isComplete(): boolean {
    return this.last !== undefined;
  }

  takes = (): boolean => true;

  add(line: number, text: string): void {
    const { rest, isOpen } = withoutMarkupComments(OPENING + text);
    if (!isOpen) this.last = { line, rest };
  }

  end(): undefined {
    const { host, last } = this;
    if (last) return void host.reread(last.line, [last.rest]);
    host.endGrid();
    host.context.add(this.firstLine, OPENING, new Fault(`the comment is never closed with ${CLOSING}`));
  }
}
