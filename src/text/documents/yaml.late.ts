/** Tells a YAML record or list from other text with colons, and finds where it ends. */

import { InputError } from '../../runtime/errors.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import { MAX_DOCUMENT_SIZE, PART_SIZE, TOO_LARGE } from '../limits.ts';
import { isObject } from '../records.ts';
import { type ParsedDocument, RecordFinder, type SyntaxProblem } from './finder.ts';
import type { Block, BlockHost } from './format.ts';
import { parseYaml } from './yaml-value.late.ts';

/** It need not be a sound one: a damaged key must break its record, and not cut it short. */
const KEY = /^(?![\d.]{16}|[#[{]|<\w+[ >])("(?:[^"\\]|\\.)*"|'[^']*'|.*?):(?: |$)/;
const ITEM = /^-(?: |$)/;
const ANCHOR = /[:-] +&\S/;

/** What labelled lines such as `Level: 3` lack: an item, a bracket, or a value that starts with one of YAML's marks. */
const SYNTAX = /^\s*(?:-(?! [\d.-] [\d.-] )(?: |$)|[[{])|: +(?:["'[{&!|>]|\*[a-z])/i;

/** No more labelled lines than this are held, to see whether any syntax follows. */
const MOST_LABELLED_LINES = 200;

const keyOf = (text: string): string | undefined => KEY.exec(text.slice(0, 1100))?.[1];

const isBlankOrComment = (text: string): boolean => /^\s*(?:#|$)/.test(text);

export const openYaml = (host: BlockHost, line: number): Block => new YamlBlock(host, line);

class YamlBlock implements Block {
  readonly isComplete = false;
  private readonly lines: string[] = [];
  /** How many of them there are without the comments at the end, which speak of whatever comes next. */
  private length = 0;
  private size = 0;
  private readonly topKeys = new Set<string | undefined>();
  private hasSyntax = false;
  private hasAnchor = false;

  constructor(
    private readonly host: BlockHost,
    private readonly firstLine: number,
  ) {}

  /** Keys are mostly in lower case, and captions are not. */
  private get startsLikeCaption(): boolean {
    return !/^(?:- +)?["']?[a-z_]/.test(this.lines[0]);
  }

  takes(text: string): boolean {
    const { lines, length } = this;
    if (!this.hasSyntax && this.startsLikeCaption && lines.length > MOST_LABELLED_LINES) return false;
    if (/^(?:\s|#|$|[?:] )/.test(text)) return true;
    if (/^[\]}]/.test(text) || (/^[[{]/.test(text) && /[[{,]\s*$/.test(lines[length - 1]))) return true;
    const isList = ITEM.test(lines[0]);
    if (ITEM.test(text)) {
      // A long list is read in parts, and a header line holds for the items below it.
      const followsHeader = lines.slice(length).some((comment) => /^#.*:/.test(comment));
      return !isList || this.hasAnchor || (this.size < PART_SIZE && !followsHeader);
    }
    // A key that comes again starts the next record.
    const key = keyOf(text);
    return key !== undefined && !isList && !this.topKeys.has(key);
  }

  add(_line: number, text: string): void {
    this.lines.push(text);
    this.size += text.length + 1;
    if (this.size > MAX_DOCUMENT_SIZE)
      throw new InputError(`the YAML from line ${this.firstLine} ${TOO_LARGE}`);
    if (isBlankOrComment(text)) return;
    this.length = this.lines.length;
    if (/^[^\s-]/.test(text)) this.topKeys.add(keyOf(text));
    this.hasSyntax ||= SYNTAX.test(text);
    this.hasAnchor ||= ANCHOR.test(text);
  }

  /** It ends only once its puzzles are whole, so that a pause between two rows does no harm. */
  idle(): boolean {
    if (/[\d.]{30}/.test(this.lines[this.length - 1])) return true;
    const document = this.document();
    if (!document) return !this.hasSyntax && this.startsLikeCaption && this.lines.length > 1;
    if ('problem' in document) return false;
    const records = [...new RecordFinder(this.host, document, this.firstLine).records()];
    return records.every(({ cells, problem }) => !problem && this.host.game.looks.isComplete(cells));
  }

  *end(): Pausable<void> {
    const { host, firstLine: line, lines, length } = this;
    const document = this.document();
    if (!document) return host.reread(line, lines);
    for (const text of lines.slice(0, length)) {
      const [comment] = /(?:^|\s)#[^"']*$/.exec(text) ?? [];
      if (comment) host.game.readComment?.(line, comment);
    }
    if ('problem' in document) {
      const problem = `the YAML is broken on line ${line + document.line}: ${document.problem}`;
      host.game.readRecord({ format: 'json', line, cells: lines.slice(0, 50).join(' '), problem });
    } else {
      yield* new RecordFinder(host, document, line).read();
    }
    host.reread(line + length, lines.slice(length));
  }

  /**
   * Returns `undefined` if the lines are better read one by one: they hold no puzzle as YAML, or they are only labels
   * and puzzles, of which that loses nothing.
   */
  private document(): ParsedDocument | SyntaxProblem | undefined {
    const { host, hasSyntax, startsLikeCaption } = this;
    const { looks } = host.game;
    const lines = this.lines.slice(0, this.length);
    const hasField = host.options.field !== undefined;
    const statesRules = (): boolean => lines.some((text) => looks.mayStateRules(text));
    const hasIndentedGrid = (): boolean => lines.some((text) => /^\s+[^\s\p{L}][^\p{L}:]*$/u.test(text));
    if (
      !hasSyntax &&
      !hasField &&
      (startsLikeCaption || lines.length === 1 || (hasIndentedGrid() && !statesRules()))
    )
      return undefined;

    const parsed = parseYaml(lines.join('\n'));
    if ('problem' in parsed) {
      const isRecord = lines.filter(keyOf).length > 1 && lines.some((text) => looks.holdsCells(text));
      const isMeant = isRecord && (statesRules() || (hasSyntax && !startsLikeCaption));
      return isMeant || parsed.isPastLimit ? parsed : undefined;
    }
    const { value } = parsed;
    const finder = new RecordFinder(host, parsed, this.firstLine);
    if (hasField)
      return [...finder.records()].some(({ problem }) => !problem) || finder.containsPuzzle(value)
        ? parsed
        : undefined;
    if ([value].flat().some((item) => isObject(item) && looks.isBarePuzzle?.(item))) return parsed;
    if (!isObject(value) || looks.isOnePuzzle(value))
      return finder.containsPuzzle(value) ? parsed : undefined;
    const held = finder.holdersIn(value).map((key) => value[key]);
    // `url: https://...` may be all that stands above a grid.
    const isCaption = (cells: unknown): boolean => looks.isSecondary(cells) && !looks.isComplete(cells);
    if (held.every((cells) => !finder.containsPuzzle(cells) || isCaption(cells))) return undefined;
    // `easy: ...` and `hard: ...` are two puzzles.
    const areLabelled = held.length > 1 && held.some((cells) => looks.isPuzzle(cells)) && !statesRules();
    return areLabelled ? undefined : parsed;
  }
}
