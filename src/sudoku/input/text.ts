import { finish, type Pausable } from '../../runtime/pausable.ts';
import type { Block, BlockHost } from './block.ts';
import type { ReadContext } from './context.ts';
import { CsvRecord } from './csv/record.ts';
import { findCodec } from './decode.ts';
import { readCaption } from './headers.ts';
import { openJson } from './json/block.late.ts';
import { documentStart } from './json/start.ts';
import { isComment, LineReader } from './line-reader.ts';
import { plainText, withoutControls } from './lookalikes.ts';
import { openXml } from './xml.late.ts';
import { openYaml } from './yaml.late.ts';

const XML_START = /^\s*<(?:\?xml|!DOCTYPE (?!html)|(?:opensudoku|sudokus?|puzzles?|games?)(?:>|\s+[\w:]+=))/i;

/** A key, in lower case or with nothing after it, or an item that is a list or a row. `- 5 3 - - 7` is rather a row with dashes for blanks. */
const YAML_START = /^(?:(?:- +)?["']?[a-z_][\w-]*["']?:(?: |$)|[A-Z]\w*:$|- +(?:["'[{]|- \S+$|[\d.]{9}$))/;

/**
 * Hands each line to the block that it belongs to, or else to the reader of single lines, so formats may alternate
 * within a source. Parsers get the text as it came: `，` or `＂` in a title must not turn into syntax.
 */
export class TextReader implements BlockHost {
  private readonly lines: LineReader;
  private block: Block | undefined;
  /** What is left to do for the last block. It is done before the next line, unless the caller takes it. */
  private work: Pausable<void> | undefined;

  constructor(readonly context: ReadContext) {
    this.lines = new LineReader(this);
  }

  /** Returns the cells of the line if it was a plain classic puzzle, and any line like it would be one too. */
  read(line: number, raw: string): string | undefined {
    if (!this.block && !this.work && this.lines.readLoneCell(line, raw)) return undefined;
    const text = withoutControls(raw);
    if (this.block && !this.block.takes(text)) this.endBlock();
    finish(this.takeWork());
    this.block ??= this.blockStartedBy(line, text);
    if (this.block) {
      this.block.add(line, text);
    } else {
      const outcome = this.lines.read(line, text);
      if (typeof outcome !== 'object') return outcome;
      this.block = outcome;
    }
    if (this.block.isComplete) this.endBlock();
    return undefined;
  }

  /** The reading of a block that has just ended, which for a large one takes long. */
  takeWork(): Pausable<void> | undefined {
    const { work } = this;
    this.work = undefined;
    return work;
  }

  /** Whether a bracket at the start of the next line would open a JSON document. */
  get mayStartJson(): boolean {
    return !this.block && (this.isAuto || this.context.settings.format === 'json');
  }

  idle(): void {
    if (this.block?.endsOnSilence?.()) this.endBlock();
    finish(this.takeWork());
    this.lines.grids.idle();
  }

  *end(): Pausable<void> {
    this.endBlock();
    yield* this.takeWork() ?? [];
    this.lines.grids.end();
    this.context.end();
  }

  endGrid(): void {
    this.lines.grids.flush();
  }

  reread(firstLine: number, lines: readonly string[]): void {
    for (const [at, text] of lines.entries()) this.lines.read(firstLine + at, text, false);
  }

  private get isAuto(): boolean {
    const { format = 'auto' } = this.context.settings;
    return format === 'auto' || format === 'candidates';
  }

  private blockStartedBy(line: number, raw: string): Block | undefined {
    const { format } = this.context.settings;
    const text = plainText(raw);
    if (format === 'json' || format === 'xml') {
      if (text.trim() === '' || isComment(text)) return undefined;
      return format === 'json' ? openJson(this, line) : openXml(this);
    }
    const { table } = this.lines;
    if (table?.isUnfinished([raw])) return new CsvRecord(this, table, line);
    if (!this.isAuto) return undefined;
    if (XML_START.test(text) && !table?.fieldsOf(raw)) return openXml(this);
    if (YAML_START.test(text) && !table?.fieldsOf(raw)) return openYaml(this, line);
    if (documentStart(text) === undefined) return undefined;
    // TOML's `rules = ["diagonal"]` is no list of puzzles.
    if (/= *\[+["'][a-z]/i.test(text) && readCaption(text, line)) return undefined;
    // With keys that have no quotes, it may be a codec's own notation.
    if (/^\s*\{\w/.test(text) && findCodec(text)?.index === 0) return undefined;
    // `[draft] Monday,0030206...` is a record, although it starts with a bracket.
    return table?.isRecordWithPuzzle(raw) ? undefined : openJson(this, line);
  }

  private endBlock(): void {
    const { block } = this;
    this.block = undefined;
    if (block) this.work = block.end();
  }
}
