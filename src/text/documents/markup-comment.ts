/** `<!-- -->` hides a puzzle in HTML and Markdown, whether or not the document says what it is. */

import type { Block, BlockHost } from './format.ts';

const [OPENING, CLOSING] = ['<!--', '-->'];

/** The block of the lines from one that opens a comment to one that leaves none open. */
export function openMarkupComment(host: BlockHost, firstLine: number): Block {
  /** What stands outside the comments on each line, up to the last that has any such text. */
  const visible: string[] = [];
  let isOpen = false;
  return {
    get isComplete(): boolean {
      return !isOpen;
    },
    takes: () => true,
    add(line: number, text: string): void {
      const rest = (isOpen ? OPENING + text : text).replace(/<!--.*?(-->|$)/gs, (_, closing) => {
        isOpen = closing === '';
        return '';
      });
      if (rest.trim() !== '') visible[line - firstLine] = rest;
    },
    end(): undefined {
      host.reread(
        firstLine,
        Array.from(visible, (text) => text ?? ''),
      );
      const problem = `the comment is never closed with ${CLOSING}`;
      if (isOpen) host.game.readRecord({ format: 'xml', line: firstLine, cells: OPENING, problem });
    },
  };
}
