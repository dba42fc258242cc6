import { indentOf, wrapLine } from '../../../text/wrap.ts';

const WIDTH = 80;

/** What stands under a step's heading is set in this far. */
export const INDENT = '   ';

/** Lines broken at spaces to fit a terminal. A line that is indented itself, such as a link, hangs further in. */
export function wrapped(lines: readonly string[], indent = ''): string[] {
  return lines.flatMap((line) => wrapLine(indent + line, WIDTH, indent + indentOf(line).repeat(3)));
}
