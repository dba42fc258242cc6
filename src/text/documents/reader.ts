/** Tells the format of each line, so that formats may alternate within a source. */

import { finish, type Pausable } from '../../runtime/pausable.ts';
import { decodeLine } from '../encoding.ts';
import { MAX_LINE_LENGTH } from '../limits.ts';
import { plainText, withoutControls } from '../lookalikes.ts';
import type { Block, BlockHost, DataRecord, DocumentOptions, GameReader } from './format.ts';
import { openJson, readJsonLine } from './json.late.ts';
import { splitLongArray } from './long-array.late.ts';
import { openMarkupComment } from './markup-comment.ts';
import { type CsvTable, openQuotedRecord, openTable } from './table.late.ts';
import { openXml } from './xml.late.ts';
import { openYaml } from './yaml.late.ts';

/** Returns the block that a line opens, `read` if it has dealt with the line, or `undefined` to pass it on. */
type Detector = (reader: DocumentReader, line: number, text: string) => Block | 'read' | undefined;

/** In the order in which they are tried. Parsers get the text as it came: `，` in a title must not turn into syntax. */
const DETECTORS: readonly Detector[] = [
  detectJsonLine,
  detectForced,
  detectQuotedRecord,
  detectTableRecord,
  detectYaml,
  detectXml,
  detectJson,
  detectTableHeader,
  detectMarkupComment,
];

export class DocumentReader implements BlockHost {
  /** The table whose header came last. */
  table: CsvTable | undefined;
  /** The last line that could be a header, although its names do not say so. */
  possibleHeader: { readonly line: number; readonly text: string } | undefined;
  private block: Block | undefined;
  /** The detectors that have had their turn at the lines of the block. */
  private tried: readonly Detector[] = [];
  /** What is left to do for the last block. It is done before the next line, unless the caller takes it. */
  private work: Pausable<void> | undefined;

  constructor(
    readonly game: GameReader,
    readonly options: DocumentOptions,
  ) {}

  /** Returns the reading of a block that has just ended, which for a large one takes long. */
  readLine(line: number, text: string): Pausable<void> | undefined {
    const isInText = !this.block && !this.table && (this.isAuto || this.options.format === 'text');
    if (isInText && this.game.readCommonLine?.(line, text)) return undefined;
    this.dispatch(line, withoutControls(text), []);
    return this.takeWork();
  }

  /** Reads the start of a JSON array that is written on one long line, and returns the rest. */
  readLongLine(line: number, start: Uint8Array): Uint8Array {
    if (this.block || !(this.isAuto || this.options.format === 'json')) return start;
    return splitLongArray(start, (part) => finish(this.readLine(line, decodeLine(part))));
  }

  idle(): void {
    while (this.block?.idle?.()) finish(this.endBlock());
  }

  *end(): Pausable<void> {
    while (this.block) yield* this.endBlock() ?? [];
  }

  reread(firstLine: number, lines: readonly string[]): void {
    const { tried } = this;
    for (const [at, text] of lines.entries()) {
      this.dispatch(firstLine + at, text, tried);
      finish(this.takeWork());
    }
  }

  get isAuto(): boolean {
    return (this.options.format ?? 'auto') === 'auto';
  }

  private dispatch(line: number, text: string, tried: readonly Detector[]): void {
    // A block that gives its lines back may leave another open.
    while (this.block && !this.block.takes(text)) finish(this.endBlock());
    this.block ??= this.detect(line, text, tried);
    this.block?.add(line, text);
    if (this.block?.isComplete) this.work = this.endBlock();
  }

  private detect(line: number, text: string, tried: readonly Detector[]): Block | undefined {
    for (const detector of DETECTORS) {
      const found = tried.includes(detector) ? undefined : detector(this, line, text);
      if (found === 'read') return undefined;
      if (!found) continue;
      this.tried = [...tried, detector];
      return found;
    }
    this.tried = DETECTORS;
    return this.game.readLine(line, text);
  }

  private endBlock(): Pausable<void> | undefined {
    const { block } = this;
    this.block = undefined;
    return block?.end();
  }

  private takeWork(): Pausable<void> | undefined {
    const { work } = this;
    this.work = undefined;
    return work;
  }
}

/** Files of JSON Lines are long, and need no counting of brackets. */
function detectJsonLine(reader: DocumentReader, line: number, text: string): 'read' | undefined {
  const isAllowed = reader.isAuto || reader.options.format === 'json';
  return isAllowed && text.startsWith('{"') && readJsonLine(reader, line, text) ? 'read' : undefined;
}

function detectForced(reader: DocumentReader, line: number, text: string): Block | undefined {
  const { format } = reader.options;
  if ((format !== 'json' && format !== 'xml') || text.trim() === '') return undefined;
  if (reader.game.looks.isComment(plainText(text))) return undefined;
  return format === 'json' ? openJson(reader, line) : openXml(reader);
}

