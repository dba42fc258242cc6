/**
 * YAML's mappings, sequences and scalars, rewritten as JSON with every line where it was. Anchors and tags
 * are beyond it, and leave JSON that does not parse. A full YAML parser would be half the size of the reader.
 */
export const KEY = /^(["']?)([\p{L}\w+-][\p{L}\w ./+-]*)\1:(?: +|$)/u;
const ITEM = /^-(?: +|$)/;
const TOKENS =
  /"(?:[^"\\]|\\.)*"|(?:'[^']*')+|(?<!\S)#.*|[^\s,[\]{}:"'](?:[^\s,[\]{}:]|:(?=[^\s,[{"'])| +(?=[^\s,[\]{}:#]))*/g;

/** A number of four digits or more may be a row of the grid, so it stays text. */
function scalar(text: string): string {
  if (/^(?:~|null|)$/i.test(text)) return 'null';
  if (/^(?:true|yes|false|no)$/i.test(text)) return String(/^[ty]/i.test(text));
  return /^-?(?:0|[1-9]\d{0,2})(?:\.\d\d?)?$/.test(text) ? text : JSON.stringify(text);
}

/** Within brackets YAML is JSON whose strings need no quotes. */
const flow = (text: string): string =>
  text.replace(TOKENS, (token) =>
    token[0] === '#'
      ? ''
      : token[0] === '"'
        ? token
        : token[0] === "'"
          ? JSON.stringify(token.slice(1, -1).replaceAll("''", "'"))
          : scalar(token),
  );

/** How many brackets a line leaves open. */
export function bracketsOpenedBy(text: string): number {
  const syntax = text.replace(TOKENS, '');
  return syntax.replace(/[^[{]/g, '').length - syntax.replace(/[^\]}]/g, '').length;
}

const indentOf = (text: string): number => text.search(/\S/);

export function yamlToJson(lines: readonly string[]): string[] {
  const open: { indent: number; closing: string }[] = [];
  const json = lines.map(() => '');
  let isValueDue = false;
  const missingValue = (): string => (isValueDue ? 'null' : '');

  /** What must come before a member at this indent: the ends of deeper collections, then a comma or a bracket. */
  function beginMember(indent: number, brackets: '[]' | '{}'): string {
    let text = '';
    for (let top = open.at(-1); top && top.indent >= indent; top = open.at(-1)) {
      // A sequence may stand at the indent of its key.
      if (top.indent === indent && top.closing === '}' && brackets === '[]') break;
      text += missingValue();
      isValueDue = false;
      if (top.indent === indent && top.closing === brackets[1]) return `${text},`;
      text += open.pop()?.closing;
    }
    open.push({ indent, closing: brackets[1] });
    return text + brackets[0];
  }

  for (let at = 0, depth = 0; at < lines.length; at++) {
    let rest = lines[at].trim();
    if (rest === '' || rest[0] === '#') continue;
    const column = (): number => lines[at].trimEnd().length - rest.length;
    for (let match = depth === 0 && (ITEM.exec(rest) ?? KEY.exec(rest)); match; ) {
      const [whole, , key] = match;
      json[at] += key ? `${beginMember(column(), '{}')}"${key}":` : beginMember(column(), '[]');
      isValueDue = true;
      rest = rest.slice(whole.length);
      match = key ? null : (ITEM.exec(rest) ?? KEY.exec(rest));
    }
    if (rest === '' || rest[0] === '#') continue;
    isValueDue = false;
    if (depth > 0 || /^[[{]/.test(rest)) {
      json[at] += flow(rest);
      depth += bracketsOpenedBy(rest);
    } else {
      const start = at;
      const indent = open.at(-1)?.indent ?? 0;
      while (at + 1 < lines.length && (indentOf(lines[at + 1]) > indent || lines[at + 1].trim() === '')) at++;
      const text = lines.slice(start + 1, at + 1).map((line) => line.trim());
      // A scalar may wrap, and within double quotes a backslash at the end of a line joins it to the next.
      const whole = [rest, ...text].join('\n');
      if (/^[|>]/.test(rest)) json[start] += JSON.stringify(text.join('\n').trim());
      else if (/^["']/.test(rest)) json[start] += flow(whole.replace(/\\\n\\?/g, '').replaceAll('\n', ' '));
      else
        json[start] += scalar(
          whole
            .replace(/\s+#.*/g, '')
            .trim()
            .replaceAll('\n', ' '),
        );
    }
  }
  json[json.length - 1] += missingValue() + open.reduceRight((text, { closing }) => text + closing, '');
  return json;
}
