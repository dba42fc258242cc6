export const indentOf = (text: string): string => text.slice(0, text.search(/[^ ]|$/));

/**
 * Breaks a line at spaces to fit `width`, and inside a word that is longer than a line. The first part keeps the
 * line's indent, and the others start with `hanging`, which by default is the same.
 */
export function wrapLine(text: string, width: number, hanging = indentOf(text)): string[] {
  const lines: string[] = [];
  let indent = indentOf(text);
  let rest = [...text.trimStart()];
  while (rest.length > Math.max(1, width - indent.length)) {
    const room = Math.max(1, width - indent.length);
    const space = rest.lastIndexOf(' ', room);
    const end = space > 0 ? space : room;
    lines.push(indent + rest.slice(0, end).join('').trimEnd());
    rest = [...rest.slice(end).join('').trimStart()];
    indent = hanging;
  }
  return [...lines, indent + rest.join('')];
}