/** A field that opens with a quote, which the line leaves open. */
const OPEN_QUOTE = /(?:^|[,;\t])"[^"]*(?:""[^"]*)*$/;

function detectQuotedRecord(reader: DocumentReader, line: number, text: string): Block | undefined {
  if (!text.includes('"') || !OPEN_QUOTE.test(text) || text.split('"').length % 2 === 1) return undefined;
  return reader.table || !/^\s*[[{]+\s*["']/.test(text)
    ? openQuotedRecord(reader, line, reader.table)
    : undefined;
}

function detectTableRecord(reader: DocumentReader, line: number, text: string): 'read' | undefined {
  // `[draft] Monday,0030206...` is a record, although it starts with a bracket.
  const isJson = reader.isAuto && /^\s*(?:\{\s*["']|\[\s*["'[{\d-].*[\],]\s*$)/.test(text);
  const record = isJson ? undefined : (reader.table?.recordOf(line, text) ?? firstRecord(reader, line, text));
  if (record) reader.game.readRecord(record);
  return record && 'read';
}

/** A line of any names is a header if the next has as many fields, and a puzzle in one of them. */
function firstRecord(reader: DocumentReader, line: number, text: string): DataRecord | undefined {
  const header = reader.possibleHeader;
  const isRuleOfMarkdown = /^[|: -]+$/.test(text);
  if (!isRuleOfMarkdown) reader.possibleHeader = undefined;
  if (!header || isRuleOfMarkdown || line > header.line + 2 || !/[\w.*-]{16}|"/.test(text)) return undefined;
  const table = openTable(reader, header.line, header.text, 0);
  const record = table?.recordOf(line, text);
  if (!table?.isBorneOut) return undefined;
  reader.table = table;
  return record;
}

/** A key, or an item that is a list or a row. `- 5 3 - - 7` is rather a row with dashes for blanks. */
const YAML_START =
  /^(?:(?:- +)?(?:(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|(?!<\w|\/\/)[^\s"'#%[{|][^:]{0,120}):(?: |$)|\? [|"'])|- +(?:["'[{&!]|- \S+$|[\d.]{9}$|[A-Z]{4,}$))/;

/** `Puzzle 12: 0030206...` is no key, and there may be millions of such lines. */
const NUMBERED_LINE = /^[^:]*\d[^:]*: +[\w.*-]{16}/;

/** `let board: Grid = [`, or `data = {'id': 1,`. */
const ASSIGNMENT = /^[\w .[\]]+(?::[^"'=]*)?= *[\w!.]*[[{(]/;

/** Whatever its other names are, a line with this one is the header of a table. */
const RULES_COLUMN = /(?:^(?=.*[,;\t])|[,;\t])"?(?:rules|constraints|cages|regions)"?(?:[,;\t]|$)/i;

function detectYaml(reader: DocumentReader, line: number, text: string): Block | undefined {
  if (!reader.isAuto || text.length > MAX_LINE_LENGTH || !YAML_START.test(text)) return undefined;
  const isOther = NUMBERED_LINE.test(text) || ASSIGNMENT.test(text) || RULES_COLUMN.test(text);
  return isOther ? undefined : openYaml(reader, line);
}

const XML_START =
  /^\s*<(?:\?xml|!DOCTYPE (?!html)|(?:opensudoku|(?:sudoku|puzzle|game|grid|board|level|record|item)s?|root|data|collection)(?:>|\s+[\w:]+=))/i;

function detectXml(reader: DocumentReader, _line: number, text: string): Block | undefined {
  return reader.isAuto && XML_START.test(plainText(text)) ? openXml(reader) : undefined;
}

/** What source code puts before a literal, as in `grid = np.array(`; or a log before its JSON. */
const PREAMBLE =
  /^\s*(?:[a-z_][\w [\].:<>]{0,60}=\s*(?:new [\w[\]]+ ?)?|export default |(?![^{]*[\d.]{16})\w[^{"]{0,100} (?=\{".*\}$))?(?:[a-z][\w.]{0,20}\((?=\[))?/i;

const JSON_START =
  /^(?:\[\s*(?:$|[[{("'“‘\d-]|\/[/*]|null|None|NaN|nan|\])|\{\s*(?:$|[{}"'“‘\d]|\/[/*]|[\p{L}\w$]+\s*:)|\(\s*[([]\s*\d)/u;

function detectJson(reader: DocumentReader, line: number, raw: string): Block | undefined {
  const text = plainText(raw);
  if (!reader.isAuto || !/[[{(]/.test(text)) return undefined;
  const preamble = PREAMBLE.exec(text)?.[0] ?? '';
  const isJson = JSON_START.test(text.slice(preamble.length)) && !reader.game.looks.isOwnNotation(text);
  return isJson ? openJson(reader, line, preamble.length) : undefined;
}

function detectMarkupComment(reader: DocumentReader, line: number, text: string): Block | undefined {
  return text.includes('<!--') && !reader.game.looks.isComment(text)
    ? openMarkupComment(reader, line)
    : undefined;
}

/** The `#` before a header such as `#,puzzle,rules` or `# id,puzzle`, as opposed to a sentence with commas. */
const COMMENTED_HEADER = /^[#%] ?(?=[^,;\t]*(?:[,;\t][^\s,;][^,;\t]*)+$)/;

/** Unless a line is surely a header, the game gets it too: it may be a title, or the labels of a grid's columns. */
function detectTableHeader(reader: DocumentReader, line: number, text: string): 'read' | undefined {
  const mayBeHeader =
    /[,;\t|，；]/.test(text) && /\p{L}|^,0/u.test(text) && !/[\d.]{16}|^\s*<!--(?: |.*-->)/.test(text);
  if (!mayBeHeader || text.length > MAX_LINE_LENGTH) return undefined;
  const { game } = reader;
  const names = plainText(text).toLowerCase();
  const hasRules = RULES_COLUMN.test(names);
  const mark = (hasRules ? /^[#%] ?(?!\w+: )/ : COMMENTED_HEADER).exec(text);
  const start = game.looks.isComment(text) ? mark?.[0].length : 0;
  const namesPuzzle =
    game.looks.columnNames.some((name) => name.test(names)) ||
    (reader.options.field !== undefined && !reader.table);
  const table =
    start !== undefined && (namesPuzzle || hasRules) ? openTable(reader, line, text, start) : undefined;
  reader.table = table ?? reader.table;
  if (!table && start === 0) reader.possibleHeader = { line, text };
  if (!table || !(table.isSurelyTable || hasRules)) return undefined;
  game.readComment?.(line, text);
  return 'read';
}
