/** A YAML record or list, which is read as the same in JSON would be. Other text with colons is read line by line. */

import { finish, type Pausable } from '../../../runtime/pausable.ts';
import { MAX_DOCUMENT_SIZE, MAX_LINE_LENGTH, PART_SIZE } from '../../../text/limits.ts';
import type { Block, BlockHost } from '../block.ts';
import { ReadContext } from '../context.ts';
import { readHeader } from '../headers.ts';
import { hasClearPuzzle, PuzzleFinder } from '../json/finder.ts';
import { type Parsed, parseJson } from '../json/parse.ts';
import { bracketsOpenedBy, KEY, yamlToJson } from './to-json.ts';

export function openYaml(host: BlockHost, line: number): Block {
  return new YamlBlock(host, line);
}

/** A value that goes on below: `|`, `>` or a quote that is left open. */
const TEXT_OPENING = /[:-] +(?:[|>][\d+-]*\s*(?:#.*)?|'(?:[^']|'')*|"(?:[^"\\]|\\.|\\$)*)$/;

const topKeyOf = (text: string): string | undefined => KEY.exec(text)?.[2];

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
    if (indent > 0) return isWords || /^\s*(?:-(?: |$)|[[{])/.test(text) || KEY.test(text.trim());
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
