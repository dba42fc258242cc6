/** A YAML record or list, which is read as the same in JSON would be. Other text with colons is read line by line. */

import { finish, type Pausable } from '../../runtime/pausable.ts';
import { MAX_DOCUMENT_SIZE, MAX_LINE_LENGTH, PART_SIZE } from '../../text/limits.ts';
import type { Block, BlockHost } from './block.ts';
import { ReadContext } from './context.ts';
import { readHeader } from './headers.ts';
import { hasClearPuzzle, PuzzleFinder } from './json/finder.ts';
import { type Parsed, parseJson } from './json/parse.ts';

export function openYaml(host: BlockHost, line: number): Block {
  return new YamlBlock(host, line);
}

/** A value that goes on below: `|`, `>` or a quote that is left open. */
const TEXT_OPENING = /[:-] +(?:[|>][\d+-]*\s*(?:#.*)?|'(?:[^']|'')*|"(?:[^"\\]|\\.|\\$)*)$/;

const topKeyOf = (text: string): string | undefined => YAML_KEY.exec(text)?.[2];

class YamlBlock implements Block {
  readonly isComplete = false;
  private readonly lines: string[] = [];
  private readonly topKeys = new Set<string | undefined>();
  private size = 0;
  private openBrackets = 0;
  /** Within a text that goes on over several lines, the indent that its lines exceed. */
  private textIndent = Number.POSITIVE_INFINITY;

  constructor(
    private readonly host: BlockHost,
    private readonly firstLine: number,
  ) {}

  takes(text: string): boolean {
    if (text.length > MAX_LINE_LENGTH || this.size > MAX_DOCUMENT_SIZE) return false;
    const indent = text.search(/\S/);
    if (indent < 0 || indent > this.textIndent) return true;
    if (text[indent] === '#') return !readHeader(text, 0) && !/^# (?:none|invalid|timeout)/.test(text);
    if (this.openBrackets > 0) return indent > 0 || /^[[\]{}]/.test(text);
    // Words go on with a scalar that wraps, but an indented grid is not YAML.
    const isWords = /\p{L}/u.test(text) && !/[\d.]{9}|(?:[\d.][ ,|]+){5}/.test(text);
    if (indent > 0) return isWords || /^\s*(?:-(?: |$)|[[{])/.test(text) || YAML_KEY.test(text.trim());
    const isList = !this.topKeys.has(topKeyOf(this.lines[0]) ?? '');
    // A key that comes again starts the next record, and a long list is read in parts.
    if (/^-(?: |$)/.test(text)) return !isList || this.size < PART_SIZE;
    const key = topKeyOf(text);
    return key !== undefined && !isList && !this.topKeys.has(key);
  }

  add(_line: number, text: string): void {
    this.lines.push(text);
    this.size += text.length + 1;
    const indent = text.search(/\S/);
    if (indent < 0 || indent > this.textIndent) return;
    const opening = TEXT_OPENING.exec(text);
    const column = opening?.[0][0] === '-' ? opening.index : text.search(/[^\s-]/);
    this.textIndent = opening ? column : Number.POSITIVE_INFINITY;
    this.topKeys.add(topKeyOf(text));
    if (this.openBrackets > 0 || /(?:^\s*|[:-] +)[[{]/.test(text))
      this.openBrackets += bracketsOpenedBy(text);
  }

  /** Only once its puzzles are whole, so that a pause between two rows does no harm. */
  endsOnSilence(): boolean {
    const parsed = finish(this.parse());
    const trial = new ReadContext(this.host.context.settings);
    if (parsed) finish(new PuzzleFinder(parsed, 1, trial).visit(parsed.value, 1, {}));
    const entries = trial.take();
    const isWhole = entries.length > 0 && entries.every(({ kind }) => kind !== 'invalid');
    return isWhole || /[\d.]{30}/.test(this.lines[this.lines.length - 1]);
  }

  *end(): Pausable<void> {
    const { host, firstLine } = this;
    const parsed = yield* this.parse();
    if (!parsed) return host.reread(firstLine, this.lines);
    host.endGrid();
    yield* new PuzzleFinder(parsed, firstLine, host.context).visit(parsed.value, firstLine, {});
    host.context.lineSize = undefined;
  }

  private *parse(): Pausable<Parsed | undefined> {
    if (this.lines.length === 1 && !/[[{]/.test(this.lines[0])) return undefined;
    const parsed = yield* parseJson(yamlToJson(this.lines));
    return 'value' in parsed && (yield* hasClearPuzzle(parsed.value)) ? parsed : undefined;
  }
}

/**
 * YAML's mappings, sequences and scalars, rewritten as JSON with every line where it was. Anchors and tags
 * are beyond it, and leave JSON that does not parse. A full YAML parser would be half the size of the reader.
 */
const YAML_KEY = /^(["']?)([\p{L}\w+-][\p{L}\w ./+-]*)\1:(?: +|$)/u;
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
const flowJson = (text: string): string =>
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
function bracketsOpenedBy(text: string): number {
  const syntax = text.replace(TOKENS, '');
  return syntax.replace(/[^[{]/g, '').length - syntax.replace(/[^\]}]/g, '').length;
}

const indentWidth = (text: string): number => text.search(/\S/);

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
    for (let match = depth === 0 && (ITEM.exec(rest) ?? YAML_KEY.exec(rest)); match; ) {
      const [whole, , key] = match;
      json[at] += key ? `${beginMember(column(), '{}')}"${key}":` : beginMember(column(), '[]');
      isValueDue = true;
      rest = rest.slice(whole.length);
      match = key ? null : (ITEM.exec(rest) ?? YAML_KEY.exec(rest));
    }
    if (rest === '' || rest[0] === '#') continue;
    isValueDue = false;
    if (depth > 0 || /^[[{]/.test(rest)) {
      json[at] += flowJson(rest);
      depth += bracketsOpenedBy(rest);
    } else {
      const start = at;
      const indent = open.at(-1)?.indent ?? 0;
      while (at + 1 < lines.length && (indentWidth(lines[at + 1]) > indent || lines[at + 1].trim() === ''))
        at++;
      const text = lines.slice(start + 1, at + 1).map((line) => line.trim());
      // A scalar may wrap, and within double quotes a backslash at the end of a line joins it to the next.
      const whole = [rest, ...text].join('\n');
      if (/^[|>]/.test(rest)) json[start] += JSON.stringify(text.join('\n').trim());
      else if (/^["']/.test(rest))
        json[start] += flowJson(whole.replace(/\\\n\\?/g, '').replaceAll('\n', ' '));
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
