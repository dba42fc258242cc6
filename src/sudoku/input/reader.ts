import { InputError } from '../../runtime/errors.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import { range } from '../../runtime/range.ts';
import type { DocumentOptions } from '../../text/documents/format.ts';
import { DocumentReader } from '../../text/documents/reader.ts';
import type { LineCursor } from '../../text/lines.ts';
import { type EntryParser, type LineFormat, readEntries } from '../../text/source-reader.ts';
import { Transcript } from '../../text/transcript.ts';
import { counted, quote } from '../../text/wording.ts';
import { ISS_STRING } from '../formats/codecs.ts';
import { MAX_SIZE, MIN_SIZE } from '../model/layout.ts';
import { parseSymbolSet } from './cells.ts';
import { isEncoded } from './decode.ts';
import type { Entry, InvalidEntry, PuzzleEntry, ReadOptions } from './entry.ts';
import { HeadedContext } from './headed-context.ts';
import { LineReader } from './line-reader.ts';
import { LineShape } from './line-shape.ts';
import { entryOfRun } from './plain-run.ts';
import { completeRecord } from './record/kept.late.ts';
import { INPUT_FORMATS, type InputFormat, type PuzzleSettings } from './settings.ts';

const DOCUMENT_FORMATS: Readonly<Record<InputFormat, DocumentOptions['format']>> = {
  ...{ auto: 'auto', candidates: 'auto', json: 'json', xml: 'xml' },
  ...{ line: 'text', grid: 'text', csv: 'text' },
};

/** Finds the Sudokus in lines of text. Runs of plain lines are left as bytes. */
export class SudokuParser implements EntryParser<Entry> {
  private readonly context: HeadedContext;
  private readonly lines: LineReader;
  private readonly documents: DocumentReader;
  private readonly transcript: Transcript | undefined;
  private readonly shape = new LineShape();

  /** Throws an `InputError` for a bad option. */
  constructor(options: ReadOptions = {}, settings = settingsOfOptions(options)) {
    const { field, keepRecords } = options;
    const transcript = keepRecords ? new Transcript(() => this.documents.table !== undefined) : undefined;
    this.transcript = transcript;
    this.context = new HeadedContext(settings, transcript && { transcript, completeRecord });
    this.lines = new LineReader(this.context, () => this.documents, puzzleOfText);
    const format = DOCUMENT_FORMATS[settings.format ?? 'auto'];
    this.documents = new DocumentReader(this.lines, { format, field, keepRecords });
  }

  get lineFormat(): LineFormat | undefined {
    return this.shape.format;
  }

  readLine(line: number, text: string, ending: string, byteLength: number): Pausable<void> | undefined {
    this.transcript?.add(line, text, ending, byteLength);
    this.context.beginLine(line, text);
    const work = this.documents.readLine(line, text);
    const cells = this.lines.plainCellsOf(line);
    const offset = cells === undefined || byteLength !== text.length ? -1 : text.indexOf(cells);
    if (offset < 0) this.shape.forget();
    else this.shape.learn(text, ending, offset);
    return work;
  }

  readBytes(bytes: Uint8Array, cursor: LineCursor): void {
    cursor.at = this.shape.readRuns(bytes, cursor.at, (run) => {
      this.context.addEntry({ kind: 'run', line: cursor.line, ...run });
      cursor.line += run.count;
    });
  }

  readLongLine(line: number, start: Uint8Array): Uint8Array {
    return this.documents.readLongLine(line, start);
  }

  idle(): void {
    this.documents.idle();
    this.lines.grids.idle();
    this.context.idle();
  }

  *end(): Pausable<void> {
    yield* this.documents.end();
    this.lines.grids.end();
    this.lines.addEmptyGrid();
    this.context.end();
  }

  take(hasMore: boolean): Entry[] {
    return this.context.take(hasMore);
  }

  refusal(line: number, message: string): InvalidEntry {
    return { kind: 'invalid', line, message, text: '' };
  }
}

function puzzleOfText(text: string, settings: PuzzleSettings): PuzzleEntry | undefined {
  const format = settings.format === 'candidates' ? 'candidates' : 'auto';
  const parser = new SudokuParser({}, { ...settings, format, unread: undefined, passedOver: undefined });
  const [entry, ...others] = readEntries(parser, text).flatMap(expandRun);
  return entry?.kind === 'puzzle' && others.length === 0 ? entry : undefined;
}

export function settingsOfOptions({
  inputFormat = 'auto',
  size,
  box,
  rules,
  symbols,
  asRead,
  omitsDescription,
  keepRecords,
}: ReadOptions): PuzzleSettings {
  const format = INPUT_FORMATS.find((name) => name === inputFormat);
  if (!format)
    throw new InputError(`the input format is one of ${INPUT_FORMATS.join(', ')}; got ${quote(inputFormat)}`);
  if (size !== undefined && !(Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE)) {
    throw new InputError(`the size is a whole number from ${MIN_SIZE} to ${MAX_SIZE}; got ${quote(size)}`);
  }
  return {
    format,
    size,
    box,
    rules,
    asRead,
    omitsDescription,
    keepRecords,
    alphabet: symbols === undefined ? undefined : parseSymbolSet(symbols),
  };
}

/** Every puzzle of a text. Only a bad option throws: a refusal of the text becomes its last entry. */
export const readPuzzles = (text: string, options?: ReadOptions): (PuzzleEntry | InvalidEntry)[] =>
  readEntries(new SudokuParser(options), text).flatMap(expandRun);

const expandRun = (entry: Entry): (PuzzleEntry | InvalidEntry)[] =>
  entry.kind === 'run' ? range(entry.count).map((k) => entryOfRun(entry, k)) : [entry];

// Texts that are each meant as exactly one puzzle.

const ECHO_LENGTH = 100;

/** The puzzle of a text. No puzzle, or several, make an invalid entry. */
export function readWhole(text: string, options: ReadOptions): PuzzleEntry | InvalidEntry {
  // Indented lines of an ISS string are never taken for puzzles of their own.
  const isIss = text.includes('~') && ISS_STRING.exec(text.trimStart())?.index === 0;
  const entries = readPuzzles(isIss ? text.replace(/\n(?=\.)/g, '\n ') : text, options);
  if (entries.length === 1) return entries[0];
  const cause = entries.find((entry) => entry.kind === 'invalid')?.message;
  const message = cause ?? `found ${counted(entries.length, 'puzzle')} where one was expected`;
  return { kind: 'invalid', line: 1, message, text: text.slice(0, ECHO_LENGTH).replace(/\s+/g, ' ') };
}

/** Whether a command-line argument is an attempt at a puzzle, however damaged, rather than at a file name. */
export function looksLikePuzzle(argument: string): boolean {
  const text = argument.normalize('NFKC').trim();
  if (/^(?:[[{<]|\dx\d:|https?:\/\/)|\n|[\d.]{30}/.test(text) || isEncoded(text)) return true;
  if (/\.[a-z]{2,}\d?$/.test(text.replace(/x+$/, 'x'))) return false;
  const cells = text.match(/[\d._*?x-]/gi)?.length ?? 0;
  const letters = text.match(/(?!x)\p{L}/giu)?.length ?? 0;
  // Slashes part the rows of a puzzle as well as the folders of a path.
  if (/[/\\]/.test(text)) return cells >= 16 && letters === 0;
  const isLettered = text.length >= 16 && /^[\da-p._*?x-]+$/i.test(text);
  return isLettered || (cells >= 4 && cells > 2 * letters);
}
